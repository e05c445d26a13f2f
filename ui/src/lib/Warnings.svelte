<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";

  let { warnings }: { warnings: string[] } = $props();
</script>

{#if warnings.length}
  <ul aria-label="Warnings" class="accent small">
    {#each warnings as warning, at (at)}
      <li><TriangleAlert size={15} aria-hidden="true" />{warning}</li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: 6px;
  }
  li :global(svg) {
    margin-top: 2px;
  }
</style>
