<!-- A night sky, with a hulk adrift in it or a tower standing against it. -->
<script lang="ts">
  let { subject }: { subject?: "hulk" | "tower" } = $props();
  const scatter = (at: number, step: number, span: number) => ((at * at * step) % 1) * span;
  const STARS = Array.from(
    { length: 90 },
    (_, at) => `M${scatter(at, 0.618, 320)} ${scatter(at, 0.4142, 180)}h0`,
  );
  const TREES = Array.from({ length: 34 }, (_, at) => {
    const height = 14 + scatter(at + 3, 0.618, 22);
    return `M${at * 10 - 14} 181l6 ${-height / 2}h-3l6 ${-height / 2} 6 ${height / 2}h-3l6 ${height / 2}z`;
  });
</script>

<svg viewBox="0 0 320 180" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
  <path class="stars" d={STARS.slice(0, 72).join("")} stroke-width="0.45" />
  <path class="stars" d={STARS.slice(72).join("")} stroke-width="0.9" />
  {#if subject === "hulk"}
    <circle class="glow" cx="300" cy="215" r="126" />
    <circle class="world" cx="303" cy="219" r="126" />
    <g transform="translate(246 80) rotate(-24) scale(0.92)">
      <path
        class="mass"
        d="M-72 0l16-8h18l4-6h22l2-8h5l1-14h2l2 14h8l2 8h8l-3 7 5 4-4 6 4 6-5 8H-8l-4 9h-16l-3-9h-21z"
      />
      <path class="mass" d="M27-10l5-5h14l4-6h17v12h-5v6h8v10h-8v6h5v11H48l-4-6H28l3-8-5-5 5-6z" />
      <path
        class="ribs"
        d="M18-8l11 1M18 2l10 1M17 12l12 0M-56 0h66M-34-14v8M-22-14v8M-10-14v8M-40 5v9M-24 5v12M-6 5v12M38-15v33M50-9h12M50 13h12M21-20l3-2M26-27l2 2M23 26l3 3M14 30l-2 2"
      />
      <path class="lights" d="M-50-4h3m3 0h3m12 0h2m15-14h2m3 0h2m4 27h3m-36 0h2" />
    </g>
  {:else if subject === "tower"}
    <circle class="glow" cx="262" cy="62" r="50" />
    <circle class="moon" cx="262" cy="62" r="44" />
    <path
      class="mass"
      d="M240 181l5-38-3-3 6-34-3-4 8-30-5-5 1-9 5 1 10-22 9-25 2 27 5 23 5 1-1 9-6 3-1 29 3 4-3 33 4 4 3 36z"
    />
    <path
      class="ribs"
      d="M245 143l34-3M248 106l30 1M253 72l25 2M254 59l26 2M253 72 222 96M250 88l-14-3M248 102l-26-6M222 96v18M244 79q2 6 0 8t-1 14M233 88q3 5 1 11M258 181v-13q5-8 10 0v13"
    />
    <path class="lights" d="M263 65v4M268 65v4M260 84v7M269 86v7M257 118v8M268 119v8" />
    <path class="mass" d="M222 113a3 3.5 0 1 0 .1 0M219 116l-5-3M219 118l-5 2M225 116l5-3M225 118l5 2" />
    <path class="trees" d={TREES.join("")} />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .stars {
    stroke: var(--edge);
  }
  .glow {
    fill: var(--accent);
    opacity: 0.22;
  }
  .world {
    fill: var(--panel);
  }
  .moon {
    fill: color-mix(in srgb, var(--accent) 55%, var(--ground));
  }
  .mass {
    fill: var(--raised);
    stroke: var(--edge);
    stroke-width: 0.6;
  }
  .ribs {
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.4;
  }
  .lights {
    stroke: var(--accent);
    stroke-width: 1.3;
  }
  .trees {
    fill: var(--panel);
  }
  @container stage (aspect-ratio < 1) {
    svg {
      opacity: 0.35;
    }
  }
</style>
