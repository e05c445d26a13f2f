<!-- A dive that waits for its launch: what to read out, who goes, and the way to paper or to play. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import Hint from "../help/Hint.svelte";
  import type { DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Pips from "../lib/Pips.svelte";
  import { go } from "../lib/place.svelte";
  import { print } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import { count } from "../lib/words";

  let { dive }: { dive: DiveView } = $props();
  const missions = live(() => ({ query: "missions" }));
  const mission = $derived(missions.value?.find(({ current }) => current));
</script>

<Screen title={dive.name}>
  {#snippet actions()}
    <Button icon={Printer} keys="P" onclick={() => print({ print: "kit" }, true)}>Print the table kit</Button>
    <Button kind="primary" keys="Space" onclick={() => send({ command: "dive.launch" })}>Launch</Button>
  {/snippet}
  <div class="stack ready">
    <div class="row">
      <h2 class="grow">Ready to launch</h2>
      {#if mission}
        <Button small keys="M" onclick={() => go("missions", mission.id)}>Read the mission</Button>
      {/if}
      <Button small keys="L" onclick={() => go("loadout")}>Change the loadout</Button>
    </div>
    {#if dive.briefing}
      <section class="panel" aria-label="Briefing">
        <h3><span data-term="briefing">Briefing, to read aloud</span></h3>
        <p class="briefing">{dive.briefing}</p>
      </section>
    {/if}
    <ul aria-label="Squad">
      {#each dive.squad as { sheet } (sheet.id)}
        <li class="panel">
          <p class="row">
            <strong class="clip">{sheet.name}</strong>
            <span class="dim small" data-term={sheet.class}>{sheet.class}</span>
            <span class="grow"></span>
            <span data-term="hp"><Pips value={sheet.hp} max={sheet.max_hp} size={8} /></span>
          </p>
          <p class="dim small">
            {#each sheet.items as { id, name, text, weapon }, at (id)}
              {at ? " · " : ""}<span
                data-tip={weapon ? `${weapon.damage}, ${weapon.reach}. ${weapon.rules.join(" ")}` : text}
              >
                {name}
              </span>
            {:else}
              Carries nothing yet.
            {/each}
          </p>
        </li>
      {/each}
    </ul>
    <p class="dim">
      {count(dive.squad.length, "marine")}, with
      {#each dive.supplies as { supply, amount, name }, at (supply)}
        {at ? " and " : ""}<strong data-term={supply}>{amount} {name}</strong>
      {/each}. After launch, <span data-term="renown">Renown</span> spent on
      <span data-term="ordinance">Ordinance</span> does not come back.
    </p>
    <Hint keys={["ready"]} />
  </div>
</Screen>

<style>
  .ready {
    max-width: 900px;
  }
  .briefing {
    margin-top: 4px;
    font-size: 17px;
    white-space: pre-wrap;
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  li {
    padding: 7px 12px;
  }
  [data-tip] {
    display: inline-block;
  }
  li .row > span:not(.grow) {
    flex: none;
  }
</style>
