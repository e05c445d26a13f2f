<!-- A screen's title bar and body. With `panes`, the body does not scroll and its children do. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { shown } from "./keys";
  import { go, here } from "./place.svelte";

  interface Props {
    title: string;
    /** Shown in place of the title, which is then for screen readers. */
    heading?: Snippet;
    actions?: Snippet;
    /** The body's `grid-template-columns`. */
    panes?: string;
    children: Snippet;
  }

  let { title, heading, actions, panes, children }: Props = $props();
  const { place, screen } = $derived(here());
  const tabs = $derived(place.screens.length > 1 ? place.screens : []);
  const isOnTab = $derived(tabs.some((tab) => tab.title === title));
</script>

<header class="row">
  {#if tabs.length}
    <nav class="row" aria-label="In {place.title}">
      {#each tabs as { id, title, letter } (id)}
        <button
          type="button"
          aria-current={id === screen}
          title={shown(`Alt+${letter}`)}
          onclick={() => go(id)}
        >
          {title}
        </button>
      {/each}
    </nav>
  {/if}
  <h1 class={heading || isOnTab ? "unseen" : "grow clip"}>{title}</h1>
  {#if heading || isOnTab}<div class="heading row grow">{@render heading?.()}</div>{/if}
  {@render actions?.()}
</header>
<div class={["body", panes ? "panes" : "stack scroll"]} style:grid-template-columns={panes}>
  {@render children()}
</div>

<style>
  header {
    flex: none;
    height: 54px;
    padding: 0 16px;
    border-bottom: 1px solid var(--line);
    container-type: inline-size;
  }
  /* Beside the tabs, a narrow bar has no room to print its keys. `?` lists them. */
  @container (max-width: 840px) {
    header:has(> nav) :global(button:not(dialog *) kbd) {
      display: none;
    }
  }
  nav {
    flex: none;
    gap: 14px;
    align-self: stretch;
    margin-right: 8px;
  }
  nav button {
    height: 100%;
    color: var(--dim);
    font-weight: 500;
    outline-offset: -2px;
  }
  nav button:is(:hover, [aria-current="true"]) {
    color: var(--text);
  }
  [aria-current="true"] {
    box-shadow: inset 0 -3px var(--accent);
  }
  nav ~ .heading > :global(:first-child) {
    font-size: 17px;
  }
  .heading > :global(:first-child) {
    font-size: 21px;
    font-weight: 600;
  }
  .body {
    flex: 1;
    min-height: 0;
  }
  .body:not(.panes) {
    gap: 14px;
    padding: 16px;
  }
  .panes {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  .panes > :global(:not(dialog)) {
    position: relative;
    padding: 14px 16px;
    overflow-y: auto;
  }
  .panes > :global(* + :not(dialog)) {
    border-left: 1px solid var(--line);
  }
</style>
