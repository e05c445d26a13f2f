import type { BoardView, DoorView } from "../../lib/bindings";
import { sameEdge } from "../../maps/geometry";
import { DOORS } from "../../maps/words";

export function doorName({ edge, kind, secret }: DoorView, { opened }: BoardView): string {
  if (secret) return "Secret door";
  if (opened.some((open) => sameEdge(open, edge))) return "Open door";
  return kind === "locked" || kind === "barred" ? `${DOORS[kind]} door` : DOORS[kind];
}
