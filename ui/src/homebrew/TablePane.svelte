<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { HomebrewView, BrewRow } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { go } from "../lib/place.svelte";
  import { live, send } from "../lib/session.svelte";
  import Warnings from "../lib/Warnings.svelte";
  import Rows from "../tables/Rows.svelte";
  import RowDialog from "./RowDialog.svelte";
  import TableDialog from "./TableDialog.svelte";

  let { key, index, onpaste }: { key: string; index: HomebrewView; onpaste: () => void } = $props();
  let search = $state("");
  let from = $state(0);
  const view = live(() => ({ query: "homebrew_table", table: key, search, from }));
  const table = $derived(view.value);
  let editing = $state.raw<{ row?: BrewRow }>();
  let describing = $state(false);

  const restore = (row?: string) => send({ command: "homebrew.restore", table: key, row });
  const remove = (row?: string) => send({ command: "homebrew.remove", table: key, row });
  const TAGS = { default: "", changed: "Changed", own: "Yours" };
  const items = $derived.by(() => {
    const items: MenuItem[] = [
      { label: "Name and die…", act: () => (describing = true) },
      { label: "Roll on it", act: () => go("tables", key) },
    ];
    if (table?.authorship === "changed") items.push({ label: "Return to the default", act: () => restore() });
    if (table?.authorship === "own")
      items.push({ label: "Delete the table", harm: true, act: () => remove() });
    return items;
  });
</script>

{#if table}
  <section class="stack" aria-label={table.name}>
    <div class="row wrap">
      <h2 class="clip">{table.name}</h2>
      <span class="tag die clip">{table.die}</span>
      <span class="grow"></span>
      {#if !table.is_fixed}
        <Button kind="primary" keys="A" onclick={() => (editing = {})}>Add a row</Button>
        <Button keys="P" onclick={onpaste}>Paste rows</Button>
      {/if}
      <Menu label="More for this table" {items} />
    </div>
    {#if table.text}<p class="dim">{table.text}</p>{/if}
    <Warnings warnings={table.warnings} />
    {#if !table.found && !search}
      <p class="dim">There are no rows yet. Add them one by one, or paste a whole list.</p>
    {/if}
    <Rows
      {table}
      bind:search
      bind:from
      tag={(row) => (table.authorship === "own" ? "" : TAGS[row.authorship])}
    >
      {#snippet actions(row)}
        {const name = $derived(row.form.name)}
        {#if row.authorship === "changed"}
          <Button
            small
            kind="quiet"
            icon={RotateCcw}
            label="Return {name} to the default"
            onclick={() => restore(row.key)}
          />
        {/if}
        <Button small kind="quiet" icon={Pencil} label="Change {name}" onclick={() => (editing = { row })} />
        {#if !table.is_fixed}
          <Button small kind="quiet" icon={Trash} label="Take out {name}" onclick={() => remove(row.key)} />
        {/if}
      {/snippet}
    </Rows>
    {#if table.removed.length}
      <h3>Taken out</h3>
      <div class="row wrap">
        {#each table.removed as { key, name } (key)}
          <Button small icon={RotateCcw} title="Bring it back" onclick={() => restore(key)}>{name}</Button>
        {/each}
      </div>
    {/if}
  </section>
  {#if editing}
    <RowDialog {table} {index} row={editing.row} onclose={() => (editing = undefined)} />
  {:else if describing}
    <TableDialog {table} onclose={() => (describing = false)} />
  {/if}
{/if}

<style>
  .die {
    display: block;
    max-width: 30%;
  }
</style>
