<!-- Says which column of a table is which. -->
<script lang="ts">
  import type { ColumnRole, ImportColumn } from "../lib/bindings";

  let { columns, onchange }: { columns: ImportColumn[]; onchange: (roles: ColumnRole[]) => void } = $props();
  const ROLES: Record<ColumnRole, string> = {
    rolls: "Rolls",
    result: "Result",
    detail: "Description",
    weight: "How likely",
    high_rolls: "Highest roll",
    unused: "Left out",
  };

  const choose = (place: number) => (role: ColumnRole) =>
    onchange(columns.map((column, at) => (at === place ? role : column.role)));
</script>

<div class="columns small" role="group" aria-label="Columns">
  {#each columns as { heading, sample, role }, at (at)}
    {#if sample}
      <label>
        <span class="dim clip" title={heading || sample}>{heading || `“${sample}”…`}</span>
        <select aria-label="Column {at + 1}, {heading || sample}" bind:value={() => role, choose(at)}>
          {#each Object.entries(ROLES) as [value, words] (value)}<option {value}>{words}</option>{/each}
        </select>
      </label>
    {/if}
  {/each}
</div>

<style>
  .columns {
    display: flex;
    gap: 6px;
    margin: -3px;
    padding: 3px;
    overflow-x: auto;
  }
  label {
    flex: 0 0 112px;
    gap: 0;
  }
  select {
    min-height: 26px;
    padding-block: 1px;
  }
</style>
