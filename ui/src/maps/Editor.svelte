<!-- The map itself, with the tools that are used on it. -->
<script lang="ts">
  import DoorClosed from "@lucide/svelte/icons/door-closed";
  import Eye from "@lucide/svelte/icons/eye";
  import Maximize from "@lucide/svelte/icons/maximize-2";
  import MousePointer from "@lucide/svelte/icons/mouse-pointer-2";
  import Route from "@lucide/svelte/icons/route";
  import SquarePlus from "@lucide/svelte/icons/square-plus";
  import type { Backdrop, Drawing, MapView, Point, RoomArea, RoomId, WallEdge } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import DrawingView, { type Drag } from "../lib/DrawingView.svelte";
  import { ARROWS, shortcut } from "../lib/keys";
  import { send } from "../lib/session.svelte";
  import { ask } from "../lib/shell";
  import { GRIPS, type Grip, moved, nearestEdge, roomAt, sameEdge, spanning, stretched } from "./geometry";
  import Marker from "./Marker.svelte";
  import Spots from "./Spots.svelte";

  interface Props {
    map: MapView;
    squad?: RoomId | null;
    chosen?: RoomId;
    large: boolean;
  }

  let { map, squad, chosen = $bindable(), large = $bindable() }: Props = $props();
  const TOOLS = [
    { id: "select", name: "Select", keys: "V", icon: MousePointer },
    { id: "room", name: "Room", keys: "A", icon: SquarePlus },
    { id: "corridor", name: "Corridor", keys: "C", icon: Route },
    { id: "door", name: "Door", keys: "D", icon: DoorClosed },
  ] as const;
  let tool = $state<(typeof TOOLS)[number]["id"]>("select");
  let asPlayers = $state(false);
  /** Where the room being dragged would land. */
  let ghost = $state<RoomArea>();
  let edge = $state<WallEdge>();

  let playersDrawing = $state.raw<Drawing | null>();
  // Asked for only while it is on show, and again whenever the map changes.
  $effect(() => {
    let current = true;
    const query = { query: "map_drawing", map: map.id, audience: "players" } as const;
    if (asPlayers) void ask(query).then((drawing) => current && (playersDrawing = drawing));
    else playersDrawing = undefined;
    return () => (current = false);
  });
  const editing = $derived(!map.built_in && !asPlayers);
  const room = $derived(map.rooms.find(({ id }) => id === chosen));
  const squadAt = $derived(map.rooms.find(({ id }) => id === squad)?.heart);
  const adding = $derived(editing && (tool === "room" || tool === "corridor"));

  const hint = $derived.by(() => {
    if (asPlayers) return "What the players’ copy shows.";
    if (ghost) return `${ghost.width * map.feet_per_square} × ${ghost.height * map.feet_per_square} ft`;
    if (map.built_in) return "Click a room for its key.";
    if (adding && map.backdrop)
      return `Drag out ${tool === "room" ? "a room, with walls that stop shots" : "an area, with no walls"}.`;
    if (adding) return `Drag out the new ${tool}, or press Enter for one to move.`;
    if (tool === "door") return "Click a wall for a door, or a door to wall it up.";
    return room
      ? "Drag it or its handles. Arrows move it, and with Shift resize it."
      : "Click a room to edit it.";
  });

  async function place(area: RoomArea) {
    if (room && JSON.stringify(area) !== JSON.stringify(room.area)) {
      await send({ command: "map.place_room", map: map.id, room: room.id, area });
    }
  }

  async function add(area: RoomArea) {
    const shape = tool === "corridor" ? "corridor" : "square";
    const id = (await send({ command: "map.add_room", map: map.id, area, shape }))?.created.map_rooms?.[0];
    if (id === undefined) return;
    chosen = id;
    if (shape === "square" && !map.backdrop) tool = "select";
  }

  function sketching(areaTo: (point: Point) => RoomArea, keep: (area: RoomArea) => Promise<void>): Drag {
    return {
      move: (point) => (ghost = areaTo(point)),
      end: (point) => void (point ? keep(areaTo(point)) : Promise.resolve()).then(() => (ghost = undefined)),
    };
  }

  function ondrag(from: Point, target: Element): Drag | undefined {
    if (adding) return sketching((to) => spanning(from, to, tool === "corridor" && !map.backdrop), add);
    if (!editing || !room || tool !== "select") return;
    const { area } = room;
    const grip = GRIPS[Number(target.getAttribute("data-grip") ?? NaN)];
    if (grip) return sketching((to) => stretched(area, grip, to), place);
    if (roomAt(map, from)?.id !== room.id) return;
    return sketching((to) => moved(area, to.x - from.x, to.y - from.y), place);
  }

  function onpick(point: Point, target: Element) {
    if (adding) {
      const reach = tool === "room" ? 1 : 0;
      void add(
        spanning(
          { x: point.x - reach, y: point.y - reach },
          { x: point.x + reach, y: point.y + reach },
          false,
        ),
      );
    } else if (editing && tool === "door") {
      const at = nearestEdge(map, point);
      if (!at) return;
      const has = map.doors.some((door) => sameEdge(door.edge, at));
      void send({ command: has ? "map.remove_door" : "map.door", map: map.id, edge: at });
    } else if (target.matches("svg")) chosen = undefined;
  }

  function nudge([x, y]: Grip, resize: boolean) {
    if (!room) return;
    const { width, height } = room.area;
    const sized = { ...room.area, width: Math.max(width + x, 1), height: Math.max(height + y, 1) };
    void place(resize ? sized : moved(room.area, x, y));
  }

  /** For the keyboard: near a picture’s top left corner, or else above the chosen room and all in its line. */
  function freeArea(): RoomArea {
    if (map.backdrop) return { x: 1, y: 1, width: 3, height: 3 };
    const x = (room ?? map.rooms[0])?.area.x ?? 0;
    const inLine = map.rooms.filter(({ area }) => area.x < x + 3 && area.x + area.width > x);
    const top = Math.min(...inLine.map(({ area }) => area.y));
    return { x, y: top - 3, width: tool === "room" ? 3 : 1, height: 3 };
  }
  const addOne = () => add(freeArea()).then(() => (tool = "select"));

  function grid({ across, width, height }: Backdrop): string {
    const down = (across * height) / width;
    const lines = (count: number, line: (at: number) => string) =>
      Array.from({ length: count + 1 }, (_, at) => line(at));
    return [
      ...lines(across, (x) => `M${x} 0v${down}`),
      ...lines(Math.floor(down), (y) => `M0 ${y}h${across}`),
    ].join("");
  }

  function back() {
    if (ghost) return;
    if (tool === "select") chosen = undefined;
    tool = "select";
  }
