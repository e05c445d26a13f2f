// What the draft lists, and which of it a few typed letters mean.
import type { DraftView, ItemCard, WeaponCard } from "../lib/bindings";

/** A bottle or box that is always on offer, and becomes an item only when it is given. */
export interface Staple {
  name: string;
}

export type Ware = ItemCard | Staple;

export const isItem = (ware: Ware | undefined): ware is ItemCard => ware !== undefined && "id" in ware;
export const isCarried = (ware: Ware | undefined) => isItem(ware) && typeof ware.place === "number";

/** The armory as it was rolled. What has been taken keeps its line, so that no other line moves. */
export function shelves({ loadout, taken }: DraftView) {
  const picked = loadout.squad.flatMap(({ items }) => items).filter(({ id }) => taken.includes(id));
  const all = [...loadout.ordinance, ...loadout.weapons, ...loadout.equipment, ...picked];
  all.sort((a, b) => a.id - b.id);
  return {
    ordinance: all.filter(({ weapon }) => weapon?.grade === "ordinance"),
    weapons: all.filter(({ weapon }) => weapon?.grade === "basic"),
    equipment: all.filter(({ weapon }) => !weapon),
  };
}

/** A weapon's base tells most about it, so that is what stays when its name must be cut. */
export function nameParts(ware: Ware): { lead: string; base: string } {
  const [base, ...others] = (isItem(ware) && ware.weapon?.parts.map(({ name }) => name)) || [];
  return { lead: others.reverse().join(" "), base: base ?? ware.name };
}

export function reachAndShape({ range, shape, radius }: WeaponCard): [string, string] {
  if (shape === "all_round") return [`${radius} ft`, "all round"];
  return [typeof range === "number" ? `${range} ft` : range, shape ?? (radius ? `${radius} ft blast` : "")];
}

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/**
 * The item with that code, or else all whose words begin with those typed. What nobody has comes
 * first, then a new bottle or box, and only then what would be taken from a marine.
 */
export function matching(typed: string, wares: Ware[]): Ware[] {
  const coded = wares.filter((ware) => isItem(ware) && ware.code && ware.code === typed.trim().toUpperCase());
  const wanted = wordsOf(typed);
  if (coded.length || !wanted.length) return coded;
  const fits = (name: string) =>
    wanted.every((start) => wordsOf(name).some((word) => word.startsWith(start)));
  const shelf = (ware: Ware) => (!isItem(ware) ? 1 : ware.place === "armory" ? 0 : isCarried(ware) ? 3 : 2);
  const byBase = (ware: Ware) => (fits(nameParts(ware).base) ? 0 : 1);
  return wares.filter(({ name }) => fits(name)).sort((a, b) => shelf(a) - shelf(b) || byBase(a) - byBase(b));
}
