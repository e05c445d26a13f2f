<!-- What is done to one marine less often: harm by hand, conditions, hazards and gear. -->
<script lang="ts">
  import AddItem from "../gear/AddItem.svelte";
  import Item from "../gear/Item.svelte";
  import type { Command, Diver, DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Field from "../lib/Field.svelte";
  import Form from "../lib/Form.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import { capitalized, classAndLevel } from "../lib/words";
  import Health from "../roster/Health.svelte";
  import { checkItems } from "./checks";
  import HowLong from "./HowLong.svelte";
  import { lasts, type TypedLength } from "./lasts";
  import { powerItems } from "./powers";

  let { diver, dive, onclose }: { diver: Diver; dive: DiveView; onclose: () => void } = $props();
  const sheet = $derived(diver.sheet);
  const marine = $derived(sheet.id);
  const squad = $derived(dive.squad.map((each) => each.sheet));
  let adding = $state<"item" | "condition">();
  let condition = $state({ name: "", cannot_act: false, damage: "" });
  let length = $state<TypedLength>({ count: "1", unit: "rounds" });

  const hazards = $derived<MenuItem[]>([
    {
      label: "Suit breached",
      checked: diver.breached,
      act: () => send({ command: "squad.breach", marine, breached: !diver.breached }),
    },
    {
      label: "No hardsuit",
      checked: !sheet.suited,
      act: () => send({ command: "marine.edit", marine, suited: !sheet.suited }),
    },
    ...under(
      "For this marine alone",
      dive.hazards.map(({ hazard, name }) => ({
        label: name,
        checked: diver.hazards.includes(hazard),
        act: () => send({ command: "hulk.hazard", hazard, marine, on: !diver.hazards.includes(hazard) }),
      })),
    ),
  ]);
  const inHand = $derived<MenuItem[]>(
    diver.arms
      .filter(({ held }) => held !== "skull")
      .map(({ held, card, in_hand }) => ({
        label: card.name,
        checked: in_hand,
        act: () => send({ command: "squad.wield", marine, weapon: held }),
      })),
  );
  const more = $derived<MenuItem[]>([
    { label: "Open the sheet", act: () => go("roster", marine) },
    ...diver.arms.flatMap(({ held, card, deeds }) =>
      deeds.map((action) => ({
        label: `${capitalized(action)} the ${card.name}`,
        act: () => send({ command: "fight.act", marine, action, weapon: held }),
      })),
    ),
    { label: "Suffers a Psychic Disturbance", act: () => send({ command: "power.disturb", marine }) },
    { label: "Leaves the dive", act: () => send({ command: "dive.leave", marine }) },
    { label: "Dies", harm: true, act: () => send({ command: "marine.status", marine, status: "dead" }) },
  ]);

  function newCondition(): Command {
    const { name, cannot_act, damage } = condition;
    return {
      command: "squad.condition",
      marine,
      name,
      lasts: lasts(length),
      cannot_act,
      damage: damage.trim() || null,
    };
  }
</script>

<Dialog title="{sheet.name} · {classAndLevel(sheet)}" width={700} {onclose}>
  {#if sheet.status !== "active"}
    <p>{sheet.fate}</p>
    <div class="row">
      <Button onclick={() => send({ command: "marine.status", marine, status: "active" })}>
        Bring them back
      </Button>
    </div>
  {:else}
    <Health marine={sheet} first />
    <div class="row wrap tools">
      <Menu data-term="check" items={checkItems(diver)}>Check</Menu>
      {#if powerItems(diver, dive).length}<Menu items={powerItems(diver, dive)}>Powers</Menu>{/if}
      <Menu items={inHand}>In hand</Menu>
      <Menu data-term="hazard" items={hazards}>Hazards</Menu>
      <Button onclick={() => (adding = "condition")}>Add a condition</Button>
      <Button onclick={() => (adding = "item")}>Add an item</Button>
      <Menu label="More for {sheet.name}" items={more} />
    </div>
    {#each diver.conditions as { id, name, text, lasts } (id)}
      <div class="row">
        <p class="grow"><strong class="harm">{name}</strong> <span class="dim">{text}</span></p>
        {#if typeof lasts !== "string"}
          <Field
            label="How long {name} lasts"
            value={"rounds" in lasts ? lasts.rounds : lasts.turns}
            save={(left) => ({
              command: "squad.prolong",
              condition: id,
              lasts: "rounds" in lasts ? { rounds: left } : { turns: left },
            })}
          />
          <span class="dim">{"rounds" in lasts ? "rounds" : "turns"}</span>
        {/if}
        <Button small onclick={() => send({ command: "hulk.remove", id })}>End it</Button>
      </div>
    {/each}
    <div class="gear">
      {#each sheet.items as item (item.id)}
        <div class="stack">
          <Item {item} {squad} />
          {#each item.heat ? dive.supplies : [] as { supply, name } (supply)}
            <Button
              data-term="heat"
              small
              onclick={() => send({ command: "squad.heat", item: item.id, supply })}
            >
              Use it: Heat costs {name}
            </Button>
          {/each}
          {#if diver.arms.some(({ held, sticks }) => held === item.id && sticks)}
            <Button small onclick={() => send({ command: "squad.limpet", marine, weapon: item.id })}>
              Place a charge
            </Button>
          {/if}
        </div>
      {/each}
    </div>
    {#if diver.arms.some(({ held, sticks }) => held === "bfg" && sticks)}
      <Button small onclick={() => send({ command: "squad.limpet", marine, weapon: "bfg" })}>
        Place a charge from the BFG
      </Button>
    {/if}
  {/if}
</Dialog>

{#if adding === "item"}
  <AddItem to={marine} onclose={() => (adding = undefined)} />
{:else if adding}
  <Dialog title="A condition for {sheet.name}" onclose={() => (adding = undefined)}>
    <Form action="Add it" command={newCondition} ondone={() => (adding = undefined)}>
      <label>Condition <input bind:value={condition.name} /></label>
      <div class="gear">
        <HowLong bind:length />
        <label>Damage a round <input bind:value={condition.damage} placeholder="None" /></label>
      </div>
      <label class="row"><input type="checkbox" bind:checked={condition.cannot_act} /> Cannot act</label>
    </Form>
  </Dialog>
{/if}

<style>
  .tools {
    gap: 5px;
  }
  .gear {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
  .gear .stack {
    gap: 4px;
  }
</style>
