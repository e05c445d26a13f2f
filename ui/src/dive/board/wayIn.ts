// Where a squad comes aboard.
import type { MapRoomView, MapView } from "../../lib/bindings";
import { isListed } from "../../maps/words";

/** The first listed room that can be walked to from an entrance, which may itself open on a passage. */
export function wayIn({ doors, rooms, backdrop }: MapView): MapRoomView | undefined {
  const outer = doors.filter(({ rooms, kind }) => rooms.length === 1 && kind !== "breach");
  const entrances = outer.filter(({ kind }) => kind === "entrance" || kind === "airlock");
  const entrance = entrances[0] ?? outer[0];
  const listed = rooms.filter((room) => !room.secret && (backdrop || isListed(room)));
  if (!entrance) return listed[0];
  const passable = doors.filter(({ kind, secret }) => !secret && kind !== "locked" && kind !== "barred");
  // A set that grows as it is read gives the rooms nearest first.
  const reached = new Set([entrance, ...entrances].flatMap(({ rooms }) => rooms));
  for (const id of reached) {
    const room = listed.find((room) => room.id === id);
    if (room) return room;
    for (const door of passable) if (door.rooms.includes(id)) door.rooms.forEach((next) => reached.add(next));
  }
  const distance = ({ heart }: MapRoomView) =>
    Math.hypot(heart.x - entrance.edge.x, heart.y - entrance.edge.y);
  return listed.toSorted((a, b) => distance(a) - distance(b))[0];
}
