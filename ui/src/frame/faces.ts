import type { Answer, AskedRoll } from "../lib/bindings";
import { count, wholeNumber } from "../lib/words";

export function notation({ count, lowest, highest }: AskedRoll): string {
  return `${count}d${lowest === 1 ? highest : "F"}`;
}

/** What to type for a roll: "the total", "the face" or "2 faces". */
export function wanted(roll: AskedRoll): string {
  if (roll.count === 1) return "the face";
  if (!roll.total) return count(roll.count, "face");
  if (roll.total[1] === roll.highest) return "the one that counts";
  return roll.total[1] === roll.count * roll.highest ? "the total" : "the total of those kept";
}

/** Reads typed dice, and throws a message for the GM. With nothing typed, the app rolls. */
export function readRoll(typed: string, roll: AskedRoll): Answer {
  const tidy = typed.trim();
  // Small dice need no spaces, as long as it cannot be a total: 4d4 can be typed as 3142.
  const joined =
    roll.count > 1 &&
    roll.highest < 10 &&
    /^\d+$/.test(tidy) &&
    (!roll.total || (tidy.length === roll.count && tidy.length > String(roll.total[1]).length));
  const words = tidy.split(joined ? "" : /[\s,;+]+/).filter(Boolean);
  const [only] = words;
  if (only === undefined) return "roll";
  if (words.length > 1 || roll.count === 1 || !roll.total)
    return words.map((word) => wholeNumber("A face", word));
  return { total: wholeNumber("The total", only) };
}
