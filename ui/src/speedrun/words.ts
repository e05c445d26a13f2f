import type { RunOutcome } from "../lib/bindings";

export const OUTCOMES: Record<RunOutcome, string> = {
  finished: "Cleared",
  abandoned: "Abandoned",
  wiped: "Wiped out",
};

export function day(moment: number): string {
  return new Date(moment).toLocaleDateString(undefined, { year: "numeric", month: "short", day: "numeric" });
}

/** 2026-03-14, by the GM's own calendar. */
export function isoDay(moment: number): string {
  const offset = new Date(moment).getTimezoneOffset() * 60_000;
  return new Date(moment - offset).toISOString().slice(0, 10);
}
