<!-- A dive under way: the squad, the hulk, the fight if there is one, and the dice as they fell. -->
<script lang="ts">
  import type { Drawing, News, PublicBoard, PublicDive } from "../../lib/bindings";
  import Backdrop from "./art/Backdrop.svelte";
  import Dice from "./Dice.svelte";
  import Foes from "./Foes.svelte";
  import Header from "./Header.svelte";
  import Order from "./Order.svelte";
  import Plan from "./Plan.svelte";
  import Squad from "./Squad.svelte";

  interface Props {
    dive: PublicDive;
    board: PublicBoard | null;
    drawing: Drawing | null;
    news: News;
    fresh?: News;
  }

  let { dive, board, drawing, news, fresh }: Props = $props();
  const { fight, squad } = $derived(dive);
</script>

<Header {dive} />
<div class={["dive", { alone: !board && !fight }]}>
  <Squad marines={squad} layout={board || fight ? "column" : "wall"} order={fight?.order} {fresh} />
  <div class="action">
    {#if fight}<Order {fight} />{/if}
    {#if board || fight}
      <div class={["field", { both: board && fight }]}>
        {#if board && drawing}<Plan {board} {drawing} {fresh} />{/if}
        {#if fight}<Foes {fight} narrow={board !== null} />{/if}
      </div>
    {:else}
      <Backdrop />
    {/if}
    <Dice {news} rolling={fresh !== undefined} />
  </div>
</div>

<style>
  .dive {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 26% minmax(0, 1fr);
    gap: 0.5em 0.7em;
    min-height: 0;
  }
  .alone {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .action {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }
  .field {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
    min-height: 0;
  }
  .both {
    grid-template-columns: minmax(0, 1fr) 24%;
  }
  @container stage (aspect-ratio < 1) {
    .dive:not(.alone) {
      grid-template: 22% minmax(0, 1fr) / minmax(0, 1fr);
    }
    .both {
      grid-template: minmax(0, 1fr) 18% / minmax(0, 1fr);
    }
  }
</style>
