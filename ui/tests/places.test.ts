import { expect, test } from "vitest";
import { locate, PLACES } from "../src/lib/places";

test("there are at most ten places, and no two screens share a key", () => {
  const letters = PLACES.flatMap(({ screens }) => screens.map(({ letter }) => letter));
  expect(PLACES.length).toBeLessThanOrEqual(10);
  expect(new Set([...letters, "V", "X", "Z"]).size).toBe(letters.length + 3);
});

test("a screen is found in its place, and one that is gone gives Home", () => {
  expect(locate("loadout").place.title).toBe("Missions");
  expect(locate("retired").screen).toBe("home");
  expect(locate(undefined).screen).toBe("home");
});
