<script lang="ts">
  import type { Term } from "../lib/bindings";

  let { term }: { term: Term } = $props();
</script>

<p><strong>{term.name}</strong><br />{term.text}</p>
{#if term.ruling}<p class="dim small">Ruling · {term.ruling}</p>{/if}
