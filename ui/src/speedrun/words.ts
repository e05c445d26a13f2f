import type { RunOutcome } from "../lib/bindings";

export const OUTCOMES: Record<RunOutcome, string> = {
  finished: "Cleared",
  abandoned: "Abandoned",
  wiped: "Wiped out",
};

/** 2026-03-14, by the GM's own calendar. */
export function isoDay(moment: number): string {
  const offset = new Date(moment).getTimezoneOffset() * 60_000;
  return new Date(moment - offset).toISOString().slice(0, 10);
}
