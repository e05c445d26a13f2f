<!-- A tag with a button that takes it away. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Command } from "../lib/bindings";
  import { send } from "../lib/session.svelte";

  let {
    text,
    tip,
    term,
    harm = false,
    remove,
  }: { text: string; tip?: string; term?: string; harm?: boolean; remove: Command } = $props();
</script>

<span class={["tag", harm ? "harm" : "accent"]} data-tip={tip || undefined} data-term={term}>
  <span class="clip">{text}</span>
  <button type="button" aria-label="Remove {text}" onclick={() => send(remove)}>
    <X size={14} aria-hidden="true" />
  </button>
</span>

<style>
  .tag {
    gap: 0;
    padding-right: 0;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 19px;
  }
</style>
