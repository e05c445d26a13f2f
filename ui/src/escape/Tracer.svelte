<!-- Edits one subway map: stations are clicked onto it, joined, moved and given their parts. -->
<script lang="ts">
  import MousePointer from "@lucide/svelte/icons/mouse-pointer-2";
  import PenLine from "@lucide/svelte/icons/pen-line";
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Point, SubwayEdit } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import type { Drag } from "../lib/DrawingView.svelte";
  import Field from "../lib/Field.svelte";
  import { ARROWS, shortcut } from "../lib/keys";
  import Menu from "../lib/Menu.svelte";
  import Problem from "../lib/Problem.svelte";
  import { live, send, whenIdle } from "../lib/session.svelte";
  import { count } from "../lib/words";
  import { choices } from "./choices.svelte";
  import Subway from "./Subway.svelte";

  let { map }: { map: number } = $props();
  /** In the map's units. */
  const [NUDGE, STRIDE] = [10, 80];
  const subway = live(() => ({ query: "subway", map }));
  const view = $derived(subway.value);
  const stations = $derived(view?.network.stations ?? []);
  const tunnels = $derived(view?.network.tunnels ?? []);

  let tool = $state<"trace" | "select">();
  const tracing = $derived(tool === "trace");
  let picked = $state<number>();
  const current = $derived(picked !== undefined && picked < stations.length ? picked : undefined);
  const station = $derived(current === undefined ? undefined : stations[current]);
  let pointer = $state<Point>();
  let dragging = $state<Point>();

  $effect(() => {
    if (view) tool ??= view.network.picture && view.problem ? "trace" : "select";
  });

  const edit = (edit: SubwayEdit) => send({ command: "subway.edit", map, edit });
  const areJoined = (a: number, b: number) =>
    tunnels.some(({ ends }) => ends.includes(a) && ends.includes(b));
  const toggle = (a: number, b: number) => edit({ kind: areJoined(a, b) ? "cut" : "join", stations: [a, b] });

  function stationAt(target: Element): number | undefined {
    const place = target.getAttribute("data-station");
    return place === null ? undefined : Number(place);
  }

  function add(at: Point) {
    void edit({ kind: "add", at, from: current });
    picked = stations.length;
  }

  /** For the keyboard: beside the chosen station, or else in the middle. */
  function addNext() {
    if (!view) return;
    const { x, y, width, height } = view.drawing.bounds;
    add(station ? { x: station.at.x + STRIDE, y: station.at.y } : { x: x + width / 2, y: y + height / 2 });
  }

  function nudge(x: number, y: number) {
    if (!station || current === undefined) return;
    void edit({ kind: "move", station: current, at: { x: station.at.x + x, y: station.at.y + y } });
  }

  function onkeydown({ key, defaultPrevented }: KeyboardEvent) {
    // Escape in the list of tunnels only closes it.
    if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]")) picked = undefined;
  }

  function onpick(at: Point, target: Element) {
    const hit = stationAt(target);
    // A quick second click waits for the station that the first one added.
    whenIdle(() => {
      const from = current;
      if (!tracing) picked = hit;
      else if (hit === undefined) add(at);
      else {
        if (from !== undefined && from !== hit && !areJoined(from, hit)) void toggle(from, hit);
        picked = from === hit ? undefined : hit;
      }
    });
  }

  function ondrag(_: Point, target: Element): Drag | undefined {
    const station = stationAt(target);
    if (station === undefined) return;
    picked = station;
    return {
      move: (point) => (dragging = point),
      end: (at) => ((dragging = undefined), at && void edit({ kind: "move", station, at })),
    };
  }

  function remove(station: number) {
    picked = undefined;
    void edit({ kind: "remove", station });
  }

  /** The others, nearest first. */
  function neighbors(from: number, { x, y }: Point) {
    const others = stations.map(({ name, at }, to) => ({ name, to, far: Math.hypot(at.x - x, at.y - y) }));
    return others
      .filter(({ to }) => to !== from)
      .sort((a, b) => a.far - b.far)
      .filter(({ to }, place) => place < 12 || areJoined(from, to))
      .map(({ name, to }) => ({ label: name, checked: areJoined(from, to), act: () => toggle(from, to) }));
  }
</script>

<svelte:window {onkeydown} />

