<!-- The enemies in sight, and the horde as a swarm that swells and thins. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { scale } from "svelte/transition";
  import type { PublicFight } from "../../lib/bindings";
  import Picture from "../../lib/Picture.svelte";
  import Sigil from "./art/Sigil.svelte";
  import { fit } from "./fit";

  let { fight, narrow }: { fight: PublicFight; narrow: boolean } = $props();
  const MOST_DRAWN = 60;
  /** Seeds in a sunflower lie at this angle to each other, and so fill a circle evenly. */
  const TURN = 137.5;
</script>

<section aria-label="Enemies" class={{ narrow }}>
  {#if fight.horde}
    {const { bugs, wave } = $derived(fight.horde)}
    <div class="horde">
      <h2>Horde · wave {wave}</h2>
      <p><strong class="harm bugs">{bugs}</strong> {bugs === 1 ? "bug" : "bugs"}</p>
      <svg viewBox="-51 -51 102 102" aria-hidden="true">
        {#each { length: Math.min(bugs, MOST_DRAWN) }, at (at)}
          <g transform="rotate({at * TURN}) translate({Math.sqrt(at + 0.5) * 6}) rotate({at * 50})">
            <path
              d="M0-3.5C2-3.5 2 3.5 0 3.5S-2-3.5 0-3.5M-3.5-2.5 3.5 2.5M-4 0H4M-3.5 2.5 3.5-2.5"
              transition:scale={{ duration: prefersReducedMotion.current ? 0 : 400 }}
            />
          </g>
        {/each}
      </svg>
    </div>
  {/if}
  {#if fight.enemies.length}
    <ul {@attach fit}>
      {#each fight.enemies as { kind, count, portrait }, at (at)}
        <li>
          <span class="face harm">
            {#if portrait}<Picture picture={portrait} />{:else}<Sigil name="bug" />{/if}
          </span>
          <p><strong class="harm">{count > 1 ? `${count} × ` : ""}</strong>{kind}</p>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    gap: 0.5em;
    min-height: 0;
  }
  .narrow {
    flex-direction: column;
  }
  section > * {
    flex: 1;
    min-height: 0;
    text-align: center;
  }
  .horde {
    display: flex;
    flex: 2;
    flex-direction: column;
  }
  .bugs {
    font-size: 3.6em;
    line-height: 1;
  }
  .narrow .bugs {
    font-size: 2.4em;
  }
  svg {
    flex: 1;
    min-height: 0;
    fill: var(--harm);
    stroke: var(--harm);
    stroke-width: 0.7;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 1.5em;
    place-content: safe center;
    overflow: hidden;
  }
  li {
    display: grid;
    justify-items: center;
    font-size: 1.5em;
    font-weight: 500;
  }
  .narrow li {
    font-size: 1em;
  }
  .face {
    font-size: 4em;
  }
  .face :global(img) {
    width: 1em;
    height: 1em;
    object-fit: cover;
  }
  @container stage (aspect-ratio < 1) {
    section {
      flex-direction: column;
    }
    .narrow {
      flex-direction: row;
    }
    .narrow :is(svg, .face) {
      display: none;
    }
  }
</style>
