<!-- Enters a run that was timed on paper or, given a card, corrects that run. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Command, Dungeon, Outcome, RunCard } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { wholeNumber } from "../lib/words";
  import { rowOf, runnersOf } from "./party";
  import RunnerRows from "./RunnerRows.svelte";
  import { isoDay } from "./words";

  interface Props {
    dungeon: Dungeon;
    card?: RunCard;
    onclose: () => void;
    ondone?: (outcome: Outcome) => void;
  }

  let { dungeon, card, onclose, ondone }: Props = $props();
  const typed = $state(
    untrack(() => ({
      time: card?.summary.real ?? "",
      turns: String(card?.summary.turns ?? ""),
      date: isoDay(card?.summary.started_ms ?? Date.now()),
      rows: card?.summary.runners.map(rowOf) ?? [],
      earned: card?.badges.filter(({ standing }) => standing === "earned").map(({ key }) => key) ?? [],
      splits: dungeon.rooms.map(({ key, name }) => {
        const split = card?.splits.find(({ room }) => room === key);
        return { room: key, name, time: split?.real ?? "", turns: String(split?.turns ?? "") };
      }),
    })),
  );

  function command(): Command {
    const { time, date, earned } = typed;
    const splits = typed.splits
      .filter((split) => (split.time + split.turns).trim())
      .map(({ room, name, time, turns }) => ({
        room,
        time,
        turns: wholeNumber(`The turn at ${name}`, turns),
      }));
    const turns = wholeNumber("“Turns”", typed.turns);
    const result = { time, turns, runners: runnersOf(typed.rows), earned, splits };
    if (card) return { command: "run.correct", run: card.summary.id, date, result };
    return { command: "run.record", dungeon: dungeon.key, date, result };
  }
</script>

<Dialog title={card ? "Correct the run" : "A run timed on paper"} width={760} {onclose}>
  <Form
    action={card ? "Save, marked as edited" : "Enter the run"}
    {command}
    ondone={(outcome) => (ondone?.(outcome), onclose())}
  >
    <div class="columns">
      <div class="stack">
        <div class="three">
          <label>Real time <input placeholder="12:34" bind:value={typed.time} /></label>
          <label>Turns <input inputmode="numeric" bind:value={typed.turns} /></label>
          <label>Date <input bind:value={typed.date} /></label>
        </div>
        <RunnerRows bind:rows={typed.rows} />
      </div>
      <fieldset class="splits">
        <legend class="unseen">Splits</legend>
        <span class="caption">Splits, if any</span><span class="caption">Time</span><span class="caption">
          Turn
        </span>
        {#each typed.splits as split (split.room)}
          <span class="clip">{split.name}</span>
          <input aria-label="Time at {split.name}" bind:value={split.time} />
          <input aria-label="Turn at {split.name}" inputmode="numeric" bind:value={split.turns} />
        {/each}
      </fieldset>
    </div>
    {#if dungeon.achievements.length}
      <fieldset>
        <legend>Achievements earned</legend>
        <div class="earned">
          {#each dungeon.achievements as { key, name, text } (key)}
            <label class="row" title={text}>
              <input type="checkbox" value={key} bind:group={typed.earned} />{name}
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
  </Form>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 270px;
    gap: 24px;
    align-items: start;
  }
  .three,
  .splits,
  .earned {
    display: grid;
    gap: 6px;
  }
  .three {
    grid-template-columns: 3fr 2fr 3fr;
  }
  .splits {
    grid-template-columns: minmax(0, 1fr) 80px 52px;
    align-items: center;
  }
  .earned {
    grid-template-columns: repeat(4, 1fr);
    padding-top: 6px;
  }
</style>
