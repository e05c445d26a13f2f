import type { Diver, Purpose, Stat } from "../lib/bindings";
import type { MenuItem } from "../lib/Menu.svelte";
import { send } from "../lib/session.svelte";
import { capitalized, wholePercent } from "../lib/words";

const USES: Record<Stat, string> = {
  brawn: "Strength, and saves of the body",
  doctrine: "Training, and saves against hazards",
  faith: "Will, and psychic saves",
};

/** The chance of passing: one figure, or from the worst of these marines to the best. */
export function checkChance(divers: Diver[], stat: Stat, purpose: Purpose | null = null): string {
  const checks = divers.flatMap(({ sheet, checks }) => (sheet.status === "active" ? checks : []));
  const chances = checks
    .filter((check) => check.stat === stat && check.purpose === purpose)
    .map(({ chance }) => chance)
    .sort((a, b) => a - b)
    .map(wholePercent);
  return [...new Set([chances[0], chances.at(-1)])].join(" to ");
}

/** For one marine, or for the whole squad. */
export function checkItems(who: Diver | Diver[]): MenuItem[] {
  const marine = Array.isArray(who) ? undefined : who.sheet.id;
  const divers = [who].flat();
  return (divers[0]?.checks ?? []).map(({ stat, purpose }) => {
    const label = capitalized(purpose ?? stat);
    return {
      label,
      keys: label.charAt(0),
      hint: `${checkChance(divers, stat, purpose)} · ${purpose ? capitalized(stat) : USES[stat]}`,
      act: () => send({ command: "squad.check", marine, stat, purpose }),
    };
  });
}
