<!-- As tall as the type around it. -->
<script lang="ts">
  import { type SigilName, SIGILS } from "./sigils";

  let { name }: { name: SigilName } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true"><path d={SIGILS[name]} /></svg>

<style>
  svg {
    display: block;
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
