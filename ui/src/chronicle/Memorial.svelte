<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import Empty from "../lib/Empty.svelte";
  import { go } from "../lib/place.svelte";
  import { live } from "../lib/session.svelte";
  import { classAndLevel, count } from "../lib/words";

  const memorial = live(() => ({ query: "memorial" }));
  const fallen = $derived(memorial.value);
</script>

{#if fallen?.length}
  <ul aria-label="The fallen">
    {#each fallen as marine (marine.id)}
      <li>
        <button
          type="button"
          class="panel"
          disabled={!marine.on_roster}
          onclick={() => go("roster", marine.id)}
        >
          <Flame size={26} strokeWidth={1.5} class="accent" aria-hidden="true" />
          <strong>{marine.name}</strong>
          <span class="caption">{classAndLevel(marine)}{marine.dead ? "" : " · Lost"}</span>
          <span>{marine.fate}</span>
          <span class="dim small">
            {[marine.background, count(marine.kills, "kill"), marine.player && `played by ${marine.player}`]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </button>
      </li>
    {/each}
  </ul>
{:else if fallen}
  <Empty icon={Flame} title="Nobody has fallen" text="Marines who die or are lost are remembered here." />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 12px;
  }
  button {
    display: grid;
    gap: 5px;
    justify-items: center;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 26px 18px 18px;
    border-radius: 60px 60px var(--radius) var(--radius);
    text-align: center;
  }
  button:disabled {
    opacity: 1;
  }
  strong {
    font-size: 19px;
  }
</style>
