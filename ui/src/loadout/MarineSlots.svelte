<!-- One of the squad, with their slots. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import AddItem from "../gear/AddItem.svelte";
  import { dropzone } from "../gear/dropzone";
  import Item from "../gear/Item.svelte";
  import type { Loadout, Sheet } from "../lib/bindings";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import { count } from "../lib/words";

  let { marine, number, loadout }: { marine: Sheet; number: number; loadout: Loadout } = $props();
  let adding = $state(false);
  const free = $derived(marine.slots - marine.items.length);
  const fillers = $derived<MenuItem[]>([
    ...loadout.supplies.flatMap(({ container: name }) =>
      name
        ? [
            {
              label: name,
              act: () => send({ command: "item.add", to: marine.id, gear: { kind: "equipment", name } }),
            },
          ]
        : [],
    ),
    { label: "Another item…", act: () => (adding = true) },
  ]);
  const items = $derived<MenuItem[]>([
    { label: "Open the sheet", act: () => go("roster", marine.id) },
    { label: "Leave the squad", act: () => send({ command: "dive.leave", marine: marine.id }) },
    ...under("Give", fillers),
  ]);
</script>

<section class="panel bearer" aria-label={marine.name} {@attach dropzone(marine.id, marine.items)}>
  <div class="row">
    <kbd class="accent">{number}</kbd>
    <h2 class="grow clip" title={marine.name}>{marine.name}</h2>
    <span class={["small renown", marine.renown < 0 ? "harm" : "dim"]}>{marine.renown} Renown</span>
    <Menu kind="quiet" small label="More for {marine.name}" {items} />
  </div>
  <p class="dim small clip" title={marine.bfg?.name}>
    {[marine.class, marine.status !== "active" && marine.status].filter(Boolean).join(", ")}
    {#if marine.bfg}· BFG {marine.bfg.damage}, {marine.bfg.reach}{/if}
  </p>
  {#each marine.items as item (item.id)}<Item {item} squad={loadout.squad} brief />{/each}
  {#if free > 0 && marine.status === "active"}
    <Menu kind="quiet" small icon={Plus} class="slot" items={fillers}>{count(free, "free slot")}</Menu>
  {/if}
</section>

{#if adding}<AddItem to={marine.id} onclose={() => (adding = false)} />{/if}

<style>
  .bearer {
    display: grid;
    gap: 4px;
    align-content: start;
    padding: 6px 8px 8px;
  }
  .row {
    gap: 6px;
  }
  h2 {
    font-size: 15px;
  }
  p {
    margin-top: -5px;
  }
  .renown {
    flex: none;
  }
  .bearer :global(button.slot) {
    border: 1px dashed var(--edge);
  }
</style>
