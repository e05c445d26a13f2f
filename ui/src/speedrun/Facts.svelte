<!-- Who ran and when, and what they found. -->
<script lang="ts">
  import type { RunCard } from "../lib/bindings";
  import { day } from "../lib/words";

  let { card }: { card: RunCard } = $props();
  const run = $derived(card.summary);
</script>

<div class="row wrap">
  <span class="dim">{day(run.started_ms)}</span>
  {#if run.paper}<span class="tag">Timed on paper</span>{/if}
  {#if run.edited}<span class="tag">Edited</span>{/if}
</div>
{#if run.runners.length}
  <section aria-label="Runners">
    <h3>Runners</h3>
    <ul>
      {#each run.runners as runner, place (place)}
        <li>
          {runner.name}
          <span class="dim small">{runner.class}</span>
          {#if runner.dead}<span class="harm small">Died</span>{/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if card.found.length}
  <section aria-label="Found">
    <h3>Found</h3>
    <p>{card.found.join(", ")}</p>
  </section>
{/if}
