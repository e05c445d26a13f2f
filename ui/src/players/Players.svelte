<!-- The players' window. Every size is in em, and so follows the size of the display. -->
<script lang="ts">
  import type { PlayersView } from "../lib/bindings";
  import Emblem from "../lib/Emblem.svelte";
  import { call, listen } from "../lib/shell";
  import Armory from "./Armory.svelte";
  import Fight from "./Fight.svelte";
  import Handout from "./Handout.svelte";
  import Plan from "./Plan.svelte";
  import Run from "./Run.svelte";
  import Squad from "./Squad.svelte";

  let view = $state.raw<PlayersView | null>(null);
  const scene = $derived(view?.scene);
  let loading = false;
  let stale = false;

  /** A burst of changes leads to one more call, not to one for each. */
  async function load() {
    stale = true;
    if (loading) return;
    loading = true;
    while (stale) {
      stale = false;
      view = await call("players_view").catch(() => null);
    }
    loading = false;
  }

  $effect(() => {
    void load();
    return listen("outside-change", load);
  });
  $effect(() => {
    if (scene?.scene !== "run" || !scene.run.running) return;
    const timer = setTimeout(load, 1015 - (scene.run.real_ms % 1000));
    return () => clearTimeout(timer);
  });
  $effect(() => {
    document.documentElement.classList.toggle("light", view?.light ?? false);
  });
</script>

<svelte:window oncontextmenu={(event) => event.preventDefault()} />

<main>
  {#if scene?.scene === "run"}
    <Run run={scene.run} />
  {:else if scene?.scene === "handout"}
    <Handout handout={scene} />
  {:else if scene?.scene === "roster"}
    <header><h1 class="grow clip">{view?.campaign}</h1></header>
    <div class="stage"><Squad marines={scene.marines} layout="wall" /></div>
  {:else if scene && scene.scene !== "curtain"}
    {const dive = $derived(scene.dive)}
    <header>
      <h1 class="grow clip">{dive.name}</h1>
      {#if dive.stage === "underway"}<p class="dim">Turn <strong>{dive.turn}</strong></p>{/if}
      {#each dive.stage === "over" ? [] : dive.supplies as [name, amount] (name)}
        <p class={amount ? "supply" : "harm"}><span>{name}</span> <strong>{amount}</strong></p>
      {:else}
        <p class="dim">The dive is over</p>
      {/each}
    </header>
    {#if scene.scene === "armory"}
      <div class="stage above">
        <Armory shelves={scene.shelves} />
        <Squad marines={dive.squad} layout="strip" />
      </div>
    {:else if dive.fight || scene.map}
      <div class={["stage beside", { both: dive.fight && scene.map }]}>
        <Squad marines={dive.squad} layout="column" />
        {#if scene.map}<Plan map={scene.map} />{/if}
        {#if dive.fight}<Fight fight={dive.fight} narrow={scene.map !== null} />{/if}
      </div>
    {:else}
      <div class="stage"><Squad marines={dive.squad} layout="wall" /></div>
    {/if}
  {:else}
    <div class="curtain">
      <Emblem size={160} />
      <h1>{view?.campaign ?? "Divemaster"}</h1>
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    height: 100%;
    padding: 0.6em 1em 1em;
    font-size: min(2.1vw, 3.73vh);
    line-height: 1.2;
    cursor: none;
    -webkit-user-select: none;
    user-select: none;
  }
  main :global(:is(h2, .caption)) {
    color: var(--dim);
    font-size: 0.75em;
    font-weight: 600;
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }
  header {
    display: flex;
    flex: none;
    gap: 1.4em;
    align-items: baseline;
    border-bottom: 2px solid var(--line);
  }
  h1 {
    font-size: 1.6em;
    line-height: 1.5;
  }
  header p {
    flex: none;
  }
  header strong {
    margin-left: 0.1em;
    font-size: 2.2em;
  }
  .supply strong {
    color: var(--accent);
  }
  .stage {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em 1em;
    min-height: 0;
  }
  .beside {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.1fr);
  }
  .above {
    grid-template-rows: minmax(0, 1fr) 23%;
  }
  .curtain {
    margin: auto;
    text-align: center;
  }
  .curtain :global(svg) {
    height: 6em;
  }
  .curtain h1 {
    font-size: 2.6em;
    line-height: 1.2;
  }
  .stage.both {
    grid-template-columns: 27% minmax(0, 1fr) 21%;
  }
</style>
