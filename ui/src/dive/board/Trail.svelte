<!-- A walk across the map, with its length at the end. -->
<script lang="ts">
  import type { Way } from "../../lib/bindings";

  let { way, pixel }: { way: Way; pixel: number } = $props();
  const end = $derived(way.points.at(-1));
</script>

<g class="trail">
  <polyline
    points={way.points.map(({ x, y }) => `${x},${y}`).join(" ")}
    stroke-width={2.5 * pixel}
    stroke-dasharray="0 {6 * pixel}"
  />
  {#if end}
    <g transform="translate({end.x} {end.y}) scale({pixel})">
      <circle r="9" />
      <text y="-15">{way.feet} ft</text>
    </g>
  {/if}
</g>

<style>
  .trail {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  circle {
    stroke-width: 2;
  }
  text {
    fill: var(--accent);
    stroke: var(--ground);
    stroke-width: 4;
    paint-order: stroke;
    font-size: 14px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
