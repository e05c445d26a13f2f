// Runners as they are typed, and as they are shown.
import type { NewRunner, RunnerView, RunSummary } from "../lib/bindings";
import { wholeNumber } from "../lib/words";

export interface RunnerRow {
  name: string;
  class: string;
  hp: string;
}

export function rowOf(runner?: RunnerView): RunnerRow {
  return { name: runner?.name ?? "", class: runner?.class ?? "", hp: String(runner?.max_hp ?? "") };
}

export function isBlank(row: RunnerRow): boolean {
  return !(row.name + row.class + row.hp).trim();
}

/** Throws a message for the GM. */
export function runnerOf(row: RunnerRow): NewRunner {
  const hp = row.hp.trim() ? wholeNumber(`${row.name.trim() || "A runner"}’s hp`, row.hp) : null;
  return { name: row.name, class: row.class, hp };
}

export function runnersOf(rows: RunnerRow[]): NewRunner[] {
  return rows.filter((row) => !isBlank(row)).map(runnerOf);
}

export function names(run: RunSummary): string {
  return run.runners.map(({ name }) => name).join(", ");
}
