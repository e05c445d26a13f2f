<script lang="ts">
  import type { PublicSheet } from "../../lib/bindings";
  import Pips from "../../lib/Pips.svelte";
  import { capitalized, classAndLevel } from "../../lib/words";
  import Face from "../stage/art/Face.svelte";
  import Gear from "./Gear.svelte";

  let { sheet, supplies }: { sheet: PublicSheet; supplies: [string, number][] } = $props();
  const { marine, stats, armor, troubles, fatal_faces, gear, talents } = $derived(sheet);
</script>

{#snippet entries(title: string, rows: [string, string][], tone = "")}
  <section class="stack" aria-label={title}>
    <h2 class="caption">{title}</h2>
    {#each rows as [name, text], at (at)}<p><strong class={tone}>{name}.</strong> {text}</p>{/each}
  </section>
{/snippet}

<header class="row">
  <span class="face"><Face of={marine} /></span>
  <div>
    <h1>{marine.name}</h1>
    <p class="dim">{classAndLevel(marine)} · {marine.renown} Renown</p>
  </div>
</header>
{#if marine.status === "active"}
  <section class="panel row" aria-label="Health">
    <p class="hp">
      <strong class={{ harm: !marine.hp }}>{marine.hp}</strong> <span class="dim">of {marine.max_hp} hp</span>
    </p>
    <Pips value={marine.hp} max={marine.max_hp} size={16} />
  </section>
{:else}
  <p class="panel harm"><strong>{capitalized(marine.status)}.</strong> {marine.fate}</p>
{/if}
<dl aria-label="Numbers">
  {#each stats as { name, score, now, fails } (name)}
    <div class="panel">
      <dt class="caption">{name}</dt>
      <dd class={{ harm: now < score || fails }}>
        {now}{#if fails}<small>fails</small>{:else if now < score}<small>of {score}</small>{/if}
      </dd>
    </div>
  {/each}
  {#each [["Armor", armor], ...supplies] as [name, amount], at (at)}
    <div class="panel">
      <dt class="caption">{name}</dt>
      <dd class={{ accent: at > 0 }}>{amount}</dd>
    </div>
  {/each}
</dl>
{#if troubles.length}{@render entries("Injuries and conditions", troubles, "harm")}{/if}
{#if fatal_faces.length}<p class="harm">An injury roll of {fatal_faces.join(" or ")} would kill.</p>{/if}
<Gear title="Gear" items={gear} />
{#each talents as [title, rows], at (at)}{@render entries(title, rows)}{/each}

<style>
  header,
  .panel {
    gap: 14px;
  }
  .face {
    flex: none;
    font-size: 72px;
  }
  .hp {
    flex: none;
  }
  .hp strong {
    font-size: 36px;
    line-height: 1;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    text-align: center;
  }
  dl .panel {
    padding: 8px 4px;
  }
  dd {
    font-size: 26px;
    font-weight: 600;
    line-height: 1.2;
  }
  small {
    margin-left: 5px;
    font-size: 15px;
    font-weight: 400;
  }
</style>
