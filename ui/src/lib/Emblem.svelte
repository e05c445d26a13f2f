<script lang="ts">
  let { size }: { size: number } = $props();
</script>

<svg viewBox="8 5 48 54" height={size} aria-hidden="true">
  <path d="M32 8 53 20v24L32 56 11 44V20z" stroke-width="3.5" />
  <path d="m21 22 11 9 11-9M21 33l11 9 11-9" stroke-width="4.5" />
</svg>

<style>
  path {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
