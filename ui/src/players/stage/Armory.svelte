<!-- The draft: what is left, and who took what. -->
<script lang="ts">
  import type { PublicDive, PublicShelf } from "../../lib/bindings";
  import Face from "./art/Face.svelte";
  import { fit } from "./fit";
  import Header from "./Header.svelte";

  let { dive, shelves }: { dive: PublicDive; shelves: PublicShelf[] } = $props();
</script>

<Header {dive} />
<section aria-label="Armory" {@attach fit}>
  <div class="shelves">
    {#each shelves as { title, wares } (title)}
      {#each wares as { code, name, damage }, at (at)}
        <!-- A heading shares its first item's box, so that no column ends with one. -->
        <div class="ware">
          {#if at === 0}<h2>{title}</h2>{/if}
          <p>
            <b>{code}</b>
            <span class="grow">{name}</span>
            {#if damage}<strong class="accent">{damage}</strong>{/if}
          </p>
        </div>
      {/each}
    {:else}
      <p class="dim">The armory is bare.</p>
    {/each}
  </div>
</section>
<ul aria-label="Squad" style:--across={Math.min(dive.squad.length, 6)} {@attach fit}>
  {#each dive.squad as marine (marine.id)}
    <li>
      <p class="who">
        <span class="face"><Face of={marine} /></span>
        <strong class="grow clip">{marine.name}</strong>
      </p>
      {#each marine.carries as [code, name], at (at)}
        <p class="fine rises"><b>{code}</b><span class="clip">{name}</span></p>
      {/each}
    </li>
  {/each}
</ul>

<style>
  section {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  .shelves {
    columns: 3;
    column-gap: 1em;
  }
  .ware {
    padding: 0.13em 0;
    font-weight: 500;
    break-inside: avoid;
  }
  h2 {
    padding: 0.25em 0;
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
    height: 24%;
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
  .who {
    align-items: center;
  }
  .face {
    flex: none;
    font-size: 1.6em;
  }
  @container stage (aspect-ratio < 1) {
    .shelves {
      columns: 2;
    }
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      height: 32%;
    }
  }
</style>
