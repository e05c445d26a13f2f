<!-- A speedrun under way, as a video game would show it. -->
<script lang="ts">
  import type { News, PublicRun } from "../../lib/bindings";
  import Pips from "../../lib/Pips.svelte";
  import { count } from "../../lib/words";
  import Backdrop from "./art/Backdrop.svelte";
  import Sigil from "./art/Sigil.svelte";
  import Badges from "./Badges.svelte";
  import { fit } from "./fit";
  import Lead from "./Lead.svelte";
  import Splits from "./Splits.svelte";

  let { run, fresh }: { run: PublicRun; fresh?: News } = $props();
  const landed = $derived(fresh?.moments.find((it) => it.moment === "turns_landed"));
</script>

<Backdrop />
<header>
  <div class="grow">
    <p class="caption clip">{run.dungeon}</p>
    <h1 class="clip">{run.room?.name}</h1>
  </div>
  {#if run.boss}<p class="boss harm">
      <span><Sigil name="spider" /></span><strong class="clip">{run.boss}</strong>
    </p>{/if}
</header>
<div class="run">
  <section aria-label="Clocks">
    <p class="caption">{run.running ? "Score" : "Paused"}</p>
    <div class="clock">
      {#key landed}
        <p class={["score", run.running ? "accent" : "dim", { landed, long: run.score.length > 6 }]}>
          {run.score}
        </p>
        {#if landed}<p class="penalty harm">+{landed.minutes}:00</p>{/if}
      {/key}
    </div>
    <p class="sum">
      <span class="caption">Real time</span>
      <strong role="timer">{run.real}</strong>
      <span class="dim">+</span>
      <strong>{count(run.turns, "turn")}</strong>
    </p>
    {#if run.lead}
      <p class="sum">
        <Lead lead={run.lead} />
        <span class="caption">
          {run.lead.ms < 0 ? "ahead of" : run.lead.ms ? "behind" : "level with"}
          {run.best}
        </span>
      </p>
    {/if}
  </section>
  <Splits splits={run.splits} />
</div>
{#if run.runners.length}
  <ul aria-label="Runners" {@attach fit}>
    {#each run.runners as { name, hp, dead }, at (at)}
      <li class={{ harm: dead }}>
        {#if dead}<Sigil name="skull" />{/if}
        <strong class="clip">{name}</strong>
        {#if hp && !dead}<Pips value={hp[0]} max={hp[1]} />{/if}
      </li>
    {/each}
  </ul>
{/if}
<Badges badges={run.badges} />

<style>
  header {
    display: flex;
    gap: 1em;
    align-items: center;
  }
  h1 {
    font-size: 2em;
  }
  .boss {
    display: flex;
    gap: 0.3em;
    align-items: center;
    max-width: 45%;
    font-size: 1.6em;
  }
  .boss span {
    flex: none;
    font-size: 1.6em;
  }
  .run {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 39%;
    gap: 1em;
    min-height: 0;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    align-content: center;
    text-align: center;
  }
  .clock {
    position: relative;
  }
  .score {
    font-size: 7.4em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  .long {
    font-size: 5em;
  }
  .landed {
    animation: jolt 0.3s 0.45s ease-out;
  }
  .penalty {
    position: absolute;
    top: -0.75em;
    right: 0.3em;
    font-size: 2.2em;
    font-weight: 700;
    animation: drop 0.5s ease-in;
  }
  .sum {
    font-size: 1.5em;
  }
  section .sum .caption {
    font-size: 0.55em;
  }
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    justify-content: center;
    max-height: 15%;
    overflow: hidden;
  }
  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.3em 0.7em;
    border-radius: 0.3em;
    background: var(--panel);
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-2em) scale(2);
    }
  }
  @keyframes jolt {
    30% {
      color: var(--harm);
      transform: translateY(0.06em);
    }
  }
  @container stage (aspect-ratio < 1) {
    .run {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    section {
      font-size: 0.72em;
    }
  }
</style>
