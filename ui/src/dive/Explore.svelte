<!-- The next action between fights. -->
<script lang="ts">
  import type { DiveMap, DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { send } from "../lib/session.svelte";
  import { wholeNumber } from "../lib/words";
  import ActionBar from "./ActionBar.svelte";
  import { hand } from "./board/hand.svelte";
  import Room from "./board/Room.svelte";
  import Walking from "./board/Walking.svelte";
  import { wayIn } from "./board/wayIn";

  let { dive, view }: { dive: DiveView; view?: DiveMap } = $props();
  const here = $derived(dive.pending.find(({ foe, turns }) => foe && turns === 0));
  const wiped = $derived(!dive.squad.some(({ sheet }) => sheet.status === "active"));
  const entry = $derived(view && !dive.board ? wayIn(view.map) : undefined);
  let renown = $state<string>();
  let objective_met = $state(false);
  const debrief = () => ((renown = String(dive.renown)), (objective_met = dive.renown > 0));
  const passTurn = () => send({ command: "hulk.turn" });
</script>

{#snippet room()}{#if view}<Room {dive} {view} />{/if}{/snippet}

<ActionBar underMap={!!view} choices={room}>
  <Button
    data-term="debrief"
    kind={wiped ? "primary" : "plain"}
    keys={wiped ? "Space" : "D"}
    onclick={debrief}
  >
    Debrief
  </Button>
  {#if view}<Walking {dive} {view} />{/if}
  <span class="grow"></span>
  {#if here && !wiped}
    <Button data-term="turn" keys="T" onclick={passTurn}>Next turn</Button>
    <Button kind="primary" keys="Space" onclick={() => send({ command: "fight.start", pending: here.id })}>
      Fight: {here.name}
    </Button>
  {:else if entry && !wiped}
    <Button keys="T" data-term="turn" onclick={passTurn}>Next turn</Button>
    <Button kind="primary" keys="Space" onclick={() => hand.walk(dive, entry.id)}>Come aboard</Button>
  {:else if !wiped}
    <Button kind="primary" keys="Space" data-term="turn" onclick={passTurn}>
      {view ? "Next turn" : "Next exploration turn"}
    </Button>
  {/if}
</ActionBar>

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
      <p data-term="named">Named enemies slain: <strong>{dive.named_slain.join(", ") || "none"}</strong></p>
      <p data-term="relic">Relics carried out: <strong>{dive.relics.join(", ") || "none"}</strong></p>
      <label data-term="renown">Renown for each survivor <input bind:value={renown} /></label>
      <label class="row">
        <input type="checkbox" bind:checked={objective_met} /> The objective was met, so each survivor is due a
        level
      </label>
      <p class="dim">Gear goes back, and survivors heal to full hp. Treatment and levels come next.</p>
    </Form>
  </Dialog>
{/if}
