<script lang="ts">
  import type { News, PublicMarine, PublicTurn } from "../../lib/bindings";
  import Pips from "../../lib/Pips.svelte";
  import { classAndLevel } from "../../lib/words";
  import Face from "./art/Face.svelte";
  import { fit } from "./fit";

  interface Props {
    marines: PublicMarine[];
    layout: "wall" | "column";
    order?: PublicTurn[];
    fresh?: News;
  }

  let { marines, layout, order = [], fresh }: Props = $props();
  /** So few stand side by side, with room for large portraits. */
  const few = $derived(layout === "wall" && marines.length <= 4);
  const across = $derived(
    few
      ? marines.length
      : Math.ceil(layout === "wall" ? Math.sqrt(marines.length / 1.5) : marines.length / 8),
  );
  const GONE = { active: "", retired: "Retired", lost: "Lost", dead: "Dead" };
</script>

<ul class={[layout, { few }]} aria-label="Squad" style:--across={across} {@attach fit}>
  {#each marines as marine (marine.id)}
    {const troubles = $derived([...marine.injuries, ...marine.conditions])}
    {const gone = $derived(GONE[marine.status])}
    {const struck = $derived(fresh?.moments.some((it) => it.moment === "hurt" && it.marine === marine.id))}
    <li class={{ gone, struck }} aria-current={order.some((turn) => turn.now && turn.marine === marine.id)}>
      <span class="face"><Face of={marine} /></span>
      <div class="grow">
        <p class="top">
          <strong class="grow name">{marine.name}</strong>
          {#if !gone}<strong class={["hp", { harm: !marine.hp }]}>{marine.hp}</strong>{/if}
        </p>
        {#if layout === "wall"}<p class="dim fine">
            {classAndLevel(marine)}<br />{marine.renown} Renown
          </p>{/if}
        {#if gone}
          <p class="harm fine">{gone}</p>
        {:else}
          <p class="row"><Pips value={marine.hp} max={marine.max_hp} /></p>
          {#if troubles.length}<p class="harm fine">{troubles.join(" · ")}</p>{/if}
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: minmax(min-content, 1fr);
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.35em;
    min-height: 0;
    overflow: hidden;
  }
  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.3em 0.5em 0.3em 0.35em;
    border: 0.08em solid transparent;
    border-radius: 0.3em;
    background: var(--panel);
  }
  li > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
  }
  .wall li {
    font-size: 1.2em;
  }
  .face {
    flex: none;
    font-size: 2.7em;
  }
  .wall .face {
    font-size: 3.6em;
  }
  [aria-current="true"] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, var(--panel));
  }
  .gone {
    color: var(--dim);
  }
  .gone .face {
    filter: grayscale(1);
    opacity: 0.5;
  }
  .struck {
    animation: struck 0.6s ease-out;
  }
  .top {
    display: flex;
    gap: 0.4em;
    align-items: baseline;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .hp {
    flex: none;
    font-size: 1.3em;
    line-height: 1;
  }
  @keyframes struck {
    from {
      background: var(--harm);
    }
  }
  @container stage (aspect-ratio >= 1) {
    .few {
      grid-auto-rows: min-content;
      grid-template-columns: repeat(var(--across), minmax(0, 12em));
      place-content: safe center;
    }
    .few li {
      flex-direction: column;
      padding: 0.6em 0.5em;
      font-size: 1em;
    }
    .few li > div {
      flex: none;
      width: 100%;
    }
    .few .face {
      font-size: 6.4em;
    }
  }
  @container stage (aspect-ratio < 1) {
    .column {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .column .face {
      font-size: 1.7em;
    }
    .wall {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
