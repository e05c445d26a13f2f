<!-- The three bands of the round. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Band, DiveView } from "../../lib/bindings";

  let {
    dive,
    acting,
    onact,
  }: { dive: DiveView; acting: number | undefined; onact: (marine: number) => void } = $props();
  const enemyTurn = $derived(
    acting === undefined && ["monsters", "horde"].includes(String(dive.fight?.next)),
  );
</script>

{#snippet band(which: Band)}
  {#each dive.squad.filter((diver) => diver.band === which && diver.sheet.status === "active") as { sheet, turns, surprised } (sheet.id)}
    <button
      type="button"
      class={["tag", { waiting: turns > 0 }]}
      aria-current={sheet.id === acting}
      title={surprised ? `${sheet.name} is surprised` : sheet.name}
      onclick={() => onact(sheet.id)}
    >
      <span class="clip">{sheet.name.split(" ")[0]}</span>{turns > 1
        ? `×${turns}`
        : turns
          ? ""
          : surprised
            ? "!"
            : "✓"}
    </button>
  {/each}
{/snippet}

<div class="row wrap order" role="group" aria-label="Order of the round">
  {@render band("before")}
  <ChevronRight size={15} class="dim" aria-hidden="true" />
  <span class="tag waiting" aria-current={enemyTurn}>Enemies</span>
  <ChevronRight size={15} class="dim" aria-hidden="true" />
  {@render band("after")}
</div>

<style>
  .order {
    gap: 4px;
  }
  .tag {
    max-width: 130px;
    height: 24px;
    border-color: var(--line);
    border-radius: var(--radius);
  }
  .waiting {
    border-color: var(--edge);
    color: var(--text);
  }
  [aria-current="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
