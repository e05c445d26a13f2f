<script lang="ts">
  import type { Traits } from "../lib/bindings";
  import { capitalized } from "../lib/words";

  let { traits, onchange }: { traits: Partial<Traits>; onchange: (changed: Partial<Traits>) => void } =
    $props();
</script>

<div class="row wrap">
  {#each ["named", "armored", "demon", "fast", "animal"] as const as trait (trait)}
    <label data-term={trait} class="row">
      <input
        type="checkbox"
        checked={traits[trait]}
        onchange={(event) => onchange({ [trait]: event.currentTarget.checked })}
      />
      {capitalized(trait)}
    </label>
  {/each}
</div>

<style>
  div {
    gap: 6px 18px;
  }
</style>
