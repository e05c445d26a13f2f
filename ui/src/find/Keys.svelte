<!-- The keys that work on the current screen. -->
<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import type { Action } from "./actions";
  import { shown } from "../lib/keys";

  let { actions, onclose }: { actions: Action[]; onclose: () => void } = $props();
  const GROUPS = ["This screen", "Anywhere", "Go to"];
</script>

<Dialog title="Keys" width={900} {onclose}>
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
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: 4fr 4fr 3fr;
    gap: 32px;
  }
  h3 {
    margin-bottom: 4px;
  }
  section p {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }
</style>
