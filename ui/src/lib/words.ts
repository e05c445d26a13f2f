/** "1 round", "2 rounds". */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function day(moment: number | string): string {
  return new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** "Slayer 2", or "Level 1" with no class. */
export function classAndLevel(marine: { class: string | null; level: number }): string {
  return `${marine.class ?? "Level"} ${marine.level}`;
}

/** Throws a message for the GM, which Field and Form show beside what was typed. */
export function wholeNumber(what: string, typed: string): number {
  const tidy = typed.trim().replace("−", "-");
  if (/^[+-]?\d{1,9}$/.test(tidy)) return Number(tidy);
  throw new Error(tidy ? `${what} must be a whole number, not “${tidy}”.` : `${what} needs a number.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows 0% or 100% only for what is impossible or certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  return chance < 1 && chance >= 0.9995 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

/** For the chances of a die or two, which need no decimal. */
export function wholePercent(chance: number): string {
  const doubt = Math.min(chance, 1 - chance);
  return doubt > 0 && doubt < 0.01 ? percent(chance) : `${Math.round(chance * 100)}%`;
}

/** One word for each name if that tells them all apart, or else the whole names. */
export function shortNames(names: string[]): string[] {
  const words = names.map((name) => name.split(" "));
  const tries = [0, -1].map((place) => words.map((each) => each.at(place) ?? ""));
  return tries.find((short) => new Set(short).size === names.length) ?? names;
}

/** "the Thrope", and "The Cantor" as it is. */
export function the(name: string): string {
  return /^the /i.test(name) ? name : `the ${name}`;
}
