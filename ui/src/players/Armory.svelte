<script lang="ts">
  import type { PublicShelf } from "../lib/bindings";
  import { fit } from "./fit";

  let { shelves }: { shelves: PublicShelf[] } = $props();
</script>

<section aria-label="Armory" {@attach fit}>
  <div>
    {#each shelves as { title, wares } (title)}
      {#each wares as { name, damage, reach }, at (at)}
        <!-- A heading shares its first item's box, so that no column ends with one. -->
        <div class="ware">
          {#if at === 0}<h2>{title}</h2>{/if}
          <p>{name}</p>
          {#if damage}<p><strong class="accent">{damage}</strong> <span class="dim">{reach}</span></p>{/if}
        </div>
      {/each}
    {/each}
  </div>
</section>

<style>
  section {
    overflow: hidden;
  }
  section > div {
    columns: 3;
    column-gap: 1em;
  }
  .ware {
    padding: 0.15em 0;
    border-bottom: 1px solid var(--line);
    font-weight: 500;
    break-inside: avoid;
  }
  h2 {
    padding: 0.4em 0 0.15em;
  }
  span {
    font-size: 0.85em;
    font-weight: 400;
  }
</style>
