<!-- One of the squad, with their slots. While an item is chosen, a click anywhere on it gives that. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import AddItem from "../gear/AddItem.svelte";
  import { dropzone } from "../gear/dropzone";
  import type { Sheet } from "../lib/bindings";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import { capitalized } from "../lib/words";
  import ItemLine from "./ItemLine.svelte";
  import type { Picking } from "./picking.svelte";
  import { isItem } from "./wares";

  interface Props {
    marine: Sheet;
    number: number;
    /** Their name, or as much of it as there is room for. */
    name: string;
    picking: Picking;
  }

  let { marine, number, name, picking }: Props = $props();
  let adding = $state(false);
  const { view, chosen } = $derived(picking);
  const picker = $derived(view.pickers.find(({ id }) => id === marine.id));
  const free = $derived(picker ? Math.max(0, marine.slots - marine.items.length) : 0);
  const canTake = $derived(picker && chosen && !(isItem(chosen) && chosen.place === marine.id));
  const facts = $derived(
    [
      !picker && capitalized(marine.status),
      marine.bfg ? `BFG ${marine.bfg.damage}, ${marine.bfg.reach}` : marine.class,
    ]
      .filter(Boolean)
      .join(" · "),
  );
  const fillers = $derived<MenuItem[]>([
    ...(picker?.last_kit.length
      ? [
          {
            label: "Last dive’s kit",
            hint: picker.last_kit.join(", "),
            act: () => send({ command: "item.last_kit", marine: marine.id }),
          },
        ]
      : []),
    ...picking.wares
      .filter((ware) => !isItem(ware))
      .map(({ name }) => ({
        label: name,
        act: () => send({ command: "item.add", to: marine.id, gear: { kind: "equipment", name } }),
      })),
    { label: "Another item…", act: () => (adding = true) },
  ]);
  const items = $derived<MenuItem[]>([
    { label: "Open the sheet", act: () => go("roster", marine.id) },
    { label: "Leave the squad", act: () => send({ command: "dive.leave", marine: marine.id }) },
    ...under("Give", fillers),
  ]);
</script>

<section
  class="panel bearer"
  aria-label={marine.name}
  aria-current={view.pick === marine.id}
  {@attach dropzone(marine.id, marine.items)}
>
  {#if canTake}
    <button
      type="button"
      class="take"
      aria-label="Give to {marine.name}"
      onclick={() => picking.give(marine.id)}
    ></button>
  {/if}
  <div class="row">
    <kbd class="accent">{number}</kbd>
    <h2 class="grow clip" title={[marine.name, marine.player].filter(Boolean).join(", played by ")}>
      {name}
    </h2>
    {#if picker?.warnings.length}
      {const warnings = $derived(picker.warnings.join(" "))}
      <span class="above accent" role="img" aria-label={warnings} title={warnings}>
        <TriangleAlert size={15} aria-hidden="true" />
      </span>
    {/if}
    <span class="above"><Menu kind="quiet" small label="More for {marine.name}" {items} /></span>
  </div>
  <p class="dim small clip" title={facts}>
    <span data-term="renown" class={{ harm: marine.renown < 0 }}>{marine.renown} Renown</span>
    {#if marine.hp < marine.true_max_hp && picker}· {marine.hp} of {marine.true_max_hp} hp{/if}
    {#if facts}<span data-term={marine.bfg ? "bfg" : marine.class} class={{ spare: picker }}>
        · {facts}
      </span>{/if}
  </p>
  <ul>
    {#each marine.items as item (item.id)}<ItemLine
        {item}
        {picking}
        kind="slot"
        besideFreeSlot={free > 0}
      />{/each}
    {#each { length: free }, place}
      <li class="free">
        {#if canTake}
          <span class="small">{place ? "" : "Give it here"}</span>
        {:else}
          <Menu
            kind="quiet"
            small
            icon={Plus}
            label="Fill a free slot of {marine.name}’s"
            tabindex={place ? -1 : 0}
            items={fillers}
          />
        {/if}
      </li>
    {/each}
  </ul>
</section>

{#if adding}<AddItem to={marine.id} onclose={() => (adding = false)} />{/if}

<style>
  .bearer {
    --line-height: clamp(20px, 3vh, 32px);
    position: relative;
    padding: 1px 5px 5px;
    container: slots / inline-size;
  }
  .bearer[aria-current="true"] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  [aria-current="true"] kbd {
    background: var(--accent);
    color: var(--on-accent);
  }
  .take {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .take:hover {
    background: color-mix(in srgb, var(--accent) 9%, transparent);
  }
  .above {
    position: relative;
    display: flex;
    flex: none;
  }
  .row {
    gap: 5px;
    margin: 0 -3px 0 2px;
  }
  h2 {
    font-size: 15px;
  }
  p {
    margin: -4px 2px 2px;
  }
  ul {
    display: grid;
    gap: 2px;
  }
  .free {
    display: grid;
    place-items: center;
    height: var(--line-height);
    border: 1px dashed var(--edge);
    border-radius: 4px;
    line-height: 1;
  }
  .take ~ ul .free:has(> span) {
    color: var(--dim);
  }
  .take:hover ~ ul .free:has(> span:not(:empty)) {
    border-color: var(--accent);
    color: var(--accent);
  }
  .free > :global(button.bare.small) {
    width: 100%;
    height: 100%;
  }
  @container slots (max-width: 160px) {
    .spare {
      display: none;
    }
  }
</style>
