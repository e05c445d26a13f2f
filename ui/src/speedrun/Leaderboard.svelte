<!-- The finished runs, best first, and then the rest. A run of this campaign can be opened. -->
<script lang="ts">
  import type { BoardRow } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut } from "../lib/keys";
  import { count, day } from "../lib/words";
  import { names } from "./party";
  import { OUTCOMES } from "./words";

  const PAGE = 50;
  let { rows, chosen, onchoose }: { rows: BoardRow[]; chosen?: BoardRow; onchoose: (row: BoardRow) => void } =
    $props();
  let shown = $state(PAGE);

  function step(by: number) {
    const own = rows.slice(0, shown).filter((row) => !row.elsewhere);
    const next = own[own.findIndex((row) => row === chosen) + by];
    if (next) onchoose(next);
  }
</script>

<table
  aria-label="Leaderboard"
  {@attach shortcut("ArrowUp", () => step(-1), "Show the previous run")}
  {@attach shortcut("ArrowDown", () => step(1), "Show the next run")}
>
  <thead>
    <tr class="caption">
      <th>Rank</th><th data-term="score">Score</th><th data-term="real-time">Real</th><th
        data-term="dungeon-turn"
      >
        Turns
      </th>
      <th data-term="runner" class="party">Runners</th>
      <th data-term="achievement" aria-label="Achievements">★</th>
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, shown) as row (row.attempt)}
      {const outcome = $derived(!row.finished && row.outcome && OUTCOMES[row.outcome])}
      <tr
        class={{ chosen: row === chosen, dim: !row.finished, own: !row.elsewhere }}
        onclick={() => row.elsewhere || onchoose(row)}
      >
        <td class={{ accent: row.rank === 1 }}>{row.rank ?? "–"}</td>
        <td>
          {#if row.elsewhere}<strong>{row.score}</strong>
          {:else}<button type="button" aria-current={row === chosen}>
              <strong>{row.score}</strong>
            </button>{/if}
          {#if row.behind}<div class="dim small">{row.behind}</div>{/if}
        </td>
        <td>{row.real}</td>
        <td>{row.turns}</td>
        <td class="party">
          <div class="clip" title={names(row)}>{names(row) || "–"}</div>
          <div class="dim small clip">
            {[outcome, row.elsewhere, day(row.started_ms), row.paper && "paper", row.edited && "edited"]
              .filter(Boolean)
              .join(" · ")}
          </div>
        </td>
        <td title={row.earned.join(", ")}>{row.earned.length || "–"}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > shown}
  <div>
    <Button onclick={() => (shown = rows.length)}>Show {count(rows.length - shown, "more run")}</Button>
  </div>
{/if}

<style>
  th,
  td {
    padding: 4px 8px;
    text-align: right;
    white-space: nowrap;
  }
  .party {
    width: 100%;
    max-width: 0;
    padding-left: 14px;
    text-align: left;
  }
  .own {
    cursor: pointer;
  }
  .own:hover {
    background: var(--panel);
  }
  .own.chosen {
    background: var(--raised);
  }
  .chosen td:first-child {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
