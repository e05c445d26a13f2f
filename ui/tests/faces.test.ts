import { expect, test } from "vitest";
import { readFaces } from "../src/frame/faces";
import { wholeNumber } from "../src/lib/words";

test.each(["3 1 4", "3,1,4", " 3 + 1;4 ", "314"])("%j is three small dice", (typed) => {
  expect(readFaces(typed, 3, 6)).toEqual([3, 1, 4]);
});

test("digits stay together for one die, or for dice that can show two digits", () => {
  expect(readFaces("12", 1, 6)).toEqual([12]);
  expect(readFaces("10", 2, 10)).toEqual([10]);
});

test("Fate dice can be negative", () => {
  expect(readFaces("-1 0 −1 +1", 4, 1)).toEqual([-1, 0, -1, 1]);
});

test("with nothing typed, the app rolls", () => {
  expect(readFaces("  ", 2, 6)).toBe("roll");
});

test("a face that is no number is quoted back", () => {
  expect(() => readFaces("3 x", 2, 6)).toThrow("“x”");
});

test.each(["", "1.5", "1e3", "0x10", "1234567890"])("%j is refused as a whole number", (typed) => {
  expect(() => wholeNumber("Damage", typed)).toThrow("Damage");
});
