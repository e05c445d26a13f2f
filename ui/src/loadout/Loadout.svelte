<script lang="ts">
  import Backpack from "@lucide/svelte/icons/backpack";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Plus from "@lucide/svelte/icons/plus";
  import Printer from "@lucide/svelte/icons/printer";
  import AddItem from "../gear/AddItem.svelte";
  import { dropzone } from "../gear/dropzone";
  import Item from "../gear/Item.svelte";
  import type { ItemCard } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import Field from "../lib/Field.svelte";
  import { focusByKey, shortcut } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import Warnings from "../lib/Warnings.svelte";
  import Forecast from "../odds/Forecast.svelte";
  import MarineSlots from "./MarineSlots.svelte";
  import NewDive from "./NewDive.svelte";

  const view = live(() => ({ query: "loadout" }));
  const dives = live(() => ({ query: "dives" }));
  const roster = live(() => ({ query: "roster" }));
  const loadout = $derived(view.value?.stage === "over" ? null : view.value);
  const armory = $derived(loadout ? [...loadout.ordinance, ...loadout.weapons, ...loadout.equipment] : []);
  const unarmed = $derived(loadout?.squad.some(({ items }) => items.length === 0));
  const next = $derived(!unarmed ? "launch" : armory.length ? "equip" : "roll");
  let creating = $state(false);
  let adding = $state(false);

  const others = $derived(
    dives.value?.filter(({ id, stage }) => id !== loadout?.id && stage !== "over") ?? [],
  );
  const diveItems = $derived<MenuItem[]>([
    { label: "Prepare a new dive…", act: () => (creating = true) },
    { label: "Delete this dive", harm: true, act: () => send({ command: "dive.delete" }) },
    ...under(
      "Switch to",
      others.map(({ id, name, stage }) => ({
        label: name,
        hint: stage === "preparing" ? "Being prepared" : "Under way",
        act: () => send({ command: "dive.open", dive: id }),
      })),
    ),
  ]);
  const joiners = $derived<MenuItem[]>([
    ...(roster.value ?? [])
      .filter(({ id, status }) => status === "active" && !loadout?.squad.some((marine) => marine.id === id))
      .map(({ id, name }) => ({ label: name, act: () => send({ command: "dive.join", marine: id }) })),
    { label: "Make one on the roster…", act: () => go("roster") },
  ]);

  async function launch() {
    if (loadout?.stage === "underway" || (await send({ command: "dive.launch" }))) go("dive");
  }

  const firstCard = () => focusByKey(document.querySelector<HTMLElement>(".armory .item button"));
</script>

{#snippet shelf(title: string, items: ItemCard[], place?: "dropped" | "stash", empty?: string)}
  {#if items.length || empty}
    <section aria-label={title} {@attach place && dropzone(place, items)}>
      <h2 class="caption">{title}</h2>
      <div class="cards">
        {#each items as item (item.id)}
          <Item {item} squad={loadout?.squad ?? []} />
        {:else}
          <p class="dim small vacant">{empty}</p>
        {/each}
      </div>
    </section>
  {/if}
{/snippet}

{#if loadout}
  <Screen title="Loadout" panes="minmax(330px, 2fr) 3.4fr">
    {#snippet heading()}
      <div class="grow">
        {#key loadout.id}<Field
            label="Dive name"
            value={loadout.name}
            save={(name) => ({ command: "dive.edit", name })}
          />{/key}
      </div>
      <Menu kind="quiet" icon={ChevronDown} label="Dives" items={diveItems} />
    {/snippet}
    {#snippet actions()}
      <Menu
        icon={Printer}
        label="Print"
        items={[
          ...printItems("The squad’s sheets", { print: "sheets" }),
          ...printItems("The armory list", { print: "armory" }),
          ...printItems("The whole table kit", { print: "kit" }),
        ]}
      />
      <Button
        kind={next === "roll" ? "primary" : "plain"}
        keys="R"
        onclick={() => send({ command: "item.roll_armory" })}
      >
        {armory.length ? "Reroll armory" : "Roll armory"}
      </Button>
      <Button
        kind={next === "equip" ? "primary" : "plain"}
        keys="E"
        onclick={() => send({ command: "item.equip_squad" })}
      >
        Equip squad
      </Button>
      <Button kind={next === "launch" ? "primary" : "plain"} keys="L" onclick={launch}>
        {loadout.stage === "preparing" ? "Launch" : "To the dive"}
      </Button>
    {/snippet}
    <div class="stack">
      <div class="row">
        {#each loadout.supplies as { name, amount } (name)}
          <p class="panel supply row grow" aria-label={name}>
            <span class="caption grow">{name}</span><strong>{amount}</strong>
          </p>
        {/each}
      </div>
      {#if loadout.squad.some(({ status }) => status === "active")}<Forecast />{/if}
      <Warnings warnings={loadout.warnings} />
      <div class="cards">
        {#each loadout.squad as marine, at (marine.id)}<MarineSlots
            {marine}
            number={at + 1}
            {loadout}
          />{/each}
      </div>
      <Menu kind="quiet" icon={Plus} items={joiners}>Add a marine to the squad</Menu>
    </div>
    <div class="stack armory" {@attach dropzone("armory", armory)}>
      {#key loadout.id}<Field
          label="Briefing"
          rows={Math.min(Math.max(Math.ceil(loadout.briefing.length / 65), 2), 5)}
          placeholder="The briefing: what the chapter wants from this hulk."
          value={loadout.briefing}
          save={(briefing) => ({ command: "dive.edit", briefing })}
        />{/key}
      <div class="row">
        <p class="dim small grow" aria-label="Go to the armory’s cards" {@attach shortcut("C", firstCard)}>
          {#if armory.length}
            Drag a card to a marine. Or press <kbd>C</kbd>, the arrows, and their number.
          {:else}
            Roll the armory, and the squad chooses from it.
          {/if}
        </p>
        <Button small keys="A" onclick={() => (adding = true)}>Add item</Button>
      </div>
      {@render shelf("Ordinance · costs Renown", loadout.ordinance)}
      {@render shelf("Weapons", loadout.weapons)}
      {@render shelf("Equipment", loadout.equipment)}
      {@render shelf("Dropped", loadout.dropped, "dropped")}
      {@render shelf("Campaign stash", loadout.stash, "stash", "Gear kept here lasts from dive to dive.")}
    </div>
  </Screen>
{:else if loadout === null}
  <Screen title="Loadout">
    <Empty
      icon={Backpack}
      title="No dive is being prepared"
      text="Name a dive and pick its squad. Then roll the armory."
    >
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>Prepare a dive</Button>
      {#each others as { id, name } (id)}
        <Button onclick={() => send({ command: "dive.open", dive: id })}>Go back to {name}</Button>
      {/each}
    </Empty>
    {@render shelf("Campaign stash", view.value?.stash ?? [])}
  </Screen>
{/if}

{#if creating}<NewDive onclose={() => (creating = false)} />{/if}
{#if adding}<AddItem onclose={() => (adding = false)} />{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
  }
  h2 {
    margin: 2px 0 6px;
  }
  .supply {
    padding: 2px 12px;
  }
  .supply strong {
    font-size: 21px;
  }
  .vacant {
    grid-column: 1 / -1;
    padding: 10px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
