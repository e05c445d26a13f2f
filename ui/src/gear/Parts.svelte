<!-- How a weapon's numbers came about. Each part can be picked or rerolled. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import type { Command, Part, WeaponCard } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Choice from "../lib/Choice.svelte";
  import { live, send } from "../lib/session.svelte";
  import { capitalized } from "../lib/words";
  import { PARTS, partRows } from "./parts";
  import WeaponNumbers from "./WeaponNumbers.svelte";

  let { weapon, refit }: { weapon: WeaponCard; refit: (part: Part, name?: string) => Command } = $props();
  const tables = live(() => ({ query: "tables" }));

  /** What is fitted is listed even if its table no longer has it. */
  function options(part: Part, fitted = { key: "", name: "None" }): Record<string, string> {
    const rows = partRows(tables.value, weapon.grade, part);
    const listed = rows.some(({ key }) => key === fitted.key) ? rows : [fitted, ...rows];
    return Object.fromEntries(listed.map(({ key, name }) => [key, name]));
  }
</script>

<div class="panel stack">
  <WeaponNumbers {weapon} />
  {#each weapon.rules as rule, at (at)}<p class="dim">{rule}</p>{/each}
</div>
<div class="parts">
  {#each PARTS as part (part)}
    {const fitted = $derived(weapon.parts.find((each) => each.part === part))}
    <span class="caption">{part}</span>
    <Choice
      label={capitalized(part)}
      value={fitted?.key ?? ""}
      options={options(part, fitted)}
      save={(key) => refit(part, key)}
    />
    <Button icon={Dices} label="Reroll the {part}" onclick={() => send(refit(part))} />
    <span class="dim small">{fitted?.working}</span>
  {/each}
</div>

<style>
  .panel {
    gap: 4px;
    background: var(--ground);
  }
  .parts {
    display: grid;
    grid-template-columns: auto 185px auto 1fr;
    gap: 8px;
    align-items: center;
  }
</style>
