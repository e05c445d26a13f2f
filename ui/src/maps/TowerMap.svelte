<!-- The tower beside a speedrun: its side view, and the plan of the room on show. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize-2";
  import type { Bounds, MapRoomView, MapView, RunView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import DrawingView from "../lib/DrawingView.svelte";
  import Marks from "../lib/Marks.svelte";
  import { ask } from "../lib/shell";
  import Legend from "./Legend.svelte";
  import Marker from "./Marker.svelte";
  import Spots from "./Spots.svelte";

  /** `shown` is the key of the room on show. Looking at a room costs the runners nothing. */
  let { run, shown = $bindable() }: { run: RunView; shown: string } = $props();
  const SIDE_VIEW = "1.3 1.2 9.7 13.5";
  let map = $state.raw<MapView | null>();
  let whole = $state(false);
  // It is built in and never changes, so it is asked for once.
  void ask({ query: "map", map: 0 }).then((tower) => (map = tower));

  const find = (key: string) => map?.rooms.find((room) => room.dungeon_room === key);
  const room = $derived(find(shown));
  const here = $derived(find(run.tower.here));
  const unseen = (room: MapRoomView) =>
    !run.tower.rooms.find(({ key }) => key === room.dungeon_room)?.entered;

  /** A square round a level's plan, or round the door and wagons in the yard. */
  function closeUp({ x, y, width, height }: Bounds): string {
    const side = width > height ? 13 : width + 0.8;
    return `${x + (width - side) / 2} ${y - 0.4} ${side} ${height + 0.8}`;
  }
</script>

{#snippet overlay(map: MapView, pixel: number, skip = 0)}
  <Spots
    {skip}
    {map}
    {pixel}
    chosen={room?.id}
    shaded={unseen}
    onchoose={(room) => (shown = room.dungeon_room ?? shown)}
  />
  {#each here?.spots.slice(1) ?? [] as { x, y, width, height }, at (at)}
    <Marker at={{ x: x + width - 0.9, y: y + height }} pixel={pixel * 0.8} label="The runners" />
  {/each}
{/snippet}

{#if map && room && run.dungeon.name === map.name}
  <section aria-label="The tower">
    <svg viewBox={SIDE_VIEW} role="group" aria-label="Side view">
      <Marks marks={map.drawing.marks} />
      {@render overlay(map, 0.08, 1)}
    </svg>
    <div class="plan">
      {#each room.spots.slice(0, 1) as spot, at (at)}
        <svg role="img" aria-label="Plan of {room.name}" viewBox={closeUp(spot)}>
          <clipPath id="plan">
            <rect x={spot.x - 0.4} y={spot.y - 0.4} width={spot.width + 0.8} height={spot.height + 0.8} />
          </clipPath>
          <g clip-path="url(#plan)"><Marks marks={map.drawing.marks} /></g>
        </svg>
      {/each}
      <div class="row">
        <Button small kind="quiet" icon={Maximize} onclick={() => (whole = true)}>Full map</Button>
      </div>
    </div>
  </section>
  {#if whole}
    {const tower = $derived(map)}
    <Dialog title={map.name} width={1200} onclose={() => (whole = false)}>
      <div class="whole">
        <DrawingView label="Map of {map.name}" drawing={map.drawing}>
          {#snippet children(pixel)}{@render overlay(tower, pixel)}{/snippet}
        </DrawingView>
      </div>
      <Legend {map} />
    </Dialog>
  {/if}
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  svg {
    display: block;
    width: 100%;
  }
  .plan {
    display: grid;
    gap: 6px;
    align-content: space-between;
  }
  .plan svg {
    aspect-ratio: 1;
  }
  .plan .row {
    gap: 2px;
    justify-content: end;
  }
  .whole {
    height: min(520px, 100vh - 190px);
    border-radius: var(--radius);
    overflow: hidden;
  }
</style>
