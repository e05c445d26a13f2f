<!-- An error, shown beside its cause. -->
<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";

  let { text }: { text: string | undefined } = $props();
</script>

{#if text}
  <p class="problem harm" role="alert"><CircleAlert size={15} aria-hidden="true" />{text}</p>
{/if}

<style>
  p {
    display: flex;
    gap: 6px;
    font-size: var(--small);
    font-weight: 400;
    text-align: left;
  }
  p :global(svg) {
    margin-top: 2px;
  }
</style>