<div class="stack">
  {#if view}
    <div class="row wrap">
      <h2 class="grow">
        <Field
          label="Map’s name"
          value={view.name}
          save={(name) => ({ command: "subway.rename", map, name })}
        />
      </h2>
      <Button icon={MousePointer} keys="V" aria-pressed={!tracing} onclick={() => (tool = "select")}>
        Select
      </Button>
      <Button icon={PenLine} keys="T" aria-pressed={tracing} onclick={() => (tool = "trace")}>Trace</Button>
      <Button
        kind="primary"
        keys="Space"
        disabled={Boolean(view.problem)}
        onclick={() => ((choices.map = map), (choices.page = "setup"))}
      >
        Play it
      </Button>
      <Button
        kind="quiet"
        icon={Trash}
        label="Delete this map"
        onclick={() => send({ command: "subway.delete", map })}
      />
    </div>
    <div class="row">
      <div class="row grow small status" role="status">
        {#if view.problem && stations.length}
          <Problem text={view.problem} />
        {:else if view.areas}
          <span class="dim">
            {count(stations.length, "station")}. The shortest way out has {count(view.areas, "area")}, then
            the alien.
          </span>
        {:else}
          <span class="accent">Click the station where the game starts, then each one along the line.</span>
        {/if}
      </div>
      <Button small icon={Plus} keys="A" onclick={() => whenIdle(addNext)}>Add a station</Button>
    </div>
    <div class="map">
      <Subway
        drawing={view.drawing}
        picture={view.network.picture}
        label={view.name}
        cursor={tracing ? "crosshair" : undefined}
        follow={station?.at}
        {onpick}
        {ondrag}
        onhover={(point) => (pointer = point)}
      >
        {#snippet children(pixel: number)}
          {const reach = $derived(Math.max(16 * view.scale, 9 * pixel))}
          {const end = $derived(dragging ?? (tracing ? pointer : undefined))}
          {#if station}
            {#if end}<line class="guide" x1={station.at.x} y1={station.at.y} x2={end.x} y2={end.y} />{/if}
            {const { x, y } = $derived(dragging ?? station.at)}
            <circle class="guide chosen" cx={x} cy={y} r={reach + 5 * pixel} />
          {/if}
          {#each stations as { name, at }, place (place)}
            <circle class="station" data-station={place} cx={at.x} cy={at.y} r={reach}>
              <title>{name}</title>
            </circle>
          {/each}
        {/snippet}
      </Subway>
    </div>
    <div class="row wrap" role="group" aria-label="Station">
      <select
        aria-label="Station"
        value={current ?? ""}
        onchange={({ currentTarget: { value } }) => (picked = value ? Number(value) : undefined)}
      >
        <option value="">No station</option>
        {#each stations as { name }, place (place)}<option value={place}>{name}</option>{/each}
      </select>
      {#if station && current !== undefined}
        {#each ARROWS as { keys, way, x, y } (keys)}
          <span hidden {@attach shortcut(keys, () => nudge(x * NUDGE, y * NUDGE), `Move the station ${way}`)}
          ></span>
          <span
            hidden
            {@attach shortcut(
              `Shift+${keys}`,
              () => nudge(x * STRIDE, y * STRIDE),
              `Move the station far ${way}`,
            )}
          ></span>
        {/each}
        {#key current}
          {const at = $derived(current)}
          <div class="grow">
            <Field
              label="Station’s name"
              value={station.name}
              save={(name) => ({ command: "subway.edit", map, edit: { kind: "rename", station: at, name } })}
            />
          </div>
          <Button
            keys="S"
            aria-pressed={view.network.start === at}
            onclick={() => edit({ kind: "start", station: at })}
          >
            Start
          </Button>
          <Button
            keys="X"
            aria-pressed={view.network.extraction === at}
            onclick={() => edit({ kind: "extraction", station: at })}
          >
            Extraction
          </Button>
          <Menu keys="J" disabled={stations.length < 2} items={neighbors(at, station.at)}>Tunnels</Menu>
          <Button
            kind="quiet"
            icon={Trash}
            label="Remove this station"
            keys="Delete"
            onclick={() => remove(at)}
          />
        {/key}
      {/if}
    </div>
    <p class="dim small">
      {tracing
        ? "Each click adds a station, or picks one, and joins it to the last. Escape ends the line."
        : "Click a station to choose it, and move it by dragging or with the arrows. Trace adds stations and tunnels."}
    </p>
  {/if}
</div>

<style>
  .stack {
    gap: 6px;
  }
  .status {
    min-height: 21px;
  }
  .map {
    flex: 1 0 160px;
    height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .grow {
    flex-basis: 130px;
  }
  select {
    width: 130px;
  }
  .station {
    fill: transparent;
    cursor: pointer;
  }
  .guide {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
    stroke-dasharray: 6 4;
    pointer-events: none;
    vector-effect: non-scaling-stroke;
  }
  .chosen {
    stroke-dasharray: none;
  }
</style>
