<!-- The three bands of the round. -->
<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import type { Band, DiveView } from "../../lib/bindings";

  let {
    dive,
    acting,
    onact,
  }: { dive: DiveView; acting: number | undefined; onact: (marine: number) => void } = $props();
  const enemyTurn = $derived(
    acting === undefined && ["monsters", "horde"].includes(String(dive.fight?.next)),
  );
  const inOrder = $derived(dive.squad.toSorted((a, b) => Number(a.last) - Number(b.last)));
</script>

{#snippet band(which: Band)}
  {#each inOrder.filter((diver) => diver.band === which && diver.sheet.status === "active") as { sheet, turns, surprised } (sheet.id)}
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
  <span class="tag waiting foes" aria-current={enemyTurn}><Bug size={15} aria-hidden="true" />Enemies</span>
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
