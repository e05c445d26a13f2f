<!-- The whole game, with the two things that are reconstructed open to change. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Command, EscapeRow, EscapeRules } from "../lib/bindings";
  import Field from "../lib/Field.svelte";
  import { send } from "../lib/session.svelte";
  import Art from "./Art.svelte";
  import Hearts from "./Hearts.svelte";

  let { rules }: { rules: EscapeRules } = $props();
  const allMarked = $derived(rules.encounters.every(({ marked }) => marked));

  function withHearts(alien: EscapeRow, hearts: number): Command {
    const value = rules.aliens.map((each) => (each === alien ? hearts : each.hearts)).join(", ");
    return { command: "campaign.ruling", setting: "alien_hearts", value };
  }

  const mark = (all: boolean) =>
    send({ command: "campaign.ruling", setting: "station_mark", value: all ? "all" : "dangers" });
</script>

{#snippet table(title: string, rows: EscapeRow[], described: boolean, reconstruction?: Snippet)}
  <section class="panel" aria-label={title}>
    <h2 class="caption">{title}</h2>
    {#each rows as row (row.key)}
      <div class="row result">
        <strong class="faces">{row.faces}</strong>
        {#if rows !== rules.encounters}<Art of={row.key} size={26} />{/if}
        <p class="grow">
          {row.name}
          {#if described}<span class="dim small">{row.text}</span>{/if}
        </p>
        {#if row.marked}<span class="tag">Station roll</span>{/if}
        {#if row.hearts}
          <Hearts value={row.hearts} size={12} />
          <Field label="{row.name}’s hearts" value={row.hearts} save={(hearts) => withHearts(row, hearts)} />
        {/if}
      </div>
    {/each}
    {#if reconstruction}
      <div class="note small"><span class="tag accent">Reconstruction</span> {@render reconstruction()}</div>
    {/if}
  </section>
{/snippet}

{#snippet marks()}
  <span class="dim">Our copy of the game lost the station mark.</span>
  <label class="row">
    <input
      type="checkbox"
      checked={allMarked}
      onchange={({ currentTarget }) => mark(currentTarget.checked)}
    />
    Mark all four results
  </label>
{/snippet}

{#snippet hearts()}
  <span class="dim">Our copy of the game lost the aliens’ hearts. Type your own.</span>
{/snippet}

<div class="stack">
  <div class="grid">
    <section class="panel wide prose" aria-label="How to play">
      <h2 class="caption">How to play</h2>
      {#each rules.rules as rule, at (at)}<p><strong>{rule.name}.</strong> {rule.text}</p>{/each}
    </section>
    {@render table("Archetype", rules.archetypes, true)}
    {@render table("Encounter", rules.encounters, false, marks)}
    {@render table("Alien", rules.aliens, false, hearts)}
    {@render table("Station", rules.stations, true)}
    {@render table("Obstacle", rules.obstacles, true)}
    {@render table("Item", rules.items, true)}
    <section class="panel prose small" aria-label="Rulings">
      <h2 class="caption">Divemaster’s rulings</h2>
      {#each rules.rulings as ruling, at (at)}<p>{ruling}</p>{/each}
    </section>
  </div>
  <p class="dim small">{rules.credit}</p>
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
  }
  .wide {
    grid-column: span 2;
  }
  .prose p,
  .result {
    margin-top: 6px;
  }
  .result p {
    line-height: 1.25;
  }
  .result .dim {
    display: block;
  }
  .faces {
    flex: none;
    width: 28px;
  }
  .note,
  .note label {
    margin-top: 8px;
  }
</style>
