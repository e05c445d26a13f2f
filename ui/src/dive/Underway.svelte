<!-- A dive under way: the squad on the left, and beside it the map, or with none the tables or the fight. -->
<script lang="ts">
  import Hint from "../help/Hint.svelte";
  import { hintsFor } from "../help/hints";
  import type { DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Field from "../lib/Field.svelte";
  import { shortcut } from "../lib/keys";
  import Screen from "../lib/Screen.svelte";
  import { live, session } from "../lib/session.svelte";
  import Forecast from "../odds/Forecast.svelte";
  import Board from "./board/Board.svelte";
  import { hand } from "./board/hand.svelte";
  import MapMenus from "./board/MapMenus.svelte";
  import DiverCard from "./DiverCard.svelte";
  import Encounters from "./Encounters.svelte";
  import Explore from "./Explore.svelte";
  import { choicesFor } from "./fight/choices.svelte";
  import Fight from "./fight/Fight.svelte";
  import Foes from "./fight/Foes.svelte";
  import Order from "./fight/Order.svelte";
  import { liveTurn } from "./fight/turn.svelte";
  import JustNow from "./JustNow.svelte";
  import Loose from "./Loose.svelte";
  import Situation from "./Situation.svelte";
  import Supplies from "./Supplies.svelte";
  import Tools from "./Tools.svelte";

  let { dive }: { dive: DiveView } = $props();
  const map = live(() => ({ query: "dive_map" }));
  const view = $derived(map.value);
  const room = $derived(view ? hand.room(dive, view) : undefined);
  const picks = $derived(choicesFor(session.frame?.campaign?.id, dive));
  const turn = liveTurn(
    () => dive,
    () => picks,
  );
  const stage = $derived(`${dive.id} ${view?.map.id} ${!dive.fight}`);
  let consulting = $state(false);

  $effect(() => {
    if (stage) return () => hand.letGo();
  });
</script>

{#snippet order()}
  <div class="row order">
    <div class="grow"><Order {dive} step={turn.step} onact={(marine) => picks.pickTurn(dive, marine)} /></div>
    {#if dive.fight?.next !== "end"}<Forecast fighting />{/if}
  </div>
{/snippet}

{#snippet briefing()}
  <Field
    label="Briefing"
    rows={3}
    placeholder="The briefing"
    value={dive.briefing}
    save={(briefing) => ({ command: "dive.edit", briefing })}
  />
{/snippet}

<Screen title={dive.name} panes="clamp(290px, {view ? 19 : 22}vw, 380px) 1fr">
  {#snippet actions()}<Supplies {dive} />{/snippet}
  <div class="side">
    <section class="stack scroll squad" aria-label="Squad">
      {#each dive.squad as diver, at (diver.sheet.id)}
        <DiverCard
          {diver}
          {dive}
          number={at + 1}
          acting={turn.step === diver.sheet.id}
          onact={() => picks.pickTurn(dive, diver.sheet.id)}
        />
      {/each}
    </section>
    {#if view}
      <div class="stack scroll others">
        {#if dive.fight}<Foes {dive} fight={dive.fight} {turn} />{/if}
        <Situation {dive} narrow />
        <Loose {dive} />
      </div>
    {/if}
    {#if view !== undefined}<Hint keys={hintsFor(dive, !!view, room)} />{/if}
  </div>
  <div class="work">
    <div class="row wrap tools">
      <Tools {dive} {room} />
      {#if view}
        <span class="grow"></span>
        <Button
          small
          kind="quiet"
          title="The encounter table and the briefing (Shift+T)"
          onclick={() => (consulting = true)}
          {@attach shortcut("Shift+T")}
        >
          Tables
        </Button>
        <MapMenus {dive} {view} />
      {/if}
    </div>
    {#if view}
      <JustNow roomy={!dive.fight} />
      <Board {dive} {view} {turn} heading={dive.fight ? order : undefined} />
    {:else if view === null}
      <div class="stack scroll grow middle">
        {#if dive.fight}
          {@render order()}
          <Foes {dive} fight={dive.fight} {turn} />
          <Loose {dive} />
        {:else}
          <Encounters {dive} />
          <Loose {dive} />
          {@render briefing()}
        {/if}
      </div>
      <!-- Below the work, so that nothing there moves when a hazard or an omen comes. -->
      <Situation {dive} />
    {:else}
      <div class="grow"></div>
    {/if}
    {#if dive.fight}<Fight {dive} fight={dive.fight} {turn} underMap={!!view} />
    {:else}<Explore {dive} view={view ?? undefined} />{/if}
  </div>
</Screen>

{#if consulting}
  <Dialog title="Tables" width={640} onclose={() => (consulting = false)}>
    <!-- The briefing would take the focus, and with it the next key. -->
    <div data-first tabindex="-1"><Encounters {dive} /></div>
    {@render briefing()}
    {#if view?.map.notes}<p class="dim notes"><strong>For the GM.</strong> {view.map.notes}</p>{/if}
  </Dialog>
{/if}

<style>
  div.side:not(dialog),
  div.work:not(dialog) {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .squad {
    flex: 0 1 auto;
    gap: 6px;
    padding: 8px;
  }
  .others {
    position: relative;
    flex: 1 0 0;
    gap: 6px;
    padding: 0 8px 8px;
  }
  .others:has(:global(*)) {
    min-height: 110px;
  }
  .side > :global(aside) {
    margin: auto 8px 8px;
  }
  .tools {
    gap: 5px;
    padding: 7px 12px 4px;
  }
  .middle {
    position: relative;
    padding: 6px 12px 10px;
  }
  .order {
    align-items: start;
  }
  [data-first] {
    outline: none;
  }
  .notes {
    white-space: pre-line;
  }
</style>
