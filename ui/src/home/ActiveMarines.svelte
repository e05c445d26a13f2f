<!-- How the marines on active duty stand. -->
<script lang="ts">
  import type { RosterLine } from "../lib/bindings";
  import Pips from "../lib/Pips.svelte";
  import { go } from "../lib/place.svelte";
  import { classAndLevel, count } from "../lib/words";

  let { marines }: { marines: RosterLine[] } = $props();
  const SHOWN = 8;
  const having = (wanted: string) => marines.filter(({ status }) => status === wanted);
  const active = $derived(having("active"));
  const tally = $derived(
    Object.entries({ active: "on duty", lost: "lost", retired: "retired", dead: "fallen" })
      .filter(([status]) => having(status).length)
      .map(([status, words]) => `${having(status).length} ${words}`),
  );
</script>

<section class="panel" aria-label="Marines">
  <div class="row">
    <h3 class="grow">Marines</h3>
    <span class="dim small">{tally.join(" · ")}</span>
  </div>
  {#each active.slice(0, SHOWN) as marine (marine.id)}
    <button type="button" class="pick" onclick={() => go("roster", marine.id)}>
      <span class="row">
        <strong class="grow clip">{marine.name}</strong>
        <Pips value={marine.hp} max={marine.max_hp} size={9} />
      </span>
      <span class="dim small clip">
        {classAndLevel(marine)} · {marine.renown} Renown · {count(marine.kills, "kill")}
        {#if marine.injuries.length}· <span class="harm">{marine.injuries.join(", ")}</span>{/if}
      </span>
    </button>
  {/each}
  {#if active.length > SHOWN}
    <button type="button" class="pick dim" onclick={() => go("roster")}>
      And {active.length - SHOWN} more
    </button>
  {/if}
</section>

<style>
  section {
    padding: 12px 4px 6px;
  }
  div {
    padding: 0 10px 4px;
  }
  .pick:hover {
    background: var(--raised);
  }
</style>
