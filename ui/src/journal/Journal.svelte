<!-- Its record is a night's id, "dive ID", "search WORDS", or "all". -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import { go, place } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import SearchBox from "../lib/SearchBox.svelte";
  import { live, send, session } from "../lib/session.svelte";
  import Entries from "./Entries.svelte";
  import NightButton from "./NightButton.svelte";
  import NightHead from "./NightHead.svelte";
  import Recap from "./Recap.svelte";

  const nights = live(() => ({ query: "nights" }));
  const dives = live(() => ({ query: "dives" }));
  const record = $derived(place.records.journal);
  const night = $derived(nights.value?.find(({ id }) => id === record));
  const dive = $derived(dives.value?.find(({ id }) => `dive ${id}` === record));
  const nightId = $derived(night?.id ?? null);
  const ended = $derived(night?.open === false);
  const hasRecap = $derived(Boolean(night) || (nights.value?.length === 0 && !dive));
  let words = $derived(/^search (.*)/s.exec(String(record))?.[1] ?? "");
  // A night that is over opens at its recap.
  let wanted = $derived(nightId !== null && ended ? "recap" : "log");
  const tab = $derived(hasRecap && !words ? wanted : "log");
  // The GM’s copy is asked for anew on each night.
  let secretsOf = $state<number | null>();
  const secrets = $derived(secretsOf === nightId);
  const recap = live(() => ({ query: "recap", night: tab === "recap" ? nightId : 0, secrets }));

  async function resume(dive: number) {
    if (await send({ command: "dive.open", dive })) go("loadout");
  }
</script>

<Screen title="Journal" panes="clamp(205px, 15vw, 280px) 1fr">
  {#snippet actions()}
    <SearchBox label="Search the log" bind:value={words} />
    <NightButton latest={nights.value?.[0]} primary />
  {/snippet}
  <nav aria-label="Nights">
    <button type="button" class="pick" aria-current={!night && !dive} onclick={() => go("journal", "all")}>
      <strong>The whole log</strong>
    </button>
    <h2 class="caption">Game nights</h2>
    {#each nights.value ?? [] as { id, name, day, open } (id)}
      <button type="button" class="pick" aria-current={id === nightId} onclick={() => go("journal", id)}>
        <strong class="clip">{name}</strong>
        <span class={["small clip", open ? "accent" : "dim"]}>{open ? "Under way" : day}</span>
      </button>
    {:else}
      <p class="dim small">None yet. Start one as you sit down, and its recap writes itself.</p>
    {/each}
  </nav>
  <div class="stack">
    {#if night}
      {#key night.id}<NightHead {night} />{/key}
    {:else if dive}
      <div class="row">
        <p class="grow"><strong>{dive.name}</strong><br /><span class="dim">{dive.squad.join(", ")}</span></p>
        {#if dive.id !== session.frame?.campaign?.dive}
          <Button onclick={() => resume(dive.id)}>Make it the current dive</Button>
        {/if}
      </div>
    {/if}
    {#if hasRecap}
      <div class="row" role="group" aria-label="Show">
        <Button keys="R" aria-pressed={tab === "recap"} onclick={() => ((wanted = "recap"), (words = ""))}>
          Recap
        </Button>
        <Button keys="L" aria-pressed={tab === "log"} onclick={() => (wanted = "log")}>Log</Button>
      </div>
    {/if}
    {#if tab === "log"}
      <Entries night={nightId} dive={dive?.id ?? null} {words} />
    {:else if recap.value}
      {#key recap.value.night}<Recap
          recap={recap.value}
          {secrets}
          onsecrets={(on) => (secretsOf = on ? nightId : undefined)}
        />{/key}
    {/if}
  </div>
</Screen>

<style>
  nav[aria-label] {
    padding-inline: 8px;
  }
  .caption {
    margin: 14px 0 4px 10px;
  }
  nav p {
    margin: 0 10px;
  }
</style>
