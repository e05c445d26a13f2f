// The rows of the search: dice, actions, findings and log entries, and what Enter does to each.
import type { Finding, Findings, LinkTarget, LogEntry } from "../lib/bindings";
import { go } from "../lib/place.svelte";
import { send } from "../lib/session.svelte";
import { follow } from "../lib/follow";
import { type Action, matches } from "./actions";

export interface Verb {
  label: string;
  act: () => unknown;
  /** It goes to another screen or record. */
  leaves?: boolean;
}

export interface Choice {
  title: string;
  source: string;
  keys?: string;
  text?: string;
  /** Shown in the preview. */
  target?: LinkTarget;
  entry?: LogEntry;
  /** For Enter, and then for Shift+Enter. A rule has none: it is only read. */
  verbs: Verb[];
}

function ofFinding({ title, source, text, target, part }: Finding): Choice {
  if (!target) return { title, source, text, verbs: [] };
  const open = { label: `Open the ${target.kind}`, act: () => follow(target), leaves: true };
  if (part) return { title, source, text, verbs: [open] };
  const roll = { label: "Roll it", act: () => send({ command: "roll.table", table: String(target.id) }) };
  return { title, source, text, target, verbs: target.kind === "table" ? [roll, open] : [open] };
}

export function choices({ typed, dice, hits, entries }: Findings, actions: Action[]): Choice[] {
  const roll = { label: "Roll", act: () => send({ command: "roll", expression: typed }) };
  const search = { label: "Search the journal", act: () => go("journal", `search ${typed}`), leaves: true };
  const doable = actions.filter((action) => matches(action, typed));
  return [
    ...(dice
      ? [{ title: `Roll ${dice}`, source: "Dice", text: "The result goes in the log.", verbs: [roll] }]
      : []),
    ...doable.map(({ label, group, keys, act }) => ({
      title: label,
      source: group,
      keys,
      verbs: [{ label: group === "Go to" ? "Go there" : "Do it", act }],
    })),
    ...hits.map(ofFinding),
    ...entries.map((entry) => ({ title: entry.line.text, source: "Log", entry, verbs: [search] })),
  ];
}
