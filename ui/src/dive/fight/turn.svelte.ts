// The turn that is being played: who acts, with what, and at whom.
import type { AimAt, Attack, DiveView, Target } from "../../lib/bindings";
import { live, send } from "../../lib/session.svelte";
import type { Choices } from "./choices.svelte";
import { keyOf } from "./targets";

export type Turn = ReturnType<typeof liveTurn>;

/** Call it while a component is being set up. */
export function liveTurn(dive: () => DiveView, picks: () => Choices) {
  const step = $derived(picks().step(dive()));
  const diver = $derived(dive().squad.find(({ sheet }) => sheet.id === step));
  const picked = $derived(diver && picks().aim(dive(), diver));
  const order = $derived<Attack | undefined>(
    diver && { marine: diver.sheet.id, weapon: picked?.arm?.held, at: picked?.at, stay: picked?.stay },
  );
  const asked = live(() => ({ query: "aim", attack: (dive().board && order) ?? null }));
  // The answer for the marine before is not shown while this one’s is on its way.
  const aim = $derived(
    asked.value?.marine === order?.marine && asked.value?.weapon === order?.weapon ? asked.value : null,
  );
  /** On a map the rules say who is caught, until the GM ticks or unticks someone. */
  const isOurs = $derived(!dive().board || picked?.ticked);
  const targets = $derived((isOurs ? picked?.targets : aim?.targets) ?? []);
  const isAimed = (target: Target) => targets.some((each) => keyOf(each) === keyOf(target));

  function tick(target: Target) {
    const others = targets.filter((each) => keyOf(each) !== keyOf(target));
    if (order) picks().pickTargets(order.marine, isAimed(target) ? others : [...others, target]);
  }

  function aimAt(at: AimAt) {
    if (order) picks().pickAim(order.marine, at);
  }

  /** What a click on an enemy does. */
  function choose(target: Target) {
    if (dive().board) aimAt(target);
    else if (picked?.arm?.many) tick(target);
    else if (order) picks().pickTargets(order.marine, [target]);
  }

  async function attack(options: Partial<Attack> = {}) {
    if (!order) return;
    const sent = { ...order, targets: isOurs ? targets : undefined, prefer: picked?.picked, ...options };
    if (await send({ command: "fight.attack", ...sent })) picks().attacked(sent.marine);
  }

  return {
    get picks() {
      return picks();
    },
    get step() {
      return step;
    },
    get diver() {
      return diver;
    },
    get arm() {
      return picked?.arm;
    },
    get order() {
      return order;
    },
    get aim() {
      return aim;
    },
    isAimed,
    /** Why a target is out of reach from where the marine stands. */
    miss: (target: Target) => aim?.misses.find(([each]) => keyOf(each) === keyOf(target))?.[1],
    tick,
    aimAt,
    choose,
    attack,
  };
}
