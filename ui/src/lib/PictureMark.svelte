<!-- A picture, or a part of one, for the inside of an <svg>. -->
<script lang="ts">
  import type { Bounds, PicturePart } from "./bindings";
  import { addressOf } from "./pictures";

  let { part, bounds, fit = "none" }: { part: PicturePart; bounds: Bounds; fit?: string } = $props();
  // A map is sent again after every command, and the same part must not blink.
  const name = $derived(JSON.stringify(part));
</script>

{#await addressOf(JSON.parse(name)) then href}
  {#if href}<image {href} {...bounds} preserveAspectRatio={fit} />{/if}
{/await}
