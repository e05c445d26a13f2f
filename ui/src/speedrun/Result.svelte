<!-- How the last run went. No key here can change it. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { RunView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { go } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import Badges from "./Badges.svelte";
  import Clocks from "./Clocks.svelte";
  import Facts from "./Facts.svelte";
  import RunMenu from "./RunMenu.svelte";
  import Splits from "./Splits.svelte";
  import { OUTCOMES } from "./words";

  let { run, onagain }: { run: RunView; onagain: () => void } = $props();
  const { rank, outcome, id } = $derived(run.card.summary);
  const record = $derived(rank === 1 && run.card.ranked > 1);
</script>

<Screen title={run.dungeon.name} panes="minmax(0, 1fr)">
  {#snippet actions()}
    <RunMenu {run} />
    <Button icon={Trophy} onclick={() => go("records", id)}>Compare</Button>
    <Button kind="primary" icon={RotateCcw} keys="R" onclick={onagain}>Run again</Button>
  {/snippet}
  <div class="result">
    <Clocks clocks={run.clocks} {record} />
    <div class="columns">
      <div class="stack">
        <h2 class={{ accent: record, harm: outcome === "wiped" }}>
          {record ? "The record" : outcome && OUTCOMES[outcome]}
          <span class="dim rank">{rank ? `Rank ${rank} of ${run.card.ranked}` : "Kept, but not ranked"}</span>
        </h2>
        <Facts card={run.card} />
        {#if run.card.splits.some(({ room }) => room)}<Splits splits={run.card.splits} {record} full />{/if}
      </div>
      <Badges badges={run.card.badges} />
    </div>
  </div>
</Screen>

<style>
  div.result {
    padding: 0 !important;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 32px;
    padding: 16px;
  }
  .stack {
    gap: 14px;
  }
  h2 {
    font-size: 28px;
    line-height: 1.1;
  }
  .rank {
    margin-left: 8px;
    font-size: 17px;
    font-weight: 400;
  }
</style>
