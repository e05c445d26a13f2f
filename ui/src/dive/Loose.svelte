<!-- What lies about the hulk: dropped gear, limpet charges, a leak to bottle and the keys found. -->
<script lang="ts">
  import Item from "../gear/Item.svelte";
  import type { DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { send } from "../lib/session.svelte";

  let { dive }: { dive: DiveView } = $props();
</script>

{#if dive.limpets.length || dive.to_bottle?.length}
  <div class="row wrap">
    {#each dive.limpets as each (each.id)}
      <Button small onclick={() => send({ command: "squad.detonate", limpet: each.id })}>
        Set off {each.name}
      </Button>
    {/each}
    {#each dive.to_bottle ?? [] as contents, at (at)}
      <Button small onclick={() => send({ command: "squad.bottle", contents })}>Bottle the {contents}</Button>
    {/each}
  </div>
{/if}
{#if dive.board?.keys.length}
  <p class="dim small">Keys: {dive.board.keys.join(", ")}</p>
{/if}
{#if dive.dropped.length}
  <section aria-label="Lying about">
    <h2 class="caption">Lying about</h2>
    <div class="cards">
      {#each dive.dropped as item (item.id)}<Item
          {item}
          squad={dive.squad.map(({ sheet }) => sheet)}
          brief
        />{/each}
    </div>
  </section>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 6px;
    margin-top: 6px;
  }
</style>
