<!-- Open while it is mounted. Its first text field, or an element marked data-first, gets the focus. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";
  import { modal } from "./modal";

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    children: Snippet;
  }

  let { title, width = 480, onclose, children }: Props = $props();
  const id = $props.id();

  function oncancel(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    onclose();
  }
</script>

<dialog style:width="{width}px" aria-labelledby={id} {oncancel} {@attach modal}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
  <span class="close"><Button kind="quiet" icon={X} label="Close" onclick={onclose} /></span>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 40px);
    max-height: calc(100vh - 40px);
    padding: 18px 20px 20px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    font-size: 15px;
    font-weight: 400;
    white-space: normal;
  }
  dialog::backdrop {
    background: #0007;
  }
  .stack {
    gap: 14px;
  }
  h2 {
    padding-right: 32px;
  }
  .close {
    position: absolute;
    top: 13px;
    right: 12px;
  }
</style>
