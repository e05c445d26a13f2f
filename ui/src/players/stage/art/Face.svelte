<!-- A marine's portrait, or else the helmet of their class. It is as tall as the type around it. -->
<script lang="ts">
  import type { Class, PictureKey } from "../../../lib/bindings";
  import Picture from "../../../lib/Picture.svelte";

  let { of }: { of: { portrait: PictureKey | null; class: Class | null } } = $props();
  const VISORS: Record<Class | "none", string> = {
    none: "M14 20h20v6l-3 3H17l-3-3z",
    Slayer: "M13 18l11 4 11-4v7l-8 3v8h-6v-8l-8-3z",
    "Battle Witness":
      "M24 17c5 0 9 3 12 7-3 4-7 7-12 7s-9-3-12-7c3-4 7-7 12-7zm0 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
    "Metal Singer": "M14 19h8v6h-8zM26 19h8v6h-8zM18 29h2v7h-2zM23 28h2v9h-2zM28 29h2v7h-2z",
    "Tome Keeper": "M13 21l10 2v8l-10-3zM35 21l-10 2v8l10-3zM24 10l3 4-3 4-3-4z",
  };
</script>

<span>
  {#if of.portrait}
    <Picture picture={of.portrait} />
  {:else}
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path class="plate" d="M1 49l3-8 11-3h18l11 3 3 8z" />
      <path class="plate" d="M10 21C10 11 16 5 24 5s14 6 14 16l2 2v7l-4 2-4 9H16l-4-9-4-2v-7z" />
      <path class="visor" d={VISORS[of.class ?? "none"]} />
    </svg>
  {/if}
</span>

<style>
  span {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    overflow: hidden;
    border-radius: 0.12em;
    background: var(--ground);
  }
  span :global(:is(img, svg)) {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0;
    object-fit: cover;
  }
  .plate {
    fill: var(--raised);
    stroke: var(--edge);
    stroke-width: 1.2;
    stroke-linejoin: round;
  }
  .visor {
    fill: var(--accent);
    fill-rule: evenodd;
  }
</style>
