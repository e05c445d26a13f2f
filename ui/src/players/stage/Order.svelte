<!-- Whose turn it is, who is next, and a mark for each turn of the round. -->
<script lang="ts">
  import type { PublicFight } from "../../lib/bindings";

  let { fight }: { fight: PublicFight } = $props();
  const now = $derived(fight.order.find((turn) => turn.now));
  const next = $derived(fight.order.find((turn) => turn.next));
</script>

<section aria-label="Turn order">
  <div class="round">
    <h2>Round {fight.round}</h2>
    <p aria-hidden="true">
      {#each fight.order as { marine, now, done }, at (at)}<i class={{ enemy: marine === null, now, done }}
        ></i>{/each}
    </p>
  </div>
  <p class={["turn clip", { enemy: now?.marine === null, nobody: !now }]}>{now?.name ?? "The round ends"}</p>
  {#if next}<p class="next clip"><span class="caption">Next</span> {next.name}</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    gap: 0.7em;
    align-items: center;
  }
  .round {
    flex: none;
    max-width: 8em;
  }
  .round p {
    display: flex;
    gap: 0.2em;
    margin-top: 0.2em;
  }
  i {
    width: 0.6em;
    height: 0.6em;
    border-radius: 50%;
    background: var(--text);
  }
  i.enemy {
    border-radius: 0;
    background: var(--harm);
  }
  i.now {
    outline: 0.08em solid var(--accent);
    outline-offset: 0.06em;
  }
  i.done:not(.now) {
    opacity: 0.25;
  }
  .turn {
    flex: 1;
    padding: 0.15em 1.2em 0.15em 0.5em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.5em;
    font-weight: 700;
    clip-path: polygon(0 0, calc(100% - 0.7em) 0, 100% 50%, calc(100% - 0.7em) 100%, 0 100%);
  }
  .turn.enemy {
    background: var(--harm);
  }
  .nobody {
    background: var(--raised);
    color: var(--dim);
  }
  .next {
    flex: 0 1 auto;
    max-width: 36%;
    font-size: 1.1em;
    font-weight: 500;
  }
  @container stage (aspect-ratio < 1) {
    section {
      flex-wrap: wrap;
      gap: 0.2em 0.7em;
    }
    .turn {
      font-size: 1.2em;
    }
    .next {
      flex-basis: 100%;
      max-width: none;
      font-size: 0.9em;
    }
  }
</style>
