<!-- A weapon's final numbers on one line, and its average damage on the next. -->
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
  {#if weapon.average}
    {const { monster, armored, horde } = $derived(weapon.average)}
    <span class="average dim small" title="The average damage of a hit on each kind of target">
      Monster <strong>{monster.toFixed(1)}</strong> · Armored <strong>{armored.toFixed(1)}</strong> · Horde
      <strong>{horde.toFixed(1)}</strong>
    </span>
  {/if}
</span>

<style>
  .numbers {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    align-items: center;
  }
  .average {
    flex-basis: 100%;
  }
  .average strong {
    color: var(--text);
    font-weight: 500;
  }
</style>
