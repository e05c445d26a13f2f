<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Star from "@lucide/svelte/icons/star";
  import Unlink from "@lucide/svelte/icons/unlink";
  import type { MapRoomView, MapView, RoomId } from "../lib/bindings";
  import { isListed, title } from "./words";

  let { map, chosen = $bindable() }: { map: MapView; chosen?: RoomId } = $props();
  /** Corridors come last. An import has so many that they are folded away. */
  const folds = $derived(!map.is_hulk && !map.backdrop);
  const rooms = $derived(map.rooms.filter((room) => !folds || isListed(room)));
  const corridors = $derived(folds ? map.rooms.filter((room) => !isListed(room)) : []);

  function reveal(button: HTMLElement) {
    button.closest("details")?.setAttribute("open", "");
    button.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet row(room: MapRoomView)}
  <li>
    <button
      class={["pick row", { dim: !isListed(room) }]}
      aria-label={title(room)}
      aria-current={room.id === chosen}
      onclick={() => (chosen = room.id)}
      {@attach room.id === chosen && reveal}
    >
      <span class="key dim">{room.key}</span>
      <span class="grow clip">
        {#if room.lost}<s>{room.name}</s>{:else}{room.name}{/if}
      </span>
      {#if room.cut_off}<Unlink size={14} class="harm" aria-label="Cannot be reached" />{/if}
      {#if room.secret}<EyeOff size={14} class="dim" aria-label="Secret" />{/if}
      {#if room.monster}<Bug size={14} class="harm" aria-label="Monster" />{/if}
      {#if room.objective}<Star size={14} class="accent" aria-label="Objective" />{/if}
    </button>
  </li>
{/snippet}

<ul class="scroll" aria-label="Rooms">
  <li>
    <button class="pick row" aria-current={chosen === undefined} onclick={() => (chosen = undefined)}>
      Briefing and legend
    </button>
  </li>
  {#each rooms as room (room.id)}{@render row(room)}{/each}
  {#if corridors.length}
    <li>
      <details>
        <summary class="dim">Corridors</summary>
        <ul>
          {#each corridors as room (room.id)}{@render row(room)}{/each}
        </ul>
      </details>
    </li>
  {/if}
</ul>

<style>
  .scroll {
    padding: 8px;
  }
  summary {
    padding: 3px 10px;
    outline-offset: -2px;
    cursor: pointer;
  }
  .pick {
    display: flex;
    gap: 6px;
    padding-block: 3px;
  }
  .key {
    flex: none;
    min-width: 2ch;
    text-align: right;
  }
</style>
