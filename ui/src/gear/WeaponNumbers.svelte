<!-- A weapon's final numbers on one line, and its average damage on the next unless `inline`. -->
<script lang="ts">
  import type { WeaponCard } from "../lib/bindings";
  import { capitalized } from "../lib/words";

  let { weapon, inline = false }: { weapon: WeaponCard; inline?: boolean } = $props();
</script>

<span class="numbers">
  <strong data-term="damage" class="accent">{weapon.damage}</strong>
  <span data-term="reach">{weapon.reach}</span>
  {#if weapon.area}<span data-term="area" class="tag">Area</span>{/if}
  {#if weapon.pierces !== "none"}<span class="tag" data-term="pierces">
      {capitalized(weapon.pierces)} walls
    </span>{/if}
  {#if weapon.initiative !== "normal"}<span data-term="acts-{weapon.initiative}" class="tag">
      Acts {weapon.initiative}
    </span>{/if}
  {#if weapon.average}
    {const { monster, armored, horde } = $derived(weapon.average)}
    {const odd = $derived(
      [
        { average: armored, against: "if armored" },
        { average: horde, against: "on a horde" },
      ].filter(({ average }) => average.toFixed(1) !== monster.toFixed(1)),
    )}
    <span class={["average dim small", { inline }]}>
      Average hit <strong>{monster.toFixed(1)}</strong>{#each odd as { average, against } (against)},
        <strong>{average.toFixed(1)}</strong>
        {against}{/each}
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
  .average:not(.inline) {
    flex-basis: 100%;
  }
  .average strong {
    color: var(--text);
    font-weight: 500;
  }
</style>
