import { flushSync } from "svelte";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Asked, Query } from "../src/lib/bindings";
import { attempt, live, refresh, session } from "../src/lib/session.svelte";

type Arguments = { queries: Asked[]; request?: object };

/** A shell whose every view is the number of commands that it has run. */
let commands = 0;
const frame = { campaign: { id: 1 }, preferences: {} };
function read({ query: { query }, seen }: Asked) {
  const [digest, view] = [String(commands), query === "frame" ? frame : commands];
  return { Ok: { digest, changed: seen === digest ? null : { query, view } } };
}
const invoke = vi.fn(async (name: string, { queries }: Arguments): Promise<unknown> => {
  if (name === "ask") return queries.map(read);
  commands++;
  return { reply: { ok: { warnings: [] } }, views: queries.map(read) };
});
vi.stubGlobal("__TAURI_INTERNALS__", { invoke });

const stops: (() => void)[] = [];
function watch(query: Query, options = {}) {
  let view: { value: unknown } = { value: undefined };
  stops.push($effect.root(() => void (view = live(() => query, options))));
  flushSync();
  return view;
}

const calls = () =>
  invoke.mock.calls.map(([name, { queries }]) => [name, ...queries.map(({ query }) => query.query)]);

beforeEach(async () => {
  commands = 0;
  await refresh();
  invoke.mockClear();
});
afterEach(() => stops.splice(0).forEach((stop) => stop()));

test("a screen opens with one call, and a command brings back its views with one more", async () => {
  const views = [watch({ query: "roster" }), watch({ query: "dives" })];
  await attempt({ command: "undo" });
  expect(views.map(({ value }) => value)).toEqual([1, 1]);
  expect(calls()).toEqual([
    ["ask", "roster", "dives"],
    ["send", "frame", "roster", "dives"],
  ]);
});

test("a view that has not changed is not sent again, and stays on screen", async () => {
  const roster = watch({ query: "roster" });
  await attempt({ command: "undo" });
  await refresh();
  expect(invoke.mock.lastCall?.[1].queries[1]).toEqual({ query: { query: "roster" }, seen: "1" });
  expect(roster.value).toBe(1);
});

test("a view that appears during a command is read after it", async () => {
  let finish = () => {};
  invoke.mockImplementationOnce(async (_, { queries }) => {
    await new Promise<void>((resolve) => (finish = resolve));
    commands++;
    return { reply: { ok: { warnings: [] } }, views: queries.map(read) };
  });
  void attempt({ command: "undo" });
  await vi.waitFor(() => expect(invoke).toHaveBeenCalled());
  const roster = watch({ query: "roster" });
  await new Promise((resolve) => setTimeout(resolve));
  finish();
  await vi.waitFor(() => expect(roster.value).toBe(1));
});

test("an unhurried view is left out of a command, and catches up afterwards", async () => {
  const tables = watch({ query: "tables" }, { unhurried: true });
  await attempt({ command: "undo" });
  expect(calls().at(-1)).toEqual(["send", "frame"]);
  await vi.waitFor(() => expect(tables.value).toBe(1), 5000);
});

test("an answer is sent with the dice already seen", async () => {
  const needs = { key: "injury", answers: { hit: [6] }, revision: 7 };
  invoke.mockResolvedValueOnce({ reply: { needs }, views: [] });
  const result = attempt({ command: "undo" });
  (await vi.waitUntil(() => session.question)).respond({ answers: { injury: [3] } });
  await result;
  expect(invoke.mock.lastCall?.[1].request).toMatchObject({
    answers: { hit: [6], injury: [3] },
    revision: 7,
  });
  expect(session.question).toBeUndefined();
});

test("a database that cannot be opened is reported until it can", async () => {
  invoke.mockRejectedValueOnce("Damaged.").mockRejectedValueOnce("Damaged.");
  expect(await attempt({ command: "undo" })).toEqual({ error: "Damaged." });
  expect(session.failure).toBe("Damaged.");
  await refresh();
  expect(session.failure).toBe("");
});
