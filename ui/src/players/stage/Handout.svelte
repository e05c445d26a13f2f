<script lang="ts">
  import type { PlayersScene } from "../../lib/bindings";
  import Picture from "../../lib/Picture.svelte";
  import Markdown from "../../notes/Markdown.svelte";

  let { handout }: { handout: PlayersScene & { scene: "handout" } } = $props();
  const { title, nodes, picture } = $derived(handout);

  /** Shrinks the words until they fit, since nobody can scroll this screen. */
  function fitted(words: HTMLElement) {
    void nodes;
    const fit = () => {
      for (let size = 1.5; size > 0.35; size *= 0.92) {
        words.style.fontSize = `${size}em`;
        if (words.scrollHeight <= words.clientHeight) return;
      }
    };
    fit();
    words.addEventListener("load", fit, true);
    return () => words.removeEventListener("load", fit, true);
  }
</script>

{#if title}<h1 class="clip">{title}</h1>{/if}
<section aria-label="Handout">
  {#if picture}<div class="picture"><Picture {picture} /></div>{/if}
  {#if nodes.length}<div class="words" {@attach fitted}><Markdown {nodes} inert /></div>{/if}
</section>

<style>
  h1 {
    flex: none;
    font-size: 1.6em;
    line-height: 1.5;
    text-align: center;
  }
  section {
    display: flex;
    flex: 1;
    gap: 1em;
    min-height: 0;
  }
  @container stage (aspect-ratio < 1) {
    section {
      flex-direction: column;
    }
  }
  .picture {
    flex: 3;
    min-height: 0;
  }
  .picture :global(img) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .words {
    --picture-height: 12em;
    display: flex;
    flex: 2;
    overflow: hidden;
  }
  .words > :global(.markdown) {
    max-width: 46ch;
    margin: auto;
  }
  .words :global(.markdown :is(h3, h4, h5, pre, code)) {
    font-size: 1em;
  }
  .words :global(.markdown p) {
    margin-bottom: 0.6em;
  }
</style>
