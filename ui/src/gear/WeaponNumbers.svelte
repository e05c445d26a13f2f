<!-- A weapon's final numbers on one line. -->
<script lang="ts">
  import type { WeaponCard } from "../lib/bindings";
  import { capitalized } from "../lib/words";

  let { weapon }: { weapon: WeaponCard } = $props();
</script>

<span class="numbers">
  <strong class="accent">{weapon.damage}</strong>
  <span>{weapon.reach}</span>
  {#if weapon.area}<span class="tag">Area</span>{/if}
  {#if weapon.pierces !== "none"}<span class="tag" title="The walls it pierces">
      {capitalized(weapon.pierces)} walls
    </span>{/if}
  {#if weapon.initiative !== "normal"}<span class="tag">Acts {weapon.initiative}</span>{/if}
</span>

<style>
  .numbers {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    align-items: center;
  }
</style>
