<script lang="ts">
  import type { PublicRun } from "../lib/bindings";

  let { run }: { run: PublicRun } = $props();
  const caption = $derived(
    run.live ? (run.running ? "Real time" : "Paused") : run.finished ? "Finished" : "The run is over",
  );
</script>

<section aria-label="Clocks">
  <div>
    <h1 class="clip">{run.dungeon}</h1>
    <p class="dim clip">{run.party}</p>
  </div>
  <div>
    <p class="caption">{caption}</p>
    <p class={["real", { dim: run.live && !run.running, long: run.real.length > 8 }]} role="timer">
      {run.real}
    </p>
  </div>
  <div class="figures">
    <div>
      <p class="caption">Turns</p>
      <p class="figure">{run.turns}</p>
    </div>
    <div>
      <p class="caption">Score</p>
      <p class="figure accent">{run.score}</p>
    </div>
    {#if run.lead}
      <div>
        <p class="caption">Against {run.best}</p>
        <p class="figure">{run.lead[1]}</p>
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    text-align: center;
  }
  h1 {
    font-size: 1.6em;
  }
  .real,
  .figure {
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }
  .real {
    font-size: 10em;
  }
  .long {
    font-size: 7em;
  }
  .figures {
    display: flex;
    justify-content: space-evenly;
  }
  .figure {
    font-size: 3.6em;
  }
</style>
