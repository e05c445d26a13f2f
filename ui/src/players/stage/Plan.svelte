<!-- The hulk as the squad has seen it, lit around where they stand. -->
<script lang="ts">
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import type { Drawing, News, PublicBoard } from "../../lib/bindings";
  import Marks from "../../lib/Marks.svelte";
  import Tokens from "../../maps/Tokens.svelte";
  import Shot from "./Shot.svelte";

  let { board, drawing, fresh }: { board: PublicBoard; drawing: Drawing; fresh?: News } = $props();
  // The view is sent again after every command, and the camera moves only if its place has changed.
  const wanted = $derived(JSON.stringify(board.focus ?? drawing.bounds));
  const camera = Tween.of((): Drawing["bounds"] => JSON.parse(wanted), {
    duration: () => (prefersReducedMotion.current ? 0 : 450),
    easing: cubicInOut,
  });
  const box = $derived(camera.current);
</script>

<section aria-label="Map" data-stage-map>
  <svg viewBox="{box.x} {box.y} {box.width} {box.height}" role="img" aria-label="What the squad has seen">
    <Marks marks={drawing.marks} />
    {#each fresh?.moments ?? [] as moment, at (`${fresh?.number} ${at}`)}
      {#if moment.moment === "room_found"}<rect {...moment.bounds} />{/if}
    {/each}
    <Tokens tokens={board.tokens} foam={board.foam} least={box.height / 40} />
    {#each fresh?.moments ?? [] as moment, at (`${fresh?.number} ${at}`)}
      {#if moment.moment === "attacked" && moment.path}<Shot path={moment.path} />{/if}
    {/each}
  </svg>
  <div class="dark"></div>
  {#if board.room}{#key board.room}<p class="clip rises">{board.room}</p>{/key}{/if}
</section>

<style>
  section {
    position: relative;
    overflow: hidden;
    border: 0.04em solid var(--line);
    border-radius: 0.3em;
  }
  svg,
  .dark {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .dark {
    background: radial-gradient(transparent 55%, var(--ground) 105%);
  }
  rect {
    fill: var(--ground);
    stroke: var(--ground);
    stroke-width: 0.4;
    opacity: 0;
    animation: dark 1.3s ease-in;
  }
  p {
    position: absolute;
    bottom: 0;
    max-width: 90%;
    padding: 0.15em 0.6em;
    border-left: 0.15em solid var(--accent);
    background: var(--raised);
    font-size: 1.3em;
    font-weight: 600;
  }
  @keyframes dark {
    from {
      opacity: 1;
    }
  }
</style>
