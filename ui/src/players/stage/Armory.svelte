<!-- The draft: what is left, and who took what. -->
<script lang="ts">
  import type { PublicDive, PublicShelf } from "../../lib/bindings";
  import Face from "./art/Face.svelte";
  import { fit } from "./fit";
  import Header from "./Header.svelte";

  let { dive, shelves }: { dive: PublicDive; shelves: PublicShelf[] } = $props();
  const isWeapons = ({ wares }: PublicShelf) => wares.some(({ damage }) => damage);
</script>

<Header {dive} />
{#snippet column(shelves: PublicShelf[])}
  <div>
    {#each shelves as { title, wares } (title)}
      <h2>{title}</h2>
      {#each wares as { code, name, damage, reach }, at (at)}
        <p class="ware">
          <b>{code}</b>
          <span class="grow">{name}</span>
          {#if damage}<strong class="accent">{damage}</strong><span class="dim reach clip">{reach}</span>{/if}
        </p>
      {/each}
    {/each}
  </div>
{/snippet}

<section aria-label="Armory" {@attach fit}>
  {@render column(shelves.filter(isWeapons))}
  {@render column(shelves.filter((shelf) => !isWeapons(shelf)))}
</section>
<ul aria-label="Squad" style:--across={Math.min(dive.squad.length, 6)} {@attach fit}>
  {#each dive.squad as marine (marine.id)}
    <li aria-current={marine.id === dive.picking}>
      <p class="who">
        <span class="face"><Face of={marine} /></span>
        <strong class="grow clip">{marine.name}</strong>
        {#if marine.id === dive.picking}<span class="picks fine">Picks</span>{/if}
      </p>
      {#each marine.carries as [code, name], at (at)}
        <p class="fine rises"><b>{code}</b><span class="clip">{name}</span></p>
      {/each}
    </li>
  {/each}
</ul>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 22%;
    gap: 1em;
    min-height: 0;
    overflow: hidden;
  }
  .ware {
    padding: 0.04em 0;
    font-weight: 500;
  }
  .reach {
    flex: none;
    width: 12.5em;
    font-size: 0.85em;
    font-weight: 400;
  }
  h2 {
    padding: 0.1em 0;
  }
  p {
    display: flex;
    gap: 0.4em;
    align-items: baseline;
  }
  b {
    flex: none;
    min-width: 1.35em;
    padding: 0 0.15em;
    border-radius: 0.2em;
    background: var(--raised);
    color: var(--accent);
    text-align: center;
  }
  .ware strong {
    flex: none;
  }
  ul {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.4em;
    height: 22%;
    overflow: hidden;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.12em;
    align-content: start;
    padding: 0.3em 0.4em;
    border-radius: 0.3em;
    background: var(--panel);
  }
  [aria-current="true"] {
    box-shadow: inset 0 0 0 0.08em var(--accent);
  }
  .picks {
    flex: none;
    padding: 0 0.4em;
    border-radius: 0.2em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  b:empty {
    display: none;
  }
  .who {
    align-items: center;
  }
  .face {
    flex: none;
    font-size: 1.6em;
  }
  @container stage (aspect-ratio < 1) {
    section {
      grid-template-columns: minmax(0, 1fr) 36%;
    }
    .reach {
      display: none;
    }
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      height: 32%;
    }
  }
</style>
