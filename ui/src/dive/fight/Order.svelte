<!-- The three bands of the round. -->
<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import type { Band, DiveView, FightStep } from "../../lib/bindings";
  import { shortNames } from "../../lib/words";

  let {
    dive,
    step,
    onact,
  }: { dive: DiveView; step: FightStep | undefined; onact: (marine: number) => void } = $props();
  const names = $derived(shortNames(dive.squad.map(({ sheet }) => sheet.name)));
  const hordeLast = $derived(dive.fight?.horde?.last);
  const enemyTurn = $derived(step === "monsters" || step === "move" || (step === "horde" && !hordeLast));
  const inOrder = $derived(dive.squad.toSorted((a, b) => Number(a.last) - Number(b.last)));
</script>

{#snippet band(which: Band)}
  {#each inOrder.filter((diver) => diver.band === which && diver.sheet.status === "active") as { sheet, turns, surprised } (sheet.id)}
    <button
      type="button"
      class={["tag", { waiting: turns > 0 }]}
      aria-current={sheet.id === step}
      title={surprised ? `${sheet.name} is surprised` : sheet.name}
      onclick={() => onact(sheet.id)}
    >
      <span class="clip">{names[dive.squad.findIndex((each) => each.sheet === sheet)]}</span>{turns > 1
        ? `×${turns}`
        : turns
          ? ""
          : surprised
            ? "!"
            : "✓"}
    </button>
  {/each}
{/snippet}

{#snippet foes(name: string, now: boolean)}
  <span class="tag waiting foes" data-term="initiative" aria-current={now}>
    <Bug size={15} aria-hidden="true" />{name}
  </span>
{/snippet}

<div class="row wrap order" role="group" aria-label="Order of the round">
  {@render band("before")}
  {#if !hordeLast || dive.fight?.enemies.length}{@render foes("Enemies", enemyTurn)}{/if}
  {@render band("after")}
  {#if hordeLast}{@render foes("Horde", step === "horde")}{/if}
</div>

<style>
  .order {
    gap: 4px;
  }
  .tag {
    max-width: 190px;
    height: 24px;
    border-color: var(--line);
    background: var(--ground);
    border-radius: var(--radius);
  }
  .waiting {
    border-color: var(--edge);
    color: var(--text);
  }
  .foes {
    margin: 0 6px;
  }
  .foes:first-child {
    margin-left: 0;
  }
  [aria-current="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
