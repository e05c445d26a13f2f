<!-- Who walks next, and where to. -->
<script lang="ts">
  import Footprints from "@lucide/svelte/icons/footprints";
  import type { DiveMap, DiveView, MapRoomView } from "../../lib/bindings";
  import { shortcut } from "../../lib/keys";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { numbered, under } from "../../lib/menus";
  import { kindOf, sameToken } from "../../maps/tokens";
  import { bearing, isListed, title } from "../../maps/words";
  import { hand } from "./hand.svelte";
  import { wayIn } from "./wayIn";

  let { dive, view }: { dive: DiveView; view: DiveMap } = $props();
  const { map } = $derived(view);
  const party = $derived(hand.party(dive));
  const here = $derived(hand.room(dive, view));
  const listed = $derived(map.backdrop ? map.rooms : map.rooms.filter(isListed));
  const start = $derived(here ?? wayIn(map));

  const walkers = (kind: string) =>
    dive.board?.tokens.filter((it) => kindOf(it.token) === kind && !it.fallen) ?? [];
  const everyone = $derived([...walkers("marine"), ...walkers("skull")]);
  const going = $derived(everyone.filter(({ token }) => party?.some((each) => sameToken(each, token))));
  const parties = $derived(
    map.rooms
      .map((room) => ({ room, marines: walkers("marine").filter((each) => each.room === room.id) }))
      .filter(({ marines }) => marines.length),
  );
  const who = $derived<MenuItem[]>([
    { label: "The whole squad", keys: "A", checked: !party, act: () => hand.pickParty([]) },
    ...under(
      "Only",
      numbered([
        ...everyone.map((each) => ({
          label: each.name,
          checked: going.includes(each),
          act: () => hand.toggle(each.token),
        })),
        ...(parties.length > 1 ? parties : []).map(({ room, marines }) => ({
          label: `Those in ${title(room)}`,
          hint: marines.map(({ name }) => name).join(", "),
          act: () => hand.pickParty(marines.map(({ token }) => token)),
        })),
      ]),
    ),
  ]);

  function label(room: MapRoomView): string {
    const from = start ?? room;
    const isNamesake = listed.some((other) => other !== room && title(other) === title(room));
    return isNamesake && from !== room ? `${title(room)} · ${bearing(from.heart, room)}` : title(room);
  }

  const destinations = $derived<MenuItem[]>(
    listed.map((room) => ({
      label: label(room),
      checked: room === here,
      first: room.id === start?.id,
      keys: /^\d$/.test(room.key) ? room.key : undefined,
      preview: (on) => (hand.peek = on ? room.id : undefined),
      act: () => hand.walk(dive, room.id),
    })),
  );
</script>

<div
  class="row walking"
  {@attach shortcut(party ? "Escape" : undefined, () => hand.pickParty([]), "The whole squad goes")}
>
  {#if dive.board}
    <Menu keys="W" title="Who goes" aria-pressed={party !== null} items={who}>
      {going.map(({ name }) => name).join(", ") || "The squad"}
    </Menu>
  {/if}
  <Menu icon={Footprints} keys="G" items={destinations}>Go to</Menu>
</div>

<style>
  .walking {
    gap: 6px;
  }
  .walking > :global(button[title]) {
    flex-shrink: 1;
    max-width: 170px;
  }
</style>
