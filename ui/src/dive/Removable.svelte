<!-- A tag with a button that takes it away. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Command } from "../lib/bindings";
  import { send } from "../lib/session.svelte";

  let {
    text,
    title,
    harm = false,
    remove,
  }: { text: string; title?: string; harm?: boolean; remove: Command } = $props();
</script>

<span class={["tag", harm ? "harm" : "accent"]} {title}>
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
