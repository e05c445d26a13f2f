<script lang="ts">
  import type { PictureKey } from "./bindings";
  import { addressOf } from "./pictures";

  let { picture, alt = "" }: { picture: PictureKey; alt?: string } = $props();
  const key = $derived(picture);
</script>

{#await addressOf({ picture: key, crop: null }) then src}
  {#if src}<img {src} {alt} draggable="false" />{:else}<span class="dim small">
      This picture is missing.
    </span>{/if}
{/await}

<style>
  img {
    display: block;
    max-width: 100%;
    max-height: 100%;
    border-radius: var(--radius);
  }
</style>
