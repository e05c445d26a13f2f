import { expect, test } from "vitest";
import { feetBetween, framed, snapped } from "../src/dive/board/framing";

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const ship = box(0, 0, 60, 30);

test("a fight is framed closely, and exploring with the rooms around", () => {
  expect(framed(box(20, 10, 12, 6), ship, true)).toEqual(box(19, 9, 14, 8));
  expect(framed(box(20, 10, 4, 4), ship, false)).toEqual(box(11, 6, 22, 12));
});

test("a frame at the end of the ship slides back over it", () => {
  expect(framed(box(0, 26, 4, 4), ship, false)).toEqual(box(-2, 20, 22, 12));
  expect(framed(box(0, 0, 4, 4), box(0, 0, 8, 4), false)).toEqual(box(-7, -4, 22, 12));
});

test("the frame stays until the action nears its edge", () => {
  const last = box(11, 6, 22, 12);
  expect(framed(box(27, 10, 4, 4), ship, false, last)).toBe(last);
  expect(framed(box(28, 10, 4, 4), ship, false, last)).not.toBe(last);
});

test("the ruler counts 5 ft spots, on a hulk and in a dungeon", () => {
  expect(snapped({ x: -0.1, y: 1.6 }, 0.5)).toEqual({ x: -0.25, y: 1.75 });
  expect([0.5, 1].map((pace) => feetBetween({ x: 0, y: 0 }, { x: 3, y: 4 }, pace))).toEqual([50, 25]);
});
