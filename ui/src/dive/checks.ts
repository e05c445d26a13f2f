import type { Diver, Purpose, Stat } from "../lib/bindings";
import type { MenuItem } from "../lib/Menu.svelte";
import { send } from "../lib/session.svelte";
import { wholePercent } from "../lib/words";

const CHECKS: { label: string; hint: string; keys: string; stat: Stat; purpose?: Purpose }[] = [
  { label: "Brawn", hint: "Strength, and saves of the body", keys: "B", stat: "brawn" },
  { label: "Doctrine", hint: "Training, and saves against hazards", keys: "D", stat: "doctrine" },
  { label: "Faith", hint: "Will, and psychic saves", keys: "F", stat: "faith" },
  { label: "Morale", hint: "Faith", keys: "M", stat: "faith", purpose: "morale" },
  { label: "Tracking", hint: "Doctrine", keys: "T", stat: "doctrine", purpose: "tracking" },
];

/** The chance of passing: one figure, or from the worst of these marines to the best. */
export function checkChance(divers: Diver[], stat: Stat, purpose?: Purpose): string {
  const checks = divers.flatMap(({ sheet, checks }) => (sheet.status === "active" ? checks : []));
  const chances = checks
    .filter((check) => check.stat === stat && check.purpose === (purpose ?? null))
    .map(({ chance }) => chance)
    .sort((a, b) => a - b)
    .map(wholePercent);
  return [...new Set([chances[0], chances.at(-1)])].join(" to ");
}

/** For one marine, or for the whole squad. */
export function checkItems(who: Diver | Diver[]): MenuItem[] {
  const marine = Array.isArray(who) ? undefined : who.sheet.id;
  return CHECKS.map(({ stat, purpose, ...item }) => ({
    ...item,
    hint: `${checkChance([who].flat(), stat, purpose)} · ${item.hint}`,
    act: () => send({ command: "squad.check", marine, stat, purpose }),
  }));
}
