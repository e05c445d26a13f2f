<script lang="ts">
  import type { Forecast } from "../lib/bindings";
  import { percent } from "../lib/words";
  import Bars from "./Bars.svelte";
  import type { LiveForecast } from "./liveForecast.svelte";

  let { forecast, value }: { forecast: LiveForecast; value: Forecast } = $props();
  const crowded = $derived(value.deaths.length > 7);
</script>

<div class="halves" aria-busy={forecast.stale}>
  <section class="stack" aria-label="The squad’s chances">
    <Bars {forecast} />
    <h3>How many die</h3>
    <ol class="row deaths">
      {#each value.deaths as chance, count (count)}
        <li class="grow small" title="{count} dead: {percent(chance)}">
          <span class={{ unseen: crowded }}>{percent(chance)}</span>
          <span class={["column", count ? "harm" : "dim"]} style:height="{1 + chance * 64}px"></span>
          <span class={["dim", { blank: value.deaths.length > 11 && count % 2 }]}>{count}</span>
        </li>
      {/each}
    </ol>
    <p>
      Expect <strong>{value.rounds.toFixed(1)}</strong> rounds and <strong>{value.ammo.toFixed(1)}</strong> Ammo.
    </p>
  </section>
  <div class="scroll">
    <table aria-label="The risk to each marine">
      <thead><tr class="caption"><th>Marine</th><th>Injured</th><th>Dies</th></tr></thead>
      <tbody>
        {#each value.marines as { id, name, injury, death } (id)}
          <tr>
            <td class="clip" title={name}>{name}</td><td>{percent(injury)}</td><td>{percent(death)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>
{#each value.notes as note, at (at)}<p class="accent small">{note}</p>{/each}
<p class="small"><strong>Left out:</strong> <span class="dim">{value.left_out.join(" · ")}</span></p>
<p class="dim small">
  From {value.fights.toLocaleString("en")} fights against {value.against}, played by the rules on a copy. ± is
  the margin of error at 95% confidence. {value.tactic}
</p>

<style>
  .halves {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 24px;
  }
  .scroll {
    max-height: 270px;
  }
  .deaths {
    gap: 4px;
    align-items: end;
    height: 104px;
  }
  li {
    display: grid;
    text-align: center;
    white-space: nowrap;
  }
  .column {
    border-radius: 2px 2px 0 0;
    background: currentColor;
  }
  .blank {
    visibility: hidden;
  }
  table {
    table-layout: fixed;
  }
  :is(th, td) {
    padding: 4px 6px;
  }
  :is(th, td):not(:first-child) {
    width: 80px;
    text-align: right;
  }
</style>
