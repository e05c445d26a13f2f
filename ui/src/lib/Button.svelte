<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { shortcut, shown } from "./keys";

  interface Props extends HTMLButtonAttributes {
    /** A screen has one primary button: its obvious next action. */
    kind?: "plain" | "primary" | "quiet" | "harm";
    small?: boolean;
    icon?: LucideIcon;
    /** Names a button that has only an icon. */
    label?: string;
    /** The shortcut, which is printed on the button. */
    keys?: string;
  }

  let { kind = "plain", small = false, icon: Icon, label, keys, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label && keys ? `${label} (${shown(keys)})` : label}
  {...rest}
  class={[kind, { small, bare: !children }, rest.class]}
  {@attach shortcut(keys)}
>
  {#if Icon}<Icon size={small ? 15 : 17} aria-hidden="true" />{/if}
  {#if children}
    <span class="clip">{@render children()}</span>
    {#if keys}<kbd aria-hidden="true">{shown(keys)}</kbd>{/if}
  {/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    gap: 7px;
    align-items: center;
    justify-content: center;
    max-width: 100%;
    height: 32px;
    padding: 0 11px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 500;
  }
  button:hover:enabled {
    border-color: var(--edge);
  }
  .small {
    gap: 5px;
    height: 26px;
    padding: 0 8px;
  }
  .bare {
    width: 32px;
    padding: 0;
  }
  .bare.small {
    width: 26px;
  }
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--dim);
  }
  .quiet:hover:enabled {
    color: var(--text);
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    color: var(--accent);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
