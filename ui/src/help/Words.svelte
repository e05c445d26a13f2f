<!-- Every game word on the screen at once, so that the keyboard needs no tab stop on each. -->
<script lang="ts">
  import { live } from "../lib/session.svelte";
  import Meaning from "./Meaning.svelte";

  const marked = [...document.querySelectorAll<HTMLElement>("main [data-term]")];
  const keys = [...new Set(marked.flatMap(({ dataset }) => dataset.term || []))];
  const terms = live(() => ({ query: "terms", keys }));
  const sorted = $derived(terms.value?.toSorted((a, b) => a.name.localeCompare(b.name)));
</script>

<ul aria-label="Words">
  {#each sorted ?? [] as term (term.key)}<li><Meaning {term} /></li>{/each}
</ul>
{#if !keys.length}<p class="dim">This screen has no game words. Find looks up any other.</p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px 28px;
  }
</style>
