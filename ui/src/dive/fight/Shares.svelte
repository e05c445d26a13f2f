<!-- Sharing out the horde's damage, with what each share would do. -->
<script lang="ts">
  import type { DiveView, HordeView, Share } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import { shortcut } from "../../lib/keys";
  import { count } from "../../lib/words";
  import Stepper from "../Stepper.svelte";

  interface Props {
    dive: DiveView;
    horde: HordeView;
    byHand: Share[] | undefined;
    /** With no shares, goes back to the suggested ones. */
    onchange: (shares?: Share[]) => void;
  }

  let { dive, horde, byHand, onchange }: Props = $props();

  const shares = $derived(byHand ?? horde.shares.map(({ suggested }) => suggested));
  const left = $derived(horde.bugs - shares.reduce((sum, { damage }) => sum + damage, 0));
  const find = (marine: number, skull?: number) =>
    shares.find((share) => share.marine === marine && (share.skull ?? undefined) === skull);

  /** With nothing left to place, the point comes from the largest other share. */
  function step(marine: number, skull: number | undefined, by: number) {
    const own = find(marine, skull) ?? { marine, skull, damage: 0 };
    const others = shares.filter((share) => share !== own);
    const donor = by > left ? others.toSorted((a, b) => b.damage - a.damage)[0] : undefined;
    if (by > left && !donor?.damage) return;
    onchange([
      ...others.map((share) => (share === donor ? { ...share, damage: share.damage - 1 } : share)),
      { ...own, damage: own.damage + by },
    ]);
  }

  // The keys work on one row and move no focus, so that Space still deals the damage.
  let row = $state(0);
  const chosen = $derived(horde.shares[Math.min(row, horde.shares.length - 1)]?.suggested.marine);
  const move = (by: number) => () => (row = (row + by + horde.shares.length) % horde.shares.length);
  const adjust = (by: number) => () => {
    if (chosen !== undefined && (find(chosen)?.damage ?? 0) + by >= 0) step(chosen, undefined, by);
  };
  const SKULL_KEYS = ["S", "D", "Z"];
</script>

<section
  aria-label="The horde’s damage"
  {@attach shortcut("ArrowUp", move(-1), "The share above")}
  {@attach shortcut("ArrowDown", move(1), "The share below")}
  {@attach shortcut("ArrowLeft", adjust(-1), "1 less damage to this marine")}
  {@attach shortcut("ArrowRight", adjust(1), "1 more damage to this marine")}
>
  <p class="row head">
    <strong class="grow"><span data-term="swarmed">Share out {horde.bugs} damage</span></strong>
    {#if horde.excess}<span class="tag harm">{horde.excess} more than the squad can take</span>{/if}
    {#if left}<span class="tag accent">{left} still to place</span>{/if}
    {#if byHand}<Button small kind="quiet" keys="R" onclick={() => onchange()}>As suggested</Button>{/if}
    <kbd class="dim" title="Up and Down choose a marine. Left and Right change their share.">↑↓←→</kbd>
  </p>
  <ul class="scroll">
    {#each horde.shares as { suggested: { marine }, outcomes, shielded } (marine)}
      {const diver = $derived(dive.squad.find(({ sheet }) => sheet.id === marine))}
      {const damage = $derived(find(marine)?.damage ?? 0)}
      {const outcome = $derived(outcomes[shielded ? 0 : damage] ?? [0, 1])}
      {const fatal = $derived(diver?.sheet.fatal_faces.join(" or "))}
      <li class="row">
        <span class={["name clip", { accent: marine === chosen }]}>
          {marine === chosen ? "▸ " : ""}{diver?.sheet.name}
        </span>
        <Stepper
          label="{diver?.sheet.name}’s share"
          value={damage}
          onstep={(by) => step(marine, undefined, by)}
        />
        <span class={["grow small clip", outcome[1] ? "harm" : "dim"]}>
          {#if shielded}Shielded by the Choir:{/if}
          {diver?.sheet.hp} → {outcome[0]} hp{outcome[1]
            ? `, ${count(outcome[1], "injury roll")}`
            : ""}{outcome[1] && fatal ? `, dies on ${fatal}` : ""}
        </span>
        {#each diver?.skulls.filter(({ hp }) => hp > 0) ?? [] as { id, hp }, at (id)}
          {const taken = $derived(find(marine, id)?.damage ?? 0)}
          <button
            type="button"
            class={["tag", { accent: taken }]}
            title="Let this skull take 1 more"
            onclick={() => step(marine, id, taken < hp ? 1 : -taken)}
            {@attach shortcut(marine === chosen ? SKULL_KEYS[at] : undefined)}
          >
            {taken ? `Skull takes ${taken}` : `Skull, ${hp} hp`}
            {#if marine === chosen && SKULL_KEYS[at]}<kbd aria-hidden="true">{SKULL_KEYS[at]}</kbd>{/if}
          </button>
        {/each}
      </li>
    {/each}
  </ul>
</section>

<style>
  .head {
    min-height: 26px;
  }
  ul {
    max-height: 190px;
    margin-top: 4px;
  }
  li {
    gap: 4px;
  }
  .name {
    flex: none;
    width: 150px;
  }
</style>
