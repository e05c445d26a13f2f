// The typed client. Screens use `send` and `live` from session.svelte.ts.
import { invoke } from "@tauri-apps/api/core";
import type { Answer, Command, Query, Reply, View } from "./bindings";

type Views = { [V in View as V["query"]]: V["view"] };
export type ViewOf<Q extends Query> = Views[Q["query"]];

interface Envelope {
  answers?: Partial<Record<string, Answer>>;
  real_dice?: boolean;
  revision?: number;
}

let calls = 0;

/** The page is marked busy until the last answer, and any call that it leads to, is in. */
export async function call<T>(name: string, fields: Record<string, unknown>): Promise<T> {
  calls++;
  document.body.ariaBusy = "true";
  try {
    return await invoke<T>(name, fields);
  } finally {
    setTimeout(() => --calls === 0 && (document.body.ariaBusy = null));
  }
}

export async function post(command: Command, envelope: Envelope): Promise<Reply> {
  try {
    return await call<Reply>("send", { request: { ...command, ...envelope } });
  } catch (error) {
    return { error: String(error) };
  }
}

export async function ask<Q extends Query>(query: Q): Promise<ViewOf<Q>> {
  return (await call<{ view: ViewOf<Q> }>("ask", { query })).view;
}
