<!-- Between dives: the squad, its relics and the memorial. -->
<script lang="ts">
  import type { PlayersScene } from "../../lib/bindings";
  import Backdrop from "./art/Backdrop.svelte";
  import Sigil from "./art/Sigil.svelte";
  import type { SigilName } from "./art/sigils";
  import { fit } from "./fit";
  import Squad from "./Squad.svelte";

  let { campaign, scene }: { campaign: string; scene: PlayersScene & { scene: "between" } } = $props();
  const MOST_LISTED = 6;
  const relics = $derived(
    scene.relics.map(([name, bearer]): [string, string] => [name, bearer ?? "In the stash"]),
  );
</script>

{#snippet list(title: string, sigil: SigilName, rows: [string, string][])}
  {#if rows.length}
    <section aria-label={title}>
      <h2>{title}</h2>
      {#each rows.slice(0, MOST_LISTED) as [name, words], at (at)}
        <div class="entry">
          <span class={sigil === "relic" ? "accent" : "dim"}><Sigil name={sigil} /></span>
          <div>
            <p><strong>{name}</strong></p>
            <p class="dim fine">{words}</p>
          </div>
        </div>
      {/each}
      {#if rows.length > MOST_LISTED}<p class="dim fine">and {rows.length - MOST_LISTED} more</p>{/if}
    </section>
  {/if}
{/snippet}

<Backdrop />
<h1 class="clip">{campaign}</h1>
<div class="between">
  <Squad marines={scene.marines} layout="wall" />
  {#if relics.length || scene.fallen.length}
    <div class="lists" {@attach fit}>
      {@render list("Relics", "relic", relics)}
      {@render list("In memory", "skull", scene.fallen)}
    </div>
  {/if}
</div>

<style>
  h1 {
    flex: none;
    font-size: 1.8em;
  }
  .between {
    display: grid;
    flex: 1;
    grid-auto-columns: 30%;
    grid-auto-flow: column;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1em;
    min-height: 0;
  }
  .lists {
    display: grid;
    align-content: safe center;
    overflow: hidden;
  }
  section {
    margin-bottom: 1em;
  }
  .entry {
    display: flex;
    gap: 0.5em;
    align-items: center;
    margin: 0.45em 0;
  }
  .entry > span {
    flex: none;
    font-size: 1.9em;
  }
  @container stage (aspect-ratio < 1) {
    .between {
      grid-auto-flow: row;
      grid-auto-rows: 35%;
    }
  }
</style>
