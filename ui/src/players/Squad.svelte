<script lang="ts">
  import type { PublicMarine } from "../lib/bindings";
  import Pips from "../lib/Pips.svelte";
  import { classAndLevel } from "../lib/words";
  import { fit } from "./fit";

  /** A strip lies under the armory, and shows gear in place of health. */
  let { marines, layout }: { marines: PublicMarine[]; layout: "wall" | "column" | "strip" } = $props();
  const columns = $derived(
    {
      wall: Math.ceil(Math.sqrt(marines.length)),
      column: marines.length > 8 ? 2 : 1,
      strip: Math.min(marines.length, 7),
    }[layout],
  );
  const GONE = { active: "", retired: "Retired", lost: "Lost", dead: "Dead" };
</script>

<ul class={layout} aria-label="Squad" style:--columns={columns} {@attach fit}>
  {#each marines as marine, at (at)}
    {const troubles = $derived([...marine.injuries, ...marine.conditions])}
    <li class={{ gone: GONE[marine.status] }}>
      <p class="top">
        <strong class="grow clip">{marine.name}</strong>
        {#if GONE[marine.status]}
          <span class="harm">{GONE[marine.status]}</span>
        {:else if layout === "strip"}
          <span class="dim fine">{marine.renown} Renown</span>
        {:else}
          <span>
            <strong class={{ harm: !marine.hp }}>{marine.hp}</strong><span class="dim fine">
              /{marine.max_hp}
            </span>
          </span>
        {/if}
      </p>
      {#if layout === "wall"}
        <p class="dim fine">{classAndLevel(marine)} · {marine.renown} Renown</p>
      {/if}
      {#if layout === "strip"}
        {#each marine.carries as item, slot (slot)}<p class="fine clip">{item}</p>{/each}
      {:else if !GONE[marine.status]}
        <p class="hp"><Pips value={marine.hp} max={marine.max_hp} /></p>
        {#if troubles.length}<p class="harm fine">{troubles.join(" · ")}</p>{/if}
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: minmax(min-content, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.4em;
    overflow: hidden;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    align-content: center;
    padding: 0.35em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--panel);
    font-size: 1.15em;
  }
  .wall li {
    font-size: 1.7em;
  }
  .strip li {
    align-content: start;
    font-size: 0.85em;
  }
  .gone {
    color: var(--dim);
  }
  .top {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
  }
  .top > span {
    flex: none;
  }
  .fine {
    font-size: 0.75em;
  }
  .hp {
    display: flex;
  }
  .hp :global(.pips) {
    --size: 0.62em !important;
  }
</style>
