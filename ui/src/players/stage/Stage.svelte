<!--
  What the players watch. Every size is in em, and so follows the size of the box that it is put in.
  Each thing's own style is how it rests: an animation only leads there, and none repeats.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PlayersView } from "../../lib/bindings";
  import Emblem from "../../lib/Emblem.svelte";
  import Armory from "./Armory.svelte";
  import Backdrop from "./art/Backdrop.svelte";
  import Between from "./Between.svelte";
  import Briefing from "./Briefing.svelte";
  import Debrief from "./Debrief.svelte";
  import Dive from "./Dive.svelte";
  import Fanfare from "./Fanfare.svelte";
  import Handout from "./Handout.svelte";
  import { type Fanfare as Waiting, queued } from "./moments";
  import Results from "./Results.svelte";
  import Run from "./Run.svelte";
  import Title from "./Title.svelte";

  let { view }: { view: PlayersView } = $props();
  const FRESH_SECONDS = 2;
  const scene = $derived(view.scene);
  /** What had happened before this stage was opened gets no fanfare. */
  let heard = untrack(() => view.news.number);
  let waiting = $state.raw<Waiting[]>([]);
  /** The news, for as long as it is drawn on the map or on the clock. */
  let fresh = $state.raw<PlayersView["news"]>();
  const onShow = $derived(waiting[0]);

  $effect.pre(() => {
    const { news } = view;
    untrack(() => {
      if (!news.moments.length) [waiting, fresh] = [[], undefined];
      else if (news.number !== heard) [waiting, fresh] = [queued(waiting, news.moments), news];
      heard = news.number;
    });
  });
  $effect(() => {
    if (!onShow) return;
    const timer = setTimeout(() => (waiting = waiting.slice(1)), onShow.seconds * 1000);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!fresh) return;
    const timer = setTimeout(() => (fresh = undefined), FRESH_SECONDS * 1000);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    document.documentElement.classList.toggle("light", view.light);
  });
</script>

<div class="stage" data-scene={scene.scene}>
  <div class="boards">
    {#if scene.scene === "curtain"}
      <Backdrop subject="hulk" />
      <div class="curtain">
        <Emblem size={160} />
        <h1>{view.campaign}</h1>
      </div>
    {:else if scene.scene === "handout"}
      <Handout handout={scene} />
    {:else if scene.scene === "briefing"}
      <Briefing dive={scene.dive} briefing={scene.briefing} />
    {:else if scene.scene === "armory"}
      <Armory dive={scene.dive} shelves={view.shelves} />
    {:else if scene.scene === "dive"}
      <Dive dive={scene.dive} board={scene.board} drawing={view.drawing} news={view.news} {fresh} />
    {:else if scene.scene === "debrief"}
      <Debrief dive={scene.dive} honors={scene.honors} />
    {:else if scene.scene === "between"}
      <Between campaign={view.campaign} {scene} />
    {:else if scene.scene === "title"}
      <Title card={scene.card} />
    {:else if scene.scene === "run" && scene.run.outcome}
      <Results run={scene.run} outcome={scene.run.outcome} />
    {:else if scene.scene === "run"}
      <Run run={scene.run} {fresh} />
    {/if}
    <div aria-live="polite" class="fanfare">
      {#key onShow}{#if onShow}<Fanfare fanfare={onShow} />{/if}{/key}
    </div>
  </div>
</div>

<style>
  .stage {
    container: stage / size;
    height: 100%;
    overflow: hidden;
    background: var(--ground);
  }
  [data-scene="blank"] {
    background: #000;
  }
  .boards {
    position: relative;
    z-index: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: 100%;
    padding: 0.6em 0.9em 0.8em;
    font-size: min(2.1cqw, 3.73cqh);
    line-height: 1.2;
    -webkit-user-select: none;
    user-select: none;
  }
  .boards :global(:is(h2, .caption)) {
    color: var(--dim);
    font-size: 0.75em;
    font-weight: 600;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .boards :global(.fine) {
    font-size: 0.8em;
  }
  .boards :global(.pips) {
    --size: 0.55em !important;
  }
  .boards :global(.rises) {
    animation: rise 0.45s ease-out backwards;
    animation-delay: calc(min(var(--place, 0), 8) * 0.12s);
  }
  .fanfare {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .curtain {
    width: 52%;
    margin: auto 0 auto 2em;
  }
  .curtain :global(svg) {
    height: 4em;
  }
  .curtain h1 {
    font-size: 3em;
    line-height: 1.1;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.6em);
    }
  }
  @container stage (aspect-ratio < 1) {
    .boards {
      font-size: min(4.6cqw, 2.4cqh);
    }
    .curtain {
      width: auto;
      margin: auto 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .stage :global(*) {
      animation: none !important;
      transition: none !important;
    }
  }
</style>
