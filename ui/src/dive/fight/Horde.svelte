<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import type { HordeView } from "../../lib/bindings";
  import Field from "../../lib/Field.svelte";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { under } from "../../lib/menus";
  import { send } from "../../lib/session.svelte";
  import TargetDialog from "./TargetDialog.svelte";

  interface Props {
    horde: HordeView;
    /** The ways to try to lose it. */
    losers: MenuItem[];
    aimed: boolean;
    miss?: string;
    /** The map draws its bugs. */
    onMap: boolean;
    onaim: () => void;
    onshare: () => void;
  }

  let { horde, losers, aimed, miss, onMap, onaim, onshare }: Props = $props();
  const MOST_DRAWN = 60;
  let editing = $state(false);
  const items = $derived<MenuItem[]>([
    ...(horde.due ? [{ label: "Share out its damage now", act: onshare }] : []),
    {
      label: "Delay the next wave",
      checked: horde.delayed,
      act: () => send({ command: "fight.edit_horde", delayed: !horde.delayed }),
    },
    { label: "Damage, traits and marks…", act: () => (editing = true) },
    ...(horde.waves_to_come ? under("Lose the horde: who checks?", losers) : []),
  ]);
</script>

<section class={["panel horde", { aimed, onMap }]} aria-label="The horde">
  <div class="row head">
    <div class="count">
      <Field label="Bugs" value={horde.bugs} save={(bugs) => ({ command: "fight.edit_horde", bugs })} />
    </div>
    <button data-term="horde" type="button" class="row wrap grow name" aria-pressed={aimed} onclick={onaim}>
      <strong>The horde</strong>
      {#if aimed}<Crosshair size={16} class="accent" aria-hidden="true" />{/if}
      {#each horde.words as { term, text }, at (at)}<span class="tag accent" data-term={term}>
          {text}
        </span>{/each}
      {#if horde.delayed}<span class="tag">Delayed</span>{/if}
      {#if miss}<span class="dim small">{miss}</span>{/if}
    </button>
    <div data-term="wave" class="row waves">
      <span class="dim">Wave {horde.waves_arrived},</span>
      <Field
        label="Waves to come"
        value={horde.waves_to_come}
        save={(waves) => ({ command: "fight.edit_horde", waves })}
      />
      <span class="dim">to come</span>
    </div>
    <Menu kind="quiet" small label="More for the horde" {items} />
  </div>
  {#if !onMap}<div class="bugs harm" aria-hidden="true">
      {#each { length: Math.min(horde.bugs, MOST_DRAWN) }}<Bug size={20} strokeWidth={1.75} />{/each}
    </div>{/if}
</section>

{#if editing}<TargetDialog target="horde" foe={horde} onclose={() => (editing = false)} />{/if}

<style>
  .horde {
    padding: 6px 8px 8px;
    container-type: inline-size;
  }
  .aimed {
    border-color: var(--accent);
  }
  .count {
    flex: none;
    font-size: 26px;
    font-weight: 600;
  }
  span.dim {
    flex: none;
  }
  .name {
    gap: 0 6px;
  }
  .waves {
    flex: none;
  }
  .onMap {
    padding: 2px 2px 2px 8px;
  }
  @container (max-width: 420px) {
    .head {
      flex-wrap: wrap;
      gap: 0 8px;
    }
    .waves {
      order: 1;
      width: 100%;
      padding-left: 4px;
    }
  }
  .bugs {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding: 4px 4px 0;
  }
</style>
