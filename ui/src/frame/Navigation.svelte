<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import type { OpenCampaign } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut } from "../lib/keys";
  import { go } from "../lib/place.svelte";
  import { send, session } from "../lib/session.svelte";
  import Emblem from "./Emblem.svelte";
  import { GROUPS } from "./screens";

  let { campaign, current }: { campaign: OpenCampaign; current: string } = $props();
  const light = $derived(session.frame?.preferences.light ?? false);

  function open(screen: string) {
    go(screen);
    document.querySelector("main")?.focus();
  }
</script>

<nav aria-label="Screens">
  <div class="row brand" title={campaign.name}>
    <Emblem size={26} />
    <strong>{campaign.name}</strong>
  </div>
  <div class="scroll grow">
    {#each GROUPS.filter((group) => group.screens.length) as group (group.title)}
      <p class="caption clip">{group.title}</p>
      {#each group.screens as { id, title, letter, icon: Icon } (id)}
        <button
          type="button"
          class="pick row"
          aria-current={id === current}
          onclick={() => open(id)}
          {@attach shortcut(`Alt+${letter}`)}
        >
          <Icon size={17} class={id === current ? "accent" : "dim"} aria-hidden="true" />
          <span class="grow clip">{title}</span>
          <span class="key dim" aria-hidden="true">Alt+{letter}</span>
        </button>
      {/each}
    {/each}
  </div>
  <div class="row tools">
    <Button
      kind="quiet"
      icon={light ? Moon : Sun}
      label={light ? "Use the dark theme" : "Use the light theme"}
      onclick={() => send({ command: "prefer", light: !light })}
    />
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .brand {
    flex: none;
    height: 54px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--line);
  }
  strong {
    max-height: 36px;
    overflow: hidden;
    line-height: 18px;
  }
  .scroll,
  .tools {
    padding: 0 6px 6px;
  }
  .caption {
    margin: 14px 0 4px 8px;
    font-size: 11px;
    letter-spacing: 0.06em;
  }
  .pick {
    display: flex;
    padding: 5px 6px 5px 9px;
  }
  .pick:hover {
    background: var(--raised);
  }
  .key {
    display: none;
    flex: none;
    font-size: 11px;
  }
  .pick:is(:hover, :focus-visible) .key {
    display: block;
  }
</style>
