<!-- What can happen to the chosen creatures and runners. -->
<script lang="ts">
  import type { CreatureFate, HarmCause, RunView, TowerCreature } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { send } from "../lib/session.svelte";
  import { count, wholeNumber } from "../lib/words";
  import EditCreature from "./EditCreature.svelte";
  import EditRunner from "./EditRunner.svelte";

  interface Props {
    run: RunView;
    creatures: TowerCreature[];
    runners: number[];
    onall: () => void;
    /** Called once a creature's fate is decided, so that the next can be chosen. */
    onfate: () => void;
  }

  const CAUSES: Record<HarmCause, { short: string; long: string; next: HarmCause }> = {
    attack: { short: "attack", long: "An attack or a targeted spell, which is a fight", next: "indirect" },
    indirect: { short: "mishap", long: "Something indirect: a fire, a fall, an ally", next: "trap" },
    trap: { short: "trap", long: "A trap that a runner set off", next: "npc_trap" },
    npc_trap: { short: "NPC’s trap", long: "A trap that an NPC set off", next: "attack" },
  };

  let { run, creatures, runners, onall, onfate }: Props = $props();
  const party = $derived(run.card.summary.runners);
  const victims = $derived({ runners, creatures: creatures.map(({ key }) => key) });
  const names = $derived(
    [...creatures, ...party.filter((_, place) => runners.includes(place))].map(({ name }) => name),
  );
  const who = $derived(names.length > 2 ? count(names.length, "target") : names.join(" and "));
  let cause = $state<HarmCause>("attack");
  let open = $state<"hurt" | "heal" | "edit" | "join">();
  let amount = $state("");
  const close = () => (open = undefined);

  /** The chosen whose fate this would change. */
  function changed(fate: CreatureFate) {
    const mortal = fate === "dead" || fate === "present";
    return {
      runners: mortal ? runners.filter((place) => party[place]?.dead !== (fate === "dead")) : [],
      creatures: creatures.filter((creature) => creature.fate !== fate).map(({ key }) => key),
    };
  }

  const changesNothing = (fate: CreatureFate) =>
    !changed(fate).runners.length && !changed(fate).creatures.length;

  async function setFate(fate: CreatureFate) {
    const done = onfate;
    const command = { command: "run.fate", victims: changed(fate), fate, cause } as const;
    cause = "attack";
    if ((await send(command)) && fate !== "present") done();
  }

  function askAmount(what: "hurt" | "heal") {
    open = what;
    amount = "";
  }

  const more = $derived<MenuItem[]>(
    [
      names.length > 0 && { label: "Heal…", keys: "H", act: () => askAmount("heal") },
      !changesNothing("disposed") && {
        label: "Captured or otherwise disposed of",
        keys: "D",
        act: () => setFate("disposed"),
      },
      !changesNothing("present") && { label: "Back in play", keys: "B", act: () => setFate("present") },
      names.length === 1 && {
        label: `Edit${creatures.length ? " or move" : ""} ${who}…`,
        keys: "E",
        act: () => (open = "edit"),
      },
      { label: "Add a late runner…", keys: "A", act: () => (open = "join") },
    ].filter((item) => item !== false),
  );
</script>

<div class="row wrap">
  <kbd class="dim" title="Choose with the up and down arrows. Shift and a click chooses several.">↑↓</kbd>
  <Button small kind="quiet" keys="A" onclick={onall}>All</Button>
  <Button small keys="H" disabled={!names.length} onclick={() => askAmount("hurt")}>Hurt</Button>
  <Button small keys="K" disabled={changesNothing("dead")} onclick={() => setFate("dead")}>Dead</Button>
  <Button small keys="Y" disabled={changesNothing("friendly")} onclick={() => setFate("friendly")}>
    Friendly
  </Button>
  <Button small keys="L" disabled={changesNothing("fled")} onclick={() => setFate("fled")}>Fled</Button>
  <Menu small kind="quiet" keys="M" label="More for the chosen" items={more} />
  <Button
    small
    kind="quiet"
    keys="C"
    data-repeats
    data-term="cause"
    data-tip={CAUSES[cause].long}
    aria-pressed={cause !== "attack"}
    onclick={() => (cause = CAUSES[cause].next)}
  >
    Cause: {CAUSES[cause].short}
  </Button>
</div>

{#if open === "hurt" || open === "heal"}
  {const hurting = $derived(open === "hurt")}
  <Dialog title="{hurting ? 'Hurt' : 'Heal'} {who}" width={400} onclose={close}>
    <Form
      action={hurting ? "Hurt" : "Heal"}
      command={() =>
        hurting
          ? { command: "run.hurt", victims, amount: wholeNumber("The damage", amount), cause }
          : { command: "run.heal", victims, amount: wholeNumber("The healing", amount) }}
      ondone={() => (close(), (cause = "attack"))}
    >
      <label>{hurting ? "Damage" : "Hp"} <input inputmode="numeric" bind:value={amount} /></label>
      {#if hurting}
        <fieldset class="stack">
          <legend class="unseen">Cause</legend>
          {#each Object.entries(CAUSES) as [value, { long }] (value)}
            <label class="row"><input type="radio" name="cause" {value} bind:group={cause} />{long}</label>
          {/each}
        </fieldset>
      {/if}
    </Form>
  </Dialog>
{:else if open === "edit" && creatures[0]}
  <EditCreature creature={creatures[0]} rooms={run.tower.rooms} onclose={close} />
{:else if open}
  <EditRunner {party} place={open === "edit" ? runners[0] : undefined} onclose={close} />
{/if}

<style>
  .wrap {
    gap: 4px;
  }
  fieldset {
    gap: 4px;
  }
</style>
