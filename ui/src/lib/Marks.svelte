<!-- A drawing's shapes and labels, for the inside of an <svg>. The inks follow the theme. -->
<script lang="ts">
  import type { Ink, Mark, Paint } from "./bindings";
  import PictureMark from "./PictureMark.svelte";

  let { marks }: { marks: Mark[] } = $props();
  /** As `Label::BASELINE` in the rules. */
  const BASELINE = 0.36;
  /** Browsers draw tiny type badly however far it is zoomed, so it is set large and scaled down. */
  const TYPE = 20;

  const color = (ink: Ink | null | undefined) => (ink ? `var(--ink-${ink})` : "none");

  function style({ fill, stroke }: Paint): string {
    if (!stroke) return `fill:${color(fill)}`;
    const dash = stroke.dash ? `;stroke-dasharray:${stroke.dash.join(" ")}` : "";
    const round = stroke.round ? ";stroke-linecap:round;stroke-linejoin:round" : "";
    return `fill:${color(fill)};stroke:${color(stroke.ink)};stroke-width:${stroke.width}${dash}${round}`;
  }
</script>

<g aria-hidden="true">
  {#each marks as mark, at (at)}
    {#if mark.kind === "path"}
      <path d={mark.path} style={style(mark.paint)} />
    {:else if mark.kind === "circle"}
      <circle cx={mark.center.x} cy={mark.center.y} r={mark.radius} style={style(mark.paint)} />
    {:else if mark.kind === "picture"}
      <PictureMark part={mark.part} bounds={mark.bounds} />
    {:else}
      <text
        transform="translate({mark.at.x} {mark.at.y + mark.size * BASELINE}) scale({mark.size / TYPE})"
        font-size={TYPE}
        font-weight={mark.bold ? 700 : 400}
        text-anchor={mark.anchor}
        style:fill={color(mark.ink)}
      >
        {mark.text}
      </text>
    {/if}
  {/each}
</g>

<style>
  :global(:root) {
    --ink-line: #d9e1e8;
    --ink-soft: #8d9baa;
    --ink-faint: #46535f;
    --ink-tint: #1a222a;
    --ink-floor: #28333e;
    --ink-paper: var(--ground);
    --ink-water: #24506e;
    --ink-accent: var(--accent);
    --ink-harm: var(--harm);
    --ink-transit_blue: #5aa9f5;
    --ink-transit_green: #5fc87c;
    --ink-transit_orange: #f08f4a;
    --ink-transit_purple: #b791f2;
    --ink-transit_teal: #45c8c4;
  }
  :global(:root.light) {
    --ink-line: var(--text);
    --ink-soft: #5f6872;
    --ink-faint: #b9b5aa;
    --ink-tint: #dcd8cd;
    --ink-floor: #fff;
    --ink-water: #bfdcee;
    --ink-transit_blue: #1764b3;
    --ink-transit_green: #22803d;
    --ink-transit_orange: #c0560c;
    --ink-transit_purple: #7444bd;
    --ink-transit_teal: #0b7f7c;
  }
  /* A map with tokens on it keeps its own lines quiet. */
  :global([data-dive-map], [data-stage-map]) {
    --ink-line: color-mix(in srgb, var(--text) 58%, var(--ground));
    --ink-soft: color-mix(in srgb, var(--text) 24%, var(--ink-floor));
    --ink-faint: color-mix(in srgb, var(--text) 10%, var(--ink-floor));
    --ink-accent: color-mix(in srgb, var(--accent) 60%, var(--ink-floor));
    --ink-harm: color-mix(in srgb, var(--harm) 50%, var(--ink-floor));
  }
  g {
    pointer-events: none;
  }
</style>
