<!-- Every dive that was launched, and the memorial. -->
<script lang="ts">
  import Report from "../dive/Report.svelte";
  import Button from "../lib/Button.svelte";
  import Lines from "../lib/Lines.svelte";
  import { arrowKeys } from "../lib/keys";
  import { go, place } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send, session } from "../lib/session.svelte";
  import Memorial from "./Memorial.svelte";

  const dives = live(() => ({ query: "dives" }));
  const launched = $derived(dives.value?.filter(({ stage }) => stage !== "preparing") ?? []);
  const wanted = $derived(place.records.chronicle);
  const id = $derived(
    wanted === "memorial" ? undefined : (launched.find(({ id }) => id === wanted) ?? launched[0])?.id,
  );
  const dive = live(() => ({ query: "dive", dive: id ?? 0 }));
  const log = live(() => ({ query: "log", page: { dive: id ?? 0 } }));
  const lines = $derived(log.value?.filter(({ undone }) => !undone).map(({ line }) => line) ?? []);

  async function resume(dive: number) {
    if (dive === session.frame?.campaign?.dive || (await send({ command: "dive.open", dive }))) go("dive");
  }
</script>

<Screen title="Chronicle" panes="clamp(205px, 15vw, 280px) 1fr">
  {#snippet actions()}
    {#if id && dive.value?.stage === "underway"}
      <Button kind="primary" keys="Space" onclick={() => resume(id)}>Go on with this dive</Button>
    {/if}
  {/snippet}
  <nav aria-label="Dives" {@attach arrowKeys}>
    <button type="button" class="pick" aria-current={!id} onclick={() => go("chronicle", "memorial")}>
      <strong>The memorial</strong>
    </button>
    <h2 class="caption">Dives</h2>
    {#each launched as each (each.id)}
      <button
        type="button"
        class="pick"
        aria-current={each.id === id}
        onclick={() => go("chronicle", each.id)}
      >
        <strong class="clip">{each.name}</strong>
        <span class="dim small clip">{each.stage === "over" ? each.squad.join(", ") : "Under way"}</span>
      </button>
    {:else}
      <p class="dim small">A dive is recorded here from its launch.</p>
    {/each}
  </nav>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="stack" aria-label="The record" tabindex="0">
    {#if !id}
      <Memorial />
    {:else if dive.value}
      <h2>{dive.value.name}</h2>
      <Report dive={dive.value} />
      <h2 class="caption">What happened</h2>
      <Lines {lines} />
    {/if}
  </section>
</Screen>

<style>
  nav[aria-label] {
    padding-inline: 8px;
  }
  nav > :not(.pick) {
    margin: 14px 0 4px 10px;
  }
  section {
    outline-offset: -2px;
  }
</style>
