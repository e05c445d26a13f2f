<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import type { Status } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import Pips from "../lib/Pips.svelte";
  import { arrowKeys } from "../lib/keys";
  import { go, place } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send, session } from "../lib/session.svelte";
  import { classAndLevel } from "../lib/words";
  import Builder from "./Builder.svelte";
  import Sheet from "./Sheet.svelte";

  const GROUPS: [Status, string][] = [
    ["active", "Active duty"],
    ["lost", "Lost"],
    ["retired", "Retired"],
    ["dead", "The fallen"],
  ];
  const roster = live(() => ({ query: "roster" }));
  const marines = $derived(roster.value ?? []);
  const having = (status: Status) => marines.filter((marine) => marine.status === status);
  const chosen = $derived(
    (marines.find(({ id }) => id === place.records.roster) ?? having("active")[0] ?? marines[0])?.id,
  );
  const sheet = live(() => ({ query: "sheet", marine: chosen ?? 0 }));
  let building = $state(false);

  async function roll(count: number) {
    go("roster", (await send({ command: "marine.roll", count }))?.created.marines?.[0]);
  }

  async function setUpDive() {
    if (await send({ command: "mission.quick" })) go("dive");
  }
</script>

{#snippet makers(empty: boolean)}
  <Button keys="B" onclick={() => (building = true)}>Build a marine</Button>
  <Button keys="R" onclick={() => roll(1)}>Roll one</Button>
  <Button kind={empty ? "primary" : "plain"} keys="S" onclick={() => roll(4)}>Roll a squad</Button>
{/snippet}

{#if marines.length}
  <Screen title="Roster" panes="clamp(205px, 15vw, 280px) 1fr">
    {#snippet actions()}
      {@render makers(false)}
      <Button kind="primary" keys="N" onclick={() => go("loadout")}>
        {session.frame?.campaign?.dive ? "Loadout" : "Prepare a dive"}
      </Button>
    {/snippet}
    <nav aria-label="Marines" {@attach arrowKeys}>
      {#each GROUPS.filter(([status]) => having(status).length) as [status, title] (status)}
        <h2 class="caption list-title">{title}</h2>
        {#each having(status) as marine (marine.id)}
          <button
            type="button"
            class="pick"
            aria-current={marine.id === chosen}
            onclick={() => go("roster", marine.id)}
          >
            <strong class="clip">{marine.name}</strong>
            <span class="dim small clip">{classAndLevel(marine)}</span>
            {#if !marine.dead}<Pips value={marine.hp} max={marine.max_hp} size={8} />{/if}
            {#if marine.injuries.length && !marine.dead}
              <span class="harm small clip">{marine.injuries.join(", ")}</span>
            {/if}
          </button>
        {/each}
      {/each}
    </nav>
    <div>
      {#if sheet.value}{#key sheet.value.id}<Sheet marine={sheet.value} />{/key}{/if}
    </div>
  </Screen>
{:else if roster.value}
  <Screen title="Roster">
    <Empty
      icon={Users}
      title="No marines yet"
      text="Roll a squad of four, one of each class, with names. Or build each marine with their player."
    >
      {@render makers(true)}
      <Button kind="quiet" keys="Q" onclick={setUpDive}>Set up a whole dive</Button>
    </Empty>
  </Screen>
{/if}

{#if building}<Builder onclose={() => (building = false)} />{/if}

<style>
  nav[aria-label] {
    padding-inline: 8px;
  }
</style>
