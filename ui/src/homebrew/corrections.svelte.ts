// What the GM has said of a reading. It is kept by line, and follows its lines as the text changes.
import type { ColumnRole, Correction, Destination, LineMark, Placement, TableSpot } from "../lib/bindings";

/** Where each line of `before` is in `after`, and whether it is gone. Lines count from 1. */
function moves(before: string, after: string): (line: number) => { line: number; gone: boolean } {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const most = Math.min(old.length, now.length);
  let [same, sameAtEnd] = [0, 0];
  while (same < most && old[same] === now[same]) same++;
  while (same + sameAtEnd < most && old.at(-1 - sameAtEnd) === now.at(-1 - sameAtEnd)) sameAtEnd++;
  const changed = now.slice(same, now.length - sameAtEnd);
  const isOneLine = old.length - same - sameAtEnd === 1;

  return (line) => {
    if (line <= same) return { line, gone: false };
    if (line > old.length - sameAtEnd) return { line: line + now.length - old.length, gone: false };
    const found = changed.indexOf(old[line - 1] ?? "");
    // A line that is being typed in is still that line.
    const isTypedIn = isOneLine && Boolean(changed[0]?.trim());
    return { line: same + 1 + Math.max(found, 0), gone: found < 0 && !isTypedIn };
  };
}

const isSame = (a: TableSpot, b: TableSpot) => a.line === b.line && a.part === b.part;

export class Corrections {
  all = $state.raw<Correction[]>([]);
  destinations = $state.raw<Destination[]>([]);

  markOf(line: number): LineMark | undefined {
    const found = this.all.find((one) => one.fix === "line" && one.line === line);
    return found?.fix === "line" ? found.mark : undefined;
  }

  /** With no mark, the lines are read as they were. */
  mark(lines: number[], mark?: LineMark) {
    const others = this.all.filter((one) => one.fix !== "line" || !lines.includes(one.line));
    this.all = mark ? [...others, ...lines.map((line) => ({ fix: "line" as const, line, mark }))] : others;
  }

  setDie(table: TableSpot, die: string) {
    this.all = [...this.#without("die", table), { fix: "die", table, die }];
  }

  setColumns(table: TableSpot, roles: ColumnRole[]) {
    this.all = [...this.#without("columns", table), { fix: "columns", table, roles }];
  }

  place(table: TableSpot, placement: Placement) {
    this.destinations = [
      ...this.destinations.filter((one) => !isSame(one.table, table)),
      { table, placement },
    ];
  }

  die(table: TableSpot): string | undefined {
    return this.all.flatMap((one) => (one.fix === "die" && isSame(one.table, table) ? [one.die] : []))[0];
  }

  placement(table: TableSpot): Placement | undefined {
    return this.destinations.find((one) => isSame(one.table, table))?.placement;
  }

  follow(before: string, after: string) {
    const moved = moves(before, after);
    const follow = <T extends { table: TableSpot }>(one: T): T => ({
      ...one,
      table: { ...one.table, line: moved(one.table.line).line },
    });
    this.destinations = this.destinations.map(follow);
    this.all = this.all.flatMap((one): Correction[] => {
      if (one.fix !== "line") return [follow(one)];
      const { line, gone } = moved(one.line);
      return gone ? [] : [{ ...one, line }];
    });
  }

  #without(fix: "die" | "columns", table: TableSpot) {
    return this.all.filter((one) => one.fix !== fix || !isSame(one.table, table));
  }
}
