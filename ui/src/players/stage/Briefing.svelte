<script lang="ts">
  import type { PublicDive } from "../../lib/bindings";
  import Backdrop from "./art/Backdrop.svelte";
  import Face from "./art/Face.svelte";
  import { fit } from "./fit";

  let { dive, briefing }: { dive: PublicDive; briefing: string } = $props();
  const sentences = $derived(
    (briefing.trim() || "Stand by for orders.").match(/[^.!?\n]*[.!?”’]*\s*/g) ?? [],
  );
</script>

<Backdrop subject="hulk" />
<section aria-label="Briefing">
  <p class="caption signal">
    <svg viewBox="0 0 60 16" aria-hidden="true">
      <path d="M0 8h8l2-3 3 7 3-11 4 14 3-10 3 5 2-2h6l2-5 3 9 2-4h19" pathLength="1" />
    </svg>
    Incoming transmission
  </p>
  <h1>{dive.name}</h1>
  <div class="words" {@attach fit}>
    <p>
      {#each sentences as sentence, place (place)}<span style:--place={place}>{sentence}</span>{/each}
    </p>
  </div>
  <ul aria-label="Squad">
    {#each dive.squad as marine, place (marine.id)}
      <li class="rises" style:--place={place}>
        <span class="face"><Face of={marine} /></span>
        <span class="fine clip">{marine.name}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(0, 1fr) auto / 56% 1fr;
    gap: 0.5em 0;
    min-height: 0;
    padding: 0.8em 0.8em 0;
  }
  section > * {
    grid-column: 1;
  }
  section .signal {
    display: flex;
    gap: 0.8em;
    align-items: center;
    color: var(--accent);
  }
  svg {
    width: 5em;
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 1;
    animation: tune 0.9s linear;
  }
  h1 {
    max-height: 2.3em;
    overflow: hidden;
    font-size: 2.3em;
    line-height: 1.15;
  }
  .words {
    display: grid;
    align-content: safe center;
    overflow: hidden;
  }
  .words p {
    padding-left: 0.8em;
    border-left: 0.12em solid var(--accent);
    font-size: 1.4em;
    line-height: 1.35;
    white-space: pre-line;
  }
  .words span {
    animation: arrive 0.4s steps(4) backwards;
    animation-delay: calc(0.4s + min(var(--place), 6) * 0.4s);
  }
  ul {
    display: flex;
    grid-column: 1 / -1;
    gap: 1em;
  }
  li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    overflow: hidden;
    font-weight: 500;
  }
  .face {
    flex: none;
    font-size: 2.2em;
  }
  @keyframes tune {
    from {
      stroke-dashoffset: 1;
    }
  }
  @keyframes arrive {
    from {
      color: transparent;
    }
  }
  @container stage (aspect-ratio < 1) {
    section {
      grid-template-columns: 100% 0;
      padding: 0.4em 0 0;
    }
    ul {
      display: none;
    }
  }
</style>
