import { expect, test } from "vitest";
import { wayIn } from "../src/dive/board/wayIn";
import type { DoorKind, MapView } from "../src/lib/bindings";

const room = (id: number, key: string, x: number) => ({ id, key, shape: "corridor", heart: { x, y: 0 } });
const door = (kind: DoorKind, ...rooms: number[]) => ({ kind, rooms, edge: { x: 0, y: 0 } });
const rooms = [room(1, "", 0), room(2, "1", 1), room(3, "2", 9)];
const wayThrough = (...doors: object[]) => wayIn({ rooms, doors } as MapView)?.id;

test("the squad comes aboard in a room that it can walk to, not a nearer one that is locked", () => {
  expect(wayThrough(door("airlock", 1), door("locked", 1, 2), door("door", 1, 3))).toBe(3);
  expect(wayThrough(door("airlock", 1), door("airlock", 3))).toBe(3);
});

test("with no open way it is the nearest room, and with no entrance the first", () => {
  expect(wayThrough(door("airlock", 1), door("locked", 1, 3))).toBe(2);
  expect(wayThrough()).toBe(2);
});
