<!-- Dice in a text. A click rolls them, and the total stays beside them. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { send } from "../lib/session.svelte";

  let { expression }: { expression: string } = $props();
  let rolled = $state<{ expression: string; total?: number }>();

  async function roll() {
    const asked = expression;
    rolled = { expression: asked, total: (await send({ command: "roll", expression: asked }))?.total };
  }
</script>

<button type="button" class="roll" aria-label="Roll {expression}" onclick={roll}>
  <Dices size={14} class="accent" aria-hidden="true" />{expression}
  {#if rolled?.expression === expression && rolled.total !== undefined}
    <strong class="accent">= {rolled.total}</strong>
  {/if}
</button>

<style>
  button {
    padding: 0 6px;
    border: 1px solid var(--edge);
    border-radius: 4px;
    background: var(--raised);
    line-height: 1.35;
  }
  button:hover {
    border-color: var(--accent);
  }
  button :global(svg) {
    margin-right: 4px;
    vertical-align: -2px;
  }
</style>
