<!-- One table or dungeon of an import: where it goes, what that does, and its rows. -->
<script lang="ts">
  import type { Arrival, ArrivalRow, BrewLine, ColumnRole, Placement } from "../lib/bindings";
  import Warnings from "../lib/Warnings.svelte";
  import { count } from "../lib/words";
  import Columns from "./Columns.svelte";

  interface Props {
    arrival: Arrival;
    placement: Placement;
    /** Where it may go. A pack's table can only take the place of its counterpart. */
    tables?: BrewLine[];
    /** The die that the GM has typed, if any. */
    die?: string;
    /** The row that the caret is in, in the source. */
    current?: number;
    onplace: (placement: Placement) => void;
    ondie: (die: string) => void;
    oncolumns: (roles: ColumnRole[]) => void;
  }

  let { arrival, placement, tables, die, current, onplace, ondie, oncolumns }: Props = $props();
  const NAMED = 12;
  const target = $derived("target" in placement ? placement.target : (arrival.counterpart ?? "equipment"));
  const title = $derived.by(() => {
    if (placement.as === "new") return placement.name.trim() || arrival.name;
    const into = "target" in placement && tables?.find(({ key }) => key === target);
    return into ? `Rows for ${into.name}` : arrival.name;
  });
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
  const SOURCES = { text: "", kept: " (kept)", made_up: " (made up)" };
  const reveal = (row: HTMLElement) => row.scrollIntoView({ block: "nearest" });
  const some = (names: string[]) =>
    names.slice(0, NAMED).join(", ") + (names.length > NAMED ? ` and ${names.length - NAMED} more` : "");
</script>

<div class="row">
  <h2 class="clip">{title}</h2>
  {#if placement.as !== "extend"}<span class="tag">{arrival.die || "Dungeon"}</span>{/if}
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
  {#if tables && (placement.as === "new" || placement.as === "replace")}
    <label class="row die">
      <span class="dim">Die</span>
      <input
        placeholder="Even"
        title="Leave it empty to give each row one roll"
        value={die ?? arrival.die}
        oninput={(event) => ondie(event.currentTarget.value)}
      />
    </label>
  {/if}
</div>
{#if arrival.columns.length > 1}<Columns columns={arrival.columns} onchange={oncolumns} />{/if}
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
        <tr class={{ current: at === current }} {@attach at === current && reveal}>
          <th class="accent" scope="row">{rolls(row)}</th>
          <td>
            {row.text}
            {#if row.numbers}
              <span class="row wrap numbers">
                {#each row.numbers as { label, value, from } (label)}
                  <span class={["tag", from]}>{label} {value}{SOURCES[from]}</span>
                {/each}
              </span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if arrival.row_count > arrival.rows.length}
    <p class="dim">And {arrival.row_count - arrival.rows.length} more.</p>
  {/if}
</div>

<style>
  .die input {
    width: 84px;
  }
  .current {
    background: var(--raised);
  }
  .numbers {
    gap: 4px;
    margin-block: 2px;
  }
  .numbers .text {
    color: var(--text);
  }
  .numbers .made_up {
    border-style: dashed;
    color: var(--accent);
  }
  .die,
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
