<!-- The three chances that matter most, each with its margin of error. -->
<script lang="ts">
  import { percent } from "../lib/words";
  import type { LiveForecast } from "./liveForecast.svelte";

  let { forecast }: { forecast: LiveForecast } = $props();
  const ROWS = [
    ["any_injury", "An injury"],
    ["any_death", "A death"],
    ["wipe", "A wipe"],
  ] as const;
</script>

<span class={["bars", { stale: forecast.stale }]}>
  {#each ROWS as [key, label] (key)}
    {const chance = $derived(forecast.value?.[key])}
    {const margin = $derived(forecast.value?.margins[key])}
    <span>{label}</span>
    <span class="track" aria-hidden="true">
      <span class={key === "any_injury" ? "accent" : "harm"} style:width="{(chance ?? 0) * 100}%"></span>
    </span>
    <strong>{chance === undefined ? "…" : percent(chance)}</strong>
    <span class="dim small" title="The margin of error in points, at 95% confidence">
      {margin === undefined ? "" : `±${(Math.ceil(margin * 1000) / 10).toFixed(1)}`}
    </span>
  {/each}
</span>

<style>
  .bars {
    display: grid;
    grid-template-columns: max-content 1fr 3.9em 2.4em;
    gap: 0 8px;
    align-items: center;
    line-height: 1.3;
    white-space: nowrap;
  }
  .stale .track {
    opacity: 0.5;
  }
  .track {
    display: flex;
    height: 9px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  .track span {
    background: currentColor;
  }
  strong {
    text-align: right;
  }
</style>
