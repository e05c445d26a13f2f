// Sends commands one at a time, puts their questions to the GM, and keeps every view current.
import { tick } from "svelte";
import { ask, post, type ViewOf } from "./api";
import type { Answer, Command, Frame, Needs, Outcome, Query } from "./bindings";
import { toast } from "./toasts.svelte";

/** Neither field is set if the GM closed a question without answering. */
export interface Result {
  ok?: Outcome;
  error?: string;
}

export interface Response {
  answer: Answer;
  /** Leave this command's remaining rolls to the app. */
  rollTheRest?: boolean;
}

interface OpenQuestion {
  needs: Needs;
  problem: string;
  respond: (response: Response | null) => void;
}

class Session {
  frame = $state.raw<Frame>();
  /** Why the data folder could not be read. */
  failure = $state("");
  question = $state.raw<OpenQuestion>();
}

export const session = new Session();
const LULL_MS = 400;
/** Each asks for a view, and gives the function that shows the answer. */
let watchers: (() => Promise<() => void>)[] = [];
let [refreshes, lastShown] = [0, 0];
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Runs `work` once the commands already sent have been answered and drawn. */
export function whenIdle(work: () => void): void {
  if (waiting === 0) work();
  else void queue.then(() => whenIdle(work));
}

/** Asks for everything at once and shows it all together, so that the page is drawn only once. */
export async function refresh(): Promise<void> {
  const turn = ++refreshes;
  try {
    const [frame, ...views] = await Promise.all([ask({ query: "frame" }), ...watchers.map((load) => load())]);
    if (turn < lastShown) return;
    lastShown = turn;
    // What the screens of a campaign that has just closed were told means nothing.
    if (frame.campaign?.id === session.frame?.campaign?.id) for (const show of views) show();
    session.frame = frame;
    session.failure = "";
  } catch (error) {
    session.failure = String(error);
  }
  await tick();
}

/**
 * A view that follows its query and every command. Call it while a component is being set up.
 * An `unhurried` one, for what only a menu shows, waits for a lull so that no click waits for it.
 */
export function live<Q extends Query>(
  query: () => Q,
  { unhurried = false } = {},
): { readonly value: ViewOf<Q> | undefined } {
  let value = $state.raw<ViewOf<Q>>();
  let shown: string | undefined;
  $effect(() => {
    const current = $state.snapshot(query()) as Q;
    let latest = 0;
    const load = async () => {
      const turn = ++latest;
      try {
        const view = await ask<Q>(current);
        const answer = JSON.stringify(view);
        return () => {
          // The same answer keeps its object, so that choices derived from it are not reset.
          if (turn === latest && answer !== shown) [value, shown] = [view, answer];
        };
      } catch (error) {
        return () => turn === latest && toast(String(error), "error");
      }
    };
    const reload = async () => (await load())();
    let lull: ReturnType<typeof setTimeout> | undefined;
    const later = async () => () => {
      clearTimeout(lull);
      lull = setTimeout(reload, LULL_MS);
    };
    const watcher = unhurried ? later : load;
    watchers.push(watcher);
    void reload();
    return () => {
      latest++;
      clearTimeout(lull);
      watchers = watchers.filter((other) => other !== watcher);
    };
  });
  return {
    get value() {
      return value;
    },
  };
}

async function converse(command: Command): Promise<Result> {
  let real_dice = session.frame?.preferences.table_dice ?? false;
  let reply = await post(command, { real_dice });
  let needs: Needs | undefined;
  while (!("ok" in reply)) {
    if ("needs" in reply) needs = reply.needs;
    else if (!needs) return reply;
    // A refused answer leaves its question open, with the reason beside it.
    const asked = { needs, problem: "error" in reply ? reply.error : "" };
    const response = await new Promise<Response | null>(
      (respond) => (session.question = { ...asked, respond }),
    );
    if (!response) return {};
    real_dice &&= !response.rollTheRest;
    const answers = { ...needs.answers, [needs.key]: response.answer };
    reply = await post(command, { real_dice, answers, revision: needs.revision });
  }
  return reply;
}

/** For a caller that shows the error beside its cause. */
export function attempt(command: Command): Promise<Result> {
  waiting++;
  const result = queue.then(async () => {
    try {
      const result = await converse(command);
      session.question = undefined;
      for (const warning of result.ok?.warnings ?? []) toast(warning, "warning");
      await refresh();
      return result;
    } finally {
      waiting--;
    }
  });
  queue = result.catch(() => undefined);
  return result;
}

/** Shows any refusal as a message, and gives the outcome if there is one. */
export async function send(command: Command): Promise<Outcome | undefined> {
  const { ok, error } = await attempt(command);
  if (error) toast(error, "error");
  return ok;
}

/** For a command whose result is not in the log. */
export async function sendAndTell(command: Command): Promise<void> {
  const said = (await send(command))?.lines[0]?.text;
  if (said) toast(said);
}
