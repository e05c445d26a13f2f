<script lang="ts">
  import type { PublicBadge } from "../../lib/bindings";
  import Sigil from "./art/Sigil.svelte";

  let { badges }: { badges: PublicBadge[] } = $props();
</script>

<ul aria-label="Achievements">
  {#each badges as { key, name, standing }, place (key)}
    <li class={["rises", standing]} style:--place={place}>
      {#if standing === "earned"}<Sigil name="cup" />{/if}
      {#if standing === "lost"}<s>{name}</s>{:else}{name}{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
  }
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.2em 0.7em;
    border: 0.06em solid var(--edge);
    border-radius: 1em;
    font-size: 0.85em;
    font-weight: 500;
  }
  .earned {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .lost {
    border-color: var(--line);
    color: var(--dim);
  }
</style>
