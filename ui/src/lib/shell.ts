// The one module that talks to the shell. Screens mostly use `send` and `live` from session.svelte.ts.
import { invoke } from "@tauri-apps/api/core";
import type {
  Answer,
  Asked,
  Command,
  Query,
  RealDice,
  Sent,
  ShellCommands,
  ShellEvent,
  View,
} from "./bindings";

export type CommandName = keyof ShellCommands;
export type ArgumentsOf<N extends CommandName> = Parameters<ShellCommands[N]>;
export type ViewOf<Q extends Query> = { [V in View as V["query"]]: V["view"] }[Q["query"]];
export type Envelope = { answers?: Partial<Record<string, Answer>>; real_dice?: RealDice; revision?: number };

/** The page is marked busy during these. The others wait for the GM, or work in the background. */
const BUSY: CommandName[] = ["send", "ask", "backups", "back_up", "restore"];
let busyCalls = 0;

export function call<N extends CommandName>(name: N, ...args: ArgumentsOf<N>) {
  const result = invoke<ReturnType<ShellCommands[N]>>(name, args[0]);
  if (!BUSY.includes(name)) return result;
  busyCalls++;
  document.body.ariaBusy = "true";
  // The timer lets any call that this one leads to begin first.
  return result.finally(() => setTimeout(() => --busyCalls === 0 && (document.body.ariaBusy = null)));
}

/** Gives the function that stops listening. */
export function listen(event: ShellEvent, act: () => void): () => void {
  addEventListener(event, act);
  return () => removeEventListener(event, act);
}

/** Gives a view, or why there is none, for each query. */
export function askAll(queries: Asked[]): Promise<Sent["views"]> {
  return call("ask", { queries }).catch((error) => queries.map(() => ({ Err: String(error) })));
}

export async function ask<Q extends Query>(query: Q): Promise<ViewOf<Q>> {
  const [result] = await askAll([{ query }]);
  if (result && "Ok" in result) return result.Ok.changed?.view as ViewOf<Q>;
  throw result?.Err;
}

/** Runs a command, and reads the views as it left them. */
export async function post(request: Command & Envelope, queries: Asked[] = []): Promise<Sent> {
  try {
    return await call("send", { request, queries });
  } catch (error) {
    return { reply: { error: String(error) }, views: await askAll(queries) };
  }
}
