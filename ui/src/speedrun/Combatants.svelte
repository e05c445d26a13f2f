<!-- Beneath the room: its creatures and the runners. Choose some, then say what happens to them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { CreatureFate, RunView, TowerRoom } from "../lib/bindings";
  import { shortcut } from "../lib/keys";
  import { stepped, toggled } from "../lib/selection";
  import Combatant from "./Combatant.svelte";
  import CombatActions from "./CombatActions.svelte";

  const FATES: Record<CreatureFate, string> = {
    absent: "",
    present: "",
    friendly: "Friendly",
    fled: "Fled",
    disposed: "Disposed of",
    dead: "Dead",
  };

  let { run, room, children }: { run: RunView; room: TowerRoom; children: Snippet } = $props();
  const party = $derived(run.card.summary.runners);
  const roomKey = $derived(room.key);
  /** A creature is known by its key, and a runner by their place. */
  const everyone = $derived([...room.creatures.map(({ key }) => key), ...party.keys()]);
  const inPlay = $derived(room.creatures.filter(({ fate }) => fate === "present").map(({ key }) => key));
  const living = $derived([...party.keys()].filter((place) => !party[place]?.dead));
  let picked = $derived<{ room: string; ids?: (string | number)[] }>({ room: roomKey });
  const chosen = $derived.by(() => {
    const ids = picked.ids?.filter((id) => everyone.includes(id)) ?? [];
    // A key pressed once too often must not reach a runner, or the boss.
    const next = room.creatures.filter(({ key, boss }) => inPlay.includes(key) && !(boss && picked.ids));
    return ids.length ? ids : next.slice(0, 1).map(({ key }) => key);
  });
  const creatures = $derived(room.creatures.filter(({ key }) => chosen.includes(key)));
  const lone = $derived(chosen.length === 1 ? creatures[0] : undefined);

  const pick = (ids: (string | number)[]) => (picked = { room: roomKey, ids });

  function click(event: MouseEvent, id: string | number) {
    const adding = event.shiftKey || event.ctrlKey || event.metaKey;
    pick(adding ? toggled(chosen, id) : [id]);
  }

  function step(by: number) {
    const next = stepped(everyone, chosen[0], by);
    if (next !== undefined) pick([next]);
  }

  function pickAll() {
    const alive = room.creatures.filter(({ fate }) => fate !== "dead").map(({ key }) => key);
    pick(room.creatures.length ? alive : living);
  }
</script>

<section class="stack scroll grow room" aria-label="Room">{@render children()}</section>
<section
  class="stack cast"
  aria-label="Creatures and runners"
  {@attach shortcut("ArrowUp", () => step(-1), "Choose the previous creature or runner")}
  {@attach shortcut("ArrowDown", () => step(1), "Choose the next creature or runner")}
>
  <!-- First, since the section grows upward and what is below must not move. -->
  {#if lone?.stats}
    <p class="dim small">
      {#if lone.stats_origin === "divemaster"}<em>Our suggestion:</em>{/if}
      {lone.stats}
      {#if lone.suggestion}<em>Our suggestion:</em> {lone.suggestion}{/if}
    </p>
  {/if}
  <div class="stack scroll beings">
    {#if room.creatures.length}
      <div class="row wrap" role="group" aria-label="Creatures">
        {#each room.creatures as being (being.key)}
          <Combatant
            {being}
            fate={FATES[being.fate]}
            chosen={chosen.includes(being.key)}
            onclick={(event) => click(event, being.key)}
          />
        {/each}
      </div>
    {/if}
    <div class="row wrap" role="group" aria-label="Runners">
      <h3 data-term="runner">Runners</h3>
      {#each party as being, place (place)}
        <Combatant
          {being}
          fate={being.dead ? "Dead" : ""}
          chosen={chosen.includes(place)}
          onclick={(event) => click(event, place)}
        />
      {:else}
        <span class="dim small">None were entered.</span>
      {/each}
    </div>
  </div>
  <CombatActions
    {run}
    {creatures}
    runners={chosen.filter((id) => typeof id === "number")}
    onall={pickAll}
    onfate={() => pick([])}
  />
</section>

<style>
  .room {
    position: relative;
    gap: 7px;
    padding: 8px 12px 2px 16px;
  }
  .cast {
    flex: none;
    gap: 7px;
    padding: 6px 10px 8px 14px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .beings {
    gap: 5px;
    max-height: 23vh;
    padding: 2px;
  }
  .wrap {
    gap: 4px 5px;
  }
  h3 {
    margin-right: 3px;
  }
</style>
