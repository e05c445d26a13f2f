<!-- A speedrun's title card. -->
<script lang="ts">
  import type { TitleCard } from "../../lib/bindings";
  import { count } from "../../lib/words";
  import Backdrop from "./art/Backdrop.svelte";
  import { fit } from "./fit";

  let { card }: { card: TitleCard } = $props();
</script>

<Backdrop subject="tower" />
<section aria-label="Title card" {@attach fit}>
  <p class="caption">A dungeon speedrun</p>
  <h1 class="rises">{card.name}</h1>
  <p class="goal">{card.goal}</p>
  <p class="dim">Each turn adds {count(card.turn_minutes, "minute")}. The lowest score wins.</p>
  <p class="record">
    <span class="caption">High score</span>
    <strong class="accent">{card.record?.[0] ?? "None yet"}</strong>
    {card.record?.[1]}
  </p>
  <p class="dim fine">{card.achievements.join(" · ")}</p>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: safe center;
    width: 62%;
    min-height: 0;
    margin-bottom: 3em;
    padding-left: 1.5em;
    overflow: hidden;
  }
  h1 {
    color: var(--accent);
    font-size: 4.2em;
    font-weight: 700;
    line-height: 1;
    text-shadow: 0.05em 0.05em var(--raised);
    text-transform: uppercase;
  }
  .goal {
    font-size: 1.3em;
  }
  .record strong {
    margin: 0 0.2em;
    font-size: 1.8em;
  }
  @container stage (aspect-ratio < 1) {
    section {
      width: auto;
      padding: 0;
    }
    h1 {
      font-size: 3em;
    }
  }
</style>
