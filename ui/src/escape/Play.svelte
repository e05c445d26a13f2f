<!-- A game in hand: the map above, the character and what is happening below. -->
<script lang="ts">
  import type { EscapeTable, Point } from "../lib/bindings";
  import { send } from "../lib/session.svelte";
  import Hero from "./Hero.svelte";
  import Moves from "./Moves.svelte";
  import Scene from "./Scene.svelte";
  import Subway from "./Subway.svelte";

  let { table }: { table: EscapeTable } = $props();
  const game = $derived(table.game);
  const ways = $derived(game.next.kind === "go" ? game.next.ways : []);
  const isLine = $derived(!game.picture && game.drawing.bounds.width > 5 * game.drawing.bounds.height);
  /** How near a click must be to a way's station, in the map's units. */
  const REACH = 40;

  function onpick({ x, y }: Point) {
    const distance = ({ at }: { at: Point }) => Math.hypot(at.x - x, at.y - y);
    const [nearest] = ways.filter((way) => distance(way) < REACH).sort((a, b) => distance(a) - distance(b));
    if (nearest) void send({ command: "escape.go", game: table.id, to: nearest.to });
  }
</script>

<div class={["play", { line: isLine }]}>
  <div class="map">
    <Subway drawing={game.drawing} picture={game.picture} label={game.map_name} follow={game.marker} {onpick}>
      {#snippet children(pixel: number)}
        {#each ways.length > 1 ? ways : [] as way, place (way.to)}
          <g class="way" transform="translate({way.at.x} {way.at.y}) scale({pixel})">
            <title>Go to {way.name}</title>
            <circle r="11" />
            <text y="5">{place + 1}</text>
          </g>
        {/each}
        <g class={["marker", game.outcome]} style:transform="translate({game.marker.x}px, {game.marker.y}px)">
          <g transform="scale({pixel})">
            <title>{game.name}</title>
            <circle class="halo" r="17" />
            <circle r="10" />
            {#if game.outcome === "died"}<path d="M-4-4 4 4M4-4-4 4" />{:else}<circle
                class="core"
                r="3.5"
              />{/if}
          </g>
        </g>
      {/snippet}
    </Subway>
  </div>
  <Hero {table} />
  <section class="panel stage" aria-label="What happens">
    <Scene {table} />
    <Moves {table} />
  </section>
</div>

<style>
  .play {
    display: grid;
    grid-template: minmax(140px, 1fr) clamp(288px, 36vh, 400px) / clamp(230px, 17vw, 310px) 1fr;
    gap: 10px;
  }
  .line {
    grid-template-rows: clamp(140px, 26vh, 300px) minmax(288px, 1fr);
  }
  .map {
    grid-column: 1 / -1;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .stage {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 10px;
  }
  .way {
    cursor: pointer;
  }
  .way circle {
    fill: var(--ground);
    stroke: var(--accent);
    stroke-width: 2;
  }
  .way text {
    fill: var(--accent);
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  .marker {
    fill: var(--accent);
    transition: transform 0.3s ease-out;
  }
  .died {
    fill: var(--harm);
  }
  .halo {
    opacity: 0.3;
  }
  .core {
    fill: var(--ground);
  }
  .marker path {
    stroke: var(--ground);
    stroke-width: 2.5;
  }
  @media (prefers-reduced-motion) {
    .marker {
      transition: none;
    }
  }
</style>
