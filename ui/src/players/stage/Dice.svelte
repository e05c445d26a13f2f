<!-- What was last done, with its dice as they fell. It stays until something else happens. -->
<script lang="ts">
  import type { News } from "../../lib/bindings";
  import Die from "../../lib/Die.svelte";
  import { fit } from "./fit";
  import { told } from "./moments";

  let { news, rolling }: { news: News; rolling: boolean } = $props();
  const MOST_DICE = 12;
</script>

<section aria-label="Just now">
  <ul class={{ rolling }} {@attach fit}>
    {#each told(news.moments) as { who, words, dice, tone }, at (`${news.number} ${at}`)}
      <li>
        {#if who}<strong>{who}</strong>{/if}
        {#each dice.slice(0, MOST_DICE) as die, at (at)}<Die {...die} />{/each}
        {#if dice.length > MOST_DICE}…{/if}
        <span class={tone}>{words}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    height: 3.1em;
    padding: 0.15em 0.6em;
    border-radius: 0.3em;
    background: var(--panel);
  }
  section:not(:has(li)) {
    display: none;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1em;
    align-content: safe center;
    align-items: center;
    height: 100%;
    overflow: hidden;
  }
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    font-size: 1.15em;
    font-weight: 500;
  }
  li :global(svg) {
    width: 1.9em;
    height: 1.9em;
  }
  .rolling :global(svg) {
    animation: tumble 0.35s ease-out;
  }
  @keyframes tumble {
    from {
      opacity: 0;
      transform: rotate(-200deg) scale(0.4);
    }
  }
</style>
