<!-- One run of the leaderboard, in full. -->
<script lang="ts">
  import { live } from "../lib/session.svelte";
  import Badges from "./Badges.svelte";
  import Facts from "./Facts.svelte";
  import RunMenu from "./RunMenu.svelte";
  import Splits from "./Splits.svelte";

  let { id }: { id: number } = $props();
  const run = live(() => ({ query: "run", run: id }));
</script>

{#if run.value}
  {const { card } = $derived(run.value)}
  <div class="row">
    <h2 class="grow">{card.summary.score}</h2>
    <RunMenu run={run.value} />
  </div>
  <Facts {card} />
  {#if card.splits.some(({ room }) => room)}<Splits
      splits={card.splits}
      record={card.summary.rank === 1 && card.ranked > 1}
    />{/if}
  <Badges badges={card.badges.filter(({ standing }) => standing === "earned")} />
{/if}

<style>
  h2 {
    font-size: 28px;
    line-height: 1;
  }
</style>
