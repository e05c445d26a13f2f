<!-- One room's walls and doors. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { MapRoomView, MapView, Wall } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Choice from "../lib/Choice.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { send } from "../lib/session.svelte";
  import { beyond, DOORS, sideName, SIDES, WALLS } from "./words";

  let { map, room }: { map: MapView; room: MapRoomView } = $props();
  const doors = $derived(map.doors.filter(({ rooms }) => rooms.includes(room.id)));
  const places = $derived<MenuItem[]>(
    room.walls_free.map(({ edge, side, beyond: other }) => ({
      label: beyond(map, other),
      hint: sideName(map, side),
      act: () => send({ command: "map.door", map: map.id, edge }),
    })),
  );
  const all = $derived<MenuItem[]>(
    (Object.keys(WALLS) as Wall[]).map((wall) => ({
      label: `Make every wall ${WALLS[wall]}`,
      act: () => send({ command: "map.wall", map: map.id, room: room.id, wall }),
    })),
  );
</script>

<div class="stack">
  <div class="walls">
    {#each room.shape === "round" ? SIDES.slice(0, 1) : SIDES as side, at (side)}
      {const name = $derived(room.shape === "round" ? "Round" : sideName(map, side))}
      <label data-term="walls">
        <span class="dim small">{name} wall</span>
        <Choice
          label="{name} wall"
          value={room.walls[at] ?? "thin"}
          options={WALLS}
          save={(wall) => ({ command: "map.wall", map: map.id, room: room.id, side, wall })}
        />
      </label>
    {/each}
  </div>
  <ul class="stack" aria-label="Doors">
    {#each doors as { edge, kind, secret, rooms } (JSON.stringify(edge))}
      {const to = $derived(
        beyond(
          map,
          rooms.find((id) => id !== room.id),
        ),
      )}
      <li class="row">
        <span class="grow clip small" title={to}>{to}</span>
        <div class="kind">
          <Choice
            label="Door to {to}"
            value={kind}
            options={DOORS}
            save={(kind) => ({ command: "map.door", map: map.id, edge, kind })}
          />
        </div>
        <Button
          small
          kind="quiet"
          icon={EyeOff}
          label="Secret door to {to}"
          aria-pressed={secret}
          onclick={() => send({ command: "map.door", map: map.id, edge, secret: !secret })}
        />
        <Button
          small
          kind="quiet"
          icon={X}
          label="Wall up the door to {to}"
          onclick={() => send({ command: "map.remove_door", map: map.id, edge })}
        />
      </li>
    {/each}
  </ul>
  <div class="row">
    <Menu small kind="quiet" icon={Plus} items={places} disabled={!places.length}>Door to…</Menu>
    <Menu small kind="quiet" items={all}>All walls…</Menu>
  </div>
</div>

<style>
  .stack {
    gap: 4px;
  }
  .walls {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1px 6px;
    margin: -3px 0 3px;
  }
  label {
    gap: 0;
  }
  ul.stack,
  li {
    gap: 2px;
  }
  .kind {
    flex: none;
    width: 88px;
    font-size: var(--small);
  }
</style>
