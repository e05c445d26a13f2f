<!-- One die, drawn in the shape of its kind. -->
<script lang="ts">
  interface Props {
    sides: number;
    face: number;
    kept?: boolean;
    size?: number;
  }

  let { sides, face, kept = true, size = 24 }: Props = $props();

  const OUTLINES: Partial<Record<number, string>> = {
    4: "M12 1 23.5 22H.5z",
    6: "M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z",
    8: "M12 .5 23.5 12 12 23.5.5 12z",
    10: "M12 .5 23 11v4L12 23.5 1 15v-4z",
    12: "M12 .8 23.3 9 19 22.5H5L.7 9z",
    20: "M12 .5 22.5 6.5v11L12 23.5 1.5 17.5v-11z",
  };
  const ROUND = "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z";
  const digits = $derived(String(face).length);
</script>

<svg viewBox="0 0 24 24" width={size} height={size} class={{ dropped: !kept }} role="img">
  <title>d{sides}: {face}{kept ? "" : ", dropped"}</title>
  <path d={OUTLINES[sides] ?? ROUND} />
  <text x="12" y={sides === 4 ? 19 : 16.5} font-size={digits > 2 ? 28 / digits : 12.5}>{face}</text>
  {#if !kept}<path d="M3 21 21 3" />{/if}
</svg>

<style>
  svg {
    overflow: visible;
    vertical-align: middle;
  }
  path {
    fill: var(--ground);
    stroke: var(--accent);
    stroke-linejoin: round;
  }
  text {
    fill: var(--text);
    font-weight: 600;
    text-anchor: middle;
  }
  .dropped path {
    stroke: var(--edge);
  }
  .dropped text {
    fill: var(--dim);
  }
</style>
