// Which screen is showing, and which record each screen has open.
import { locate } from "./places";
import { session } from "./session.svelte";
import { post } from "./shell";

export const place = $state<{ screen: string; records: Partial<Record<string, number | string>> }>({
  screen: "",
  records: {},
});

export function go(screen: string, record?: number | string): void {
  if (screen !== place.screen) void post({ command: "prefer", screen });
  place.screen = screen;
  if (record !== undefined) place.records[screen] = record;
}

export const here = () => locate(place.screen || session.frame?.preferences.screen);
