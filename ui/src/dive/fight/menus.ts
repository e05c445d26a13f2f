// Menus of the marines who are in the fight.
import type { Diver, DiveView } from "../../lib/bindings";
import type { MenuItem } from "../../lib/Menu.svelte";
import { under } from "../../lib/menus";
import { send } from "../../lib/session.svelte";
import { isToken } from "../../maps/tokens";
import { checkChance } from "../checks";

export function fighters({ squad }: DiveView): Diver[] {
  return squad.filter(({ sheet, away }) => sheet.status === "active" && !away);
}

/** For one monster, or with none named for all. On a map, each says how far that monster has to go. */
export function victims(dive: DiveView, enemy?: number): MenuItem[] {
  const token = enemy === undefined ? undefined : dive.board?.tokens.find(isToken({ enemy }));
  const feet = (id: number) => token?.walks.find(([marine]) => marine === id)?.[1];
  const distance = (id: number) => token && (feet(id) === undefined ? "No way there" : `${feet(id)} ft`);
  const nearness = ({ sheet }: Diver) => feet(sheet.id) ?? Number.MAX_SAFE_INTEGER;
  return fighters(dive)
    .toSorted((a, b) => Number(b.marked) - Number(a.marked) || nearness(a) - nearness(b))
    .map(({ sheet, marked }) => ({
      label: sheet.name,
      hint: [marked && "Marked for Death", distance(sheet.id)].filter(Boolean).join(" · "),
      act: () => send({ command: "fight.monsters", enemy, marine: sheet.id }),
    }));
}

/** The ways to try to lose the horde. */
export function losers(dive: DiveView): MenuItem[] {
  const checks = fighters(dive).map((each) => ({
    label: each.sheet.name,
    hint: `${checkChance([each], "doctrine")} to pass`,
    act: () => send({ command: "fight.lose_horde", marine: each.sheet.id }),
  }));
  return [
    ...under("Who makes the Doctrine check?", checks),
    { heading: "", label: "It works, with no check", act: () => send({ command: "fight.lose_horde" }) },
  ];
}
