<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Moon from "@lucide/svelte/icons/moon";
  import Search from "@lucide/svelte/icons/search";
  import Sun from "@lucide/svelte/icons/sun";
  import { type Action, allActions, keyedActions } from "../find/actions";
  import Find from "../find/Find.svelte";
  import Keys from "../find/Keys.svelte";
  import type { OpenCampaign } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Emblem from "../lib/Emblem.svelte";
  import { shortcut, shown } from "../lib/keys";
  import { go, here } from "../lib/place.svelte";
  import { PLACES } from "../lib/places";
  import { send, session } from "../lib/session.svelte";
  import PlayersMenu from "../players/PlayersMenu.svelte";
  import { ICONS } from "./screens";

  let { campaign }: { campaign: OpenCampaign } = $props();
  const light = $derived(session.frame?.preferences.light ?? false);
  let finding = $state.raw<Action[]>();
  let listing = $state.raw<Action[]>();

  /** Works over a dialog too, since a rule is most often looked up while a question is open. */
  function findOverDialog(event: KeyboardEvent) {
    const isKey = (event.ctrlKey || event.metaKey) && (event.key === "k" || event.code === "KeyK");
    if (!isKey || finding || !document.querySelector("dialog[open]")) return;
    event.preventDefault();
    finding = [];
  }

  function open(screen: string) {
    go(screen);
    document.querySelector("main")?.focus();
  }
</script>

<svelte:window onkeydown={findOverDialog} />

<nav aria-label="Screens">
  <div class="row brand" title={campaign.name}>
    <Emblem size={26} />
    <strong>{campaign.name}</strong>
  </div>
  <button
    type="button"
    class="row find dim"
    title="Find ({shown('Ctrl+K')})"
    onclick={() => (finding = allActions())}
    {@attach shortcut("Ctrl+K", undefined, "Find anything")}
  >
    <Search size={16} aria-hidden="true" />
    <span class="grow">Find</span>
    <kbd aria-hidden="true">{shown("Ctrl+K")}</kbd>
  </button>
  <div class="scroll grow">
    {#each PLACES as place (place.title)}
      {const Icon = $derived(ICONS[place.title])}
      {const current = $derived(place === here().place)}
      {#if "group" in place && place.group}<p class="caption clip">{place.group}</p>{/if}
      <button
        type="button"
        class="pick row"
        aria-current={current}
        title={place.screens.map(({ title, letter }) => `${title} (${shown("Alt+")}${letter})`).join(", ")}
        onclick={() => open(place.screens[0].id)}
      >
        <Icon size={17} class={current ? "accent" : "dim"} aria-hidden="true" />
        <span class="grow clip">{place.title}</span>
        <span class="key dim" aria-hidden="true">{shown("Alt+")}{place.screens[0].letter}</span>
      </button>
      {#each place.screens as { id, title, letter } (id)}
        <span hidden data-screen {@attach shortcut(`Alt+${letter}`, () => open(id), title)}></span>
      {/each}
    {/each}
  </div>
  <div class="players"><PlayersMenu /></div>
  <div class="row tools">
    <Button
      kind="quiet"
      icon={light ? Moon : Sun}
      label={light ? "Use the dark theme" : "Use the light theme"}
      onclick={() => send({ command: "prefer", light: !light })}
    />
    <Button
      kind="quiet"
      icon={Keyboard}
      keys="?"
      label="Keys and help"
      onclick={() => (listing = keyedActions())}
    />
  </div>
</nav>
{#if finding}<Find actions={finding} onclose={() => (finding = undefined)} />{/if}
{#if listing}<Keys actions={listing} onclose={() => (listing = undefined)} />{/if}

<style>
  nav {
    container-type: inline-size;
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
  .find {
    flex: none;
    margin: 8px 6px 6px;
    padding: 4px 6px 4px 9px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
  .find:hover {
    border-color: var(--edge);
  }
  .players {
    padding: 4px 6px 0;
    border-top: 1px solid var(--line);
  }
  .caption {
    margin: 10px 0 2px 8px;
    font-size: 11px;
    letter-spacing: 0.06em;
  }
  .pick {
    display: flex;
    padding: 6px 6px 6px 9px;
  }
  .pick:hover {
    background: var(--raised);
  }
  .key {
    display: none;
    flex: none;
    margin-left: -8px;
    font-size: 10px;
    letter-spacing: -0.03em;
  }
  .pick:is(:hover, :focus-visible) .key {
    display: block;
  }
  /* Folded, it keeps the words for screen readers, and each icon where it was. */
  @container (max-width: 100px) {
    .caption {
      visibility: hidden;
    }
    strong,
    :is(.find, .pick) > :is(span, kbd),
    .players > :global(div > button > span) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .scroll {
      position: relative;
    }
    .tools {
      flex-direction: column;
      gap: 0;
    }
  }
</style>
