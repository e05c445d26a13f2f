<!-- The latest splits, each ahead of the best run or behind it. -->
<script lang="ts">
  import type { PublicSplit } from "../../lib/bindings";
  import Lead from "./Lead.svelte";

  let { splits }: { splits: PublicSplit[] } = $props();
  const MOST_SHOWN = 8;
</script>

<section aria-label="Splits">
  <h2>Splits</h2>
  {#each splits.slice(-MOST_SHOWN) as { name, score, lead }, at (at)}
    <p class="rises">
      <span class="grow clip">{name}</span>
      {#if lead}<Lead {lead} />{/if}
      <strong>{score}</strong>
    </p>
  {:else}
    <p class="dim">No room yet</p>
  {/each}
</section>

<style>
  section {
    overflow: hidden;
  }
  p {
    display: flex;
    gap: 0.6em;
    padding: 0.35em 0;
    border-bottom: 0.04em solid var(--line);
  }
  strong {
    flex: none;
    min-width: 3.2em;
    text-align: right;
  }
</style>
