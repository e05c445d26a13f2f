import type { Lasts } from "../lib/bindings";
import { wholeNumber } from "../lib/words";

/** How long a condition lasts, as it is typed. */
export interface TypedLength {
  count: string;
  unit: "rounds" | "turns" | "fight" | "dive";
}

export function lasts({ count, unit }: TypedLength): Lasts {
  if (unit === "fight" || unit === "dive") return unit;
  const number = wholeNumber("How long it lasts", count);
  return unit === "rounds" ? { rounds: number } : { turns: number };
}
