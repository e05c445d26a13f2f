import { expect, test } from "vitest";
import type { DraftView, ItemCard, Place, WeaponCard } from "../src/lib/bindings";
import { isItem, matching, reachAndShape, shelves, type Ware } from "../src/loadout/wares";

let made = 0;

/** A name of several parts is a weapon's, with its base last. */
function item(code: string, parts: string[], place: Place = "armory"): ItemCard {
  const weapon = { grade: "basic", parts: parts.map((name) => ({ name })).reverse() } as WeaponCard;
  return { id: ++made, code, name: parts.join(" "), place, weapon: parts[1] ? weapon : null } as ItemCard;
}

const wares: Ware[] = [
  item("A", ["Light", "Shotpack", "Rifle"]),
  item("B", ["Heavy", "Glass", "Shotgun"], 7),
  item("C", ["Light", "Blessed", "Shotgun"]),
  item("D", ["Oxygen Bottle"], 7),
  item("AA", ["Saint’s Épée"], "stash"),
  { name: "Oxygen Bottle" },
  item("E", ["Oxygen Bottle"]),
  item("", ["Floodlamp"], "dropped"),
];
const found = (typed: string) => matching(typed, wares).map((ware) => (isItem(ware) ? ware.code : "new"));

test("a code means its item alone, though names begin with it", () => {
  expect([found("b"), found("a"), found("Aa")]).toEqual([["B"], ["A"], ["AA"]]);
});

test("a weapon's base counts for more than its other parts, and what is free for more than both", () => {
  expect(found("sho")).toEqual(["C", "A", "B"]);
});

test("a new bottle is offered before one is taken from a marine", () => {
  expect(found("oxy")).toEqual(["E", "new", "D"]);
});

test("each typed word begins one of the name's, in any order and without accents", () => {
  expect([found("sho gl"), found("epe"), found("hot")]).toEqual([["B"], ["AA"], []]);
});

test("blanks and signs mean nothing, not even an item with no code", () => {
  expect([found(""), found(" "), found("(*")]).toEqual([[], [], []]);
});

test("a taken item keeps its line, and one that was never on the list gets none", () => {
  const [first, taken, last, own] = [
    item("A", ["A"]),
    item("B", ["B"], 7),
    item("C", ["C"]),
    item("D", ["D"], 7),
  ];
  const loadout = { ordinance: [], weapons: [], equipment: [first, last], squad: [{ items: [taken, own] }] };
  const view = { loadout, taken: [taken.id] } as unknown as DraftView;
  expect(shelves(view).equipment).toEqual([first, taken, last]);
});

test("reach and shape have a column each", () => {
  const columns = (weapon: Partial<WeaponCard>) => reachAndShape({ shape: null, ...weapon } as WeaponCard);
  expect(columns({ range: 30, shape: "cone" })).toEqual(["30 ft", "cone"]);
  expect(columns({ range: "melee", radius: 20 })).toEqual(["melee", "20 ft blast"]);
  expect(columns({ range: 100, radius: 120, shape: "all_round" })).toEqual(["120 ft", "all round"]);
});
