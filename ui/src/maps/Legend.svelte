<script lang="ts">
  import type { MapView } from "../lib/bindings";
  import Marks from "../lib/Marks.svelte";

  let { map }: { map: MapView } = $props();
</script>

<ul class="row wrap small dim" aria-label="Legend">
  {#each map.legend as { name, term, drawing }, at (at)}
    {const box = $derived(drawing.bounds)}
    <li class="row" data-term={term}>
      <svg
        viewBox="{box.x} {box.y} {box.width} {box.height}"
        height="16"
        width={(16 * box.width) / box.height}
        aria-hidden="true"
      >
        <Marks marks={drawing.marks} />
      </svg>
      {name}
    </li>
  {/each}
  <li>1 square = {map.feet_per_square} ft</li>
</ul>

<style>
  ul {
    gap: 3px 14px;
  }
  li {
    gap: 5px;
  }
</style>
