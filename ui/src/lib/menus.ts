import { digit } from "./keys";
import type { MenuItem } from "./Menu.svelte";

/** Gives the first of `items` a heading. */
export function under(heading: string, items: MenuItem[]): MenuItem[] {
  return items.map((item, at) => (at ? item : { ...item, heading }));
}

/** Gives the first nine the keys 1 to 9. */
export function numbered(items: MenuItem[]): MenuItem[] {
  return items.map((item, at) => ({ ...item, keys: digit(at) }));
}
