<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import type { DiveView, EnemyEdit, EnemyView, PictureKey } from "../../lib/bindings";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { under } from "../../lib/menus";
  import Pips from "../../lib/Pips.svelte";
  import { send } from "../../lib/session.svelte";
  import { showPlayers } from "../../players/show";
  import { victims } from "./menus";
  import TargetDialog from "./TargetDialog.svelte";

  interface Props {
    enemy: EnemyView;
    dive: DiveView;
    aimed: boolean;
    /** Why the acting marine’s weapon does not reach it. */
    miss?: string;
    portrait?: PictureKey;
    onaim: () => void;
  }

  let { enemy, dive, aimed, miss, portrait, onaim }: Props = $props();
  let editing = $state(false);
  const id = $derived(enemy.id);
  const hidden = $derived(enemy.presence === "hidden");
  const edit = (change: Omit<EnemyEdit, "enemy">) => () =>
    send({ command: "fight.edit_enemy", enemy: id, ...change });
  const items = $derived<MenuItem[]>([
    ...under("Attacks", [
      {
        label: dive.board ? "One of the nearest" : "Anyone, at random",
        act: () => send({ command: "fight.monsters", enemy: id }),
      },
      ...victims(dive, id),
    ]),
    ...under(
      "Moves",
      enemy.moves.map(({ name, when }, index) => ({
        label: name,
        hint: when,
        act: () => send({ command: "fight.move", enemy: id, index }),
      })),
    ),
    { heading: "", label: "Name, damage, traits and marks…", act: () => (editing = true) },
    ...(portrait
      ? [
          {
            label: "Show it to the players",
            act: () => showPlayers({ title: enemy.name, picture: portrait }),
          },
        ]
      : []),
    { label: "Makes a save", act: () => send({ command: "fight.save", target: id }) },
    { label: "Hidden", checked: hidden, act: edit({ presence: hidden ? "fighting" : "hidden" }) },
    ...(enemy.holds ? [{ label: "Lets its victim go", act: edit({ releases: true }) }] : []),
    ...(enemy.has_cloud
      ? [{ label: "Escapes in a toxic cloud", act: () => send({ command: "fight.cloud", enemy: id }) }]
      : []),
    { label: "Flees", act: edit({ presence: "fled" }) },
    { label: "Dies", harm: true, act: edit({ presence: "dead" }) },
  ]);
</script>

<article class={["panel enemy", { aimed, hidden }]} aria-label={enemy.name}>
  <button type="button" class="aim" aria-pressed={aimed} onclick={onaim}>
    <span class="row name">
      <strong class="clip" title={enemy.name}>{enemy.name}</strong>
      {#if aimed}<Crosshair size={15} class="accent" aria-hidden="true" />{/if}
    </span>
    <span class="row wrap facts">
      <span>{enemy.hp}</span>
      <Pips value={enemy.hp} max={enemy.max_hp} size={8} />
      <span class="dim small" data-term="damage">{enemy.damage ?? ""}{enemy.acted ? " ✓" : ""}</span>
      {#if hidden}<span class="tag" data-term="hidden">Hidden</span>{/if}
      {#if miss}<span class="tag">{miss}</span>{/if}
      {#each miss ? [] : enemy.words as { term, text }, at (at)}<span class="tag accent" data-term={term}>
          <span class="clip">{text}</span>
        </span>{/each}
    </span>
  </button>
  <span class="more"><Menu kind="quiet" small label="More for {enemy.name}" {items} /></span>
</article>

{#if editing}<TargetDialog target={id} foe={enemy} onclose={() => (editing = false)} />{/if}

<style>
  .enemy {
    position: relative;
    padding: 0;
  }
  .aimed {
    border-color: var(--accent);
  }
  .hidden {
    border-style: dashed;
    background: none;
  }
  .aim {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 4px 8px 5px;
  }
  .name {
    gap: 5px;
    padding-right: 22px;
  }
  .facts {
    gap: 2px 6px;
  }
  .more {
    position: absolute;
    top: 2px;
    right: 2px;
  }
</style>
