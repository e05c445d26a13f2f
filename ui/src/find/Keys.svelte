<!-- The keys that work on the current screen, its game words, and the switch for the hints. -->
<script lang="ts">
  import Words from "../help/Words.svelte";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { shortcut, shown } from "../lib/keys";
  import { send, session } from "../lib/session.svelte";
  import type { Action } from "./actions";

  let { actions, onclose }: { actions: Action[]; onclose: () => void } = $props();
  const GROUPS = ["This screen", "Anywhere", "Go to"];
  const hints = $derived(session.frame?.preferences.hints ?? true);
  let explaining = $state(false);
</script>

<Dialog title={explaining ? "Words on this screen" : "Keys"} width={900} {onclose}>
  <div class="row">
    <Button small keys="W" onclick={() => (explaining = !explaining)}>
      {explaining ? "List the keys" : "Explain the words on this screen"}
    </Button>
    <label class="row hints">
      <input
        type="checkbox"
        checked={hints}
        onchange={() => send({ command: "prefer", hints: !hints, hints_read: [] })}
        {@attach shortcut("H")}
      />
      Show hints during a dive <kbd class="dim" aria-hidden="true">H</kbd>
    </label>
  </div>
  {#if explaining}<Words />{:else}{@render keyList()}{/if}
</Dialog>

{#snippet keyList()}
  <div class="groups">
    {#each GROUPS as title (title)}
      <section aria-label={title}>
        <h3>{title}</h3>
        {#each actions.filter(({ group }) => group === title) as { label, keys } (keys)}
          <p class="row">
            <span class="grow clip">{label}</span><kbd class="accent">{shown(keys ?? "")}</kbd>
          </p>
        {:else}
          <p class="dim">It has no keys of its own.</p>
        {/each}
      </section>
    {/each}
  </div>
  <p class="dim small">Plain keys rest while you are typing in a field.</p>
{/snippet}

<style>
  .groups {
    display: grid;
    grid-template-columns: 4fr 4fr 3fr;
    gap: 32px;
  }
  .hints {
    margin-left: 16px;
  }
  h3 {
    margin-bottom: 4px;
  }
  section p {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }
</style>
