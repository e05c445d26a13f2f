<!-- The dive’s map in play. A click walks the squad or aims a weapon, and any token can be dragged. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type {
    Bounds,
    DiveMap,
    DiveView,
    MapRoomView,
    Point,
    TokenView,
    WallEdge,
  } from "../../lib/bindings";
  import DrawingView, { type Drag } from "../../lib/DrawingView.svelte";
  import { live, send } from "../../lib/session.svelte";
  import { nearestEdge, roomAt } from "../../maps/geometry";
  import Spots from "../../maps/Spots.svelte";
  import { kindOf, sameToken, targetOf } from "../../maps/tokens";
  import Tokens from "../../maps/Tokens.svelte";
  import type { Turn } from "../fight/turn.svelte";
  import Doors from "./Doors.svelte";
  import { feetBetween, framed, snapped } from "./framing";
  import { hand } from "./hand.svelte";
  import Marking from "./Marking.svelte";
  import Reach from "./Reach.svelte";
  import Steer from "./Steer.svelte";
  import Trail from "./Trail.svelte";

  let { dive, view, turn, heading }: { dive: DiveView; view: DiveMap; turn: Turn; heading?: Snippet } =
    $props();
  const map = $derived(view.map);
  const board = $derived(dive.board);
  const pace = $derived(board?.pace ?? 1);
  const party = $derived(hand.party(dive));
  const wreckage = $derived(view.wreckage ?? hand.marking);
  const isChoosing = $derived(wreckage !== undefined || hand.steering !== undefined);
  let pointer = $state<Point>();
  /** A token that is being dragged, and where it has got to. */
  let held = $state.raw<{ from: Point; at: Point }>();

  const goal = $derived(dive.fight || isChoosing || held ? undefined : hand.peek);
  const asked = live(() => ({ query: "way", room: goal ?? null, who: party }));
  const way = $derived(goal === undefined ? undefined : asked.value);
  const ruler = $derived(held ?? hand.steering);
  const edge = $derived(wreckage && wreckage !== "room" && pointer ? nearestEdge(map, pointer) : undefined);

  let last: { stage: string; frame: Bounds } | undefined;
  const frame = $derived.by(() => {
    const stage = `${map.id} ${!dive.fight}`;
    const kept = last?.stage === stage ? last.frame : undefined;
    last = board
      ? { stage, frame: framed(board.action, board.extent, dive.fight !== null, kept) }
      : undefined;
    return last?.frame;
  });

  function lose(room: MapRoomView) {
    hand.marking = undefined;
    void send({ command: "map.edit_room", map: map.id, room: room.id, lost: true });
  }

  /** A wall that the squad takes on asks how. One that the hulk loses just goes. */
  function breach(edge: WallEdge) {
    hand.marking = undefined;
    if (view.wreckage || !board) void send({ command: "map.door", map: map.id, edge, kind: "breach" });
    else void send({ command: "map.open", edge });
  }

  function dismiss() {
    hand.marking = undefined;
    if (view.wreckage) void send({ command: "map.dismiss" });
  }

  /** A spot that is refused stays in hand, to be put right. */
  async function finish(at?: Point) {
    const steering = hand.steering;
    if (steering && (await steering.done(at ?? steering.at))) hand.steering = undefined;
  }

  function onpick(point: Point, target: Element) {
    const room = roomAt(map, point);
    const isFloor = room && !target.closest("[role=button]");
    if (hand.steering) void finish(snapped(point, pace));
    else if (wreckage === "room" && room) lose(room);
    else if (edge) breach(edge);
    else if (isFloor && (turn.arm?.card.area || turn.arm?.sticks)) turn.aimAt(snapped(point, pace));
  }

  function onchoose({ token, fallen }: TokenView, event: MouseEvent) {
    const target = fallen ? undefined : targetOf(token);
    if (!dive.fight) {
      if (!fallen && ["marine", "skull"].includes(kindOf(token))) hand.toggle(token);
    } else if (target === undefined) return;
    else if (event.shiftKey) turn.tick(target);
    else if (typeof target === "object") turn.picks.pickTurn(dive, target.marine);
    else turn.aimAt(target);
  }

  function ondrag(_: Point, target: Element): Drag | undefined {
    const key = target.closest("[data-token]")?.getAttribute("data-token");
    const dragged = board?.tokens.find(({ token }) => JSON.stringify(token) === key);
    if (!dragged) return;
    const { token, at: from } = dragged;
    async function end(point?: Point) {
      const at = point && snapped(point, pace);
      if (at && feetBetween(from, at, pace) > 0) await send({ command: "map.place", token, at });
      held = undefined;
    }
    return { move: (point) => (held = { from, at: snapped(point, pace) }), end };
  }

  function onhover(point?: Point) {
    pointer = point;
    hand.peek = point && roomAt(map, point)?.id;
    if (point && hand.steering) hand.steering = { ...hand.steering, at: snapped(point, pace) };
  }

  function states({ token, hidden }: TokenView) {
    const target = targetOf(token);
    const aimed = target !== undefined && turn.isAimed(target);
    const acts = turn.diver && sameToken(token, { marine: turn.diver.sheet.id });
    const far = target !== undefined && kindOf(token) !== "marine" && !aimed && turn.miss(target);
    return { hidden, aimed, far, lit: acts || party?.some((each) => sameToken(each, token)) };
  }

  function title({ token, name }: TokenView): string {
    const target = targetOf(token);
    return [name, target !== undefined && turn.miss(target)].filter(Boolean).join(": ");
  }

  function walk({ id }: MapRoomView) {
    const going = board?.tokens.filter(({ token, fallen }) =>
      party ? party.some((each) => sameToken(each, token)) : kindOf(token) === "marine" && !fallen,
    );
    // The map may shift under the pointer, which is then over another room.
    hand.peek = undefined;
    if (!going?.length || going.some(({ room }) => room !== id)) void hand.walk(dive, id);
  }
