<!-- The dive at each stage: not yet prepared, ready to launch, under way and over. -->
<script lang="ts">
  import Radar from "@lucide/svelte/icons/radar";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { go } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import { count } from "../lib/words";
  import NewDive from "../loadout/NewDive.svelte";
  import Report from "./Report.svelte";
  import Underway from "./Underway.svelte";

  const view = live(() => ({ query: "dive", dive: null }));
  const dive = $derived(view.value);
  let creating = $state(false);
</script>

{#if dive?.stage === "underway"}
  <Underway {dive} />
{:else if dive?.stage === "over"}
  <Screen title="Debrief: {dive.name}">
    {#snippet actions()}
      <Button keys="N" onclick={() => (creating = true)}>Prepare the next dive</Button>
      <Button kind="primary" keys="B" onclick={() => go("between")}>Between dives</Button>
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
