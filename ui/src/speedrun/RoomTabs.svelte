<!-- A room's name shows it, for free. The key beside the name takes the runners in. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import MapPin from "@lucide/svelte/icons/map-pin";
  import type { TowerRoom, TowerView } from "../lib/bindings";
  import { shortcut } from "../lib/keys";
  import { send } from "../lib/session.svelte";
  import { roomKeys } from "./hotkeys";

  let { tower, shown = $bindable() }: { tower: TowerView; shown: string } = $props();
  const keys = $derived(roomKeys(tower.rooms));

  function step(by: number) {
    const place = tower.rooms.findIndex(({ key }) => key === shown) + by;
    shown = tower.rooms.at(place % tower.rooms.length)?.key ?? shown;
  }

  function enter({ key, dealt_with }: TowerRoom) {
    shown = key;
    if (key !== tower.here || !dealt_with) void send({ command: "run.enter", room: key });
  }
</script>

<nav
  aria-label="Rooms"
  {@attach shortcut("ArrowLeft", () => step(-1), "Look at the previous room")}
  {@attach shortcut("ArrowRight", () => step(1), "Look at the next room")}
>
  {#each tower.rooms as room, place (room.key)}
    <div class={["tab", { shown: room.key === shown }]}>
      <button
        type="button"
        aria-label="Go to {room.name}"
        title="Take the runners to {room.name}"
        onclick={() => enter(room)}
        {@attach shortcut(keys[place])}
      >
        <kbd>{keys[place] ?? "→"}</kbd>
      </button>
      <button
        type="button"
        class="row name"
        aria-current={room.key === shown}
        title="Look at {room.name} (← →)"
        onclick={() => (shown = room.key)}
      >
        <span class="clip">{room.name}</span>
        {#if room.key === tower.here}
          <MapPin size={13} class="accent" aria-hidden="true" /><span class="unseen">
            The runners are here
          </span>
        {:else if room.dealt_with}
          <Check size={13} aria-hidden="true" /><span class="unseen">Visited</span>
        {/if}
      </button>
    </div>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }
  .tab {
    position: relative;
    display: flex;
    flex: auto;
    max-width: 240px;
    height: 38px;
    color: var(--dim);
  }
  .shown {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  button {
    flex: none;
    padding: 0 3px 0 7px;
    outline-offset: -2px;
  }
  .name {
    flex: auto;
    gap: 3px;
    padding: 0 2px;
    font-size: 14px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
