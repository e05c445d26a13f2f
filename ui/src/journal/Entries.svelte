<!-- The log under its nights, with the newest at the bottom as in the log panel. -->
<script lang="ts">
  import type { LineKind } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Lines from "../lib/Lines.svelte";
  import { live } from "../lib/session.svelte";
  import { clockTime } from "./words";

  let { night, dive, words }: { night: number | null; dive: number | null; words: string } = $props();
  const PAGE = 100;
  const MOST = 5000;
  const KINDS: [string, LineKind[]][] = [
    ["Every kind", []],
    ["Your lines", ["story", "secret"]],
    ["Milestones", ["milestone"]],
    ["Kills", ["kill"]],
    ["Damage", ["harm"]],
    ["Injuries", ["injury"]],
    ["Deaths", ["death"]],
    ["Renown", ["renown"]],
    ["Rolls", ["roll"]],
    ["Warnings", ["warning"]],
    ["Other changes", ["note"]],
  ];
  let marine = $state<number | null>(null);
  let kind = $state(0);
  let with_undone = $state(false);
  const filter = $derived({ words, marine, kinds: KINDS[kind]?.[1] ?? [], dive, with_undone });
  // Goes back to one page whenever the filter changes.
  let latest = $derived(filter && PAGE);
  const roster = live(() => ({ query: "roster" }));
  const page = live(() => ({ query: "journal", night, filter, latest }));
  const narrowed = $derived(Boolean(words.trim() || marine || kind));
</script>

<div class="row">
  <select aria-label="Marine" bind:value={marine}>
    <option value={null}>Every marine</option>
    {#each roster.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <select aria-label="Kind" bind:value={kind}>
    {#each KINDS as [label], at (label)}<option value={at}>{label}</option>{/each}
  </select>
  <label class="row dim"><input type="checkbox" bind:checked={with_undone} /> Show what was undone</label>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section class="scroll grow" aria-label="Entries" tabindex="0">
  <div class="chapters">
    {#if page.value?.more && latest < MOST}
      <Button kind="quiet" small onclick={() => (latest += 2 * PAGE)}>Show earlier entries</Button>
    {:else if page.value?.more}
      <p class="dim">To go further back, search or choose a night.</p>
    {/if}
    {#each page.value?.chapters ?? [] as chapter, at (at)}
      <div>
        {#if night === null}
          <h3 class="row"><span class="grow clip">{chapter.name}</span>{chapter.day}</h3>
        {/if}
        {#each chapter.entries as entry (entry.id)}
          <div class="entry">
            <time class="dim small" datetime={entry.time}>{clockTime(entry.time)}</time>
            {#if entry.undone}
              <p class="dim"><s>{entry.line.text}</s> <span class="tag">undone</span></p>
            {:else}
              <Lines lines={[entry.line]} fold={narrowed ? 20 : 6} />
            {/if}
          </div>
        {/each}
      </div>
    {:else}
      {#if page.value}
        <p class="dim">{narrowed ? "No entry matches." : "Nothing has happened here yet."}</p>
      {/if}
    {/each}
  </div>
</section>

<style>
  select {
    width: 190px;
  }
  /* Reversed, so that it opens at the bottom and stays put when earlier entries are added. */
  section {
    display: flex;
    flex-direction: column-reverse;
  }
  .chapters {
    flex: none;
    margin-bottom: auto;
  }
  h3 {
    position: sticky;
    top: 0;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--raised);
    white-space: nowrap;
  }
  .entry {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 14px;
    align-items: baseline;
    padding: 6px 10px;
  }
  .entry + .entry {
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
</style>
