import type { DiveView, EnemyView, FightView, Target } from "../../lib/bindings";

export interface Named {
  target: Target;
  key: string;
  name: string;
}

/** Targets are compared by this. */
export function keyOf(target: Target): string {
  return JSON.stringify(target);
}

function named(target: Target, name: string): Named {
  return { target, key: keyOf(target), name };
}

export function isPresent({ presence }: EnemyView): boolean {
  return presence === "fighting" || presence === "hidden";
}

export function enemies(fight: FightView | null): Named[] {
  const present = fight?.enemies.filter(isPresent) ?? [];
  return [
    ...(fight?.horde?.bugs ? [named("horde", "the horde")] : []),
    ...present.map(({ id, name }) => named(id, name)),
  ];
}

export function allies(dive: DiveView): Named[] {
  const active = dive.squad.filter(({ sheet }) => sheet.status === "active");
  return active.map(({ sheet }) => named({ marine: sheet.id }, sheet.name));
}
