// Where an item can go, for its menu and its keys.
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
export function moves(item: ItemCard, squad: Sheet[]): MenuItem[] {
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
