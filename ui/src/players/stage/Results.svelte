<!-- How a speedrun ended. -->
<script lang="ts">
  import type { PublicRun, RunOutcome } from "../../lib/bindings";
  import { count } from "../../lib/words";
  import Backdrop from "./art/Backdrop.svelte";
  import Sigil from "./art/Sigil.svelte";
  import Badges from "./Badges.svelte";
  import Lead from "./Lead.svelte";
  import Splits from "./Splits.svelte";

  let { run, outcome }: { run: PublicRun; outcome: RunOutcome } = $props();
  const HEADLINES = { finished: "Run complete", wiped: "Game over", abandoned: "Run abandoned" };
  const isRecord = $derived(run.lead !== null && run.lead.ms < 0);
</script>

<Backdrop />
<header>
  <p class="caption clip">{run.dungeon}</p>
  <h1 class={["rises", outcome === "finished" ? "accent" : "harm"]}>
    {isRecord ? "New record" : HEADLINES[outcome]}
  </h1>
  <p class="clip">{run.runners.map(({ name }) => name).join(" · ")}</p>
</header>
<div class="results">
  <section aria-label="Result">
    <div class={["rank rises", run.rank ? "accent" : "harm"]} style:--place={5}>
      <span class="sigil"><Sigil name={run.rank ? "cup" : "skull"} /></span>
      {#if run.rank}<p><strong>Rank {run.rank[0]}</strong> <span class="dim">of {run.rank[1]}</span></p>{/if}
    </div>
    <div class="rises" style:--place={2}>
      <p class="caption">Score</p>
      <p class="score">{run.score}</p>
      <p class="dim">{run.real} + {count(run.turns, "turn")}</p>
      {#if run.lead}<p><Lead lead={run.lead} /> <span class="dim">against {run.best}</span></p>{/if}
    </div>
  </section>
  <Splits splits={run.splits} />
</div>
<Badges badges={run.badges.filter(({ standing }) => standing === "earned")} />

<style>
  header {
    text-align: center;
  }
  h1 {
    font-size: 3em;
    font-weight: 700;
    line-height: 1.1;
    text-transform: uppercase;
  }
  .results {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 39%;
    gap: 1em;
    min-height: 0;
  }
  section {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    font-size: 1.15em;
  }
  .rank {
    display: grid;
    justify-items: center;
  }
  .sigil {
    font-size: 6em;
  }
  .rank strong {
    font-size: 1.7em;
  }
  .score {
    font-size: 3.6em;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  @container stage (aspect-ratio < 1) {
    h1 {
      font-size: 2em;
    }
    .results {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    section {
      font-size: 0.8em;
    }
  }
</style>
