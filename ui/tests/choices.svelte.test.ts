import { expect, test } from "vitest";
import { Choices } from "../src/dive/fight/choices.svelte";
import type { Diver, DiveView, HordeView } from "../src/lib/bindings";

const arms = [
  { held: "sidearm", targets: [7] },
  { held: "bfg", targets: [7, 8] },
];
const diver = (id: number, turns = 1) =>
  ({ sheet: { id, status: "active" }, turns, arms, suggestion: { weapon: "bfg" } }) as Diver;
function dive({ round = 1, turns = 1, alive = [7, 8] } = {}) {
  const enemies = alive.map((id) => ({ id, presence: "fighting" }));
  return { squad: [diver(1), diver(2, turns)], fight: { round, next: 1, enemies } } as DiveView;
}

test("a marine picked to act stays picked until they have, or the round ends", () => {
  const choices = new Choices();
  choices.pickTurn(dive(), 2);
  expect([dive(), dive({ turns: 0 }), dive({ round: 2 })].map((view) => choices.step(view))).toEqual([
    2, 1, 1,
  ]);
});

test("a weapon and a target last until the attack, or until the target is gone", () => {
  const choices = new Choices();
  choices.pickTargets(1, [8]);
  choices.pickWeapon(1, "sidearm");
  choices.attacked(2);
  expect(choices.aim(dive(), diver(1))).toMatchObject({ arm: arms[0], targets: [8] });
  expect(choices.aim(dive({ alive: [7] }), diver(1)).targets).toEqual([7]);
  choices.attacked(1);
  expect(choices.aim(dive(), diver(1))).toMatchObject({ arm: arms[1], targets: [7, 8] });
});

test("shares set by hand last the round, less the bugs killed since", () => {
  const choices = new Choices();
  const horde = (bugs: number) =>
    ({ bugs, shares: [1, 2].map((marine) => ({ suggested: { marine } })) }) as HordeView;
  choices.pickShares(1, [
    { marine: 1, damage: 5 },
    { marine: 2, damage: 1 },
  ]);
  expect(choices.shares(1, horde(4))?.map(({ damage }) => damage)).toEqual([3, 1]);
  expect(choices.shares(2, horde(6))).toBeUndefined();
});

test("on a map an aim at an enemy outlasts a change of weapon, and an aim at a spot does not", () => {
  const choices = new Choices();
  const onMap = (alive = [7, 8]) => ({ ...dive({ alive }), board: {} }) as DiveView;
  choices.pickTargets(1, [7, 8]);
  choices.pickAim(1, 8);
  choices.pickWeapon(1, "sidearm");
  expect(choices.aim(onMap(), diver(1))).toMatchObject({ at: 8, ticked: undefined });
  expect(choices.aim(onMap([7]), diver(1)).at).toBeUndefined();
  choices.pickAim(1, { x: 1, y: 2 });
  expect(choices.aim(onMap(), diver(1)).at).toEqual({ x: 1, y: 2 });
  choices.pickWeapon(1, "bfg");
  expect(choices.aim(onMap(), diver(1)).at).toBeUndefined();
});
