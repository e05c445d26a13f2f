<!-- The dive at each stage: not yet prepared, ready to launch, under way and over. -->
<script lang="ts">
  import Radar from "@lucide/svelte/icons/radar";
  import Hint from "../help/Hint.svelte";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { go } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import NewDive from "../loadout/NewDive.svelte";
  import Ready from "./Ready.svelte";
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
    <Report {dive} latest />
    <Hint keys={["debrief"]} />
  </Screen>
{:else if dive}
  <Ready {dive} />
{:else if dive === null}
  <Screen title="Dive">
    <Empty
      icon={Radar}
      title="No dive yet"
      text="Name a dive, pick its squad and equip them. Or have the app set up the squad, the hulk, the mission and the gear."
    >
      <Button keys="Q" onclick={() => send({ command: "mission.quick" })}>Set it all up for me</Button>
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>Prepare a dive</Button>
    </Empty>
  </Screen>
{/if}

{#if creating}<NewDive onclose={() => (creating = false)} />{/if}
