<!-- One of the squad, with all that bears on their next roll. -->
<script lang="ts">
  import Cpu from "@lucide/svelte/icons/cpu";
  import Eye from "@lucide/svelte/icons/eye";
  import Music from "@lucide/svelte/icons/music";
  import Skull from "@lucide/svelte/icons/skull";
  import { dropzone } from "../gear/dropzone";
  import type { Diver, DiveView, Lasts } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { digit, shortcut } from "../lib/keys";
  import Menu from "../lib/Menu.svelte";
  import Pips from "../lib/Pips.svelte";
  import { send } from "../lib/session.svelte";
  import { capitalized, count, signed } from "../lib/words";
  import { hand } from "./board/hand.svelte";
  import { checkChance } from "./checks";
  import DiverDialog from "./DiverDialog.svelte";
  import { powerItems } from "./powers";
  import Removable from "./Removable.svelte";
  import Replace from "./Replace.svelte";

  interface Props {
    diver: Diver;
    dive: DiveView;
    number: number;
    acting: boolean;
    /** In a fight, makes it this marine's turn. */
    onact: () => void;
  }

  let { diver, dive, number, acting, onact }: Props = $props();
  const sheet = $derived(diver.sheet);
  const marine = $derived(sheet.id);
  const active = $derived(sheet.status === "active");
  const powers = $derived(powerItems(diver, dive));
  const armor = $derived(diver.armor - (dive.fight?.horde ? diver.armor_against_hordes : 0));
  const STATS = { brawn: "BRN", doctrine: "DOC", faith: "FTH" };
  let open = $state(false);
  // An ability that takes a spot needs the map that the dialog covers.
  $effect(() => {
    if (hand.steering) open = false;
  });

  function left(lasts: Lasts): string {
    if (typeof lasts === "string") return "";
    return ` · ${"rounds" in lasts ? count(lasts.rounds, "round") : count(lasts.turns, "turn")}`;
  }
  const health = $derived(active ? `${sheet.hp}/${sheet.max_hp}` : capitalized(sheet.status));
  const holder = $derived(dive.fight?.enemies.find(({ holds }) => holds === diver.sheet.id));
</script>

<article
  class={["panel diver", { acting, gone: !active }]}
  aria-label={sheet.name}
  {@attach active && dropzone(marine, sheet.items)}
