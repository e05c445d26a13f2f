import { expect, test } from "vitest";
import type { MapView } from "../src/lib/bindings";
import { moved, nearestEdge, roomAt, spanning, stretched } from "../src/maps/geometry";

const hall = { x: 0, y: 0, width: 4, height: 3 };
const closet = { x: 3, y: 0, width: 2, height: 1 };
const map = {
  rooms: [
    { id: 1, layer: 0, area: hall },
    { id: 2, layer: 1, area: closet },
  ],
} as MapView;

test("a point is in the topmost room that holds it", () => {
  expect(roomAt(map, { x: 0, y: 0 })?.id).toBe(1);
  expect(roomAt(map, { x: 3.5, y: 0.5 })?.id).toBe(2);
  expect(roomAt(map, { x: 1, y: 3 })).toBeUndefined();
});

test("a room moves by whole squares", () => {
  expect(moved(hall, 1.6, -0.7)).toEqual({ ...hall, x: 2, y: -1 });
});

test("a grip pulls only its own sides", () => {
  expect(stretched(hall, [1, 0], { x: 6.2, y: 9 })).toEqual({ ...hall, width: 6 });
  expect(stretched(hall, [-1, -1], { x: -2, y: 1 })).toEqual({ x: -2, y: 1, width: 6, height: 2 });
});

test("a side stops one square short of the opposite one", () => {
  expect(stretched(hall, [-1, 1], { x: 10, y: -10 })).toEqual({ x: 3, y: 0, width: 1, height: 1 });
});

test("a drag spans the same squares in either direction", () => {
  const from = { x: -0.5, y: 1.5 };
  const to = { x: 2.5, y: 2.5 };
  expect(spanning(from, to, false)).toEqual({ x: -1, y: 1, width: 4, height: 2 });
  expect(spanning(to, from, false)).toEqual({ x: -1, y: 1, width: 4, height: 2 });
});

test("a corridor follows the longer side of the drag", () => {
  expect(spanning({ x: 0, y: 0 }, { x: 4, y: 1 }, true)).toEqual({ x: 0, y: 0, width: 5, height: 1 });
  expect(spanning({ x: 0, y: 0 }, { x: 1, y: 4 }, true)).toEqual({ x: 0, y: 0, width: 1, height: 5 });
});

test("the nearest edge is a wall, even when an open edge is nearer", () => {
  expect(nearestEdge(map, { x: 0.9, y: 1.5 })).toEqual({ x: 0, y: 1, upright: true });
  expect(nearestEdge(map, { x: 2.9, y: 0.4 })).toEqual({ x: 3, y: 0, upright: true });
  expect(nearestEdge(map, { x: 1.5, y: 1.5 })).toBeUndefined();
});
