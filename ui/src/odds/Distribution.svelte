<!-- The exact odds of what is typed in the dice box. -->
<script lang="ts">
  import type { DiceOdds } from "../lib/bindings";
  import { call } from "../lib/shell";
  import { percent } from "../lib/words";
  import { barsOf, chancesAt } from "./distribution";

  let { typed }: { typed: string } = $props();
  const PAUSE_MS = 80;
  let odds = $state.raw<DiceOdds>();
  let refusal = $state("");
  /** What is typed is not yet a roll, so the last one stays and the box does not jump. */
  let unfinished = $state(false);
  let target = $derived<number | null>(
    odds?.distribution.find(({ at_most }) => at_most > 0.5001)?.total ?? null,
  );
  const bars = $derived(odds ? barsOf(odds.distribution) : []);
  const chances = $derived(odds && target !== null ? chancesAt(odds.distribution, target) : undefined);

  $effect(() => {
    const asked = typed;
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await call("odds", { typed: asked }).catch(String);
      if (!current) return;
      unfinished = answer === null;
      refusal = typeof answer === "string" ? answer : "";
      odds = typeof answer === "string" ? undefined : (answer ?? odds);
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
</script>

{#if odds}
  <section class={["small", { unfinished }]} aria-label="Odds">
    <p class="row dim">
      <span class="grow clip" title={odds.reading}>{odds.reading}</span>
      <span>Average {Number(odds.mean.toFixed(2))}</span>
    </p>
    <div class="chart" role="img" aria-label="Totals from {odds.min} to {odds.max}">
      {#each bars as { low, high, height } (low)}
        <div role="presentation" onpointermove={() => (target = low)}>
          <span class={{ reached: target !== null && high >= target }} style:height="{height * 100}%"></span>
        </div>
      {/each}
    </div>
    <p class="row dim"><span class="grow">{bars[0]?.low}</span><span>{bars.at(-1)?.high}</span></p>
    <div class="row">
      <input
        type="number"
        aria-label="Total to reach"
        bind:value={target}
        onkeydown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {#if chances}
        <p class="grow">
          <span class="dim">At least</span> <strong class="accent">{percent(chances.atLeast)}</strong>
        </p>
        <p class="grow"><span class="dim">Exactly</span> <strong>{percent(chances.exactly)}</strong></p>
        <p class="grow"><span class="dim">At most</span> <strong>{percent(chances.atMost)}</strong></p>
      {/if}
    </div>
    {#each odds.cut_off as { die, text } (die)}<p class="dim">{text}</p>{/each}
  </section>
{:else if refusal}
  <section class="dim small" aria-label="Odds">{refusal}</section>
{/if}

<style>
  .unfinished {
    opacity: 0.45;
  }
  .chart {
    display: flex;
    height: 56px;
    margin-top: 3px;
    border-bottom: 1px solid var(--edge);
  }
  .chart div {
    display: flex;
    flex: 1;
    align-items: end;
    padding: 0 0.5px;
  }
  .chart span {
    flex: 1;
    background: var(--edge);
  }
  .chart .reached {
    background: var(--accent);
  }
  input {
    width: 66px;
    padding: 4px 2px 4px 6px;
  }
  p.grow {
    display: grid;
    line-height: 1.25;
    white-space: nowrap;
  }
</style>