>
  <div class="row top">
    <button
      type="button"
      class="row grow name"
      title={[sheet.name, sheet.class, sheet.player].filter(Boolean).join(" · ")}
      onclick={() => (dive.fight && active && !acting ? onact() : (open = true))}
      {@attach shortcut(digit(number - 1))}
    >
      <kbd class="accent" aria-hidden="true">{number}</kbd>
      <strong class="clip">{sheet.name}</strong>
    </button>
    {#if active && powers.length}
      <Menu
        small
        icon={diver.songs.length ? Music : diver.abilities.length ? Eye : Cpu}
        label="{sheet.class}: {sheet.name}"
        keys={acting ? "P" : undefined}
        items={powers}
      />
    {/if}
    <Button
      small
      kind={active && sheet.hp < sheet.max_hp ? "harm" : "plain"}
      data-term="hp"
      aria-label="Harm and gear: {sheet.name}, {health}"
      onclick={() => (open = true)}
    >
      {health}
    </Button>
  </div>
  {#if active}
    <div class="row numbers">
      {#each sheet.stats as { stat, name, now, score, fails } (stat)}
        <button
          type="button"
          class={["stat", { harm: fails || now < score }]}
          aria-label="{name} check for {sheet.name}, {STATS[stat]} {now}"
          data-term={stat}
          data-tip={fails
            ? `${fails}: checks fail`
            : `Make a ${name} check: ${checkChance([diver], stat)} to pass`}
          onclick={() => send({ command: "squad.check", marine, stat })}
        >
          <span class="caption">{STATS[stat]}</span>
          {#if fails}<s>{now}</s>{:else}{now}{/if}
        </button>
      {/each}
      <span class="grow pips">
        <Pips value={sheet.hp} max={sheet.max_hp} size={sheet.max_hp > 8 ? 7 : 10} />
      </span>
    </div>
    <div class="row wrap tags">
      {#if diver.apart}<span class="tag accent"><span class="clip">In {diver.apart}</span></span>{/if}
      {#if holder}<span data-term="held" class="tag harm">
          <span class="clip">Held by {holder.name}</span>
        </span>{/if}
      {#if diver.away}<span data-term="away" class="tag">Not in the fight</span>{/if}
      {#if armor}<span data-term="armor" class="tag">Armor {armor}</span>{/if}
      {#if diver.armor_against_hordes}<span data-term="armor" class="tag">
          Armor +{diver.armor_against_hordes} against hordes
        </span>{/if}
      {#if !sheet.suited}<span data-term="hardsuit" class="tag harm">No suit</span>{/if}
      {#each sheet.injuries as { key, name, text, ignored } (key)}
        <span class={["tag", { harm: !ignored }]} data-term="injury" data-tip="{name}: {text}">
          {name}{ignored ? ", ignored" : ""}
        </span>
      {/each}
      {#if sheet.fatal_faces.length}
        <span class="tag harm" data-term="fatal">
          <Skull size={13} aria-label="Dies on" />{sheet.fatal_faces.join(", ")}
        </span>
      {/if}
      {#if diver.breached}
        <Removable
          text="Suit breached"
          term="breached"
          harm
          remove={{ command: "squad.breach", marine, breached: false }}
        />
      {/if}
      {#each dive.hazards.filter( ({ hazard }) => diver.hazards.includes(hazard) ) as { hazard, name, text } (hazard)}
        <Removable
          text={name}
          tip={text}
          harm
          remove={{ command: "hulk.hazard", hazard, marine, on: false }}
        />
      {/each}
      {#each diver.conditions as { id, name, text, lasts } (id)}
        <Removable text={name + left(lasts)} tip={text} harm remove={{ command: "hulk.remove", id }} />
      {/each}
      {#if diver.song}
        <Removable
          text="♪ {diver.song.name}"
          tip={diver.song.text}
          remove={{ command: "power.sing", marine }}
        />
      {/if}
      {#if diver.choir}<Removable
          text="Choir of One"
          term="choir"
          remove={{ command: "power.choir", marine, on: false }}
        />{/if}
      {#if diver.abilities.length}<span data-term="disturbance" class="tag">
          Disturbance {signed(diver.disturbance)}
        </span>{/if}
      {#each diver.modifiers as { id, amount, source } (id)}
        <Removable text="{signed(amount)} {source}" remove={{ command: "hulk.remove", id }} />
      {/each}
      {#if diver.skulls.length}
        <span data-term="skulls" class="tag">
          Skulls
          {#each diver.skulls as { id, hp, max_hp } (id)}<Pips value={hp} max={max_hp} size={7} />{/each}
        </span>
      {/if}
    </div>
  {:else}
    <div class="row">
      <p class="grow dim small clip" title={sheet.fate}>{sheet.fate}</p>
      {#if !diver.replaced}<Replace {dive} fallen={sheet} />{/if}
    </div>
  {/if}
</article>

{#if open}<DiverDialog {diver} {dive} onclose={() => (open = false)} />{/if}

<style>
  .diver {
    padding: 5px 6px 6px 8px;
  }
  .acting {
    border-color: var(--accent);
    box-shadow: inset 3px 0 var(--accent);
  }
  .diver:global([data-over]) {
    border-color: var(--accent);
    background: var(--raised);
  }
  .gone {
    background: none;
  }
  .top {
    gap: 4px;
  }
  .name {
    gap: 6px;
    height: 26px;
  }
  .numbers {
    gap: 2px;
  }
  .stat {
    flex: none;
    min-height: 24px;
    padding: 0 3px;
    border-radius: 4px;
    font-weight: 600;
  }
  .stat:hover {
    background: var(--raised);
  }
  .stat .caption {
    font-size: 11px;
    letter-spacing: 0.02em;
  }
  .pips {
    padding-right: 3px;
    line-height: 1;
    text-align: right;
  }
  .tags {
    gap: 3px;
  }
</style>
