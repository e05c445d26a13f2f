<!-- Choosing the wall or the room that gives way. A click on the map does the same. -->
<script lang="ts">
  import type { MapRoomView, MapView, WallEdge, Wreckage } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { under } from "../../lib/menus";
  import { beyond, isListed, sideName, title } from "../../maps/words";

  interface Props {
    map: MapView;
    here?: MapRoomView;
    wreckage: Wreckage;
    /** The squad takes on a wall, where no roll has made it give way. */
    bySquad: boolean;
    onwall: (edge: WallEdge) => void;
    onroom: (room: MapRoomView) => void;
    ondismiss: () => void;
  }

  let { map, here, wreckage, bySquad, onwall, onroom, ondismiss }: Props = $props();
  const ASKS = {
    wall: "A wall gives way. Click it.",
    hull: "The hull tears open. Click the outer wall.",
    room: "A room breaks away. Click it.",
  };
  const listed = $derived(map.rooms.filter(isListed));
  /** The hull comes last unless it is asked for, so that a hasty Enter does not let the air out. */
  const isLater = ({ beyond }: MapRoomView["walls_free"][number]) =>
    Number((beyond === null) !== (wreckage === "hull"));
  const walls = (room: MapRoomView) =>
    [...room.walls_free]
      .sort((a, b) => isLater(a) - isLater(b))
      .map((wall) => ({
        label: `${sideName(map, wall.side)} wall, to ${beyond(map, wall.beyond)}`,
        act: () => onwall(wall.edge),
      }));
  const items = $derived<MenuItem[]>(
    wreckage === "room"
      ? listed.filter(({ lost }) => !lost).map((room) => ({ label: title(room), act: () => onroom(room) }))
      : (here ? [here] : listed).flatMap((room) => under(title(room), walls(room))),
  );
</script>

<strong class="grow clip accent" role="status">
  {bySquad && wreckage === "wall" ? "Click the wall that they take on." : ASKS[wreckage]}
</strong>
<Menu small keys="Shift+L" {items}>Choose from a list</Menu>
<Button small kind="quiet" onclick={ondismiss}>Leave the map as it is</Button>
