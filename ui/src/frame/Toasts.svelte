<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { toasts } from "../lib/toasts.svelte";

  /** Each message lifts it above any open dialog. That redraws the whole window, so it is done only then. */
  function raised(element: HTMLElement) {
    if (!("showPopover" in element)) return;
    const isCovered = toasts.at(-1) && document.querySelector("dialog[open]");
    if (element.matches(":popover-open")) element.hidePopover();
    if (isCovered) element.showPopover();
  }
</script>

<div class="toasts" popover="manual" role="status" {@attach raised}>
  {#each toasts as { id, text, kind } (id)}
    <p class="toast row {kind}">
      {#if kind === "error"}<CircleAlert size={17} class="harm" aria-label="Refused" />{/if}
      {#if kind === "warning"}<TriangleAlert size={17} class="accent" aria-label="Warning" />{/if}
      {text}
    </p>
  {/each}
</div>

<style>
  .toasts {
    display: block;
    position: fixed;
    z-index: 2;
    inset: auto auto 44px 10px;
    width: fit-content;
    max-width: 440px;
    margin: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: var(--text);
    pointer-events: none;
  }
  .toast {
    margin-top: 6px;
    padding: 8px 14px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .error {
    border-color: var(--harm);
  }
  .warning {
    border-color: var(--accent);
  }
</style>
