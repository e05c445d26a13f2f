import type { Handout } from "../lib/bindings";
import { send, session } from "../lib/session.svelte";
import { call } from "../lib/shell";
import { toast } from "../lib/toasts.svelte";
import { messageOf } from "../lib/words";
import { audience } from "./audience.svelte";

/** A table that watches on its phones may have no TV for a window. */
export async function openUnlessShared(): Promise<void> {
  if (audience.sharing) return;
  await call("players_window", { order: "open" }).catch((error) => toast(messageOf(error), "error"));
}

/** Gives the players’ screen to a handout. */
export async function showPlayers(handout: Partial<Handout>): Promise<void> {
  if (!(await send({ command: "picture.show", handout: { title: "", text: "", picture: null, ...handout } })))
    return;
  if (session.frame?.preferences.blank) await send({ command: "prefer", blank: false });
  await openUnlessShared();
}
