<!-- One page of a table's rows. A long table gets a search and buttons to turn the page. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";
  import type { BrewRow, BrewTable } from "../lib/bindings";
  import Button from "../lib/Button.svelte";

  interface Props {
    table: BrewTable;
    search: string;
    from: number;
    /** The total that was rolled. */
    total?: number;
    tag: (row: BrewRow) => string;
    /** The buttons at the end of a row. */
    actions?: Snippet<[BrewRow]>;
  }

  let { table, search = $bindable(), from = $bindable(), total, tag, actions }: Props = $props();
  const end = $derived(table.from + table.rows.length);
  const isHit = ({ totals }: BrewRow) =>
    total !== undefined && totals !== null && totals[0] <= total && total <= totals[1];
  /** A long row's name is only the start of its text. */
  const isAbridged = ({ form }: BrewRow) =>
    form.name.endsWith("…") && form.text.startsWith(form.name.slice(0, -1));
</script>

{#if search || table.found > table.page}
  <div class="row">
    <input
      class="grow"
      aria-label="Find a row"
      placeholder="Find a row, by its words or its roll"
      bind:value={search}
      oninput={() => (from = 0)}
    />
    <span class="dim small">{table.found ? `${table.from + 1}–${end} of ${table.found}` : "None found"}</span>
    <Button
      icon={ChevronLeft}
      data-repeats
      label="Earlier rows"
      disabled={table.from === 0}
      onclick={() => (from = table.from - table.page)}
    />
    <Button
      icon={ChevronRight}
      data-repeats
      label="Later rows"
      disabled={end >= table.found}
      onclick={() => (from = end)}
    />
  </div>
{/if}
<table>
  <tbody>
    {#each table.rows as row (row.key)}
      <tr class={{ hit: isHit(row) }}>
        <th class="accent" scope="row">{row.form.rolls || "–"}</th>
        <td>
          {#if !isAbridged(row)}<span class={["name", { title: row.summary || table.authorship !== "own" }]}>
              {row.form.name}
            </span>{/if}
          {#if tag(row)}<span class="tag">{tag(row)}</span>{/if}
          <span class={{ dim: !isAbridged(row) }}>{row.summary}</span>
          {#if actions && row.labels.length}<p class="dim small">{row.labels.join(" · ")}</p>{/if}
          {#if row.form.omen}<p class="dim"><em>Omen: {row.form.omen}</em></p>{/if}
        </td>
        {#if actions}<td class="actions"><div class="row">{@render actions(row)}</div></td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  .actions {
    width: 1%;
    text-align: right;
    white-space: nowrap;
  }
  td {
    overflow-wrap: anywhere;
  }
  .actions {
    padding: 3px 0;
    vertical-align: top;
  }
  .actions .row {
    gap: 2px;
    justify-content: end;
    width: 82px;
  }
  .name {
    margin-right: 4px;
  }
  .title {
    font-weight: 600;
  }
  .hit {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
