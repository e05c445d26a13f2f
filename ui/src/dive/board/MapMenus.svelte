<!-- For the keyboard, what a drag or a click on the map does; and what is done to the map less often. -->
<script lang="ts">
  import type { DiveMap, DiveView } from "../../lib/bindings";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { numbered, under } from "../../lib/menus";
  import { go } from "../../lib/place.svelte";
  import { send } from "../../lib/session.svelte";
  import { the } from "../../lib/words";
  import { kindOf, type TokenKind } from "../../maps/tokens";
  import { beyond, isListed, title } from "../../maps/words";
  import { doorName } from "./doors";
  import { hand } from "./hand.svelte";

  let { dive, view }: { dive: DiveView; view: DiveMap } = $props();
  const { map } = $derived(view);
  const { board } = $derived(dive);
  const here = $derived(hand.room(dive, view));
  const ORDER: TokenKind[] = ["marine", "horde", "enemy", "skull", "omen", "sphere", "limpet", "item"];

  const moves = $derived<MenuItem[]>(
    numbered(
      ORDER.flatMap((kind) => board?.tokens.filter(({ token }) => kindOf(token) === kind) ?? []).map(
        ({ token, name, room }) => ({
          label: name,
          hint: room === view.squad ? undefined : beyond(map, room),
          act: () =>
            hand.steer(dive, token, `Move ${name}`, (at) => send({ command: "map.place", token, at })),
        }),
      ),
    ),
  );
  const occupied = $derived(
    map.rooms.filter(({ id }) =>
      board?.tokens.some(({ token, room }) => room === id && kindOf(token) === "marine"),
    ),
  );
  const doors = $derived<MenuItem[]>(
    occupied.flatMap((room) => {
      const own = map.doors.filter(({ shuts, rooms }) => shuts && rooms.includes(room.id));
      const items = own.map((door) => ({
        label: `${board && doorName(door, board)} to ${beyond(
          map,
          door.rooms.find((id) => id !== room.id),
        )}`,
        act: () => send({ command: "map.open", edge: door.edge }),
      }));
      return under(`Open or shut · ${title(room)}`, items);
    }),
  );
  const jumps = $derived<MenuItem[]>(
    map.rooms.filter(isListed).map((room) => ({
      label: title(room),
      act: () => send({ command: "map.enter", room: room.id }),
    })),
  );
  const more = $derived<MenuItem[]>([
    { label: "Break through a wall…", keys: "B", act: () => (hand.marking = "wall") },
    { label: "Lose a room…", keys: "L", act: () => (hand.marking = "room") },
    ...(here?.monster
      ? [
          {
            label: `Clear ${the(here.monster)} from this room`,
            act: () => send({ command: "map.edit_room", map: map.id, room: here.id, monster: "" }),
          },
        ]
      : []),
    { label: "Edit this map", keys: "E", act: () => go("maps", map.id) },
    ...numbered(doors),
    ...under("Put the squad there, with no time passing", jumps),
  ]);
</script>

<Menu small keys="J" disabled={!moves.length} items={moves}>Move</Menu>
<Menu small kind="quiet" keys="Shift+M" label="More for the map" items={more} />
