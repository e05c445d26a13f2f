<!-- A run in progress. The GM is talking throughout, so everything here has a key. -->
<script lang="ts">
  import BellRing from "@lucide/svelte/icons/bell-ring";
  import Flag from "@lucide/svelte/icons/flag";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import type { RunView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Screen from "../lib/Screen.svelte";
  import { refresh, send } from "../lib/session.svelte";
  import { ask } from "../lib/shell";
  import TowerMap from "../maps/TowerMap.svelte";
  import Badges from "./Badges.svelte";
  import Combatants from "./Combatants.svelte";
  import Clocks from "./Clocks.svelte";
  import Room from "./Room.svelte";
  import RoomTabs from "./RoomTabs.svelte";
  import Splits from "./Splits.svelte";

  let { run }: { run: RunView } = $props();
  let clocks = $derived(run.clocks);
  const here = $derived(run.tower.here);
  /** The room on show. It follows the runners, and looking at another costs nothing. */
  let shown = $derived(here);
  const room = $derived(run.tower.rooms.find(({ key }) => key === shown));

  // The time is asked for as each second turns over, and never counted here.
  $effect(() => {
    const known = clocks;
    let stale = false;
    const timer = setTimeout(
      async () => {
        const now = await ask({ query: "run_clocks" }).catch(() => ({ ...known }));
        if (stale) return;
        if (now) clocks = now;
        // The command line can play the same run.
        if (!now?.live || now.run !== known.run || now.turns !== known.turns) await refresh();
      },
      1015 - (known.running ? known.real_ms % 1000 : 0),
    );
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  });

  const countTimeAway = (counts: boolean) => send({ command: "run.gap", counts });
</script>

<Screen title={run.dungeon.name} panes="minmax(0, 1fr)">
  {#snippet actions()}
    <Button kind="quiet" keys="Shift+X" onclick={() => send({ command: "run.abandon" })}>Abandon</Button>
    <Button
      kind={clocks.running ? "plain" : "primary"}
      icon={clocks.running ? Pause : Play}
      keys="P"
      onclick={() => send({ command: clocks.running ? "run.pause" : "run.resume" })}
    >
      {clocks.running ? "Pause" : "Resume"}
    </Button>
    <Button icon={Flag} keys="D" title={run.dungeon.goal} onclick={() => send({ command: "run.finish" })}>
      {run.dungeon.finish || "Finish"}
    </Button>
  {/snippet}
  <div class="run">
    <Clocks {clocks}>
      {#snippet turnButtons()}
        <Button
          data-term="dungeon-turn"
          small
          data-repeats
          keys="T"
          onclick={() => send({ command: "run.turn" })}
        >
          Add
        </Button>
        <Button
          small
          data-repeats
          keys="-"
          disabled={!clocks.turns}
          onclick={() => send({ command: "run.turn", turns: -1 })}
        >
          Take back
        </Button>
      {/snippet}
    </Clocks>
    <div class="columns">
      <div class="tower">
        <RoomTabs tower={run.tower} bind:shown />
        {#if room}
          <Combatants {run} {room}><Room {run} {room} /></Combatants>
        {/if}
      </div>
      <div class="side">
        <aside class="stack scroll grow" aria-label="Progress">
          <TowerMap {run} bind:shown />
          <Splits splits={run.card.splits} />
          <Badges badges={run.card.badges} live />
          {#if run.card.found.length}
            <section aria-label="Found">
              <h3>Found</h3>
              <p>{run.card.found.join(", ")}</p>
            </section>
          {/if}
        </aside>
        <!-- At the foot of a column that scrolls, so that no control moves when it appears. -->
        {#each clocks.alerts.slice(0, 1) as { key: alert, name, text, action } (alert)}
          <div class="stack alert" role="alert">
            <p class="row"><BellRing size={18} class="accent" aria-hidden="true" /><strong>{name}</strong></p>
            <p class="small">{text}</p>
            <div class="row answers">
              <Button
                small
                kind="quiet"
                onclick={() => send({ command: "run.alert", alert, happens: false })}
              >
                Call it off
              </Button>
              <Button small kind="primary" keys="G" onclick={() => send({ command: "run.alert", alert })}>
                {action || "It happens"}
              </Button>
            </div>
          </div>
        {/each}
      </div>
    </div>
  </div>
</Screen>

{#if clocks.gap}
  <Dialog title="The clock ran on" onclose={() => countTimeAway(true)}>
    <p><strong>{clocks.gap}</strong> passed while this run was not open. Were they still playing?</p>
    <div class="row answers">
      <Button keys="O" onclick={() => countTimeAway(false)}>Take it off</Button>
      <Button kind="primary" keys="C" data-first onclick={() => countTimeAway(true)}>It counts</Button>
    </div>
  </Dialog>
{/if}

<style>
  div.run {
    display: flex;
    flex-direction: column;
    padding: 0 !important;
  }
  .alert {
    flex: none;
    gap: 5px;
    padding: 8px 12px;
    border-top: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, var(--ground));
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(270px, 21vw, 420px);
    min-height: 0;
  }
  .tower,
  .side {
    display: flex;
    flex-direction: column;
  }
  aside {
    position: relative;
    gap: 14px;
    padding: 10px 12px;
  }
  .side {
    border-left: 1px solid var(--line);
  }
  .answers {
    justify-content: end;
  }
</style>
