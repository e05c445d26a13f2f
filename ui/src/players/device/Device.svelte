<!-- The page on a player's own phone, tablet or TV. -->
<script lang="ts">
  import Stage from "../stage/Stage.svelte";
  import { Connection } from "./connection.svelte";
  import Gear from "./Gear.svelte";
  import MyMarine from "./MyMarine.svelte";

  const connection = new Connection();
  const view = $derived(connection.view);
  const TROUBLES = {
    joining: "Joining the table…",
    live: "",
    behind: "Out of date. Trying to reach the GM’s computer…",
    refused: "Out of date. The GM has changed the address: ask for the new one.",
  };
  const tabs = $derived(["Stage", "My marine", ...(view?.shelves.length ? ["Armory"] : [])]);
  let chosen = $state("Stage");
  const tab = $derived(tabs.includes(chosen) ? chosen : "Stage");

  $effect(() => {
    if (view) document.documentElement.classList.toggle("light", view.light);
  });
</script>

<div class={["device", { staged: tab === "Stage" }]}>
  <p role="status">{TROUBLES[connection.state]}</p>
  <main class={{ behind: connection.state !== "live" }}>
    {#if view && tab === "Stage"}
      {#key connection.catchUps}<Stage {view} />{/key}
    {:else if view}
      {#key tab}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <div class="page scroll stack" tabindex="0">
          {#if tab === "My marine"}
            <MyMarine {view} />
          {:else}
            <h1>Armory</h1>
            {#each view.shelves as { title, wares } (title)}<Gear {title} items={wares} />{/each}
          {/if}
        </div>
      {/key}
    {/if}
  </main>
  <nav aria-label="Pages">
    {#each tabs as name (name)}
      <button type="button" aria-current={name === tab} onclick={() => (chosen = name)}>{name}</button>
    {/each}
  </nav>
</div>

<style>
  .device {
    display: flex;
    flex-direction: column;
    height: 100%;
    font-size: 16px;
  }
  [role="status"]:not(:empty) {
    padding: 0.6em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: max(1em, 1.6vw);
    font-weight: 600;
    text-align: center;
  }
  main {
    position: relative;
    flex: 1;
  }
  main > :global(*) {
    position: absolute;
    inset: 0;
  }
  .behind {
    filter: grayscale(1);
  }
  .page {
    gap: 18px;
    padding: 14px max(14px, 50% - 320px);
    outline-offset: -2px;
  }
  nav {
    display: flex;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  button {
    flex: 1;
    height: 48px;
    padding: 0 16px;
    color: var(--dim);
    font-weight: 600;
    outline-offset: -2px;
    text-align: center;
    white-space: nowrap;
  }
  [aria-current="true"] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--accent);
  }
  /* A TV gives all its room to the stage, until someone points at the corner or presses Tab. */
  @media (min-width: 1000px) and (not (pointer: coarse)) {
    .staged nav {
      position: fixed;
      right: 0;
      bottom: 0;
      width: 380px;
    }
    .staged nav:not(:hover, :has(:focus-visible)) {
      opacity: 0;
    }
  }
</style>
