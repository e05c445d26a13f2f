import type { Handout } from "../lib/bindings";
import { refresh, send, session } from "../lib/session.svelte";
import { call, post } from "../lib/shell";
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

/** It does not wait its turn behind a command that is asking for real dice. */
export async function toggleBlank(): Promise<void> {
  const { reply } = await post({ command: "prefer", blank: !session.frame?.preferences.blank });
  if ("error" in reply) toast(reply.error, "error");
  await refresh();
}
