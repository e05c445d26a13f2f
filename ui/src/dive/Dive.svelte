<!-- The whole dive on one screen: the squad on the left, and the hulk or the fight beside it. -->
<script lang="ts">
  import Radar from "@lucide/svelte/icons/radar";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { go } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send, session } from "../lib/session.svelte";
  import { count } from "../lib/words";
  import NewDive from "../loadout/NewDive.svelte";
  import DiverCard from "./DiverCard.svelte";
  import Explore from "./Explore.svelte";
  import { choicesFor } from "./fight/choices.svelte";
  import Fight from "./fight/Fight.svelte";
  import Report from "./Report.svelte";

  import Supplies from "./Supplies.svelte";

  const view = live(() => ({ query: "dive", dive: null }));
  const dive = $derived(view.value);
  const choices = $derived(dive && choicesFor(session.frame?.campaign?.id, dive));
  const step = $derived(dive && choices?.step(dive));
  let creating = $state(false);
</script>

{#if dive?.stage === "underway"}
  <Screen title={dive.name} panes="clamp(290px, 22vw, 380px) 1fr">
    {#snippet actions()}<Supplies {dive} />{/snippet}
    <section class="stack squad" aria-label="Squad">
      {#each dive.squad as diver, at (diver.sheet.id)}
        <DiverCard
          {diver}
          {dive}
          number={at + 1}
          acting={step === diver.sheet.id}
          onact={() => choices?.pickTurn(dive, diver.sheet.id)}
        />
      {/each}
    </section>
    <div class="work">
      {#if dive.fight && choices}<Fight {dive} fight={dive.fight} picks={choices} />
      {:else}
        <Explore {dive} />
      {/if}
    </div>
  </Screen>
{:else if dive?.stage === "over"}
  <Screen title="Debrief: {dive.name}">
    {#snippet actions()}
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>Prepare the next dive</Button>
    {/snippet}
    <Report {dive} downtime />
  </Screen>
{:else if dive}
  <Screen title={dive.name}>
    <Empty
      icon={Radar}
      title="Ready to launch"
      text="{count(dive.squad.length, 'marine')}, with {dive.supplies
        .map(({ amount, name }) => `${amount} ${name}`)
        .join(' and ')}. After launch, Renown spent on Ordinance does not come back."
    >
      <Button onclick={() => go("loadout")}>Back to the loadout</Button>
      <Button kind="primary" keys="Space" onclick={() => send({ command: "dive.launch" })}>Launch</Button>
    </Empty>
  </Screen>
{:else if dive === null}
  <Screen title="Dive">
    <Empty
      icon={Radar}
      title="No dive yet"
      text="Name a dive, pick its squad and equip them. Then launch it and run it from here."
    >
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>Prepare a dive</Button>
    </Empty>
  </Screen>
{/if}

{#if creating}<NewDive onclose={() => (creating = false)} />{/if}

<style>
  section.squad[aria-label] {
    gap: 6px;
    padding: 8px;
  }
  div.work:not(dialog) {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
</style>
