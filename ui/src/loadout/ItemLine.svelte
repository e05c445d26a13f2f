<!-- An item on one line: in the armory's list, or in a marine's slot. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import { DRAGGED } from "../gear/moves";
  import type { ItemCard } from "../lib/bindings";
  import { isFocusByPointer } from "../lib/keys";
  import Pips from "../lib/Pips.svelte";
  import { capitalized } from "../lib/words";
  import Code from "./Code.svelte";
  import type { Picking } from "./picking.svelte";
  import { nameParts, reachAndShape } from "./wares";

  interface Props {
    item: ItemCard;
    picking: Picking;
    /** A wide line has a column for each of a weapon's numbers. */
    kind: "wide" | "narrow" | "slot";
    /** A click on the line is then for its marine, and only its arrows swap. */
    besideFreeSlot?: boolean;
  }

  let { item, picking, kind, besideFreeSlot = false }: Props = $props();
  const inSlot = $derived(kind === "slot");
  const { lead, base } = $derived(nameParts(item));
  const squad = $derived(picking.view.loadout.squad);
  const holder = $derived(inSlot ? -1 : squad.findIndex(({ id }) => id === item.place));
  const chosen = $derived(picking.chosen === item || picking.swapping === item);
  const canSwap = $derived(picking.partner(item, inSlot));

  function onclick({ detail }: MouseEvent) {
    if (detail) return picking.click(item, inSlot);
    picking.choose(item.id);
    if (picking.swapping || picking.view.pick !== null) picking.confirm(() => picking.choose(item.id));
  }
</script>

<li
  class={["item", kind, { taken: holder >= 0, match: picking.matches.includes(item) }]}
  draggable="true"
  ondragstart={(event) => event.dataTransfer?.setData(DRAGGED, String(item.id))}
>
  <button
    type="button"
    class={["row", { aside: canSwap && besideFreeSlot && !picking.swapping }]}
    data-item={item.id}
    aria-pressed={chosen}
    {onclick}
    onfocus={() => isFocusByPointer() || picking.choose(item.id)}
    onpointermove={() => picking.point(item.id)}
    onpointerleave={() => (picking.pointed = undefined)}
    {@attach (line) => void (chosen && line.scrollIntoView({ block: "nearest" }))}
  >
    <Code code={item.code} lit={chosen} />
    <span class="name grow">
      {#if lead}<span class={kind === "wide" ? "lead" : "unseen"}>{lead}</span>{/if}
      <span class="base">{base}</span>
    </span>
    {#if item.relic}<span class="accent small">Relic</span>{/if}
    {#if item.weapon}
      <strong class="dice">{item.weapon.damage}</strong>
      {#if kind === "wide"}
        {const [reach, shape] = $derived(reachAndShape(item.weapon))}
        <span class="reach">{reach}</span>
        <span class="shape">{shape}</span>
        <span class="wall">{item.weapon.pierces === "none" ? "" : capitalized(item.weapon.pierces)}</span>
      {/if}
    {:else if item.supply}
      <span class="charges">
        <Pips value={item.charges} max={item.capacity} unit={item.supply} size={8} />
      </span>
    {/if}
    {#if canSwap}
      <span class="swap row small" aria-hidden="true"><ArrowLeftRight size={13} /><span>Swap</span></span>
    {/if}
    {#if !inSlot}
      <span class="holder" title={squad[holder]?.name}>
        {#if holder >= 0}<span class="unseen">taken by</span> {holder + 1}{/if}
      </span>
    {/if}
  </button>
</li>

<style>
  li {
    -webkit-user-select: none;
    user-select: none;
  }
  button {
    position: relative;
    gap: 7px;
    width: 100%;
    height: var(--line-height);
    padding: 0 4px;
    border-radius: 4px;
    outline-offset: -2px;
    line-height: 1.25;
    white-space: nowrap;
  }
  li:nth-child(odd) button {
    background: var(--panel);
  }
  li.slot button,
  li.item button:hover {
    background: var(--raised);
  }
  li.slot button {
    gap: 5px;
    padding-left: 3px;
    font-size: 14px;
  }
  li.match button,
  li.slot button:hover {
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  li.item button[aria-pressed="true"] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .name {
    display: flex;
    gap: 0.28em;
    align-items: baseline;
  }
  .name > span,
  .dice,
  .reach,
  .shape {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .lead {
    flex-shrink: 10000;
    color: var(--dim);
    font-size: 14px;
  }
  .base {
    font-weight: 500;
  }
  .dice {
    color: var(--accent);
  }
  .wide .dice {
    width: var(--dice);
  }
  .reach {
    width: var(--reach);
  }
  .shape {
    width: var(--shape);
  }
  .wall {
    width: var(--wall);
  }
  .charges {
    display: flex;
    max-height: 11px;
    max-width: 45%;
    padding: 0 2px;
    overflow: hidden;
  }
  .holder {
    flex: none;
    width: var(--holder);
    font-size: 12px;
    font-weight: 600;
    line-height: 16px;
    text-align: center;
  }
  .taken,
  .taken .dice {
    color: var(--dim);
  }
  .taken .name {
    text-decoration: line-through;
  }
  .taken .base,
  .taken .dice {
    font-weight: 400;
  }
  .taken .holder {
    border: 1px solid var(--accent);
    border-radius: 9px;
    color: var(--accent);
  }
  .aside {
    pointer-events: none;
  }
  .swap {
    position: absolute;
    inset: 1px 1px 1px auto;
    gap: 3px;
    padding: 0 6px;
    border-radius: 3px;
    background: var(--line);
    pointer-events: auto;
  }
  button:is(:hover, :focus-visible) .swap {
    background: var(--accent);
    color: var(--on-accent);
  }
  button:not(:hover, :focus-visible) .swap > span,
  .aside .swap > span,
  li:not(.slot) button:not(:hover, :focus-visible) .swap {
    display: none;
  }
  .slot:has(.swap) :is(.dice, .charges) {
    display: none;
  }
  .slot:has(.swap) button {
    padding-right: 27px;
  }
  /* In a slot, the name matters more than the numbers. */
  @container slots (max-width: 185px) {
    .dice,
    .charges {
      display: none;
    }
  }
</style>
