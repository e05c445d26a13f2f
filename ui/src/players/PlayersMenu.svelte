<!-- The GM's controls for what the players see. -->
<script lang="ts">
  import ImageOff from "@lucide/svelte/icons/image-off";
  import Tv from "@lucide/svelte/icons/tv";
  import type { PlayersWindowOrder, Showing } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut, shown } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { numbered, under } from "../lib/menus";
  import { live, send, session } from "../lib/session.svelte";
  import { call } from "../lib/shell";
  import { toast } from "../lib/toasts.svelte";
  import { count } from "../lib/words";
  import { audience } from "./audience.svelte";
  import Share from "./Share.svelte";
  import { openUnlessShared, showPlayers, toggleBlank } from "./show";

  const SHOWINGS: [Showing, string][] = [
    ["play", "Whatever is being played"],
    ["squad", "The squad"],
    ["armory", "The armory"],
    ["map", "The revealed map"],
    ["clock", "The speedrun clock"],
    ["curtain", "Only the campaign’s name"],
    ["briefing", "The briefing"],
  ];
  const showing = $derived(session.frame?.preferences.players ?? "play");
  const blank = $derived(session.frame?.preferences.blank ?? false);
  let sharing = $state(false);

  async function order(order: PlayersWindowOrder) {
    await call("players_window", { order }).catch((error) => toast(String(error), "error"));
  }

  async function show(players: Showing) {
    if (onShow) await putAway();
    if (await send({ command: "prefer", players, blank: false })) await openUnlessShared();
  }

  /** A dialog hides the page's keys, and this one is wanted in a hurry. */
  function blankOverDialog(event: KeyboardEvent) {
    if (!event.altKey || event.code !== "KeyK" || event.repeat || !document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    void toggleBlank();
  }

  const always: MenuItem[] = $derived([
    {
      label: "Share on this network…",
      hint: audience.sharing
        ? `On: ${count(audience.sharing.devices, "device")} looking`
        : "For the players’ phones",
      keys: "S",
      act: () => (sharing = true),
    },
    {
      label: "Blank it",
      hint: `${shown("Alt+K")}, from anywhere`,
      keys: "K",
      checked: blank,
      act: toggleBlank,
    },
  ]);
  const controls: MenuItem[] = $derived(
    audience.window
      ? [
          { label: "Full screen, on or off", keys: "F", act: () => order("fill") },
          { label: "Close the players’ screen", keys: "C", act: () => order("close") },
        ]
      : [
          {
            label: "Open the players’ screen",
            hint: "A second window, for a TV",
            keys: "O",
            act: () => order("open"),
          },
        ],
  );
  const handouts = live(() => ({ query: "handouts" }));
  const onShow = $derived(handouts.value?.on_show);
  const putAway = () => send({ command: "picture.show" });
  const ready = $derived(
    under(
      "Handouts",
      (handouts.value?.ready ?? []).map((handout) => ({
        label: handout.title || "Untitled",
        act: () => showPlayers(handout),
      })),
    ),
  );
  const choices = $derived(
    under(
      "Show",
      numbered(
        SHOWINGS.map(([players, label]) => ({
          label,
          checked: players === showing,
          act: () => show(players),
        })),
      ),
    ),
  );
</script>

<svelte:window onkeydown={blankOverDialog} />

{#if onShow}
  <div>
    <Button
      kind="primary"
      icon={ImageOff}
      title="Put away: {onShow.title || 'the handout'} ({shown('Alt+Z')})"
      onclick={putAway}
      {@attach shortcut("Alt+Z")}
    >
      Put it away
    </Button>
  </div>
{/if}
<span hidden {@attach shortcut("Alt+K", toggleBlank, "Blank the players’ screen, or show it again")}></span>
{#if sharing}<Share onclose={() => (sharing = false)} />{/if}
<div>
  <Menu
    kind="quiet"
    icon={Tv}
    title={shown("Alt+V")}
    items={[...controls, ...always, ...ready, ...choices]}
    {@attach shortcut("Alt+V")}
  >
    Players’ screen
  </Menu>
</div>

<style>
  div > :global(button) {
    gap: 8px;
    justify-content: start;
    width: 100%;
    padding: 0 0 0 8px;
    font-weight: 400;
  }
</style>
