import { expect, test } from "vitest";
import { queued, told } from "../src/players/stage/moments";

const about = (name, what) => ({ marine: 1, name, portrait: null, dice: [], ...what });
const injured = (name) => about(name, { moment: "injured", injury: "Cracked Ribs" });
const died = (name) => about(name, { moment: "fell", cause: "", dead: true });
const titles = (fanfares) => fanfares.map(({ title }) => title);

test("a fanfare that is on show finishes, and the next waits", () => {
  const waiting = queued([], [died("Vega")]);
  const later = queued(waiting, [injured("Orlo")]);
  expect(later[0]).toBe(waiting[0]);
  expect(titles(later)).toEqual(["Vega", "Cracked Ribs"]);
});

test("after a massacre the deaths are kept, in order, and the injuries give way", () => {
  const moments = ["Vega", "Orlo", "Tam"].flatMap((name) => [injured(name), died(name)]);
  expect(titles(queued([], moments))).toEqual(["Cracked Ribs", "Vega", "Orlo", "Tam"]);
});

test("the start of the clock ends the countdown", () => {
  expect(titles(queued(queued([], [{ moment: "countdown" }]), [{ moment: "started" }]))).toEqual(["Go!"]);
});

test("only a named enemy's death is a fanfare", () => {
  const slain = (kind, named) => about("Vega", { moment: "slain", kind, named });
  expect(titles(queued([], [slain("Thrope", false), slain("The Deacon", true)]))).toEqual(["The Deacon"]);
});

test("a long volley keeps who fired, and how it ended", () => {
  const hits = Array.from({ length: 9 }, (_, at) => about("Vega", { moment: "wounded", damage: at + 1 }));
  const words = told([about("Vega", { moment: "attacked", weapon: "Flamer" }), ...hits]).map(
    (it) => it.words,
  );
  expect(words).toEqual(["Flamer", "5 damage", "6 damage", "7 damage", "8 damage", "9 damage"]);
});
