<!-- The doors and foam as things to click, and the doors that stand open. -->
<script lang="ts">
  import type { BoardView, MapView, WallEdge } from "../../lib/bindings";
  import { send } from "../../lib/session.svelte";
  import { sameEdge } from "../../maps/geometry";
  import { doorName } from "./doors";

  interface Props {
    map: MapView;
    board: BoardView;
    /** Those that bar the way that is being shown. */
    barring: WallEdge[];
  }

  let { map, board, barring }: Props = $props();
  const doors = $derived([
    ...map.doors
      .filter(({ shuts }) => shuts)
      .map((door) => ({ edge: door.edge, name: doorName(door, board) })),
    ...board.foam.map((edge) => ({ edge, name: "Foam" })),
  ]);
  const turned = ({ x, y, upright }: WallEdge) => `translate(${x} ${y}) rotate(${upright ? 90 : 0})`;
</script>

{#each doors as { edge, name }, at (at)}
  <g transform={turned(edge)}>
    {#if board.opened.some((open) => sameEdge(open, edge))}
      <path class="gap" d="M.12-.36h.76v.72h-.76Z" />
      <path class="leaves" d="M.14-.26V.26M.86-.26V.26" />
    {/if}
    <!-- The keyboard reaches the doors in the map’s menu. -->
    <!-- svelte-ignore a11y_click_events_have_key_events -->
    <path
      class="handle"
      d="M.15-.16h.7v.32h-.7Z"
      role="button"
      tabindex="-1"
      aria-label={name}
      onclick={() => send({ command: "map.open", edge })}
    >
      <title>{name}</title>
    </path>
  </g>
{/each}
{#each barring as edge, at (at)}<circle class="barring" transform={turned(edge)} cx="0.5" r="0.55" />{/each}

<style>
  .gap {
    fill: var(--ink-floor);
    pointer-events: none;
  }
  .leaves {
    stroke: var(--ink-line);
    stroke-width: 0.07;
    pointer-events: none;
  }
  .handle {
    outline: none;
    fill: transparent;
    stroke-width: 0.06;
    cursor: pointer;
  }
  .handle:hover {
    stroke: var(--accent);
  }
  .barring {
    fill: none;
    stroke: var(--harm);
    stroke-width: 0.1;
    pointer-events: none;
  }
</style>
