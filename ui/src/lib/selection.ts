/** The list without the item if it is there, or else with it at the end. */
export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** The item so many places on, going round at either end. */
export function stepped<T>(list: T[], from: T | undefined, by: number): T | undefined {
  return list.at((list.findIndex((item) => item === from) + by) % list.length);
}
