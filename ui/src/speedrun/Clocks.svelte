<!-- Real time, turns, score and pace, large enough to read across a table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { RunClocks } from "../lib/bindings";

  let { clocks, record, turnButtons }: { clocks: RunClocks; record?: boolean; turnButtons?: Snippet } =
    $props();
  const paused = $derived(clocks.live && !clocks.running);
  const pace = $derived(clocks.pace);
  const standing = $derived.by(() => {
    if (!pace) return "Against the best";
    if (clocks.live && !pace.at && pace.lead_ms < 0) return "In hand";
    return pace.lead_ms < 0 ? "Ahead" : pace.lead_ms > 0 ? "Behind" : "Level";
  });
</script>

<section class={{ long: clocks.real.length > 7 || clocks.score.length > 6 }} aria-label="Clocks">
  <div>
    <p data-term="real-time" class={["caption", { accent: paused }]}>{paused ? "Paused" : "Real time"}</p>
    <p class={["figure", { dim: paused }]} role="timer">{clocks.real}</p>
  </div>
  <div>
    <p data-term="dungeon-turn" class="caption">Turns</p>
    <div class="row">
      <p class="figure">{clocks.turns}</p>
      {#if turnButtons}<div class="stack buttons">{@render turnButtons()}</div>{/if}
    </div>
  </div>
  <div>
    <p data-term="score" class="caption">Score</p>
    <p class="figure accent">{clocks.score}</p>
  </div>
  <div>
    <p data-term="pace" class="caption clip">{standing}{pace?.at ? ` at ${pace.at}` : ""}</p>
    {#if pace}
      <p class={["figure pace", { accent: pace.lead_ms < 0 }]}>{pace.lead}</p>
      <p class="dim small clip">Against {record ? "the runner-up’s" : "a best of"} {pace.best}</p>
    {:else}
      <p class="figure pace dim">–</p>
      <p class="dim small clip">{clocks.live || clocks.finished ? "No other run to beat" : "Unranked"}</p>
    {/if}
  </div>
</section>

<style>
  section {
    --size: clamp(44px, 4.2vw, 88px);
    display: grid;
    flex: none;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .long {
    --size: clamp(34px, 3.1vw, 66px);
  }
  section > div {
    padding: 8px 0 6px 16px;
  }
  section > div + div {
    border-left: 1px solid var(--line);
  }
  .figure {
    flex: none;
    font-size: var(--size);
    font-weight: 600;
    line-height: 1.12;
    white-space: nowrap;
  }
  .pace {
    font-size: calc(var(--size) * 0.7);
  }
  .buttons {
    gap: 3px;
    margin: 0 10px 0 auto;
  }
</style>
