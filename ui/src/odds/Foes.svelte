<!-- Chooses what a forecast is against: a horde, groups of monsters, or both. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { rowsOf } from "../gear/parts";
  import { APPEARANCES } from "../lib/appearances";
  import type { Appearance, Foe, Matchup } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { live } from "../lib/session.svelte";

  interface Props {
    matchup: Matchup;
    fighting: boolean;
    onchange: (changed: Partial<Matchup>) => void;
  }

  let { matchup, fighting, onchange }: Props = $props();
  const HORDE = "";
  const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 30, 50];
  const tables = live(() => ({ query: "tables" }));
  const monsters = $derived(rowsOf(tables.value, "monsters"));

  const foeOf = (key: string): Foe => (key === HORDE ? { kind: "horde" } : { kind: "monster", monster: key });
  const put = (at: number, ...foes: Foe[]) => onchange({ foes: matchup.foes.toSpliced(at, 1, ...foes) });
</script>

<div class="row wrap">
  <span class="caption">{fighting ? "If joined by" : "Against"}</span>
  {#each matchup.foes as foe, at (at)}
    <span class="row group">
      <select
        aria-label="Enemy {at + 1}"
        value={foe.kind === "monster" ? foe.monster : HORDE}
        onchange={(event) => put(at, foeOf(event.currentTarget.value))}
      >
        <option value={HORDE}>A horde</option>
        {#each monsters as { key, name } (key)}<option value={key}>{name}</option>{/each}
      </select>
      {#if foe.kind === "monster"}
        <select
          aria-label="Number of enemy {at + 1}"
          value={String(foe.number ?? "")}
          onchange={(event) => put(at, { ...foe, number: Number(event.currentTarget.value) || null })}
        >
          <option value="">Rolled</option>
          {#each NUMBERS as number (number)}<option value={String(number)}>× {number}</option>{/each}
        </select>
      {/if}
      {#if fighting || matchup.foes.length > 1}
        <Button kind="quiet" small icon={X} label="Remove enemy {at + 1}" onclick={() => put(at)} />
      {/if}
    </span>
  {/each}
  <Button
    kind="quiet"
    icon={Plus}
    keys="A"
    onclick={() => put(matchup.foes.length, foeOf(monsters[0]?.key ?? HORDE))}
  >
    Add enemies
  </Button>
  {#if !fighting}
    <select
      class="footing"
      aria-label="How it appears"
      value={matchup.appearance ?? "omen"}
      onchange={(event) => onchange({ appearance: event.currentTarget.value as Appearance })}
    >
      {#each Object.entries(APPEARANCES) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {/if}
</div>

<style>
  .group {
    gap: 3px;
  }
  select {
    max-width: 240px;
  }
  .footing {
    margin-left: auto;
  }
</style>
