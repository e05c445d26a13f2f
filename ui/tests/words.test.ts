import { expect, test } from "vitest";
import { shortNames, the } from "../src/lib/words";

test("short names still tell the marines apart", () => {
  expect(shortNames(["Vega Holt", "Orlo Holt"])).toEqual(["Vega", "Orlo"]);
  expect(shortNames(["Brother Vega", "Brother Orlo", "Sister Tam"])).toEqual(["Vega", "Orlo", "Tam"]);
  const alike = ["Brother Vega", "Brother Orlo", "Sister Vega"];
  expect(shortNames(alike)).toEqual(alike);
});

test("a name gets one article", () => {
  expect(["Thrope", "The Cantor", "Theorist"].map(the)).toEqual(["the Thrope", "The Cantor", "the Theorist"]);
});
