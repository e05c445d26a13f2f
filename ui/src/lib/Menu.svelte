<script lang="ts" module>
  export interface MenuItem {
    label: string;
    act: () => unknown;
    /** Starts a new group. An empty heading draws only a line. */
    heading?: string;
    hint?: string;
    keys?: string;
    checked?: boolean;
    /** The menu opens with the focus here. */
    first?: boolean;
    harm?: boolean;
    /** Told when the focus or the pointer comes to it, and when the menu closes. */
    preview?: (on: boolean) => void;
  }
</script>

<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import { type ComponentProps, flushSync } from "svelte";
  import Button from "./Button.svelte";
  import { shortcut, shown } from "./keys";
  import { modal } from "./modal";

  /** The button that opens it takes all of Button's props. */
  let { items, ...button }: { items: MenuItem[] } & ComponentProps<typeof Button> = $props();
  let anchor = $state<DOMRect>();

  function position(menu: HTMLElement) {
    if (!anchor) return;
    const { width, height } = menu.getBoundingClientRect();
    menu.style.left = `${Math.max(8, Math.min(anchor.left, innerWidth - width - 8))}px`;
    menu.style.top = `${Math.max(8, Math.min(anchor.bottom + 4, innerHeight - height - 8))}px`;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const rows = [...event.currentTarget.querySelectorAll("button")];
    rows.at((rows.findIndex((row) => row === document.activeElement) + step) % rows.length)?.focus();
  }

  function choose({ act }: MenuItem) {
    // Closed first, so that a dialog which the item opens returns the focus to the button.
    flushSync(() => (anchor = undefined));
    act();
  }
</script>

<Button
  icon={button.children ? undefined : Ellipsis}
  aria-haspopup="menu"
  {...button}
  onclick={(event) => (anchor = event.currentTarget.getBoundingClientRect())}
/>
{#if anchor}
  <dialog
    aria-label={button.label ?? "Menu"}
    oncancel={(event) => (event.stopPropagation(), (anchor = undefined))}
    onclick={(event) => event.target === event.currentTarget && (anchor = undefined)}
    {onkeydown}
    {@attach modal}
    {@attach position}
  >
    <div role="menu">
      {#each items as item, place (place)}
        {#if item.heading !== undefined}
          <p class={["caption", { ruled: place > 0 }]} role="presentation">{item.heading}</p>
        {/if}
        <button
          type="button"
          role={item.checked === undefined ? "menuitem" : "menuitemcheckbox"}
          aria-checked={item.checked}
          data-first={item.first || undefined}
          class={["row", { harm: item.harm }]}
          onclick={() => choose(item)}
          onfocus={() => item.preview?.(true)}
          onpointerenter={() => item.preview?.(true)}
          {@attach () => () => item.preview?.(false)}
          {@attach shortcut(item.keys)}
        >
          <span class="grow">
            {item.label}
            {#if item.hint}<span class="hint dim small">{item.hint}</span>{/if}
          </span>
          {#if item.checked}<Check size={16} class="accent" aria-hidden="true" />{/if}
          {#if item.keys}<kbd class="dim" aria-hidden="true">{shown(item.keys)}</kbd>{/if}
        </button>
      {/each}
    </div>
  </dialog>
{/if}

<style>
  dialog {
    width: max-content;
    min-width: 190px;
    max-width: 380px;
    max-height: calc(100vh - 16px);
    margin: 0;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    font-size: 15px;
    font-weight: 400;
    white-space: normal;
  }
  dialog::backdrop {
    background: none;
  }
  div {
    padding: 4px;
  }
  button {
    width: 100%;
    padding: 4px 10px;
    border-radius: 4px;
    outline-offset: -2px;
  }
  button:hover,
  button:focus-visible {
    background: var(--raised);
  }
  .hint {
    display: block;
  }
  .caption:not(:empty) {
    padding: 6px 10px 2px;
  }
  .ruled {
    margin: 4px 0;
    border-top: 1px solid var(--line);
  }
</style>
