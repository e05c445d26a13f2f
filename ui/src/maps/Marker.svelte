<!-- The squad's pin. It stands on a room's number, and stays the same size at any zoom. -->
<script lang="ts">
  import type { Point } from "../lib/bindings";

  let { at, pixel, label = "The squad" }: { at: Point; pixel: number; label?: string } = $props();
</script>

<g class="marker" role="img" aria-label={label} transform="translate({at.x} {at.y - 0.45}) scale({pixel})">
  <path d="M0 0C-4-6-10-10-10-17a10 10 0 0 1 20 0C10-10 4-6 0 0Z" />
  <polyline points="-4.5,-16 0,-20.5 4.5,-16" />
  <polyline points="-4.5,-11.5 0,-16 4.5,-11.5" />
</g>

<style>
  path {
    fill: var(--accent);
    stroke: var(--ground);
    stroke-width: 2;
  }
  polyline {
    fill: none;
    stroke: var(--on-accent);
    stroke-width: 2;
  }
</style>
