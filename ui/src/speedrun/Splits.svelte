<!-- A run's splits against the best run's. A diamond marks a best segment. -->
<script lang="ts">
  import type { SplitView } from "../lib/bindings";

  interface Props {
    splits: SplitView[];
    /** Adds the real time, the turns and the segment. */
    full?: boolean;
    /** This run is the best, so it is compared with the runner-up. */
    record?: boolean;
  }

  let { splits, full = false, record = false }: Props = $props();
</script>

<section aria-label="Splits">
  {#if splits.length}
    <table class={{ full }}>
      <thead>
        <tr class="caption">
          <th><h3 data-term="split">Splits</h3></th>
          {#if full}<th data-term="real-time">Real</th><th data-term="dungeon-turn">Turns</th><th
              data-term="segment"
            >
              Segment
            </th>{/if}
          <th data-term="score">Score</th>
          <th data-term="pace">{record ? "To 2nd" : "To best"}</th>
        </tr>
      </thead>
      <tbody>
        {#each splits as split (split.room)}
          <tr>
            <td class="clip" title={split.name}>
              {#if split.best_segment}<span
                  class="accent"
                  role="img"
                  aria-label="Best segment"
                  data-term="segment"
                >
                  ◆
                </span>{/if}
              {split.name}
            </td>
            {#if full}<td>{split.real}</td><td>{split.turns}</td><td>{split.segment}</td>{/if}
            <td>{split.score}</td>
            <td class={(split.lead_ms ?? 0) < 0 ? "accent" : "dim"}>{split.lead ?? "–"}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <h3 data-term="split">Splits</h3>
    <p class="dim small">Going into a new room marks one.</p>
  {/if}
</section>

<style>
  th,
  td {
    padding: 1px 0 1px 8px;
    border: 0;
    text-align: right;
    white-space: nowrap;
  }
  .full :is(th, td) {
    padding: 4px 0 4px 14px;
    border-bottom: 1px solid var(--line);
  }
  table tr > :is(th, td):first-child {
    width: 100%;
    max-width: 0;
    padding-left: 0;
    text-align: left;
  }
</style>
