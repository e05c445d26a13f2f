<!-- The squad above the armory, all in view together, and the keys that act on the chosen item. -->
<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import ItemDialog from "../gear/ItemDialog.svelte";
  import { itemMenu } from "../gear/moves";
  import type { DraftView, ItemCard, ItemId } from "../lib/bindings";
  import { ARROWS, focusByKey, isFocusByPointer, shortcut } from "../lib/keys";
  import type { MenuItem } from "../lib/Menu.svelte";
  import { neighbour } from "../lib/selection";
  import { shortNames } from "../lib/words";
  import Forecast from "../odds/Forecast.svelte";
  import Armory from "./Armory.svelte";
  import Detail from "./Detail.svelte";
  import MarineSlots from "./MarineSlots.svelte";
  import Needs from "./Needs.svelte";
  import PickBar from "./PickBar.svelte";
  import { Picking } from "./picking.svelte";
  import { isItem, type Ware } from "./wares";

  let { view }: { view: DraftView } = $props();
  const picking = new Picking(() => view);
  const { squad } = $derived(view.loadout);
  const ABREAST = 6;
  /** About how many letters of names fit across the screen. */
  const ROOM_FOR_NAMES = 72;
  const columns = $derived(Math.min(Math.max(squad.length, 3), ABREAST));
  const names = $derived.by(() => {
    const whole = squad.map(({ name }) => name);
    return whole.every(({ length }) => length <= ROOM_FOR_NAMES / columns) ? whole : shortNames(whole);
  });
  let root = $state<HTMLElement>();
  let editing = $state<ItemId>();
  const edited = $derived(picking.item(editing));

  const lines = (within = "") => [...(root?.querySelectorAll<HTMLElement>(`${within} [data-item]`) ?? [])];
  const unclaimed = () => lines(".armory .item:not(.taken)");

  /** A taken item has two lines, and the cursor is on the one with the focus. */
  function lineOf(ware: Ware | undefined): HTMLElement | undefined {
    const own = lines().filter((line) => isItem(ware) && Number(line.dataset.item) === ware.id);
    return own.find((line) => line === document.activeElement) ?? own[0];
  }

  function focus(line: HTMLElement | undefined) {
    focusByKey(line);
    if (line) picking.choose(Number(line.dataset.item));
  }

  function step(way: { x: number; y: number }) {
    const all = lines();
    const from = lineOf(picking.chosen) ?? all.find((line) => line === document.activeElement);
    if (!from) return focus(unclaimed()[0] ?? all[0]);
    // Lines touch, and are a fraction of a pixel high, so each is taken a little smaller.
    const boxes = all.map((line) => {
      const { left, right, top, bottom } = line.getBoundingClientRect();
      return { left, right, top: top + 1, bottom: bottom - 1 };
    });
    focus(all[neighbour(boxes, all.indexOf(from), way) ?? -1] ?? from);
  }

  /** An item that leaves hands the cursor to the next, so that a whole list can be dealt out. */
  function letGo() {
    const [line, free] = [lineOf(picking.chosen), unclaimed()];
    const at =
      line === document.activeElement && !isFocusByPointer() ? free.findIndex((it) => it === line) : -1;
    picking.cancel();
    if (at >= 0) focus(free[at + 1] ?? free[at - 1]);
  }

  function menuOf(item: ItemCard): MenuItem[] {
    return itemMenu(item, squad, () => (editing = item.id)).map((entry) => {
      const stays = !entry.keys || entry.keys === "P" || entry.keys === "Shift+R";
      return stays ? entry : { ...entry, act: () => (letGo(), entry.act()) };
    });
  }

  const itemKeys: Attachment<HTMLElement> = (element) => {
    const item = picking.chosen;
    if (!isItem(item)) return;
    const stops = [
      ...menuOf(item).map(({ keys, label, act }) => shortcut(keys, act, label)(element)),
      shortcut("=", () => picking.beginSwap(), "Swap the item for another")(element),
      shortcut("Enter", () => picking.confirm(() => picking.choose(item.id)), "")(element),
    ];
    return () => stops.forEach((stop) => stop?.());
  };

  const cursorKeys: Attachment<HTMLElement> = (element) => {
    const stops = [
      shortcut("C", () => focus(unclaimed()[0] ?? lines()[0]), "Go to the armory’s first item")(element),
      shortcut("Escape", () => picking.cancel(), "")(element),
      ...ARROWS.map((way) => shortcut(way.keys, () => step(way), "")(element)),
    ];
    return () => stops.forEach((stop) => stop?.());
  };
</script>

<div class="draft" bind:this={root} {@attach cursorKeys} {@attach itemKeys}>
  <PickBar {picking} {names} focus={(ware) => focus(lineOf(ware))} />
  <div class="squad scroll" style:--columns={columns}>
    {#each squad as marine, at (marine.id)}
      <MarineSlots {marine} number={at + 1} name={names[at] ?? marine.name} {picking} />
    {:else}
      <p class="dim">Nobody is on this dive yet. Press <kbd>M</kbd> to add a marine.</p>
    {/each}
  </div>
  <Armory {picking} />
  <div class="outlook">
    {#if squad.length || picking.shown}<Detail {picking} {menuOf} />{/if}
    {#if view.pickers.length}
      <Needs needs={view.needs} />
      <Forecast />
    {/if}
  </div>
</div>

{#if edited}<ItemDialog item={edited} onclose={() => (editing = undefined)} />{/if}

<style>
  :global(.body.panes) > .draft {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 8px 12px;
  }
  .squad {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 6px;
    max-height: 42%;
  }
  p {
    grid-column: 1 / -1;
    padding: 36px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  .outlook {
    display: grid;
    flex: 1 0 128px;
    grid-template: minmax(0, 1fr) auto / clamp(230px, 29%, 360px) minmax(0, 1fr);
    gap: 4px 12px;
    min-height: 0;
  }
  .outlook > :global(ul) {
    grid-area: 2 / 2;
  }
  /* Messages come up at the left, and it is the forecast that can best be spared for a moment. */
  .outlook > :global(.forecast) {
    grid-area: 1 / 1 / span 2;
    align-content: space-evenly;
  }
  .outlook > :global(.forecast .caption) {
    max-height: 2.8em;
    white-space: normal;
  }
  .outlook > :global(:only-child) {
    grid-column: 1 / -1;
  }
</style>
