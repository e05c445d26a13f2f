// What the GM has picked in a fight over what the rules suggest. A pick lasts until it is used,
// whatever else is done meanwhile.
import type { AimAt, Diver, DiveView, Held, HordeView, Share, Target } from "../../lib/bindings";
import { allies, enemies, keyOf } from "./targets";

interface Aim {
  held?: Held;
  targets?: Target[];
  /** These two are for a map. */
  at?: AimAt;
  stay?: boolean;
}

export class Choices {
  /** Someone who is to act out of turn, and the round and the turns that they had then. */
  #turn = $state.raw<{ who: number | "horde"; round: number; turns: number }>();
  #aims = $state.raw<Partial<Record<number, Aim>>>({});
  #shares = $state.raw<{ round: number; shares: Share[] }>();

  /** Who acts next: the GM’s pick, or else whoever’s turn it is. */
  step({ fight, squad }: DiveView) {
    const turn = this.#turn;
    if (!turn || turn.round !== fight?.round) return fight?.next;
    const diver = squad.find(({ sheet }) => sheet.id === turn.who && sheet.status === "active");
    const waits = turn.who === "horde" ? fight.horde?.due : diver && diver.turns >= turn.turns;
    return waits ? turn.who : fight.next;
  }

  pickTurn({ fight, squad }: DiveView, who?: number | "horde") {
    const turns = squad.find(({ sheet }) => sheet.id === who)?.turns ?? 0;
    this.#turn = who === undefined || !fight ? undefined : { who, round: fight.round, turns };
  }

  /** The weapon and the targets for a marine’s attack. */
  aim(dive: DiveView, { sheet, arms, suggestion }: Diver) {
    const { held, targets, at, stay } = this.#aims[sheet.id] ?? {};
    const find = (wanted?: Held) => arms.find((arm) => arm.held === wanted);
    const arm = find(held) ?? find(suggestion?.weapon) ?? arms.find(({ in_hand }) => in_hand);
    const there = [...enemies(dive.fight), ...allies(dive)].map(({ key }) => key);
    const left = targets?.filter((target) => there.includes(keyOf(target)));
    // An empty list is a pick too, unless it is empty because its targets have gone.
    const isPicked = left && (left.length > 0 || targets?.length === 0);
    const isAtThere =
      dive.board && at !== undefined && ((typeof at === "object" && "x" in at) || there.includes(keyOf(at)));
    return {
      arm,
      picked: find(held) !== undefined,
      ticked: isPicked,
      targets: isPicked ? left : (arm?.targets ?? []),
      at: isAtThere ? at : undefined,
      stay,
    };
  }

  /** Another weapon starts again from its own suggested targets, unless only one was picked. */
  pickWeapon(marine: number, held: Held) {
    const { targets, at } = this.#aims[marine] ?? {};
    const isSpot = typeof at === "object" && "x" in at;
    this.#pick(marine, {
      held,
      targets: targets?.length === 1 ? targets : undefined,
      at: isSpot ? undefined : at,
    });
  }

  pickAim(marine: number, at: AimAt) {
    this.#pick(marine, { at, targets: undefined });
  }

  pickStay(marine: number, stay: boolean) {
    this.#pick(marine, { stay });
  }

  pickTargets(marine: number, targets: Target[]) {
    this.#pick(marine, { targets });
  }

  #pick(marine: number, change: Aim) {
    this.#aims = { ...this.#aims, [marine]: { ...this.#aims[marine], ...change } };
  }

  attacked(marine: number) {
    this.#aims = { ...this.#aims, [marine]: undefined };
    this.#turn = undefined;
  }

  /** Shares set by hand this round. Bugs killed since come off the largest. */
  shares(round: number, horde: HordeView): Share[] | undefined {
    if (this.#shares?.round !== round) return undefined;
    const there = horde.shares.map(({ suggested }) => suggested.marine);
    const shares = this.#shares.shares
      .filter(({ marine }) => there.includes(marine))
      .map((share) => ({ ...share }));
    for (let over = shares.reduce((sum, { damage }) => sum + damage, 0) - horde.bugs; over > 0; over--) {
      shares.reduce((most, share) => (share.damage > most.damage ? share : most)).damage--;
    }
    return shares;
  }

  pickShares(round: number, shares?: Share[]) {
    this.#shares = shares && { round, shares };
  }
}

let current: { fight: string; choices: Choices } | undefined;

/** They outlast a visit to another screen, and end with the fight. */
export function choicesFor(campaign: number | undefined, dive: DiveView): Choices {
  const fight = `${campaign} ${dive.id} ${dive.fights}`;
  if (current?.fight !== fight) current = { fight, choices: new Choices() };
  return current.choices;
}
