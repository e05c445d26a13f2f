<!-- Who runs and how they begin. It opens with the last party, ready to go again. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Printer from "@lucide/svelte/icons/printer";
  import { untrack } from "svelte";
  import type { RunView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu from "../lib/Menu.svelte";
  import { printItems } from "../lib/print";
  import Problem from "../lib/Problem.svelte";
  import Screen from "../lib/Screen.svelte";
  import { attempt, live, send } from "../lib/session.svelte";
  import { count, messageOf } from "../lib/words";
  import { audience } from "../players/audience.svelte";
  import { rowOf, runnersOf } from "./party";
  import RunnerRows from "./RunnerRows.svelte";

  let { last, onback }: { last: RunView | null; onback: () => void } = $props();
  const dungeons = live(() => ({ query: "dungeons" }));
  const before = untrack(() => last);
  let chosen = $state(before?.dungeon.key);
  let rows = $state(before?.card.summary.runners.map(rowOf) ?? []);
  let ticked = $state(before?.card.began ?? []);
  let problem = $state<string>();
  const dungeon = $derived(dungeons.value?.find(({ key }) => key === chosen) ?? dungeons.value?.[0]);

  const key = $derived(dungeon?.key);
  /** The seconds left of a countdown. */
  let left = $state<number>();

  // The players' title card is this dungeon's.
  $effect(() => {
    const setting_up = key;
    if (!setting_up) return;
    untrack(() => void send({ command: "prefer", setting_up }));
    return () => void send({ command: "prefer", setting_up: "" });
  });
  $effect(() => {
    const seconds = left;
    if (seconds === undefined) return;
    const timer = setTimeout(() => (seconds > 1 ? (left = seconds - 1) : start()), 1000);
    return () => clearTimeout(timer);
  });

  async function countDown() {
    try {
      runnersOf(rows);
      left = left === undefined && (await send({ command: "run.count_down" })) ? 3 : undefined;
    } catch (error) {
      problem = messageOf(error);
    }
  }

  async function start() {
    left = undefined;
    if (!dungeon) return;
    const began = dungeon.beginnings.map(({ key }) => key).filter((key) => ticked.includes(key));
    try {
      const runners = runnersOf(rows);
      problem = (await attempt({ command: "run.start", dungeon: dungeon.key, runners, began })).error;
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

{#if dungeon}
  <Screen title="Speedrun" panes="minmax(0, 1fr) clamp(300px, 24vw, 440px)">
    {#snippet actions()}
      {#if last}<Button kind="quiet" onclick={onback}>Last result</Button>{/if}
      <Menu
        icon={Printer}
        items={printItems("For a table without a laptop", { print: "blank_scorecard", dungeon: dungeon.key })}
      >
        Blank scorecard
      </Menu>
    {/snippet}
    <div class="stack form">
      {#if dungeons.value && dungeons.value.length > 1}
        <label>
          Dungeon
          <select bind:value={() => dungeon.key, (key) => (chosen = key)}>
            {#each dungeons.value as { key, name } (key)}<option value={key}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      <div class="stack">
        <h2>{dungeon.name}</h2>
        <p class="dim">{dungeon.text}</p>
        <p>
          <strong>{dungeon.goal}</strong>
          The score is real time plus {count(dungeon.turn_minutes, "minute")} for each turn, and the lowest wins.
          A room, a fight and a search each cost a turn.
        </p>
      </div>
      <div class="stack">
        <RunnerRows bind:rows />
        <p class="dim small">Use any system. Class and hp can be left empty.</p>
      </div>
      {#if dungeon.beginnings.length}
        <fieldset class="stack">
          <legend>They begin with</legend>
          {#each dungeon.beginnings as { key, name } (key)}
            <label class="row"><input type="checkbox" value={key} bind:group={ticked} />{name}</label>
          {/each}
        </fieldset>
      {/if}
      <Problem text={problem} />
      <div class="row wrap">
        <Button kind="primary" icon={Play} keys="Ctrl+Enter" onclick={start}>Start the clock</Button>
        {#if audience.window || audience.sharing}
          <Button keys="Ctrl+Shift+Enter" onclick={countDown}>
            {left ? `Starts in ${left}. Call it off` : "Count down from 3"}
          </Button>
        {/if}
      </div>
    </div>
    <section class="stack" aria-label="Achievements">
      <h3 data-term="achievement">Achievements</h3>
      {#each dungeon.achievements as { key, name, text } (key)}
        <p><strong>{name}</strong><br /><span class="dim small">{text}</span></p>
      {/each}
      <p class="dim small">{dungeon.credit}</p>
    </section>
  </Screen>
{/if}

<style>
  .form {
    gap: 20px;
  }
  .form > * {
    max-width: 640px;
  }
  h2 {
    font-size: 28px;
  }
  legend {
    margin-bottom: 8px;
  }
</style>
