<!-- Every attempt in the order played. A bar is a score: turns below, real time above. -->
<script lang="ts">
  import type { BoardRow } from "../lib/bindings";
  import { count, day } from "../lib/words";
  import { OUTCOMES } from "./words";

  const [HEIGHT, TOP, LEFT, FOOT] = [170, 22, 34, 18];
  const MINUTE = 60_000;

  let { rows, chosen }: { rows: BoardRow[]; chosen?: BoardRow } = $props();
  let width = $state(500);
  const attempts = $derived(rows.toSorted((a, b) => a.attempt - b.attempt));
  const highest = $derived(
    rows.reduce((most, row) => Math.max(most, row.finished ? row.score_ms / MINUTE : 0), 10),
  );
  /** Minutes between the grid's lines: 1, 2 or 5 times a power of ten. */
  const tick = $derived.by(() => {
    const power = 10 ** Math.floor(Math.log10(highest / 4));
    return ([1, 2, 5].find((times) => highest / (times * power) <= 4) ?? 10) * power;
  });
  const slot = $derived((width - LEFT) / Math.max(attempts.length, 6));
  const bar = $derived(Math.min(slot * 0.7, 44));
  const x = (attempt: number) => LEFT + (attempt - 0.5) * slot;
  const y = (time: number) => HEIGHT - FOOT - ((HEIGHT - FOOT - TOP) * time) / MINUTE / highest;
  const records = $derived(attempts.filter((row) => row.was_record));
  const recordLine = $derived(
    records
      .map(
        (row, place) =>
          `${place ? `H${x(row.attempt - 0.5)}V` : `M${x(row.attempt - 0.5)} `}${y(row.score_ms)}`,
      )
      .join("") + `H${width}`,
  );
</script>

<figure bind:clientWidth={width}>
  <figcaption class="row wrap small dim">
    <h3 class="grow">Attempts, in minutes</h3>
    <span><i class="real"></i> Real time</span>
    <span><i class="turns"></i> Turns</span>
    <span><i class="record"></i> The record</span>
    <span>✕ Unfinished</span>
  </figcaption>
  <svg
    height={HEIGHT}
    role="img"
    aria-label="{count(attempts.length, 'attempt')}. The record went {records
      .map(({ score }) => score)
      .join(', ')}."
  >
    {#each { length: Math.floor(highest / tick) + 1 }, line}
      <line x1={LEFT} x2={width} y1={y(line * tick * MINUTE)} y2={y(line * tick * MINUTE)} />
      <text x={LEFT - 6} y={y(line * tick * MINUTE) + 4} text-anchor="end">{line * tick}</text>
    {/each}
    {#each attempts as row (row.attempt)}
      {const [middle, split] = $derived([x(row.attempt), y(row.score_ms - row.real_ms)])}
      <g class={{ chosen: row === chosen }} text-anchor="middle">
        <title>
          {day(row.started_ms)}: {row.finished ? row.score : OUTCOMES[row.outcome ?? "abandoned"]}
        </title>
        {#if row.finished}
          <rect class="turns" x={middle - bar / 2} y={split} width={bar} height={y(0) - split} />
          <rect
            class="real"
            x={middle - bar / 2}
            y={y(row.score_ms)}
            width={bar}
            height={split - y(row.score_ms)}
          />
          {#if slot > 46}<text x={middle} y={y(row.score_ms) - 5}>{row.score}</text>{/if}
        {:else}
          <text x={middle} y={y(0) - 4}>✕</text>
        {/if}
        {#if row.attempt % Math.ceil(28 / slot) === 0}<text x={middle} y={HEIGHT - 3}>
            {row.attempt}
          </text>{/if}
      </g>
    {/each}
    {#if records.length}<path d={recordLine} />{/if}
  </svg>
</figure>

<style>
  figure {
    margin: 0;
  }
  figcaption {
    gap: 2px 12px;
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--dim);
    font-size: 12px;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
  i {
    display: inline-block;
    width: 10px;
    height: 10px;
  }
  .real {
    background: var(--dim);
    fill: var(--dim);
  }
  .turns {
    background: var(--edge);
    fill: var(--edge);
    opacity: 0.6;
  }
  .record {
    height: 2px;
    background: var(--accent);
    vertical-align: middle;
  }
  .chosen :is(text, .real) {
    fill: var(--text);
    font-weight: 600;
  }
  .chosen .turns {
    opacity: 1;
  }
</style>
