<!-- How a dive went. With `latest`, it also says how the survivors stand now. -->
<script lang="ts">
  import type { DiveView } from "../lib/bindings";
  import { go } from "../lib/place.svelte";
  import { classAndLevel, count } from "../lib/words";

  let { dive, latest = false }: { dive: DiveView; latest?: boolean } = $props();
  const figures = $derived<[name: string, figure: number, term?: string][]>([
    ["Turns", dive.turn, "turn"],
    ["Fights", dive.fights],
    ["Kills", dive.squad.reduce((sum, { kills }) => sum + kills, 0)],
    ["Fallen", dive.squad.filter(({ fell }) => fell).length],
    ["Renown each", dive.renown, "renown"],
  ]);
</script>

<dl>
  {#each figures as [name, figure, term], at (at)}
    <div class="panel" data-term={term}>
      <dt class="caption">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>
{#if dive.briefing}<p class="dim briefing">{dive.briefing}</p>{/if}
{#if dive.named_slain.length}<p>
    <span data-term="named">Named enemies</span> slain: <strong>{dive.named_slain.join(", ")}</strong>
  </p>{/if}
{#if dive.relics.length}<p>
    <span data-term="relic">Relics</span> recovered: <strong>{dive.relics.join(", ")}</strong>
  </p>{/if}
<ul class="stack" aria-label="Squad">
  {#each dive.squad as { sheet, kills, fell, carried } (sheet.id)}
    {const harmed = $derived(sheet.injuries.length > 0 || sheet.stats.some(({ now, score }) => now < score))}
    <li class="panel row" aria-label={sheet.name}>
      <div class="grow">
        <p>
          <button type="button" onclick={() => go("roster", sheet.id)}><strong>{sheet.name}</strong></button>
          <span class="dim">
            {#if latest}{classAndLevel(sheet)} · {sheet.renown} Renown ·{:else if sheet.class}{sheet.class} ·{/if}
            {count(kills, "kill")}
          </span>
        </p>
        {#if fell || (latest && sheet.status !== "active")}
          <p class="harm small">{sheet.fate}</p>
        {:else if latest && harmed}
          <p class="harm small">{sheet.injuries.map(({ name }) => name).join(", ") || "Stat damage"}</p>
        {/if}
        {#if carried.length}<p class="dim small">Carried out: {carried.join(", ")}</p>{/if}
      </div>
      {#if latest && sheet.status === "active" && sheet.levels_due}
        <span class="tag accent" data-term="level">{count(sheet.levels_due, "level")} due</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
    text-align: center;
  }
  dl .panel {
    padding: 8px 4px;
  }
  dd {
    font-size: 26px;
    font-weight: 600;
  }
  .briefing {
    white-space: pre-wrap;
  }
  ul {
    gap: 6px;
  }
  li {
    padding: 8px 12px;
  }
</style>
