<!-- The acting marine's weapon, then its targets, and the other things that a turn can be. -->
<script lang="ts">
  import WeaponNumbers from "../../gear/WeaponNumbers.svelte";
  import type { Arm, Deed, Diver, DiveView, Held, Target } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { numbered, under } from "../../lib/menus";
  import { send } from "../../lib/session.svelte";
  import { capitalized } from "../../lib/words";
  import { hand } from "../board/hand.svelte";
  import { allies, enemies, type Named } from "./targets";
  import type { Turn } from "./turn.svelte";

  interface Props {
    dive: DiveView;
    diver: Diver;
    arm: Arm;
    turn: Turn;
    /** Keeps to three lines, under a map. */
    brief: boolean;
  }

  let { dive, diver, arm, turn, brief }: Props = $props();
  const marine = $derived(diver.sheet.id);
  const act = (action: Deed) => send({ command: "fight.act", marine, action, weapon: arm.held });
  const isAimed = ({ target }: Named) => turn.isAimed(target);
  const onweapon = (held: Held) => turn.picks.pickWeapon(marine, held);
  const attack = $derived(turn.attack);
  const better = $derived(
    diver.arms.find(({ held }) => held === diver.suggestion?.better && held !== arm.held),
  );
  const everyone = $derived([...enemies(dive.fight), ...allies(dive)]);

  const weapons = $derived(
    numbered(
      diver.arms.map((each) => ({
        label: each.card.name,
        hint: [each.card.damage, each.card.reach, ...each.states.map(({ text }) => text)].join(" · "),
        checked: each === arm,
        act: () => onweapon(each.held),
      })),
    ),
  );
  const choice = (act: (target: Target) => void) => (each: Named) => ({
    label: capitalized(each.name),
    hint: turn.miss(each.target),
    checked: isAimed(each),
    act: () => act(each.target),
  });
  const atSpot = {
    label: "A spot on the map…",
    keys: "S",
    act: () => hand.steer(dive, { marine }, `Aim the ${arm.card.name}`, (at) => (turn.aimAt(at), true)),
  };
  /** On a map an area is aimed at one enemy, and then anyone can be ticked or unticked. */
  const isArea = $derived(dive.board && arm.many);
  const choices = $derived([
    ...numbered([
      ...under("Aim at", enemies(dive.fight).map(choice(turn.choose))).map((item) =>
        isArea ? { ...item, checked: undefined } : item,
      ),
      ...under(isArea ? "Caught" : "Also caught", (isArea ? everyone : allies(dive)).map(choice(turn.tick))),
    ]),
    ...(dive.board && (arm.card.area || arm.sticks) ? under("", [atSpot]) : []),
  ]);
  const friends = $derived(allies(dive).filter(isAimed));
  const beyond = $derived(everyone.find((each) => isAimed(each) && turn.miss(each.target)));
  const miss = $derived(beyond && (turn.aim?.way || !turn.aim?.shot) ? turn.miss(beyond.target) : undefined);
  const order = (change: { band?: "before" | "after"; turns?: number }) => () =>
    send({ command: "fight.order", marine, ...change });
  const instead = $derived<MenuItem[]>([
    { label: "Do something else", keys: "X", act: () => act("pass") },
    { label: "Put out the fire", act: () => act("put_out_fire") },
    ...(diver.powers.includes("reroll_ones")
      ? [{ label: "Attack, keeping any 1s", act: () => attack({ reroll_ones: false }) }]
      : []),
    ...(dive.board
      ? [
          {
            label: "Attack without moving",
            keys: "S",
            checked: !!turn.order?.stay,
            act: () => turn.picks.pickStay(marine, !turn.order?.stay),
          },
        ]
      : []),
    { heading: "Turns", label: "One more this round", act: order({ turns: 1 }) },
    { label: "One fewer this round", act: order({ turns: -1 }) },
    diver.band === "before"
      ? { label: "Go after the enemies", act: order({ band: "after" }) }
      : { label: "Go before the enemies", act: order({ band: "before" }) },
  ]);
  const rules = $derived(arm.card.rules.join(" "));
  const DEED_KEYS: Partial<Record<Deed, string>> = { aim: "A", charge: "G", reload: "R" };
</script>

<section class={["attack", { brief }]} aria-label="Attack">
  <div class="row choose">
    <Menu keys="W" items={weapons}>{arm.card.name}</Menu>
    <span class="dim">at</span>
    <Menu keys="T" items={choices}>
      {everyone
        .filter(isAimed)
        .map(({ name }) => name)
        .join(", ") || "no target"}
    </Menu>
  </div>
  <div class="row wrap facts numbers">
    {#if dive.board && friends.length}
      <span class="tag harm">
        <span class="clip">⚠︎ Catches {friends.map(({ name }) => name).join(", ")}</span>
      </span>
    {/if}
    {#if miss || turn.aim?.way}
      <span class="tag accent">
        {[miss, turn.aim?.way && `Moves ${turn.aim.way.feet} ft first`].filter(Boolean).join(" · ")}
      </span>
    {/if}
    <WeaponNumbers weapon={arm.card} />
    {#each arm.states as { term, text }, at (at)}<span class="tag accent" data-term={term}>
        {text}
      </span>{/each}
  </div>
  <p class={["dim small rules", { clip: brief }]} title={rules}>{rules}</p>
  <div class="row wrap facts deeds">
    {#each arm.deeds as deed (deed)}
      <Button small data-term={DEED_KEYS[deed] && deed} keys={DEED_KEYS[deed]} onclick={() => act(deed)}>
        {capitalized(deed)}
      </Button>
    {/each}
    {#if arm.twice}<Button small keys="Q" onclick={() => attack({ twice: true })}>Fire twice</Button>{/if}
    {#if arm.maximum}<Button small keys="Q" onclick={() => attack({ maximum: true })}>Bombard</Button>{/if}
    {#if arm.sticks}
      <Button
        small
        keys="K"
        onclick={() => send({ command: "squad.limpet", marine, weapon: arm.held, at: turn.order?.at })}
      >
        Place a charge
      </Button>
    {/if}
    {#if better}<Button small kind="quiet" onclick={() => onweapon(better.held)}>
        The {better.card.name} would do more
      </Button>{/if}
    <Menu small keys="X" items={instead}>Other action</Menu>
  </div>
</section>

<style>
  .attack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .choose > :global(button) {
    flex-shrink: 1;
  }
  .choose > span {
    flex: none;
  }
  .facts {
    gap: 5px;
  }
  .rules:empty {
    display: none;
  }
  .brief {
    grid-template: 28px 22px 26px / minmax(0, 1fr) auto;
    gap: 2px 8px;
    align-items: center;
  }
  .brief :is(.choose, .numbers) {
    grid-column: span 2;
  }
  .brief .choose > :global(button) {
    height: 28px;
  }
  .brief .numbers,
  .brief .numbers > :global(.numbers) {
    flex-wrap: nowrap;
    overflow: hidden;
    white-space: nowrap;
  }
  .brief .numbers > :global(.numbers > *) {
    flex: none;
  }
  .brief .deeds {
    grid-column: 2;
  }
</style>
