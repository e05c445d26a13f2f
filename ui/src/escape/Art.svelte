<!-- The drawing of an alien, an item or the like. With no size it fills its parent. -->
<script lang="ts">
  import { ART } from "./art";

  let { of, size }: { of: string; size?: number } = $props();
  const art = $derived(ART[of]);
</script>

{#if art}
  <svg viewBox="0 0 64 64" width={size ?? "100%"} height={size ?? "100%"} aria-hidden="true">
    <path class="outline" d={art[0]} stroke-width={size && size < 40 ? 3 : size ? 2 : 1.5} />
    <path class="solid" d={art[1]} />
  </svg>
{/if}

<style>
  svg {
    display: block;
  }
  .outline {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .solid {
    fill: var(--accent);
  }
</style>
