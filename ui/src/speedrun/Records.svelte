<!-- The leaderboard, the chart of attempts and the best segments. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import PencilLine from "@lucide/svelte/icons/pencil-line";
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { RunFormat } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { saveFile } from "../lib/files";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { go, place } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live } from "../lib/session.svelte";
  import { count } from "../lib/words";
  import Attempts from "./Attempts.svelte";
  import BestSegments from "./BestSegments.svelte";
  import Leaderboard from "./Leaderboard.svelte";
  import ResultForm from "./ResultForm.svelte";
  import RunDetail from "./RunDetail.svelte";

  const pool = $state({ dungeon: null as string | null, everywhere: false });
  const filter = $state({ achievement: null as string | null, party_size: null as number | null });
  const records = live(() => ({ query: "run_records", pool, filter }));
  const own = $derived(records.value?.board.rows.filter((row) => !row.elsewhere) ?? []);
  const chosen = $derived(own.find(({ id }) => id === place.records.records) ?? own[0]);
  let entering = $state(false);
  let segments = $state(false);

  const save = (format: RunFormat) => saveFile("export_runs", { format, pool: $state.snapshot(pool) });

  const exports = $derived<MenuItem[]>([
    { heading: "Every run", label: "LiveSplit splits…", act: () => save("lss") },
    { label: "CSV for a spreadsheet…", act: () => save("csv") },
    ...printItems("Blank scorecard", { print: "blank_scorecard", dungeon: records.value?.dungeon.key }),
  ]);
  const clearFilter = () => (filter.achievement = filter.party_size = null);
</script>

{#if records.value}
  {const { dungeon, dungeons, board } = $derived(records.value)}
  <Screen
    title="Records: {dungeon.name}"
    panes={chosen ? "minmax(0, 1fr) clamp(310px, 24vw, 440px)" : "minmax(0, 1fr)"}
  >
    {#snippet actions()}
      <Menu icon={Download} items={exports}>Export</Menu>
      <Button icon={PencilLine} keys="N" onclick={() => (entering = true)}>Enter a paper run</Button>
    {/snippet}
    <div class="stack board">
      <div class="row wrap">
        {#if dungeons.length > 1}
          <select
            aria-label="Dungeon"
            bind:value={() => dungeon.key, (key) => (clearFilter(), (pool.dungeon = key))}
          >
            {#each dungeons as [key, name] (key)}<option value={key}>{name}</option>{/each}
          </select>
        {/if}
        <select aria-label="Campaigns" bind:value={pool.everywhere}>
          <option value={false}>This campaign</option>
          <option value={true}>All campaigns</option>
        </select>
        <select aria-label="Achievement" bind:value={filter.achievement}>
          <option value={null}>Any achievement</option>
          {#each dungeon.achievements as { key, name } (key)}<option value={key}>{name}</option>{/each}
        </select>
        <select aria-label="Party size" bind:value={filter.party_size}>
          <option value={null}>Any party</option>
          {#each new Set([...board.party_sizes, filter.party_size ?? []].flat()) as size (size)}
            <option value={size}>{count(size, "runner")}</option>
          {/each}
        </select>
      </div>
      {#if board.rows.length}
        <Attempts rows={board.rows} {chosen} />
        <div class="row" role="group" aria-label="Show">
          <Button small keys="L" aria-pressed={!segments} onclick={() => (segments = false)}>
            Leaderboard
          </Button>
          <Button small keys="B" aria-pressed={segments} onclick={() => (segments = true)}>
            Best segments
          </Button>
        </div>
        {#if segments}
          <BestSegments segments={board.best_segments} />
        {:else}
          <Leaderboard rows={board.rows} {chosen} onchoose={({ id }) => go("records", id)} />
        {/if}
      {:else if filter.achievement || filter.party_size}
        <Empty
          icon={Trophy}
          title="Nobody has done that yet"
          text="No run fits these filters. The record is there for the taking."
        >
          <Button onclick={clearFilter}>Show every run</Button>
        </Empty>
      {:else}
        <Empty
          icon={Trophy}
          title="No runs yet"
          text="Time a run here, or enter one that was timed on paper. The lowest score leads."
        >
          <Button kind="primary" keys="S" onclick={() => go("speedrun")}>Set up a run</Button>
        </Empty>
      {/if}
    </div>
    {#if chosen}<section class="stack board" aria-label="Run"><RunDetail id={chosen.id} /></section>{/if}
  </Screen>
  {#if entering}
    <ResultForm
      {dungeon}
      onclose={() => (entering = false)}
      ondone={({ created }) => (clearFilter(), go("records", created.runs?.[0]))}
    />
  {/if}
{/if}

<style>
  .board {
    gap: 14px;
  }
</style>
