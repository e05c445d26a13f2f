<!-- A marine’s dives, each with its kills, scars and relics. -->
<script lang="ts">
  import { follow } from "../lib/follow";
  import { live } from "../lib/session.svelte";
  import { count } from "../lib/words";

  let { marine }: { marine: number } = $props();
  const career = live(() => ({ query: "career", marine }), { unhurried: true });
</script>

{#if career.value?.length}
  <h2 class="caption">Career · {count(career.value.length, "dive")}</h2>
  <ol aria-label="Career">
    {#each career.value as { id, name, over, kills, fell, scars, relics } (id)}
      <li class="row wrap">
        <button type="button" onclick={() => follow({ kind: "dive", id })}><strong>{name}</strong></button>
        <span class="dim">{count(kills, "kill")}{over ? "" : " so far"}</span>
        {#each scars as scar, at (at)}<span class="tag harm">{scar}</span>{/each}
        {#each relics as relic, at (at)}<span class="tag accent">{relic}</span>{/each}
        {#if fell}<span class="harm">Fell here.</span>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    gap: 2px 8px;
    padding: 4px 0 4px 12px;
    border-left: 2px solid var(--line);
  }
</style>
