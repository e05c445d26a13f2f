import type { Answer } from "../lib/bindings";
import { wholeNumber } from "../lib/words";

/** Reads typed dice, and throws a message for the GM. With nothing typed, the app rolls. */
export function readFaces(typed: string, dice: number, highest: number): Answer {
  // Small dice need no spaces: 4d4 can be typed as 3142.
  const joined = dice > 1 && highest < 10 && /^\d+$/.test(typed.trim());
  const words = typed.split(joined ? "" : /[\s,;+]+/).filter((word) => word.trim());
  return words.length ? words.map((word) => wholeNumber("A face", word)) : "roll";
}