</script>

<div class="row tools">
  {#each map.built_in ? [] : TOOLS as { id, name, keys, icon } (id)}
    <Button
      small
      {icon}
      {keys}
      aria-pressed={editing && tool === id}
      onclick={() => ([tool, asPlayers] = [id, false])}
    >
      {id === "corridor" && map.backdrop ? "Area" : name}
    </Button>
  {/each}
  <p class="grow clip dim small" title={hint}>{hint}</p>
  <Button
    small
    icon={Eye}
    label="See it as the players do"
    keys="E"
    aria-pressed={asPlayers}
    onclick={() => (asPlayers = !asPlayers)}
  />
  <Button
    small
    icon={Maximize}
    label="Give the map the whole screen"
    keys="F"
    aria-pressed={large}
    onclick={() => (large = !large)}
  />
</div>
<span hidden {@attach shortcut("Escape", back, "Leave the tool or the room")}></span>
{#if adding}<span hidden {@attach shortcut("Enter", addOne, "Add one to move")}></span>{/if}
{#each editing && room ? ARROWS : [] as { keys, way, x, y } (keys)}
  {const resize = $derived(`${x + y > 0 ? "Add to" : "Take from"} the room’s ${x ? "width" : "height"}`)}
  <span hidden {@attach shortcut(keys, () => nudge([x, y], false), `Move the room ${way}`)}></span>
  <span hidden {@attach shortcut(`Shift+${keys}`, () => nudge([x, y], true), resize)}></span>
{/each}

<div class="canvas">
  <DrawingView
    label="Map of {map.name}"
    drawing={playersDrawing ?? map.drawing}
    follow={room?.heart}
    cursor={editing && tool !== "select" ? "crosshair" : undefined}
    {ondrag}
    {onpick}
    onhover={(point) => (edge = point && editing && tool === "door" ? nearestEdge(map, point) : undefined)}
  >
    {#snippet children(pixel)}
      {#if map.backdrop && editing && (!room || adding)}
        <path class="grid" d={grid(map.backdrop)} stroke-width={pixel} />
      {/if}
      {#if !asPlayers}
        <Spots {map} {pixel} {chosen} onchoose={tool === "select" ? ({ id }) => (chosen = id) : undefined} />
        {#if squadAt}<Marker at={squadAt} {pixel} />{/if}
      {/if}
      {#if editing && room && tool === "select"}
        {const { x, y, width, height } = $derived(room.area)}
        {#each GRIPS as [across, down], at (at)}
          <rect
            class="grip"
            data-grip={at}
            x={x + (width * (across + 1)) / 2 - 4 * pixel}
            y={y + (height * (down + 1)) / 2 - 4 * pixel}
            width={8 * pixel}
            height={8 * pixel}
            stroke-width={6 * pixel}
            style:cursor="{['n', '', 's'][down + 1]}{['w', '', 'e'][across + 1]}-resize"
          />
        {/each}
      {/if}
      {#if ghost}
        <rect class="ghost" {...ghost} stroke-width={2 * pixel} stroke-dasharray={6 * pixel} />
      {:else if edge && tool === "door"}
        <path class="ghost" d="M{edge.x} {edge.y}{edge.upright ? 'v' : 'h'}1" stroke-width="0.4" />
      {/if}
    {/snippet}
  </DrawingView>
</div>

<style>
  .tools {
    flex: none;
    gap: 5px;
    padding: 6px 10px 6px 16px;
  }
  .tools p {
    margin-left: 4px;
  }
  .canvas {
    flex: 1;
    min-height: 0;
  }
  .grid {
    stroke: #2b8fd6;
    opacity: 0.55;
    pointer-events: none;
  }
  .grip {
    fill: var(--accent);
    stroke: transparent;
  }
  .ghost {
    fill: color-mix(in srgb, var(--accent) 22%, transparent);
    stroke: var(--accent);
    pointer-events: none;
  }
</style>
