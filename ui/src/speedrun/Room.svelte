<!-- One room: its key, a prompt for narrating it, and the things in it. -->
<script lang="ts">
  import Clapperboard from "@lucide/svelte/icons/clapperboard";
  import type { RunView, TowerRoom } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { send } from "../lib/session.svelte";
  import Feature from "./Feature.svelte";
  import { FEATURE_KEYS } from "./hotkeys";

  let { run, room }: { run: RunView; room: TowerRoom } = $props();
  const here = $derived(run.tower.here === room.key);
  const fighting = $derived(run.tower.fighting);
  let turned = $state<Partial<Record<string, number>>>({});
  const prompt = $derived(room.prompts[(turned[room.key] ?? 0) % room.prompts.length]);
  const enter = (passing: boolean) => send({ command: "run.enter", room: room.key, passing });
</script>

<div class="row">
  <h2 class="grow clip">{room.label === room.name ? room.name : `${room.label} · ${room.name}`}</h2>
  {#if here}
    <Button
      data-term="run-fight"
      small
      keys="F"
      aria-pressed={fighting}
      onclick={() => send({ command: "run.fight", over: fighting })}
    >
      {fighting ? "End the fight" : "Fight"}
    </Button>
    <Button data-term="search" small keys="S" onclick={() => send({ command: "run.search" })}>Search</Button>
  {:else}
    <Button data-term="passing" small keys="V" onclick={() => enter(true)}>Pass through</Button>
  {/if}
  {#if !here || !room.dealt_with}
    <Button data-term="dungeon-turn" small keys="Enter" onclick={() => enter(false)}>
      {room.dealt_with ? "Go back" : here ? "Spend a turn here" : "Go in: 1 turn"}
    </Button>
  {/if}
</div>
<p>{room.text} <span class="dim">{room.coming.join(" ")}</span></p>
{#if prompt}
  <div class="row prompt">
    <Clapperboard size={16} class="accent" aria-hidden="true" />
    <p class="grow small"><strong class="accent">{prompt.name}.</strong> {prompt.text}</p>
    {#if room.prompts.length > 1}
      <Button
        small
        kind="quiet"
        data-repeats
        keys="N"
        onclick={() => (turned[room.key] = (turned[room.key] ?? 0) + 1)}
      >
        Next
      </Button>
    {/if}
  </div>
{/if}
<ul aria-label="Features">
  {#each room.features as feature, place (feature.key)}
    <Feature {run} {feature} keys={FEATURE_KEYS[place]} />
  {/each}
</ul>

<style>
  .prompt {
    padding: 3px 2px 3px 9px;
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
