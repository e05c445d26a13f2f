<!-- What the chosen weapon reaches from where its bearer stands, and the shot that Space would fire. -->
<script lang="ts">
  import type { AimView, Point } from "../../lib/bindings";
  import Trail from "./Trail.svelte";

  let { aim, pixel }: { aim: AimView; pixel: number } = $props();
  const points = (corners: Point[]) => corners.map(({ x, y }) => `${x},${y}`).join(" ");
</script>

<g class="reach" stroke-width={1.5 * pixel}>
  <polygon class="range" points={points(aim.range)} />
  {#each aim.areas as area, at (at)}<polygon class="area" points={points(area)} />{/each}
  {#if aim.shot}<polyline class="shot" points={points(aim.shot)} />{/if}
</g>
{#if aim.way}<Trail way={aim.way} {pixel} />{/if}

<style>
  .reach {
    stroke-linejoin: round;
    pointer-events: none;
  }
  .range {
    fill: color-mix(in srgb, var(--accent) 9%, transparent);
    stroke: color-mix(in srgb, var(--accent) 35%, transparent);
  }
  .area {
    fill: color-mix(in srgb, var(--accent) 26%, transparent);
    stroke: var(--accent);
  }
  .shot {
    stroke: var(--accent);
  }
</style>
