<!-- The dive between fights. -->
<script lang="ts">
  import type { DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Field from "../lib/Field.svelte";
  import Form from "../lib/Form.svelte";
  import { live, send } from "../lib/session.svelte";
  import { wholeNumber } from "../lib/words";
  import DiveMap from "../maps/DiveMap.svelte";
  import PlayArea from "./PlayArea.svelte";
  import Encounters from "./Encounters.svelte";
  import Loose from "./Loose.svelte";

  let { dive }: { dive: DiveView } = $props();
  const map = live(() => ({ query: "dive_map" }));
  const here = $derived(dive.pending.find(({ foe, turns }) => foe && turns === 0));
  const wiped = $derived(!dive.squad.some(({ sheet }) => sheet.status === "active"));
  let renown = $state<string>();
  let objective_met = $state(false);
  const debrief = () => ((renown = String(dive.renown)), (objective_met = dive.renown > 0));
  const passTurn = () => send({ command: "hulk.turn" });
</script>

<PlayArea {dive}>
  {#if map.value}<DiveMap {dive} view={map.value} />{/if}
  <Encounters {dive} />
  <Loose {dive} />
  <Field
    label="Briefing"
    rows={3}
    placeholder="The briefing"
    value={dive.briefing}
    save={(briefing) => ({ command: "dive.edit", briefing })}
  />
  {#snippet actions()}
    <Button kind={wiped ? "primary" : "plain"} keys={wiped ? "Space" : "D"} onclick={debrief}>Debrief</Button>
    <span class="grow"></span>
    {#if here && !wiped}
      <Button keys="T" onclick={passTurn}>Next turn</Button>
      <Button kind="primary" keys="Space" onclick={() => send({ command: "fight.start", pending: here.id })}>
        Fight: {here.name}
      </Button>
    {:else if !wiped}
      <Button kind="primary" keys="Space" onclick={passTurn}>Next exploration turn</Button>
    {/if}
  {/snippet}
</PlayArea>

{#if renown !== undefined}
  <Dialog title="Debrief" onclose={() => (renown = undefined)}>
    <Form
      action="End the dive"
      command={() => ({
        command: "dive.debrief",
        renown: wholeNumber("The Renown", renown ?? ""),
        objective_met,
      })}
    >
      <p>Named enemies slain: <strong>{dive.named_slain.join(", ") || "none"}</strong></p>
      <p>Relics carried out: <strong>{dive.relics.join(", ") || "none"}</strong></p>
      <label>Renown for each survivor <input bind:value={renown} /></label>
      <label class="row">
        <input type="checkbox" bind:checked={objective_met} /> The objective was met, so each survivor is due a
        level
      </label>
      <p class="dim">Gear goes back, and survivors heal to full hp. Treatment and levels come next.</p>
    </Form>
  </Dialog>
{/if}
