<!-- Enough of a finding to answer the question without leaving the screen. -->
<script lang="ts">
  import Lines from "../lib/Lines.svelte";
  import Pips from "../lib/Pips.svelte";
  import { live } from "../lib/session.svelte";
  import Markdown from "../notes/Markdown.svelte";
  import type { Choice } from "./choices";

  let { choice, linked, onleave }: { choice: Choice; linked: boolean; onleave: () => void } = $props();
  const target = $derived(choice.target);
  const noteId = $derived(target?.kind === "note" ? target.id : 0);
  const marineId = $derived(target?.kind === "marine" ? target.id : 0);
  const note = live(() => ({ query: "note", note: noteId }));
  const sheet = live(() => ({ query: "sheet", marine: marineId }));
  const tables = live(() => ({ query: "tables" }));
  const table = $derived(tables.value?.find(({ name }) => target?.kind === "table" && name === target.id));
</script>

{#if choice.entry}
  <p class="caption">
    {new Date(choice.entry.time).toLocaleString([], { dateStyle: "long", timeStyle: "short" })}
  </p>
  <Lines lines={[choice.entry.line]} />
{:else}
  <div>
    <p class="caption">{choice.source}</p>
    <h2>{choice.title}</h2>
  </div>
  {#if sheet.value?.id === marineId}
    {const marine = $derived(sheet.value)}
    <p class="row"><Pips value={marine.hp} max={marine.max_hp} /> {marine.hp} of {marine.max_hp} hp</p>
    <p>{[...marine.stats.map(({ name, now }) => `${name} ${now}`), `Renown ${marine.renown}`].join(" · ")}</p>
    <p class="dim">
      {[marine.bfg ?? [], marine.items]
        .flat()
        .map(({ name }) => name)
        .join(" · ")}
    </p>
  {/if}
  {#if noteId}
    {#if note.value?.id === noteId}<Markdown nodes={note.value.nodes} {linked} {onleave} />{/if}
  {:else if choice.text}
    <p class="text">{choice.text}</p>
  {/if}
  {#if table}
    <dl>
      {#each table.rows.slice(0, 100) as { key, totals, name, text } (key)}
        <dt class="accent">{[...new Set(totals)].join("–")}</dt>
        <dd><strong>{name}</strong> <span class="dim small">{text}</span></dd>
      {/each}
    </dl>
    {#if table.rows.length > 100}<p class="dim">And {table.rows.length - 100} more rows.</p>{/if}
  {/if}
{/if}

<style>
  .text {
    white-space: pre-line;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 10px;
  }
  dt {
    text-align: right;
  }
</style>
