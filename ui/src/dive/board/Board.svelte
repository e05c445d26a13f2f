<!-- The dive's map in play: a click moves the squad, and the key beneath follows them. -->
<script lang="ts">
  import Footprints from "@lucide/svelte/icons/footprints";
  import Swords from "@lucide/svelte/icons/swords";
  import type { DiveMap, DiveView, MapRoomView, Point } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import DrawingView, { type Drag } from "../lib/DrawingView.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import { the } from "../lib/words";
  import { nearestEdge, roomAt } from "./geometry";
  import Marker from "./Marker.svelte";
  import RoomKey from "./RoomKey.svelte";
  import Spots from "./Spots.svelte";
  import { bearing, beyond, isListed, sideName, title } from "./words";

  let { dive, view }: { dive: DiveView; view: DiveMap } = $props();
  const map = $derived(view.map);
  const here = $derived(map.rooms.find(({ id }) => id === view.squad));
  const listed = $derived(map.rooms.filter(isListed));
  let pointer = $state<Point>();
  /** Where the marker is while it is being dragged. */
  let held = $state<Point>();
  /** The GM has asked to mark damage that no roll called for. */
  let marking = $state<"wall" | "room">();

  const wreckage = $derived(view.wreckage ?? marking);
  const hovered = $derived(pointer && roomAt(map, pointer));
  const peeked = $derived(hovered && isListed(hovered) ? hovered : here);
  const edge = $derived(wreckage && wreckage !== "room" && pointer ? nearestEdge(map, pointer) : undefined);
  const ASKS = {
    wall: "A wall comes down. Click it on the map.",
    hull: "The hull tears open. Click the outer wall.",
    room: "A room breaks away. Click it on the map.",
  };

  const enter = (room?: MapRoomView) =>
    room && room !== here && send({ command: "map.enter", room: room.id });

  function lose(room: MapRoomView) {
    marking = undefined;
    void send({ command: "map.edit_room", map: map.id, room: room.id, lost: true });
  }

  function breach(edge: ReturnType<typeof nearestEdge>) {
    if (!edge) return;
    marking = undefined;
    void send({ command: "map.door", map: map.id, edge, kind: "breach" });
  }

  function dismiss() {
    marking = undefined;
    if (view.wreckage) void send({ command: "map.dismiss" });
  }

  function ondrag(_: Point, target: Element): Drag | undefined {
    if (!target.closest(".marker")) return;
    return {
      move: (point) => (held = pointer = point),
      end: (point) => void Promise.resolve(point && enter(roomAt(map, point))).then(() => (held = undefined)),
    };
  }

  const wayIn = $derived(map.doors.find(({ rooms }) => rooms.length === 1)?.rooms[0]);
  function label(room: MapRoomView): string {
    const from = here ?? map.rooms.find(({ id }) => id === wayIn) ?? room;
    const isNamesake = listed.some((other) => other !== room && title(other) === title(room));
    return isNamesake && from !== room ? `${title(room)} · ${bearing(from.heart, room)}` : title(room);
  }

  const destinations = $derived<MenuItem[]>(
    listed.map((room) => ({
      label: label(room),
      checked: room === here,
      first: room.id === (here?.id ?? wayIn),
      keys: /^\d$/.test(room.key) ? room.key : undefined,
      act: () => enter(room),
    })),
  );
  /** The same choices as on the map, for the keyboard. */
  const victims = $derived<MenuItem[]>(
    wreckage === "room"
      ? listed.filter(({ lost }) => !lost).map((room) => ({ label: title(room), act: () => lose(room) }))
      : (here ? [here] : listed).flatMap((room) =>
          under(
            title(room),
            room.walls_free.map((wall) => ({
              label: `${sideName(map, wall.side)} wall, to ${beyond(map, wall.beyond)}`,
              act: () => breach(wall.edge),
            })),
          ),
        ),
  );
  const takers = $derived<MenuItem[]>(
    dive.squad
      .map(({ sheet }) => sheet)
      .filter(({ status }) => status === "active")
      .map(({ id, name }) => ({ label: name, act: () => send({ command: "map.take", marine: id }) })),
  );
  const more = $derived<MenuItem[]>([
    { label: "Breach a wall…", act: () => (marking = "wall") },
    { label: "Lose a room…", act: () => (marking = "room") },
    ...(here?.monster
      ? [
          {
            label: `Clear ${the(here.monster)} from this room`,
            act: () => send({ command: "map.edit_room", map: map.id, room: here.id, monster: "" }),
          },
        ]
      : []),
    { heading: "", label: "Edit this map", act: () => go("maps", map.id) },
  ]);
  const fight = (monster: string | null, name?: string) =>
    send({ command: "fight.start", foe: { kind: "monster", monster, name } });
</script>

<section aria-label="Map">
  <div class="canvas">
    <DrawingView
      inset
      label="Map of {map.name}"
      drawing={map.drawing}
      follow={here?.heart}
      cursor={wreckage ? "crosshair" : undefined}
      {ondrag}
      onhover={(point) => (pointer = point)}
      onpick={(point) => wreckage && wreckage !== "room" && breach(nearestEdge(map, point))}
    >
      {#snippet children(pixel)}
        <Spots
          {map}
          {pixel}
          chosen={view.squad}
          shaded={({ revealed, lost }) => !revealed && !lost}
          onchoose={wreckage === "room" ? lose : wreckage ? undefined : enter}
        />
        {#if edge}<path class="edge" d="M{edge.x} {edge.y}{edge.upright ? 'v' : 'h'}1" />{/if}
        {#if here}<Marker at={held ?? here.heart} {pixel} />{/if}
      {/snippet}
    </DrawingView>
  </div>
  <div class="row key">
    {#if wreckage}
      <p class="grow accent" role="status"><strong>{ASKS[wreckage]}</strong></p>
      <Menu small items={victims}>Choose from a list</Menu>
      <Button small kind="quiet" onclick={dismiss}>Leave the map as it is</Button>
    {:else}
      <div class="grow scroll">
        {#if peeked}
          <RoomKey room={peeked} />
        {:else}
          <p class="dim">Click the room where the squad comes aboard. Point at any room to read its key.</p>
        {/if}
      </div>
      <div class="stack room-actions">
        <div class="row">
          <Menu small icon={Footprints} keys="G" items={destinations}>Go to</Menu>
          <Menu small kind="quiet" label="More for the map" items={more} />
        </div>
        {#if here?.named_enemy}
          {#if !dive.named_slain.includes(here.objective)}
            <Button small icon={Swords} keys="N" onclick={() => fight(here.monster_key, here.objective)}>
              Fight {here.objective}
            </Button>
          {/if}
        {:else if here?.objective}
          <Menu small keys="K" items={takers}>Who takes the relic?</Menu>
        {/if}
        {#if here?.monster_key}
          <Button small icon={Swords} keys="E" onclick={() => fight(here.monster_key)}>
            Fight {the(here.monster)}
          </Button>
        {/if}
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: clamp(330px, 100vh - 400px, 660px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: hidden;
  }
  .canvas {
    flex: 1;
    min-height: 0;
  }
  .key {
    flex: none;
    height: 102px;
    padding: 6px 8px 6px 12px;
    border-top: 1px solid var(--line);
  }
  .key > div {
    align-self: stretch;
  }
  .room-actions {
    flex: none;
    gap: 5px;
    align-items: end;
    max-width: 40%;
  }
  .room-actions .row {
    gap: 2px;
  }
  .edge {
    stroke: var(--harm);
    stroke-width: 0.5;
    pointer-events: none;
  }
</style>