</script>

<section aria-label="Map" data-dive-map>
  <DrawingView
    label="Map of {map.name}"
    drawing={map.drawing}
    {frame}
    follow={hand.steering?.at}
    cursor={isChoosing ? "crosshair" : undefined}
    {ondrag}
    {onhover}
    {onpick}
  >
    {#snippet children(pixel)}
      <Spots
        {map}
        {pixel}
        shaded={({ revealed, lost }) => !revealed && !lost}
        onchoose={isChoosing || (dive.fight && board) ? undefined : walk}
      />
      <g class={{ isChoosing }}>
        {#if board}<Doors {map} {board} barring={way?.barriers ?? []} />{/if}
        {#if turn.aim && !ruler}<Reach aim={turn.aim} {pixel} />{/if}
        {#if board}
          <Tokens tokens={board.tokens} foam={board.foam} least={9 * pixel} {states} {title} {onchoose} />
        {/if}
      </g>
      {#each way?.ways ?? [] as each, at (at)}<Trail way={each} {pixel} />{/each}
      {#if ruler}
        <Trail
          way={{ points: [ruler.from, ruler.at], feet: feetBetween(ruler.from, ruler.at, pace) }}
          {pixel}
        />
      {/if}
      {#if edge}<path class="edge" d="M{edge.x} {edge.y}{edge.upright ? 'v' : 'h'}1" />{/if}
    {/snippet}
  </DrawingView>
  <div class="over">
    {#if hand.steering}
      <div class="row panel"><Steer steering={hand.steering} {pace} onfinish={() => finish()} /></div>
    {:else if wreckage}
      <div class="row panel">
        <Marking
          {map}
          here={hand.room(dive, view)}
          {wreckage}
          bySquad={!view.wreckage && !!board}
          onwall={breach}
          onroom={lose}
          ondismiss={dismiss}
        />
      </div>
    {:else if heading}
      {@render heading()}
    {:else if way}
      <p class="panel way" role="status">{way.words.join(" · ")}</p>
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  .over {
    position: absolute;
    z-index: 1;
    inset: 8px 8px auto;
    pointer-events: none;
  }
  .over :global(:is(button, .tag, dialog)) {
    pointer-events: auto;
  }
  .panel {
    padding: 3px 6px 3px 10px;
  }
  .way {
    width: fit-content;
    padding-right: 10px;
  }
  .isChoosing {
    pointer-events: none;
  }
  .edge {
    stroke: var(--harm);
    stroke-width: 0.5;
    pointer-events: none;
  }
</style>
