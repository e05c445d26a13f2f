// Who is watching: the players' window, and the devices that it is shared with.
import type { Sharing } from "../lib/bindings";
import { call, listen } from "../lib/shell";
import { oneAtATime } from "./oneAtATime";

export const audience = $state({ window: false, sharing: null as Sharing | null });

const ask = oneAtATime(async () => {
  audience.window = await call("players_window", { order: null }).catch(() => audience.window);
  audience.sharing = await call("share", { order: null }).catch(() => audience.sharing);
});

/** Gives the function that stops following. */
export function followAudience(): () => void {
  void ask();
  return listen("audience-change", ask);
}
