<!-- The lowest score for each stretch from one room to the next. -->
<script lang="ts">
  import type { BestSegment } from "../lib/bindings";

  let { segments }: { segments: BestSegment[] } = $props();
</script>

{#if segments.length}
  <table aria-label="Best segments">
    <thead>
      <tr class="caption"><th data-term="segment">Segment</th><th data-term="score">Score</th><th>By</th></tr>
    </thead>
    <tbody>
      {#each segments as { from, to, length, party }, place (place)}
        <tr>
          <td class="clip">{from} <span class="dim">→</span> {to}</td>
          <td><strong>{length}</strong></td>
          <td class="clip dim" title={party}>{party}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="dim">None of these runs has splits. Going into a new room marks one.</p>
{/if}

<style>
  table {
    table-layout: fixed;
  }
  th,
  td {
    padding: 4px 8px;
  }
  th:first-child {
    width: 54%;
  }
  tr > :nth-child(2) {
    width: 84px;
    text-align: right;
  }
</style>
