<!-- What the character is facing, and the story of the last few rolls. -->
<script lang="ts">
  import type { EscapeTable } from "../lib/bindings";
  import Die from "../lib/Die.svelte";
  import { capitalized, count, percent } from "../lib/words";
  import Art from "./Art.svelte";
  import Hearts from "./Hearts.svelte";

  let { table }: { table: EscapeTable } = $props();
  const { game, odds } = $derived(table);
  const danger = $derived(game.outcome === "playing" && !game.found ? game.danger : null);
  const latest = $derived(game.story.at(-1));

  const scene = $derived.by(() => {
    const tally = `${count(game.areas_entered, "area")} entered, ${count(game.kills, "alien")} killed.`;
    if (game.outcome === "escaped") return { art: "escaped", title: "Escaped!", text: tally };
    if (game.outcome === "died") return { art: "died", title: "Dead", text: tally };
    if (game.found) return { art: game.found.item, title: game.found.name, text: game.found.text };
    if (danger)
      return { art: danger.key, title: danger.name, text: danger.beaten ? "It is behind you." : danger.text };
    if (game.lurking) return { art: "unknown", title: "Something moves", text: "You are not alone." };
    const art = game.in_tunnel ? "tunnel" : "station";
    return { art, title: game.next.kind === "go" ? "All clear" : `A dark ${art}`, text: "" };
  });
</script>

<div class="scene">
  {#key latest?.number}
    <div class={["art", { beaten: danger?.beaten, struck: latest?.kind === "harm" }]}>
      <Art of={scene.art} />
    </div>
  {/key}
  <div class="words">
    <div class="row top">
      <div class="grow">
        <p class="caption clip">
          <span data-term="subway-area">{capitalized(game.place)}</span> · {game.map_name}
        </p>
        <div class="row">
          <h2 class={["clip", { accent: game.outcome === "escaped", harm: game.outcome === "died" }]}>
            {scene.title}
          </h2>
          {#if danger?.max_hearts}<Hearts value={danger.hearts} max={danger.max_hearts} size={19} />{/if}
        </div>
        <p class="dim small clip">{scene.text}&nbsp;</p>
      </div>
      {#if odds && game.outcome === "playing"}
        <div class="odds" role="status" aria-label="Odds" data-term="escape-odds">
          <strong>{percent(odds.win)}</strong>
          <span class="bar"><span style:width="{odds.win * 100}%"></span></span>
          <span class="dim small">to escape</span>
        </div>
      {/if}
    </div>
    <ol aria-label="Story" aria-live="polite">
      {#each game.story as beat (beat.number)}
        {const kept = $derived(beat.faces.lastIndexOf(Math.max(...beat.faces)))}
        <li class={["row", beat.kind]}>
          <span class="dice">
            {#each beat.faces as face, place (place)}
              <Die sides={6} {face} kept={place === kept} size={beat === latest ? 30 : 22} />
            {/each}
          </span>
          <span>{beat.text}</span>
        </li>
      {/each}
    </ol>
  </div>
</div>

<style>
  .scene {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 25%) 1fr;
    gap: 14px;
  }
  .art {
    padding: 6px;
  }
  .beaten {
    opacity: 0.35;
  }
  .struck {
    animation: shake 0.3s;
  }
  .words {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
  }
  .top {
    align-items: start;
  }
  h2 {
    font-size: 23px;
    line-height: 1.25;
  }
  .odds {
    display: grid;
    flex: none;
    gap: 1px;
    width: 84px;
    text-align: right;
  }
  .odds strong {
    font-size: 21px;
  }
  .bar {
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
  }
  ol {
    display: flex;
    flex-direction: column;
    gap: 4px;
    justify-content: end;
    overflow: hidden;
    mask-image: linear-gradient(transparent 4px, #000 30px);
  }
  li {
    flex: none;
    color: var(--dim);
    font-size: var(--small);
    line-height: 1.25;
  }
  li:last-child {
    min-height: 40px;
    color: var(--text);
    font-size: 16px;
  }
  li.harm:last-child {
    color: var(--harm);
  }
  .milestone {
    font-weight: 600;
  }
  .dice {
    display: flex;
    flex: none;
    justify-content: end;
    width: 60px;
  }
  li:last-child .dice {
    animation: land 0.2s ease-out;
  }
  @keyframes land {
    from {
      transform: scale(1.4) rotate(-12deg);
    }
  }
  @keyframes shake {
    25%,
    75% {
      color: var(--harm);
      transform: translateX(-5px);
    }
    50% {
      transform: translateX(5px);
    }
  }
  @media (prefers-reduced-motion) {
    .struck,
    li:last-child .dice {
      animation: none;
    }
  }
</style>
