<!-- Who came back, who did not, and what it was for. -->
<script lang="ts">
  import type { Honors, PublicDive } from "../../lib/bindings";
  import { count } from "../../lib/words";
  import Backdrop from "./art/Backdrop.svelte";
  import Face from "./art/Face.svelte";
  import Sigil from "./art/Sigil.svelte";
  import { fit } from "./fit";

  let { dive, honors }: { dive: PublicDive; honors: Honors } = $props();
  const hasFallen = ({ status }: PublicDive["squad"][number]) => status === "dead" || status === "lost";
  const back = $derived(dive.squad.filter((marine) => !hasFallen(marine)).length);
</script>

<Backdrop />
<header>
  <p class="caption">Debrief</p>
  <h1 class="clip">{dive.name}</h1>
  <p class="dim">{back} of {dive.squad.length} came back, after {count(dive.turn, "turn")}</p>
</header>
<ul aria-label="Squad" {@attach fit}>
  {#each dive.squad as marine, place (marine.id)}
    <li class={["rises", { fallen: hasFallen(marine) }]} style:--place={place}>
      <span class="face"><Face of={marine} /></span>
      <strong>{marine.name}</strong>
      <p class="dim fine">{count(marine.kills, "kill")}</p>
      {#if hasFallen(marine)}
        <p class="caption">{marine.status === "dead" ? "Fallen" : "Lost"}</p>
        <p class="fine">{marine.fate}</p>
      {:else if honors.renown}
        <p class="accent">+{honors.renown} Renown</p>
      {/if}
    </li>
  {/each}
</ul>
{#if honors.named_slain.length || honors.relics.length}
  <footer class="rises" style:--place={8} {@attach fit}>
    {#each honors.named_slain as name, at (at)}<p>
        <span class="accent"><Sigil name="laurel" /></span>{name} slain
      </p>{/each}
    {#each honors.relics as name, at (at)}<p>
        <span class="accent"><Sigil name="relic" /></span>{name} recovered
      </p>{/each}
  </footer>
{/if}

<style>
  header {
    padding-top: 0.4em;
    text-align: center;
  }
  h1 {
    font-size: 2.3em;
  }
  ul,
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    place-content: safe center;
    overflow: hidden;
  }
  ul {
    flex: 1;
    min-height: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    align-items: center;
    width: 9.5em;
    padding: 0.7em 0.5em;
    border-top: 0.15em solid var(--accent);
    background: var(--panel);
    text-align: center;
  }
  .face {
    font-size: 5.5em;
  }
  strong {
    font-size: 1.15em;
  }
  .fallen {
    border-color: var(--harm);
  }
  .fallen .face {
    filter: grayscale(1);
    opacity: 0.6;
  }
  ul .fallen .caption {
    color: var(--harm);
  }
  footer {
    flex: none;
    gap: 0.2em 1.6em;
    height: 14%;
  }
  footer p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-size: 1.15em;
  }
  footer span {
    flex: none;
    font-size: 1.7em;
  }
</style>
