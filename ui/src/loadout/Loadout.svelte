<script lang="ts">
  import Backpack from "@lucide/svelte/icons/backpack";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Printer from "@lucide/svelte/icons/printer";
  import Item from "../gear/Item.svelte";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import Field from "../lib/Field.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import Draft from "./Draft.svelte";
  import NewDive from "./NewDive.svelte";

  const view = live(() => ({ query: "draft" }));
  const dives = live(() => ({ query: "dives" }));
  const loadout = $derived(view.value?.loadout.stage === "over" ? null : view.value?.loadout);
  const stash = $derived(view.value?.loadout.stash ?? []);
  const armory = $derived(loadout ? [...loadout.ordinance, ...loadout.weapons, ...loadout.equipment] : []);
  const unarmed = $derived(loadout?.squad.some(({ items }) => items.length === 0));
  const next = $derived(
    !loadout?.squad.length ? undefined : !unarmed ? "launch" : armory.length ? "equip" : "roll",
  );
  let creating = $state(false);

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

  async function launch() {
    if (loadout?.stage === "underway" || (await send({ command: "dive.launch" }))) go("dive");
  }
</script>

{#if loadout && view.value}
  <Screen title="Loadout" panes="1fr">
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
        data-term="armory"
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
    {#key loadout.id}<Draft view={view.value} />{/key}
  </Screen>
{:else if view.value !== undefined}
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
    {#if stash.length}
      <section aria-label="Campaign stash">
        <h2 data-term="stash" class="caption">Campaign stash</h2>
        <div class="cards">
          {#each stash as item (item.id)}<Item {item} squad={[]} />{/each}
        </div>
      </section>
    {/if}
  </Screen>
{/if}

{#if creating}<NewDive onclose={() => (creating = false)} />{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
  }
  h2 {
    margin: 2px 0 6px;
  }
</style>
