<!-- What a marine carries. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import AddItem from "../gear/AddItem.svelte";
  import Item from "../gear/Item.svelte";
  import { move } from "../gear/moves";
  import Parts from "../gear/Parts.svelte";
  import WeaponNumbers from "../gear/WeaponNumbers.svelte";
  import type { Sheet } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { live } from "../lib/session.svelte";

  let { marine }: { marine: Sheet } = $props();
  const loadout = live(() => ({ query: "loadout" }));
  const stash = live(() => ({ query: "stash" }));
  const squad = $derived(loadout.value && loadout.value.stage !== "over" ? loadout.value.squad : []);
  let adding = $state(false);
  let designing = $state(false);
  const sources = $derived<MenuItem[]>([
    { label: "A new item…", act: () => (adding = true) },
    ...under(
      "From the stash",
      (stash.value ?? []).map(({ id, name }) => ({
        label: name,
        act: () => move(id, marine.id),
      })),
    ),
  ]);
</script>

<section class="stack" aria-label="Gear">
  <h2 class="caption">Gear · <span data-term="slots">{marine.items.length} of {marine.slots} slots</span></h2>
  {#each marine.items as item (item.id)}<Item {item} {squad} />{/each}
  {#if marine.bfg}
    <div class="panel fixed">
      <div class="row">
        <strong class="grow"><span data-term="bfg">BFG</span>: {marine.bfg.name}</strong>
        <Button small onclick={() => (designing = true)}>Parts</Button>
      </div>
      <WeaponNumbers weapon={marine.bfg} />
      <p class="dim small">{marine.bfg.rules.join(" ")}</p>
    </div>
  {/if}
  <div class="panel fixed">
    <strong>{marine.sidearm.name}</strong><WeaponNumbers weapon={marine.sidearm} />
  </div>
  {#if marine.status === "active"}<Menu kind="quiet" small icon={Plus} items={sources}>Add gear</Menu>{/if}
</section>

{#if adding}<AddItem to={marine.id} onclose={() => (adding = false)} />{/if}
{#if designing && marine.bfg}
  <Dialog title="BFG: {marine.bfg.name}" width={640} onclose={() => (designing = false)}>
    <Parts
      weapon={marine.bfg}
      refit={(part, name) => ({ command: "marine.bfg_part", marine: marine.id, part, name })}
    />
  </Dialog>
{/if}

<style>
  section {
    gap: 8px;
  }
  .fixed {
    padding: 6px 10px;
    background: none;
  }
</style>
