import { expect, test } from "vitest";
import { readRoll, wanted } from "../src/frame/faces";
import { wholeNumber } from "../src/lib/words";

const faces = (count: number, highest: number, lowest = 1) => ({ count, lowest, highest, total: null });
const sum = (count: number, highest: number, kept = count) => ({
  ...faces(count, highest),
  total: [kept, kept * highest] as [number, number],
});

test.each(["3 1 4", "3,1,4", " 3 + 1;4 ", "314"])("%j is three small dice", (typed) => {
  expect(readRoll(typed, sum(3, 6))).toEqual([3, 1, 4]);
});

test("one number is a total, even one that the dice cannot make", () => {
  expect(readRoll("12", sum(4, 4))).toEqual({ total: 12 });
  expect(readRoll("11", sum(2, 6))).toEqual({ total: 11 });
  expect(readRoll("13", sum(2, 6))).toEqual({ total: 13 });
});

test("where each face matters, digits are faces", () => {
  expect(readRoll("13", faces(2, 6))).toEqual([1, 3]);
  expect(readRoll("12", sum(1, 6))).toEqual([12]);
});

test("the question asks for no more than matters", () => {
  const rolls = [sum(1, 20), sum(4, 4), sum(2, 20, 1), sum(4, 6, 3), faces(2, 6)];
  expect(rolls.map(wanted)).toEqual([
    "the face",
    "the total",
    "the one that counts",
    "the total of those kept",
    "2 faces",
  ]);
});

test("Fate dice can be negative", () => {
  expect(readRoll("-1 0 −1 +1", faces(4, 1, -1))).toEqual([-1, 0, -1, 1]);
});

test("with nothing typed, the app rolls", () => {
  expect(readRoll("  ", sum(2, 6))).toBe("roll");
});

test("a face that is no number is quoted back", () => {
  expect(() => readRoll("3 x", sum(2, 6))).toThrow("“x”");
});

test.each(["", "1.5", "1e3", "0x10", "1234567890"])("%j is refused as a whole number", (typed) => {
  expect(() => wholeNumber("Damage", typed)).toThrow("Damage");
});
