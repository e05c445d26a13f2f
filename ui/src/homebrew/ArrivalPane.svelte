<!-- One table or dungeon of an import: where it goes, what that does, and its rows. -->
<script lang="ts">
  import type { Arrival, ArrivalRow, BrewLine, Placement } from "../lib/bindings";
  import Warnings from "../lib/Warnings.svelte";
  import { count } from "../lib/words";

  interface Props {
    arrival: Arrival;
    placement: Placement;
    /** Where it may go. A pack's table can only take the place of its counterpart. */
    tables?: BrewLine[];
    onplace: (placement: Placement) => void;
  }

  let { arrival, placement, tables, onplace }: Props = $props();
  const NAMED = 12;
  const target = $derived("target" in placement ? placement.target : (arrival.counterpart ?? "equipment"));
  const canReplace = $derived(Boolean(tables ?? arrival.counterpart));
  const changes = $derived(
    Object.entries({ New: arrival.adds, Changed: arrival.changes, Gone: arrival.removes }).filter(
      ([, names]) => names.length,
    ),
  );

  function placeAs(as: string) {
    if (as === "replace" || as === "extend") onplace({ as, target });
    else onplace(as === "new" ? { as, name: arrival.name } : { as: "skip" });
  }

  const rolls = ({ min, max }: ArrivalRow) =>
    min === null ? "" : min === max ? min : `${min}${min < 0 ? " to " : "–"}${max}`;
  const some = (names: string[]) =>
    names.slice(0, NAMED).join(", ") + (names.length > NAMED ? ` and ${names.length - NAMED} more` : "");
</script>

<div class="row">
  <h2 class="clip">{arrival.name}</h2>
  <span class="tag">{arrival.die || "Dungeon"}</span>
  <span class="dim size">{count(arrival.row_count, arrival.die ? "row" : "room")}</span>
</div>
<div class="row">
  <select class="how" aria-label="What to do with it" bind:value={() => placement.as, placeAs}>
    <option value="new">Add it as</option>
    {#if canReplace}<option value="replace">{tables ? "Replace" : "Replace mine"}</option>{/if}
    {#if canReplace && arrival.die}<option value="extend">
        {tables ? "Add its rows to" : "Merge with mine"}
      </option>{/if}
    <option value="skip">Skip it</option>
  </select>
  {#if placement.as === "new"}
    <input
      class="grow"
      aria-label="Its name"
      value={placement.name}
      oninput={(event) => onplace({ as: "new", name: event.currentTarget.value })}
    />
  {:else if tables && placement.as !== "skip"}
    {const as = $derived(placement.as)}
    <select class="grow" aria-label="Table" bind:value={() => target, (target) => onplace({ as, target })}>
      {#each tables as { key, name } (key)}<option value={key}>{name}</option>{/each}
    </select>
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="stack scroll found" role="group" aria-label="What was found" tabindex="0">
  <Warnings warnings={arrival.warnings} />
  {#if placement.as !== "new" && arrival.summary}
    <div class="panel small">
      <strong>{arrival.summary}</strong>
      {#each changes as [what, names] (what)}<p><span class="dim">{what}:</span> {some(names)}</p>{/each}
    </div>
  {/if}
  <table>
    <tbody>
      {#each arrival.rows as row, at (at)}
        <tr><th class="accent" scope="row">{rolls(row)}</th><td>{row.text}</td></tr>
      {/each}
    </tbody>
  </table>
  {#if arrival.row_count > arrival.rows.length}
    <p class="dim">And {arrival.row_count - arrival.rows.length} more.</p>
  {/if}
</div>

<style>
  .how,
  .size {
    flex: none;
  }
  .found {
    flex: 1 1 0;
    outline-offset: -2px;
  }
  th {
    width: 1%;
    text-align: right;
    white-space: nowrap;
  }
  th,
  td {
    padding-block: 3px;
  }
  td {
    overflow-wrap: anywhere;
  }
</style>
