<!-- The dive's name, the turn, and what the squad has left to breathe and to fire. -->
<script lang="ts">
  import type { PublicDive } from "../../lib/bindings";

  let { dive }: { dive: PublicDive } = $props();
</script>

<header>
  <h1 class="grow clip">{dive.name}</h1>
  {#if dive.stage === "underway"}<p><span class="caption">Turn</span> <strong>{dive.turn}</strong></p>{/if}
  {#each dive.supplies as [name, amount] (name)}
    <p class={amount || dive.stage === "preparing" ? "accent" : "harm"}>
      <span class="caption">{name}</span>
      {#key amount}<strong class="rises">{amount}</strong>{/key}
    </p>
  {/each}
</header>

<style>
  header {
    display: flex;
    flex: none;
    gap: 0 1.4em;
    align-items: baseline;
    border-bottom: 0.08em solid var(--line);
  }
  h1 {
    font-size: 1.5em;
  }
  p {
    flex: none;
  }
  strong {
    display: inline-block;
    min-width: 0.6em;
    font-size: 1.9em;
  }
  @container stage (aspect-ratio < 1) {
    header {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 0.5em;
    }
    h1 {
      flex-basis: 100%;
    }
  }
</style>
