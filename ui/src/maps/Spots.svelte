<!-- The rooms as things to click, laid over a map's drawing. -->
<script lang="ts">
  import type { Bounds, MapRoomView, MapView, RoomId } from "../lib/bindings";
  import { title } from "./words";

  interface Props {
    map: MapView;
    pixel: number;
    chosen?: RoomId | null;
    /** Rooms to shade, as not yet entered. */
    shaded?: (room: MapRoomView) => boolean;
    /** With none, the rooms do not answer the pointer. */
    onchoose?: (room: MapRoomView) => void;
    /** How many of each room’s spots lie out of view. The tower’s side view skips the plans. */
    skip?: number;
  }

  let { map, pixel, chosen, shaded, onchoose, skip = 0 }: Props = $props();
  const rooms = $derived(map.rooms.toSorted((a, b) => a.layer - b.layer));

  function shape(room: MapRoomView, { x, y, width, height }: Bounds) {
    const round = room.shape === "round" && width === height;
    return { x, y, width, height, rx: round ? width / 2 : 0.15 };
  }
</script>

{#each rooms as room (room.id)}
  {#each room.spots.slice(skip) as spot, at (at)}
    <!-- The keyboard reaches each room in the list beside the map. -->
    <rect
      {...shape(room, spot)}
      class={{ shaded: shaded?.(room), still: !onchoose }}
      role="button"
      tabindex="-1"
      aria-label={title(room)}
      data-room={room.id}
      stroke-width={1.5 * pixel}
      onclick={() => onchoose?.(room)}
    >
      <title>{title(room)}</title>
    </rect>
  {/each}
{/each}
{#each rooms.filter(({ id }) => id === chosen) as room (room.id)}
  {#each room.spots.slice(skip) as spot, at (at)}
    <rect {...shape(room, spot)} class="chosen still" stroke-width={2.5 * pixel} />
  {/each}
{/each}

<style>
  rect {
    outline: none;
    fill: transparent;
    cursor: pointer;
  }
  .shaded {
    fill: color-mix(in srgb, var(--ground) 38%, transparent);
  }
  rect:hover {
    fill: color-mix(in srgb, var(--accent) 10%, transparent);
    stroke: var(--accent);
  }
  .chosen {
    fill: color-mix(in srgb, var(--accent) 14%, transparent);
    stroke: var(--accent);
  }
  .still {
    pointer-events: none;
  }
</style>
