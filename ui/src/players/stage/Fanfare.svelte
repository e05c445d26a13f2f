<script lang="ts">
  import Picture from "../../lib/Picture.svelte";
  import Sigil from "./art/Sigil.svelte";
  import type { Fanfare } from "./moments";

  let { fanfare }: { fanfare: Fanfare } = $props();
  const { tone, shape, sigil, portrait, caption, title, text, seconds } = $derived(fanfare);
  let passed = $state(0);

  $effect(() => {
    if (shape !== "countdown") return;
    const timer = setInterval(() => passed++, 1000);
    return () => clearInterval(timer);
  });
</script>

<div class={[shape, `tone-${tone}`]} data-fanfare>
  {#if shape === "countdown"}
    {#key passed}<p class="number">{Math.max(seconds - passed, 1)}</p>{/key}
  {:else}
    <div class="band">
      <div class="sigil">
        {#if portrait}<Picture picture={portrait} />{:else}<Sigil name={sigil} />{/if}
      </div>
      <div class="words">
        <p class="over clip">{caption}</p>
        <p class={["title", { long: title.length > 18 }]}>{title}</p>
        {#if text}<p class="clip">{text}</p>{/if}
      </div>
    </div>
  {/if}
</div>

<style>
  [data-fanfare] {
    --tone: var(--text);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .tone-harm {
    --tone: var(--harm);
  }
  .tone-glory {
    --tone: var(--accent);
  }
  .card,
  .countdown {
    background: color-mix(in srgb, var(--ground) 45%, transparent);
  }
  .band {
    display: flex;
    gap: 1.2em;
    align-items: center;
    justify-content: center;
    padding: 1em 1.5em;
    border: solid var(--tone);
    border-width: 0.12em 0;
    background: color-mix(in srgb, var(--tone) 12%, var(--ground));
    animation: open 0.2s ease-out;
  }
  .sigil {
    flex: none;
    color: var(--tone);
    font-size: 6em;
    animation: land 0.4s ease-out;
  }
  .sigil :global(img) {
    width: 1em;
    height: 1em;
    border: 0.02em solid var(--tone);
    object-fit: cover;
  }
  .words {
    font-size: 1.2em;
    animation: slide 0.4s ease-out;
  }
  .over {
    color: var(--tone);
    font-weight: 600;
    letter-spacing: 0.18em;
    text-transform: uppercase;
  }
  .title {
    max-height: 3.3em;
    overflow: hidden;
    font-size: 3em;
    font-weight: 700;
    line-height: 1.15;
  }
  .long {
    font-size: 1.9em;
  }
  .notice {
    align-items: start;
    justify-items: center;
    padding-top: 0.5em;
  }
  .notice .band {
    gap: 0.7em;
    padding: 0.5em 1.4em 0.5em 1em;
    border-width: 0.1em;
    border-radius: 3em;
  }
  .notice .sigil {
    font-size: 2.8em;
  }
  .notice .words {
    font-size: 0.8em;
  }
  .notice .title {
    font-size: 2em;
  }
  .countdown {
    background: var(--ground);
  }
  .number {
    color: var(--tone);
    font-size: 16em;
    font-weight: 700;
    text-align: center;
    animation: land 0.35s ease-out;
  }
  @keyframes open {
    from {
      transform: scaleY(0);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
  @keyframes slide {
    from {
      opacity: 0;
      transform: translateX(1.5em);
    }
  }
  @container stage (aspect-ratio < 1) {
    .card .band {
      flex-direction: column;
      gap: 0.5em;
      text-align: center;
    }
    .card .words {
      max-width: 100%;
      font-size: 1em;
    }
  }
</style>
