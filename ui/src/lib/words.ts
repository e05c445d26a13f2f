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

/** Throws a message for the GM, which Field and Form show beside what was typed. */
export function wholeNumber(what: string, typed: string): number {
  const tidy = typed.trim().replace("−", "-");
  if (/^[+-]?\d{1,9}$/.test(tidy)) return Number(tidy);
  throw new Error(tidy ? `${what} must be a whole number, not “${tidy}”.` : `${what} needs a number.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
