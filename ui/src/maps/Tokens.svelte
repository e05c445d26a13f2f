<!-- Marines, enemies and things on a map. Each kind has its own shape, so color is never the only sign. -->
<script lang="ts" generics="T extends PublicToken">
  import type { WallEdge } from "../lib/bindings";
  import PictureMark from "../lib/PictureMark.svelte";
  import { kindOf, type PublicToken, type TokenKind } from "./tokens";

  interface Props {
    tokens: T[];
    foam: WallEdge[];
    /** The least radius of a token, in squares. */
    least?: number;
    /** Any of "lit", "aimed", "far" and "hidden". */
    states?: (token: T) => Record<string, unknown>;
    title?: (token: T) => string;
    /** With none, the tokens do not answer the pointer. */
    onchoose?: (token: T, event: MouseEvent) => void;
  }

  let { tokens, foam, least = 0, states, title, onchoose }: Props = $props();
  const LAYERS: TokenKind[] = ["sphere", "item", "limpet", "omen", "horde", "skull", "enemy", "marine"];
  const layer = ({ token, fallen }: T) => (fallen ? -1 : LAYERS.indexOf(kindOf(token)));
  const piled = $derived(tokens.toSorted((a, b) => layer(a) - layer(b)));
  /** Shapes are drawn with a radius of 10. */
  const scale = ({ radius }: T) => Math.max(radius * 0.95, least) / 10;
  const round = $props.id();
  const PORTRAIT = { x: -8.5, y: -8.5, width: 17, height: 17 };
  const BUGS = [
    { x: -4, y: -4, turn: 20 },
    { x: 5, y: -1, turn: 140 },
    { x: -2, y: 5, turn: 265 },
  ];
</script>

<clipPath id={round}><circle r={PORTRAIT.width / 2} /></clipPath>
{#each foam as { x, y, upright }, at (at)}<path class="foam" d="M{x} {y}{upright ? 'v' : 'h'}1" />{/each}
{#each piled as each, place (place)}
  {const kind = $derived(kindOf(each.token))}
  <!-- The keyboard reaches each token in the Move menu. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <g
    class={["token", kind, states?.(each), { fallen: each.fallen, still: !onchoose }]}
    role={onchoose ? "button" : "img"}
    tabindex={onchoose ? -1 : undefined}
    aria-label={each.name}
    data-token={JSON.stringify(each.token)}
    onclick={(event) => onchoose?.(each, event)}
  >
    <title>{title?.(each) ?? each.name}</title>
    {#each each.mass as { x, y }, at (at)}
      <g transform="translate({x} {y}) scale({each.radius / 10}) rotate({at * 67})">
        <circle class="ground" r="12" />
        {#each BUGS as { x, y, turn }, at (at)}
          <path
            class="bug"
            transform="translate({x} {y}) rotate({turn})"
            d="M0-3.5C2-3.5 2 3.5 0 3.5S-2-3.5 0-3.5M-3.5-2.5 3.5 2.5M-4 0H4M-3.5 2.5 3.5-2.5"
          />
        {/each}
      </g>
    {/each}
    <g transform="translate({each.at.x} {each.at.y}) scale({scale(each)})">
      {#if kind === "sphere"}<circle class="body" r="10" />
      {:else if kind !== "horde"}<circle class="ring" r="13" />{/if}
      {#if kind === "marine"}
        <circle class="body" r="10" />
        {#if each.fallen}<path class="mark" d="M-5-5 5 5M5-5-5 5" />{:else}<text y="4">
            {each.label}
          </text>{/if}
      {:else if kind === "enemy"}
        <path class="body" d="M0-11 9.5-5.5V5.5L0 11-9.5 5.5V-5.5Z" />
        <text y="4" class={{ long: each.label.length > 2 }}>{each.label}</text>
      {:else if kind === "skull"}
        <path class="body" d="M-6-1A6 6 0 0 1 6-1V2L3.5 4V7H-3.5V4L-6 2Z" />
        <path class="eyes" d="M-2.5 0h0M2.5 0h0" />
      {:else if kind === "omen"}
        <path class="body" d="M0-12 12 0 0 12-12 0Z" />
        <text y="4">!</text>
      {:else if kind === "limpet"}
        <circle class="body" r="5" /><path class="mark" d="M0-9V-5M0 5V9M-9 0H-5M5 0H9" />
      {:else if kind === "item"}
        <path class="body" d="M4 4h9v8h-9ZM4 7h9" />
      {/if}
      {#if each.portrait && !each.fallen}
        <g clip-path="url(#{round})">
          <PictureMark part={{ picture: each.portrait, crop: null }} bounds={PORTRAIT} fit="xMidYMid slice" />
        </g>
      {/if}
    </g>
  </g>
{/each}

<style>
  .token {
    outline: none;
    cursor: pointer;
  }
  .still {
    pointer-events: none;
  }
  .body {
    fill: var(--ground);
    stroke: var(--text);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  text {
    fill: var(--ground);
    font-size: 11px;
    font-weight: 700;
    text-anchor: middle;
  }
  .long {
    font-size: 8.5px;
  }
  .mark {
    stroke: var(--text);
    stroke-width: 2;
  }
  .marine:not(.fallen) .body {
    fill: var(--accent);
    stroke: var(--ground);
  }
  .fallen {
    opacity: 0.7;
  }
  .skull .body {
    fill: var(--accent);
    stroke: var(--ground);
  }
  .eyes {
    stroke: var(--ground);
    stroke-width: 3;
    stroke-linecap: round;
  }
  .enemy .body {
    fill: var(--harm);
    stroke: var(--ground);
  }
  .hidden:is(.enemy, .omen) .body {
    fill: var(--ground);
    stroke: var(--harm);
    stroke-dasharray: 3 2;
  }
  .hidden text {
    fill: var(--harm);
  }
  .sphere .body {
    fill: color-mix(in srgb, var(--accent) 12%, transparent);
    stroke: var(--accent);
    stroke-width: 0.6;
    stroke-dasharray: 1.5 1;
  }
  .ground {
    fill: color-mix(in srgb, var(--harm) 16%, transparent);
  }
  .aimed .ground {
    fill: color-mix(in srgb, var(--harm) 32%, transparent);
  }
  .bug {
    fill: var(--harm);
    stroke: var(--harm);
    stroke-width: 0.8;
  }
  .far {
    opacity: 0.55;
  }
  .ring {
    fill: none;
    stroke-width: 2;
  }
  .lit .ring {
    stroke: var(--accent);
  }
  .aimed .ring {
    stroke: var(--text);
    stroke-dasharray: 14.4 6;
  }
  .foam {
    stroke: var(--ink-line);
    stroke-width: 0.22;
    stroke-linecap: round;
    stroke-dasharray: 0 0.1667;
    pointer-events: none;
  }
</style>
