<!-- The acting marine's weapon, then its targets, and the other things that a turn can be. -->
<script lang="ts">
  import WeaponNumbers from "../../gear/WeaponNumbers.svelte";
  import type { Arm, Deed, Diver, DiveView, Held, Target } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { numbered, under } from "../../lib/menus";
  import { send } from "../../lib/session.svelte";
  import { capitalized } from "../../lib/words";
  import { allies, enemies, keyOf, type Named } from "./targets";

  interface Props {
    dive: DiveView;
    diver: Diver;
    arm: Arm;
    targets: Target[];
    onweapon: (held: Held) => void;
    aim: (target: Target, together?: boolean) => void;
    attack: (options: { twice?: boolean; maximum?: boolean; reroll_ones?: boolean }) => unknown;
  }

  let { dive, diver, arm, targets, onweapon, aim, attack }: Props = $props();
  const marine = $derived(diver.sheet.id);
  const act = (action: Deed) => send({ command: "fight.act", marine, action, weapon: arm.held });
  const isAimed = ({ key }: Named) => targets.some((target) => keyOf(target) === key);
  const better = $derived(
    diver.arms.find(({ held }) => held === diver.suggestion?.better && held !== arm.held),
  );
  const everyone = $derived([...enemies(dive.fight), ...allies(dive)]);

  const weapons = $derived(
    numbered(
      diver.arms.map((each) => ({
        label: each.card.name,
        hint: [each.card.damage, each.card.reach, ...each.states].join(" · "),
        checked: each === arm,
        act: () => onweapon(each.held),
      })),
    ),
  );
  const choice = (together?: boolean) => (each: Named) => ({
    label: capitalized(each.name),
    checked: isAimed(each),
    act: () => aim(each.target, together),
  });
  const choices = $derived(
    numbered([...enemies(dive.fight).map(choice()), ...under("Also caught", allies(dive).map(choice(true)))]),
  );
  const order = (change: { band?: "before" | "after"; turns?: number }) => () =>
    send({ command: "fight.order", marine, ...change });
  const instead = $derived<MenuItem[]>([
    { label: "Do something else", keys: "X", act: () => act("pass") },
    { label: "Put out the fire", act: () => act("put_out_fire") },
    ...(diver.powers.includes("reroll_ones")
      ? [{ label: "Attack, keeping any 1s", act: () => attack({ reroll_ones: false }) }]
      : []),
    { heading: "Turns", label: "One more this round", act: order({ turns: 1 }) },
    { label: "One fewer this round", act: order({ turns: -1 }) },
    diver.band === "before"
      ? { label: "Go after the enemies", act: order({ band: "after" }) }
      : { label: "Go before the enemies", act: order({ band: "before" }) },
  ]);
  const DEED_KEYS: Partial<Record<Deed, string>> = { aim: "A", charge: "G", reload: "R" };
</script>

<section class="attack" aria-label="Attack">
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
  <div class="row wrap facts">
    <WeaponNumbers weapon={arm.card} />
    {#each arm.states as state, at (at)}<span class="tag accent">{state}</span>{/each}
  </div>
  {#if arm.card.rules.length}<p class="dim small">{arm.card.rules.join(" ")}</p>{/if}
  <div class="row wrap facts">
    {#each arm.deeds as deed (deed)}
      <Button small keys={DEED_KEYS[deed]} onclick={() => act(deed)}>{capitalized(deed)}</Button>
    {/each}
    {#if arm.twice}<Button small keys="Q" onclick={() => attack({ twice: true })}>Fire twice</Button>{/if}
    {#if arm.maximum}<Button small keys="Q" onclick={() => attack({ maximum: true })}>Bombard</Button>{/if}
    {#if arm.sticks}
      <Button small keys="K" onclick={() => send({ command: "squad.limpet", marine, weapon: arm.held })}>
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
</style>
