<!-- A screen's title bar and body. With `panes`, the body does not scroll and its children do. -->
<script lang="ts">
  import type { Snippet } from "svelte";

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
</script>

<header class="row">
  <h1 class={heading ? "unseen" : "grow clip"}>{title}</h1>
  {#if heading}<div class="heading row grow">{@render heading()}</div>{/if}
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
