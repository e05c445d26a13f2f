// Who is watching: the players' window, and the devices that it is shared with.
import type { Sharing } from "../lib/bindings";
import { call, listen } from "../lib/shell";

export const audience = $state({ window: false, sharing: null as Sharing | null });

/** Gives the function that stops following. */
export function followAudience(): () => void {
  let latest = 0;
  async function ask() {
    const turn = ++latest;
    const answers = await Promise.all([
      call("players_window", { order: null }),
      call("share", { order: null }),
    ]);
    if (turn === latest) [audience.window, audience.sharing] = answers;
  }
  void ask();
  return listen("audience-change", ask);
}
