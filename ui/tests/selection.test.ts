import { expect, test } from "vitest";
import { stepped, toggled } from "../src/lib/selection";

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
