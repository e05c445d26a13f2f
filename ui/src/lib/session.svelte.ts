// Sends commands one at a time, puts their questions to the GM, and keeps every view current.
import { tick } from "svelte";
import type { Answer, Asked, Command, Frame, Needs, Outcome, Query, Reply, Sent } from "./bindings";
import { askAll, type Envelope, post, type ViewOf } from "./shell";
import { toast } from "./toasts.svelte";

/** Neither field is set if the GM closed a question without answering. */
export interface Result {
  ok?: Outcome;
  error?: string;
}

export interface Response {
  /** By key: for the question, or for all the rolls that are made together with it. */
  answers: Record<string, Answer>;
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

/** A view that is on screen. */
interface Watcher extends Asked {
  show: (view: unknown) => void;
  /** Set for a view that waits for a lull, and called in place of reading it with the others. */
  postpone?: () => void;
}

let watchers: Watcher[] = [];
/** Those that have not been read yet, or whose lull has come. */
let unread: Watcher[] = [];
let lastRead: Promise<unknown> = Promise.resolve();
let lastCommand: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Runs `work` once the commands already sent have been answered and drawn. */
export function whenIdle(work: () => void): void {
  if (waiting === 0) work();
  else void lastCommand.then(() => whenIdle(work));
}

/** The shell's calls can overtake each other, and an old view must never replace a newer one. */
function inOrder<T>(read: () => Promise<T>): Promise<T> {
  const result = lastRead.then(read);
  lastRead = result.catch(() => undefined);
  return result;
}

const asking = ({ query, seen }: Watcher): Asked => ({ query, seen });

function show(asked: Watcher[], results: Sent["views"]): void {
  for (const [at, watcher] of asked.entries()) {
    const result = results[at];
    if (!result || !watchers.includes(watcher)) continue;
    if ("Err" in result) toast(result.Err, "error");
    else {
      watcher.seen = result.Ok.digest;
      // The same answer keeps its object, so that choices derived from it are not reset.
      if (result.Ok.changed) watcher.show(result.Ok.changed.view);
    }
  }
}

/** The views of a screen that has just opened share one call. */
function readSoon(watcher: Watcher): void {
  unread.push(watcher);
  void inOrder(async () => {
    const asked = unread.filter((each) => watchers.includes(each));
    unread = [];
    if (asked.length) show(asked, await askAll(asked.map(asking)));
  });
}

/** The queries for the whole page, and the function that shows their results together. */
function wholePage() {
  const asked = watchers.filter(({ postpone }) => !postpone);
  const queries: Asked[] = [{ query: { query: "frame" } }, ...asked.map(asking)];
  function showAll([first, ...results]: Sent["views"]) {
    if (!first) return;
    session.failure = "Err" in first ? first.Err : "";
    if ("Err" in first || first.Ok.changed?.query !== "frame") return;
    const frame = first.Ok.changed.view;
    // The screens of a campaign that has just closed are about to go.
    if (frame.campaign?.id === session.frame?.campaign?.id) show(asked, results);
    session.frame = frame;
    for (const watcher of watchers) watcher.postpone?.();
  }
  return { queries, showAll };
}

/** Waits until every view on screen has been read, with those that the first ones lead to. */
export async function allRead(): Promise<void> {
  let awaited: Promise<unknown>;
  do {
    await (awaited = lastRead);
    await tick();
  } while (awaited !== lastRead);
}

export async function refresh(): Promise<void> {
  await inOrder(async () => {
    const { queries, showAll } = wholePage();
    showAll(await askAll(queries));
  });
  await tick();
}

/**
 * A view that follows its query and every command. Call it while a component is being set up.
 * An `unhurried` one, for what only a menu shows, waits for a lull so that no click waits for it.
 */
export function live<Q extends Query>(query: () => Q, { unhurried = false } = {}) {
  let value = $state.raw<ViewOf<Q>>();
  /** It outlasts a change of query, as the view does. */
  let seen: string | undefined;
  // A query that comes out the same is not asked anew.
  const asked = $derived(JSON.stringify(query()));
  $effect(() => {
    let lull: number | undefined;
    const postpone = () => {
      clearTimeout(lull);
      lull = setTimeout(readSoon, LULL_MS, watcher);
    };
    const watcher: Watcher = {
      query: JSON.parse(asked) as Q,
      seen,
      show: (view) => (value = view as ViewOf<Q>),
      postpone: unhurried ? postpone : undefined,
    };
    watchers.push(watcher);
    readSoon(watcher);
    return () => {
      seen = watcher.seen;
      watchers = watchers.filter((other) => other !== watcher);
    };
  });
  return {
    get value() {
      return value;
    },
  };
}

function postAndShow(request: Command & Envelope): Promise<Reply> {
  return inOrder(async () => {
    const { queries, showAll } = wholePage();
    const { reply, views } = await post(request, queries);
    if ("ok" in reply) session.question = undefined;
    showAll(views);
    return reply;
  });
}

async function runWithQuestions(command: Command): Promise<Result> {
  let real_dice = session.frame?.preferences.table_dice ?? false;
  let reply = await postAndShow({ ...command, real_dice });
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
    const answers = { ...needs.answers, ...response.answers };
    // A refusal brings the views up to date, so a second try goes by the campaign as it now is.
    const revision = asked.problem ? (session.frame?.campaign?.revision ?? needs.revision) : needs.revision;
    reply = await postAndShow({ ...command, real_dice, answers, revision });
  }
  return reply;
}

/** For a caller that shows the error beside its cause. */
export function attempt(command: Command): Promise<Result> {
  waiting++;
  const result = lastCommand.then(async () => {
    try {
      const result = await runWithQuestions(command);
      session.question = undefined;
      for (const warning of result.ok?.warnings ?? []) toast(warning, "warning");
      await tick();
      return result;
    } finally {
      waiting--;
    }
  });
  lastCommand = result.catch(() => undefined);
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
