<!-- A new game: who, and where. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import type { EscapeArchetype, EscapeChance, EscapeRules, SubwayChoice, SubwayList } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut } from "../lib/keys";
  import Menu from "../lib/Menu.svelte";
  import Problem from "../lib/Problem.svelte";
  import { attempt, live, send, session } from "../lib/session.svelte";
  import { ask } from "../lib/shell";
  import { count, percent } from "../lib/words";
  import Art from "./Art.svelte";
  import { choices, showStarted, start } from "./choices.svelte";
  import Hearts from "./Hearts.svelte";
  import Subway from "./Subway.svelte";

  let { rules, subways, map }: { rules: EscapeRules; subways: SubwayList; map: SubwayChoice } = $props();
  const subway = live(() => ({ query: "subway", map }));
  const lines = $derived(subways.maps.filter((line) => typeof line.map === "string"));
  const saved = $derived(subways.maps.filter((line) => typeof line.map === "number"));
  let problem = $state<string>();
  let chances = $state.raw<EscapeChance[]>([]);

  const revision = $derived(session.frame?.campaign?.revision);
  $effect(() => {
    // The chances also follow the rules, which an undo can change with the map as it was.
    void revision;
    let current = true;
    chances = [];
    if (choices.odds && subway.value?.problem === null) {
      // A map that cannot be played already says so beside the start button.
      ask({ query: "escape_chances", map, archetype: null }).then(
        (found) => current && (chances = found),
        () => undefined,
      );
    }
    return () => (current = false);
  });

  async function begin() {
    const { ok, error } = await attempt(start(map));
    problem = error;
    showStarted(ok);
  }

  async function generate() {
    choices.map = (await send({ command: "subway.generate" }))?.created.subways?.[0] ?? map;
  }
</script>

{#snippet card(archetype: EscapeArchetype | undefined, keys: string, name: string, text: string)}
  {const counted = $derived(chances.filter((chance) => !archetype || chance.archetype === archetype))}
  <button
    type="button"
    class="panel card"
    data-term={archetype ? "extra-die" : "archetype"}
    aria-pressed={choices.archetype === archetype}
    onclick={() => (choices.archetype = archetype)}
    {@attach shortcut(keys)}
  >
    <span class="row">
      {#if archetype}<Art of={archetype} size={48} />{:else}<Dices
          size={48}
          strokeWidth={0.8}
          aria-hidden="true"
        />{/if}
      <span class="grow">
        <strong>{name}</strong>
        {#if counted.length}
          <span class="accent small">
            {percent(counted.reduce((sum, { win }) => sum + win, 0) / counted.length)} escape
          </span>
        {/if}
      </span>
      <kbd class="dim" aria-hidden="true">{keys}</kbd>
    </span>
    <span class="dim small">{text}</span>
  </button>
{/snippet}

<div class="stack setup">
  <p class="dim">{rules.premise}</p>
  <div class="cards" role="group" aria-label="Archetype">
    {@render card(undefined, "1", "Roll for it", "Let a die decide who crawls out of the wreck.")}
    {#each rules.archetypes as row, place (row.key)}
      {@render card(row.key as EscapeArchetype, String(place + 2), row.name, row.text)}
    {/each}
  </div>
  <div class="row wrap" role="group" aria-label="Map">
    {#each lines as line (line.map)}
      <Button
        keys={line.name.charAt(0)}
        aria-pressed={line.map === map}
        onclick={() => (choices.map = line.map)}
      >
        {line.name}
      </Button>
    {/each}
    {#if saved.length}
      <Menu
        class="own"
        aria-pressed={typeof map === "number"}
        items={saved.map((line) => ({
          label: line.name,
          checked: line.map === map,
          act: () => (choices.map = line.map),
        }))}
      >
        {saved.find((line) => line.map === map)?.name ?? "Your subways"} ▾
      </Menu>
    {/if}
    <Button kind="quiet" keys="W" onclick={generate}>Generate a network</Button>
    <span class="grow"></span>
    {#if subway.value?.areas}
      <span class="dim small" data-term="subway-area">{count(subway.value.areas, "area")} to cross</span>
    {/if}
  </div>
  <div class="map">
    {#if subway.value}
      {#key map}<Subway
          drawing={subway.value.drawing}
          picture={subway.value.network.picture}
          label={subway.value.name}
        />{/key}
    {/if}
  </div>
  {#if typeof map === "string"}
    <ul class="aliens" aria-label="Aliens">
      {#each rules.aliens as alien (alien.key)}
        <li class="small" title={alien.text}>
          <Art of={alien.key} size={64} />{alien.name}<Hearts value={alien.hearts} />
        </li>
      {/each}
    </ul>
    <p class="dim small note">The aliens’ hearts are a reconstruction. Change them under Rules.</p>
  {/if}
  <div class="row">
    <input
      aria-label="Character’s name"
      placeholder="A name, or leave it to chance"
      bind:value={choices.name}
      onkeydown={(event) => event.key === "Enter" && !event.repeat && begin()}
    />
    <Button kind="primary" keys="Space" disabled={Boolean(subway.value?.problem)} onclick={begin}>
      Go underground
    </Button>
    <Problem text={subway.value?.problem ?? problem} />
    {#if subway.value?.problem}<Button onclick={() => (choices.page = "maps")}>Edit the map</Button>{/if}
  </div>
</div>

<style>
  .setup {
    gap: 12px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 10px;
  }
  .card {
    display: grid;
    gap: 6px;
    align-content: start;
    padding: 10px 12px;
  }
  .card:hover {
    border-color: var(--edge);
  }
  .card[aria-pressed="true"] {
    border-color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
  }
  .card .grow {
    display: grid;
  }
  .card kbd {
    align-self: start;
  }
  .setup :global(button.own) {
    max-width: 220px;
  }
  .map {
    flex: 1 0 160px;
    height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .aliens {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }
  .aliens li {
    display: grid;
    gap: 2px;
    justify-items: center;
  }
  .note {
    text-align: center;
  }
  @media (max-height: 720px) {
    .aliens,
    .note {
      display: none;
    }
  }
  input {
    flex: none;
    width: 240px;
  }
</style>
