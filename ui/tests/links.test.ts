import { expect, test } from "vitest";
import { pieces } from "../src/lib/links";

const link = (text, id) => ({ text, name: text, target: { kind: "marine", id } });

test("links take their words in order, and a name that comes twice is linked twice", () => {
  const [vega, orlo] = [link("Vega", 1), link("Orlo", 2)];
  expect(pieces("Vega tells Orlo of Vega.", [vega, orlo, vega])).toEqual([
    "",
    vega,
    " tells ",
    orlo,
    " of ",
    vega,
    ".",
  ]);
});

test("a link whose words are not in the text loses none of the text", () => {
  expect(pieces("Nobody came.", [link("Vega", 1)])).toEqual(["Nobody came."]);
});
