import { expect, test } from "vitest";
import { neighbour, stepped, toggled } from "../src/lib/selection";

test("toggling adds at the end or removes, and leaves the old list alone", () => {
  const chosen = ["rat", 0];
  expect(toggled(chosen, 1)).toEqual(["rat", 0, 1]);
  expect(toggled(chosen, 0)).toEqual(["rat"]);
  expect(chosen).toEqual(["rat", 0]);
});

test("stepping goes round at both ends", () => {
  const all = ["a", "b", "c"];
  expect(stepped(all, "a", 1)).toBe("b");
  expect(stepped(all, "c", 1)).toBe("a");
  expect(stepped(all, "a", -1)).toBe("c");
});

test("with nothing chosen, a step forward takes the first, if there is one", () => {
  expect(stepped(["a", "b"], undefined, 1)).toBe("a");
  expect(stepped([], undefined, 1)).toBeUndefined();
});

test("the arrows move through a grid the way they point", () => {
  const box = (left: number, top: number) => ({ left, top, right: left + 100, bottom: top + 50 });
  const grid = [box(0, 0), box(110, 0), box(0, 60), box(110, 60), box(0, 120)];
  expect(neighbour(grid, 0, { x: 0, y: 1 })).toBe(2);
  expect(neighbour(grid, 2, { x: 1, y: 0 })).toBe(3);
  expect(neighbour(grid, 3, { x: 0, y: 1 })).toBe(4);
  expect(neighbour(grid, 1, { x: 0, y: -1 })).toBeUndefined();
});
