<!-- The revealed map, with a ring around the squad. -->
<script lang="ts">
  import type { PublicMap } from "../lib/bindings";
  import Marks from "../lib/Marks.svelte";

  let { map }: { map: PublicMap } = $props();
  const box = $derived(map.focus);
</script>

<section aria-label="Map">
  <svg viewBox="{box.x} {box.y} {box.width} {box.height}" role="img" aria-label="What the squad has seen">
    <Marks marks={map.drawing.marks} />
    {#if map.room}<circle cx={map.room[1].x} cy={map.room[1].y} r="1.2" />{/if}
  </svg>
  {#if map.room}<p class="clip"><span class="accent" aria-hidden="true">◎</span> {map.room[0]}</p>{/if}
</section>

<style>
  section {
    position: relative;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 1px solid var(--line);
    border-radius: 0.3em;
  }
  circle {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.35;
  }
  p {
    position: absolute;
    bottom: 0.3em;
    left: 0.3em;
    max-width: 90%;
    padding: 0.15em 0.5em;
    border-radius: 0.2em;
    background: var(--raised);
    font-size: 1.3em;
    font-weight: 600;
  }
</style>
