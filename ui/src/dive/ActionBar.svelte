<!-- The next action, and above it the choices that go with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** Under a map the choices keep one height, and taller ones lie over it, so that the map never moves. */
    underMap: boolean;
    choices?: Snippet;
    children: Snippet;
  }

  let { underMap, choices, children }: Props = $props();
</script>

<div class="bottom">
  <div class={["slot", { underMap }]}><div class="choices">{@render choices?.()}</div></div>
  <div class="row actions">{@render children()}</div>
</div>

<style>
  .bottom {
    flex: none;
    background: var(--panel);
  }
  .choices {
    padding: 7px 12px 0;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .underMap {
    position: relative;
    height: 88px;
  }
  .underMap .choices {
    position: absolute;
    inset: auto 0 0;
    min-height: 100%;
  }
  .actions {
    gap: 4px;
    padding: 4px 12px 8px;
  }
  .actions > :global(button:not(.primary)) {
    gap: 5px;
    padding: 0 7px;
  }
  .actions :global(button.primary) {
    flex-shrink: 1;
    height: 38px;
  }
</style>
