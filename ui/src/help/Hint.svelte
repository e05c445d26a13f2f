<!-- The first of these hints that is still unread. Put it last in its column, where it moves nothing. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Button from "../lib/Button.svelte";
  import { send, session } from "../lib/session.svelte";
  import { type HintKey, HINTS } from "./hints";

  let { keys }: { keys: HintKey[] } = $props();
  const { hints = true, hints_read = [] } = $derived(session.frame?.preferences ?? {});
  const key = $derived(hints ? keys.find((key) => !hints_read.includes(key)) : undefined);
</script>

{#if key}
  <aside class="small" aria-label="Hint" data-hint={key}>
    <p><Lightbulb size={15} class="accent" aria-hidden="true" /> {HINTS[key]}</p>
    <div class="row">
      <Button small kind="quiet" onclick={() => send({ command: "prefer", hints: false })}>
        No more hints
      </Button>
      <Button small onclick={() => send({ command: "prefer", hints_read: [...hints_read, key] })}>
        Got it
      </Button>
    </div>
  </aside>
{/if}

<style>
  aside {
    flex: none;
    padding: 5px 4px 3px 8px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    line-height: 1.3;
  }
  p :global(svg) {
    vertical-align: -2px;
  }
  .row {
    gap: 4px;
    justify-content: end;
    margin-top: 1px;
  }
</style>
