<!-- The frame that exploring and fighting share: tools above, the work between, the next action below. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { DiveView } from "../lib/bindings";
  import Situation from "./Situation.svelte";
  import Tools from "./Tools.svelte";

  interface Props {
    dive: DiveView;
    children: Snippet;
    /** Stays in view above the actions, however long the work is. */
    choices?: Snippet;
    actions: Snippet;
  }

  let { dive, children, choices, actions }: Props = $props();
</script>

<div class="row wrap tools"><Tools {dive} /></div>
<div class="stack scroll grow middle">{@render children()}</div>
<!-- Below the work, so that nothing there moves when a hazard or an omen comes. -->
<Situation {dive} />
<div class="bottom">
  {@render choices?.()}
  <div class="row actions">{@render actions()}</div>
</div>

<style>
  .tools {
    gap: 5px;
    padding: 8px 12px 4px;
  }
  .middle {
    position: relative;
    padding: 6px 12px 10px;
  }
  .bottom {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: none;
    gap: 8px;
    padding: 9px 12px 10px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .actions {
    gap: 6px;
  }
  .actions :global(button.primary) {
    flex-shrink: 1;
    height: 38px;
  }
</style>
