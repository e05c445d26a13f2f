<!-- What an empty screen says, with the buttons that fill it. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { Snippet } from "svelte";

  let {
    icon: Icon,
    title,
    text,
    children,
  }: { icon: LucideIcon; title: string; text: string; children?: Snippet } = $props();
</script>

<div class="stack empty">
  <Icon size={44} strokeWidth={1.25} class="accent" aria-hidden="true" />
  <h2>{title}</h2>
  <p class="dim">{text}</p>
  <div class="row wrap">{@render children?.()}</div>
</div>

<style>
  .empty {
    align-items: center;
    max-width: 460px;
    margin: auto;
    padding: 20px 0 50px;
    text-align: center;
  }
  .row {
    justify-content: center;
    margin-top: 8px;
  }
</style>
