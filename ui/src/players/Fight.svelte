<script lang="ts">
  import type { PublicFight } from "../lib/bindings";
  import { fit } from "./fit";

  let { fight, narrow }: { fight: PublicFight; narrow: boolean } = $props();
  const MOST_DOTS = 120;
</script>

<div class={["fight", { narrow }]}>
  <section aria-label="Turn order" {@attach fit}>
    <h2>Round {fight.round}</h2>
    <ol>
      {#each fight.order as { name, enemy, now, done }, at (at)}
        <li class={{ harm: enemy && !now, done: done && !now }} aria-current={now}>
          <span class="mark" aria-hidden="true">{now ? "▶" : done ? "✓" : ""}</span>
          <span class="clip">{name}</span>
        </li>
      {/each}
    </ol>
  </section>
  <section aria-label="Enemies" {@attach fit}>
    {#if fight.horde}
      <h2>The horde · wave {fight.horde.wave}</h2>
      <p><strong class="harm bugs">{fight.horde.bugs}</strong> {fight.horde.bugs === 1 ? "bug" : "bugs"}</p>
      <div class="swarm" aria-hidden="true">
        {#each { length: Math.min(fight.horde.bugs, MOST_DOTS) }, at (at)}<i></i>{/each}
      </div>
    {/if}
    {#if fight.enemies.length}<h2>In sight</h2>{/if}
    {#each fight.enemies as [name, count], at (at)}
      <p class="enemy"><strong class="harm">{count > 1 ? `${count} × ` : ""}</strong>{name}</p>
    {/each}
  </section>
</div>

<style>
  .fight {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: 1em;
  }
  .narrow {
    grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr);
    font-size: 0.8em;
  }
  .narrow .swarm {
    display: none;
  }
  section {
    overflow: hidden;
  }
  h2 {
    margin: 0.2em 0 0.4em;
  }
  li {
    display: flex;
    align-items: center;
    padding: 0.3em 0.4em;
    border-radius: 0.25em;
    font-size: 1.35em;
    font-weight: 500;
  }
  .mark {
    flex: none;
    width: 1.5em;
    font-size: 0.7em;
  }
  .done {
    color: var(--dim);
    font-weight: 400;
  }
  [aria-current="true"] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .bugs {
    font-size: 5em;
    line-height: 1;
  }
  .swarm {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    margin: 0.4em 0 1em;
  }
  i {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50% 50% 50% 10%;
    background: var(--harm);
  }
  .enemy {
    margin-bottom: 0.3em;
    font-size: 1.6em;
  }
</style>
