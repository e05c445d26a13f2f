<!-- A shot on the map: its line, cone or ring, and its blast. -->
<script lang="ts">
  import type { ShotPath } from "../../lib/bindings";

  let { path }: { path: ShotPath } = $props();
  const { from, at, shape, reach, blast } = $derived(path);
  const distance = $derived(Math.hypot(at.x - from.x, at.y - from.y));
  const degrees = $derived((Math.atan2(at.y - from.y, at.x - from.x) * 180) / Math.PI);
</script>

<!-- Walls may stop it short of its reach, so it is drawn only a little past its target. -->
<g transform="translate({from.x} {from.y}) rotate({degrees})" data-shot>
  <g class="shot">
    {#if shape === "all_round"}
      <circle class="area" r={reach} />
    {:else if shape === "cone"}
      {const length = $derived(Math.min(reach, distance + 1.5))}
      <path class="area" d="M0 0 {length} {-length / 2}q{length / 4} {length / 2} 0 {length}z" />
    {:else}
      <path class="trace" d="M0.25 0H{shape === 'line' ? Math.min(reach, distance + 1.5) : distance}" />
    {/if}
  </g>
  <g transform="translate({distance})">
    <g class="hit">
      {#if blast}<circle class="area" r={blast} />{/if}
      <path
        class="spark"
        transform="scale(0.6)"
        d="M.5 0h.5M-.5 0h-.5M0 .5v.5M0-.5v-.5M.4.4l.3.3M-.4.4l-.3.3M.4-.4l.3-.3M-.4-.4l-.3-.3"
      />
    </g>
  </g>
</g>

<style>
  g {
    stroke: var(--accent);
    stroke-width: 0.08;
    stroke-linecap: round;
  }
  .area {
    fill: var(--accent);
    fill-opacity: 0.25;
  }
  .trace {
    stroke-width: 0.1;
  }
  .spark {
    stroke: var(--text);
    stroke-width: 0.12;
  }
  .shot {
    animation: grow 0.2s ease-out;
  }
  .hit {
    animation: grow 0.25s 0.18s ease-out backwards;
  }
  @keyframes grow {
    from {
      transform: scale(0);
    }
  }
</style>
