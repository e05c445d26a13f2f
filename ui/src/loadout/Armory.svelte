<!-- All that is on offer, a line each. The lines shrink so that a squad's whole armory is in view. -->
<script lang="ts">
  import { dropzone } from "../gear/dropzone";
  import type { ItemCard } from "../lib/bindings";
  import { count } from "../lib/words";
  import Briefing from "./Briefing.svelte";
  import ItemLine from "./ItemLine.svelte";
  import type { Picking } from "./picking.svelte";
  import { isCarried, shelves } from "./wares";

  let { picking }: { picking: Picking } = $props();
  const { loadout } = $derived(picking.view);
  const { ordinance, weapons, equipment } = $derived(shelves(picking.view));
  const listed = $derived([...ordinance, ...weapons, ...equipment]);
  const unclaimed = $derived(listed.filter((item) => !isCarried(item)));
  const COLUMNS = [
    ["dice", "Dice", "damage"],
    ["reach", "Reach", "reach"],
    ["shape", "Shape", "area"],
    ["wall", "Pierces", "pierces"],
    ["holder", ""],
  ];
  const HEADINGS = 2;
  /** A short list keeps the lines of an armory for four, and a long stash scrolls. */
  const [FEWEST, MOST_WITH_STASH] = [12, 16];
  const others = $derived(equipment.length + loadout.dropped.length + loadout.stash.length);
  const lines = $derived(
    Math.max(FEWEST, ordinance.length + weapons.length, Math.min(others, MOST_WITH_STASH)) + HEADINGS,
  );
</script>

{#snippet list(items: ItemCard[], kind: "wide" | "narrow")}
  <ul>
    {#each items as item (item.id)}<ItemLine {item} {picking} {kind} />{/each}
  </ul>
{/snippet}

{#snippet arms(title: string, items: ItemCard[], term: string, note = "")}
  {#if items.length}
    <section aria-label={title}>
      <div class="head row caption">
        <h2 class="caption grow"><span data-term={term}>{title}</span> <span class="note">{note}</span></h2>
        {#if items === ordinance || !ordinance.length}
          {#each COLUMNS as [column, name, explained] (column)}
            <span data-term={explained} style:width="var(--{column})">{name}</span>
          {/each}
        {/if}
      </div>
      {@render list(items, "wide")}
    </section>
  {/if}
{/snippet}

{#snippet shelf(title: string, items: ItemCard[], place?: "dropped" | "stash")}
  <section aria-label={title} {@attach place && dropzone(place, items)}>
    <div class="head row">
      <h2 class="caption" data-term={place === "dropped" ? undefined : (place ?? "slots")}>
        {title} <span class="note">{place && (items.length ? count(items.length, "item") : "empty")}</span>
      </h2>
    </div>
    {@render list(items, "narrow")}
  </section>
{/snippet}

<div class="armory" style:--lines={lines} {@attach dropzone("armory", unclaimed)}>
  <div class="scroll">
    {#if listed.length}
      {@render arms("Ordinance", ordinance, "ordinance", "costs Renown")}
      {@render arms("Weapons", weapons, "slots")}
    {:else}
      <div class="head row"><h2 class="caption">Briefing</h2></div>
      <Briefing {loadout} rows={6} />
      <p class="dim">Roll the armory, and the squad chooses from it.</p>
    {/if}
  </div>
  <div class="scroll">
    {#if equipment.length}{@render shelf("Equipment", equipment)}{/if}
    {#if loadout.dropped.length}{@render shelf("Dropped", loadout.dropped, "dropped")}{/if}
    {@render shelf("Campaign stash", loadout.stash, "stash")}
  </div>
</div>

<style>
  .armory {
    --tallest: clamp(24px, 3.2vh, 36px);
    --dice: 44px;
    --reach: 56px;
    --shape: 78px;
    --wall: 62px;
    --holder: 18px;
    display: grid;
    flex: 0 1 calc(var(--lines) * var(--tallest));
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(200px, 25%, 340px);
    gap: 14px;
    min-height: 100px;
    container-type: size;
  }
  .scroll {
    --line-height: clamp(20px, (100cqh - 2px) / var(--lines), var(--tallest));
    position: relative;
  }
  .head {
    gap: 7px;
    height: var(--line-height);
    padding: 0 4px;
    white-space: nowrap;
  }
  .head > span {
    letter-spacing: 0.04em;
  }
  .note {
    margin-left: 4px;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }
  p {
    margin: 10px 4px;
  }
</style>
