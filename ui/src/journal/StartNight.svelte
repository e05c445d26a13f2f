<script lang="ts">
  import type { NightPlan } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { ask } from "../lib/shell";
  import { toast } from "../lib/toasts.svelte";
  import { count } from "../lib/words";
  import { clockTime, names } from "./words";

  let { onclose }: { onclose: () => void } = $props();
  let plan = $state<NightPlan>();
  let title = $state("");
  let others = $state("");
  let reachBack = $state(false);

  ask({ query: "night_plan" }).then(
    (answer) => (plan = answer),
    (error) => (toast(String(error), "error"), onclose()),
  );

  function start({ day, players, earlier }: NightPlan) {
    const came = [...players.filter(([, here]) => here).map(([name]) => name), ...names(others)];
    return {
      command: "night.start",
      date: day,
      title,
      came,
      from: reachBack ? earlier?.from : null,
    } as const;
  }
</script>

{#if plan}
  <Dialog title="Night {plan.number}" width={540} {onclose}>
    <Form action="Start the night" command={() => start(plan as NightPlan)} ondone={onclose}>
      {#if plan.players.length}
        <fieldset>
          <legend>Who came</legend>
          <div class="players scroll">
            {#each plan.players as player (player[0])}
              <label class="row">
                <input type="checkbox" bind:checked={player[1]} /><span class="clip">{player[0]}</span>
              </label>
            {/each}
          </div>
        </fieldset>
      {/if}
      <label>
        {plan.players.length ? "Anyone else" : "Who came"}
        <input bind:value={others} placeholder="Names, with commas between" />
      </label>
      <div class="row">
        <label class="grow">Title <input bind:value={title} placeholder="It can wait until the end" /></label>
        <label class="date">Date <input bind:value={plan.day} /></label>
      </div>
      {#if plan.earlier}
        <label class="row">
          <input type="checkbox" bind:checked={reachBack} />
          We have already begun: take in the {count(plan.earlier.entries, "log entry", "log entries")} since
          {clockTime(plan.earlier.since)}
        </label>
      {/if}
    </Form>
  </Dialog>
{/if}

<style>
  .players {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px 14px;
    max-height: 200px;
    padding: 6px 3px 3px;
  }
  .date {
    width: 180px;
  }
</style>
