<!-- Narrows what its screen lists. F puts the cursor in it, and Escape empties it. -->
<script lang="ts">
  import { shortcut } from "./keys";

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  let input = $state<HTMLInputElement>();

  function onkeydown({ key }: KeyboardEvent) {
    if (key === "Escape") value = "";
    if (key === "Escape" || key === "Enter") input?.blur();
  }
</script>

<div class="keyed">
  <input
    aria-label={label}
    placeholder={label}
    bind:this={input}
    bind:value
    {onkeydown}
    {@attach shortcut("F", () => (input?.focus(), input?.select()))}
  />
  <kbd class="dim" aria-hidden="true">F</kbd>
</div>

<style>
  div {
    flex: 0 1 240px;
  }
</style>
