import { expect, test } from "vitest";
import { Corrections } from "../src/homebrew/corrections.svelte";

const TEXT = "Kit\nRope\nLamp\nSaw";

function marksAfter(text: string) {
  const corrections = new Corrections();
  corrections.mark([3], "drop");
  corrections.follow(TEXT, text);
  return [1, 2, 3, 4, 5, 6].filter((line) => corrections.markOf(line));
}

test("a mark follows its line", () => {
  expect(marksAfter(`Notes\n\n${TEXT}`)).toEqual([5]);
  expect(marksAfter("Kit\nLamp\nSaw")).toEqual([2]);
  expect(marksAfter(`${TEXT}\nTape`)).toEqual([3]);
  expect(marksAfter("Kit\nRope\nLamp oil\nSaw")).toEqual([3]);
  expect(marksAfter("Tools\nAwl\nPin\nLamp\nFile")).toEqual([4]);
});

test("a mark goes with its line, and never passes to another", () => {
  expect(marksAfter("Kit\nRope\nSaw")).toEqual([]);
  expect(marksAfter("Kit\nRope\n\nSaw")).toEqual([]);
  expect(marksAfter("A\nB\nC\nD")).toEqual([]);
});

test("a table keeps its die and its place when its first row is deleted, or all is typed anew", () => {
  const corrections = new Corrections();
  corrections.setDie({ line: 2, part: 0 }, "2d6");
  corrections.place({ line: 2, part: 0 }, { as: "replace", target: "equipment" });
  corrections.follow(TEXT, "Kit\nLamp\nSaw");
  expect(corrections.die({ line: 2, part: 0 })).toBe("2d6");
  corrections.follow("Kit\nLamp\nSaw", "A");
  expect(corrections.placement({ line: 1, part: 0 })?.as).toBe("replace");
});
