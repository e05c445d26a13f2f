<!-- All that there is to know of the item under the pointer or the cursor, and what can be done to it. -->
<script lang="ts">
  import WeaponNumbers from "../gear/WeaponNumbers.svelte";
  import type { ItemCard } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import Pips from "../lib/Pips.svelte";
  import Code from "./Code.svelte";
  import type { Picking } from "./picking.svelte";
  import { isCarried, isItem } from "./wares";

  let { picking, menuOf }: { picking: Picking; menuOf: (item: ItemCard) => MenuItem[] } = $props();
  const { shown } = $derived(picking);
</script>

<section class="panel" aria-label="The item in full">
  {#if isItem(shown)}
    {const item = $derived(shown)}
    <div class="row head">
      <Code code={item.code} lit={item === picking.chosen} />
      <h2 class="clip" title={item.name}>{item.name}</h2>
      {#if item.supply}<Pips value={item.charges} max={item.capacity} unit={item.supply} />{/if}
      {#if item.relic}<span data-term="relic" class="tag accent">Relic</span>{/if}
      <span class="grow"></span>
      {#if isCarried(item)}
        <Button small kind="quiet" onclick={() => (picking.choose(item.id), picking.give("armory"))}>
          Put back
        </Button>
      {/if}
      <Button small kind="quiet" onclick={() => (picking.choose(item.id), picking.beginSwap())}>Swap</Button>
      <Menu kind="quiet" small label="Move or change: {item.name}" items={menuOf(item)} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text is scrolled from the keyboard) -->
    <div class="scroll small text" tabindex="0">
      {#if item.weapon}<WeaponNumbers weapon={item.weapon} inline />{/if}
      <p>{item.weapon?.rules.join(" ") ?? item.text}</p>
    </div>
  {:else if shown}
    <div class="row head"><h2>{shown.name}</h2></div>
    <p class="small">There is always another of these to be had.</p>
  {:else}
    <dl class="small scroll">
      <dt>Give</dt>
      <dd>Press <kbd>F</kbd>, then type each item’s code or name and a marine’s number.</dd>
      <dt>Swap</dt>
      <dd>Click an item, then the arrows on a slot. Or one, <kbd>=</kbd>, another, <kbd>Enter</kbd>.</dd>
      <dt>Browse</dt>
      <dd>Point at an item, or use the arrow keys. <kbd>0</kbd> puts one back.</dd>
    </dl>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 2px 4px 3px 8px;
    container-type: size;
  }
  .head {
    flex: none;
    gap: 6px;
    height: 26px;
  }
  h2 {
    font-size: 15px;
  }
  .text {
    outline-offset: -1px;
    line-height: 1.3;
  }
  /* With few lines to spare, the words run on from the numbers. */
  @container (max-height: 95px) {
    .text > :global(.numbers) {
      display: inline-flex;
      margin-right: 6px;
    }
    .text p {
      display: inline;
    }
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1px 10px;
    margin: auto 0;
    color: var(--dim);
  }
  dt {
    color: var(--text);
    font-weight: 500;
  }
</style>
