// The keys that depend on the dungeon.
import type { TowerRoom } from "../lib/bindings";

/** For a room's features, in order. */
export const FEATURE_KEYS = ["Q", "W", "E", "R", "U", "I"];
const TAKEN = [...FEATURE_KEYS, ..."ACDFGHKLMNPSTVY"];

/** Each room gets the first character of its label if that is free, or else a spare digit. */
export function roomKeys(rooms: TowerRoom[]): (string | undefined)[] {
  const initials = rooms.map(({ label }) => label.charAt(0).toUpperCase());
  const own = initials.map((key, place) =>
    /[0-9A-Z]/.test(key) && !TAKEN.includes(key) && initials.indexOf(key) === place ? key : undefined,
  );
  const spare = [..."1234567890"].filter((digit) => !own.includes(digit));
  return own.map((key) => key ?? spare.shift());
}
