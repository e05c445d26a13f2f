<!-- Sharing out the horde's damage, with what each share would do. -->
<script lang="ts">
  import type { DiveView, HordeView, Share } from "../../lib/bindings";
  import { count } from "../../lib/words";
  import Stepper from "../Stepper.svelte";

  let { dive, horde, shares = $bindable() }: { dive: DiveView; horde: HordeView; shares: Share[] } = $props();
  const left = $derived(horde.bugs - shares.reduce((sum, { damage }) => sum + damage, 0));
  const find = (marine: number, skull?: number) =>
    shares.find((share) => share.marine === marine && (share.skull ?? undefined) === skull);

  /** With nothing left to place, the point comes from the largest other share. */
  function step(marine: number, skull: number | undefined, by: number) {
    const own = find(marine, skull) ?? { marine, skull, damage: 0 };
    const others = shares.filter((share) => share !== own);
    const donor = by > left ? others.toSorted((a, b) => b.damage - a.damage)[0] : undefined;
    if (by > left && !donor?.damage) return;
    shares = [
      ...others.map((share) => (share === donor ? { ...share, damage: share.damage - 1 } : share)),
      { ...own, damage: own.damage + by },
    ];
  }
</script>

<section aria-label="The horde’s damage">
  <p class="row">
    <strong class="grow">Share out {horde.bugs} damage</strong>
    {#if horde.excess}<span class="tag harm">{horde.excess} more than the squad can take</span>{/if}
    {#if left}<span class="tag accent">{left} still to place</span>{/if}
  </p>
  <ul class="scroll">
    {#each horde.shares as { suggested: { marine }, outcomes } (marine)}
      {const diver = $derived(dive.squad.find(({ sheet }) => sheet.id === marine))}
      {const damage = $derived(find(marine)?.damage ?? 0)}
      {const outcome = $derived(outcomes[damage] ?? [0, 1])}
      {const fatal = $derived(diver?.sheet.fatal_faces.join(" or "))}
      <li class="row">
        <span class="name clip">{diver?.sheet.name}</span>
        <Stepper
          label="{diver?.sheet.name}’s share"
          value={damage}
          onstep={(by) => step(marine, undefined, by)}
        />
        <span class={["grow small clip", outcome[1] ? "harm" : "dim"]}>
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
          >
            Skull {at + 1}{taken ? `: ${taken}` : ""}
          </button>
        {/each}
      </li>
    {/each}
  </ul>
</section>

<style>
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
