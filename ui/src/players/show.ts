import type { Handout } from "../lib/bindings";
import { send } from "../lib/session.svelte";
import { call } from "../lib/shell";
import { toast } from "../lib/toasts.svelte";
import { messageOf } from "../lib/words";

/** Gives the players’ screen to a handout, and opens that screen if it is shut. */
export async function showPlayers(handout: Partial<Handout>): Promise<void> {
  if (!(await send({ command: "picture.show", handout: { title: "", text: "", picture: null, ...handout } })))
    return;
  await call("players_window", { order: "open" }).catch((error) => toast(messageOf(error), "error"));
}
