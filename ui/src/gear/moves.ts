// Where an item can go and what can be done to it, for its menu and its keys.
import type { ItemCard, Place, Sheet } from "../lib/bindings";
import { digit } from "../lib/keys";
import type { MenuItem } from "../lib/Menu.svelte";
import { send } from "../lib/session.svelte";

/** The type of an item that is being dragged. */
export const DRAGGED = "application/x-divemaster-item";

export function move(item: number, to: Place): Promise<unknown> {
  return send({ command: "item.move", item, to });
}

/** `squad` is empty when there is no dive to move things around in. */
function moves(item: ItemCard, squad: Sheet[]): MenuItem[] {
  const marines = squad.flatMap(({ id, name, status }, at) =>
    status === "active" ? [{ to: id, label: `Give to ${name}`, keys: digit(at) }] : [],
  );
  const inDive: { to: Place; label: string; keys?: string }[] = [
    ...marines,
    { to: "armory", label: "Put in the armory", keys: "0" },
    { to: "dropped", label: "Drop", keys: "X" },
  ];
  const places = [
    ...(squad.length ? inDive : []),
    { to: "stash" as const, label: "Keep in the stash", keys: "S" },
  ];
  return places
    .filter(({ to }) => to !== item.place)
    .map(({ to, ...rest }) => ({ ...rest, act: () => move(item.id, to) }));
}

export function itemMenu(item: ItemCard, squad: Sheet[], edit: () => void): MenuItem[] {
  const empty = () => send({ command: "item.edit", item: item.id, charges: 0 });
  return [
    ...moves(item, squad),
    { heading: "", label: item.weapon ? "Working and parts…" : "Edit…", keys: "P", act: edit },
    ...(item.bottled ? [{ label: "Empty the bottle", act: empty }] : []),
    { label: "Reroll", keys: "Shift+R", act: () => send({ command: "item.reroll", item: item.id }) },
    {
      label: "Delete",
      keys: "Delete",
      harm: true,
      act: () => send({ command: "item.delete", item: item.id }),
    },
  ];
}
