<!-- An item's card. It can be dragged, and once reached by keyboard a number gives it to that marine. -->
<script lang="ts">
  import type { ItemCard, Sheet } from "../lib/bindings";
  import { ARROWS, isFocusByPointer, keysOf } from "../lib/keys";
  import Menu from "../lib/Menu.svelte";
  import Pips from "../lib/Pips.svelte";
  import { neighbour } from "../lib/selection";
  import ItemDialog from "./ItemDialog.svelte";
  import { DRAGGED, itemMenu } from "./moves";
  import WeaponNumbers from "./WeaponNumbers.svelte";

  interface Props {
    item: ItemCard;
    squad: Sheet[];
    /** Leaves out the rules. */
    brief?: boolean;
  }

  let { item, squad, brief = false }: Props = $props();
  let editing = $state(false);
  const rules = $derived(item.weapon?.rules.join(" ") ?? item.text);
  const items = $derived(itemMenu(item, squad, () => (editing = true)));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.ctrlKey || event.altKey || event.metaKey || (event.target as Element).closest("dialog")) return;
    // A click leaves the focus here unseen, and the keys are then still the screen's.
    if (isFocusByPointer()) return;
    const cards = [...document.querySelectorAll<HTMLElement>(".item > .head > button")];
    const at = cards.findIndex((card) => event.currentTarget.contains(card));
    const way = ARROWS.find(({ keys }) => keys === event.key);
    const chosen = items.find(({ keys }) => keys === keysOf(event));
    if (!way && !chosen) return;
    event.preventDefault();
    if (way) {
      const boxes = cards.map((card) => (card.closest(".item") ?? card).getBoundingClientRect());
      return cards[neighbour(boxes, at, way) ?? at]?.focus();
    }
    // A card that moves away hands the focus to its neighbour, so a whole list can be dealt out.
    const stays = chosen?.keys === "P" || chosen?.keys === "Shift+R";
    if (!stays) (cards[at + 1] ?? cards[at - 1])?.focus();
    chosen?.act();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its menu button) -->
<article
  class={["item", { brief }]}
  aria-label={item.name}
  title={brief ? rules : undefined}
  draggable={!editing}
  ondragstart={(event) => event.dataTransfer?.setData(DRAGGED, String(item.id))}
  {onkeydown}
>
  <div class="head row">
    <strong class="grow">{item.name}</strong>
    {#if item.supply}<Pips value={item.charges} max={item.capacity} unit={item.supply} />{/if}
    {#if item.relic}<span data-term="relic" class="tag accent">Relic</span>{/if}
    <Menu kind="quiet" small label="Move or change: {item.name}" {items} />
  </div>
  {#if item.weapon}<div class={{ small: brief }}><WeaponNumbers weapon={item.weapon} /></div>{/if}
  {#if !brief && rules}<p class="dim small">{rules}</p>{/if}
  {#if editing}<ItemDialog {item} onclose={() => (editing = false)} />{/if}
</article>

<style>
  .item {
    display: grid;
    gap: 2px;
    align-content: start;
    padding: 6px 6px 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    cursor: grab;
    -webkit-user-select: none;
    user-select: none;
  }
  .item :global(dialog) {
    -webkit-user-select: text;
    user-select: text;
  }
  .item:hover {
    border-color: var(--edge);
  }
  .item:has(> .head > :global(:focus-visible)) {
    border-color: var(--accent);
  }
  .brief {
    gap: 0;
    padding: 1px 2px 2px 8px;
    background: var(--raised);
  }
  .brief strong {
    font-weight: 500;
    line-height: 1.25;
  }
  .head {
    gap: 5px;
  }
</style>
