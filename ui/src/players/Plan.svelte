<!-- The revealed map, with the tokens that the squad can know of. -->
<script lang="ts">
  import type { PublicMap } from "../lib/bindings";
  import Marks from "../lib/Marks.svelte";
  import Tokens from "../maps/Tokens.svelte";

  let { map }: { map: PublicMap } = $props();
  const box = $derived(map.focus);
</script>

<section aria-label="Map" data-dive-map>
  <svg viewBox="{box.x} {box.y} {box.width} {box.height}" role="img" aria-label="What the squad has seen">
    <Marks marks={map.drawing.marks} />
    <Tokens tokens={map.tokens} foam={map.foam} least={box.height / 60} />
  </svg>
  {#if map.room}<p class="clip">{map.room}</p>{/if}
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
