<!-- The pages of a preview: several side by side, or each large enough to read. -->
<script lang="ts">
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import { tick } from "svelte";
  import type { Preview } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Warnings from "../lib/Warnings.svelte";
  import { count } from "../lib/words";
  import { paint } from "./paint";

  let { preview, stale }: { preview: Preview; stale: boolean } = $props();
  let zoomed = $state<boolean>();
  const large = $derived(zoomed ?? preview.page_count <= 2);
  const unshown = $derived(preview.page_count - preview.pages.length);

  async function zoom(page?: HTMLElement) {
    zoomed = !large;
    await tick();
    page?.scrollIntoView({ block: large ? "start" : "center" });
  }
</script>

{#if preview.warnings.length}<div role="alert"><Warnings warnings={preview.warnings} /></div>{/if}
<div class="row">
  <p class="grow dim" role="status">
    {count(preview.page_count, "page")}{unshown ? `; the last ${unshown} are not shown here` : ""}
  </p>
  <Button small kind="quiet" keys="Z" icon={large ? LayoutGrid : ZoomIn} onclick={() => zoom()}>
    {large ? "Overview" : "Zoom in"}
  </Button>
</div>
<ol class={{ large, stale }}>
  {#each preview.pages as page, at (at)}
    <li class={{ wide: page.width > page.height }}>
      <button type="button" onclick={(event) => zoom(event.currentTarget)}>
        <canvas style:aspect-ratio="{page.width} / {page.height}" {@attach paint(page.svg, "section")}
        ></canvas>
        <span class="dim small clip">{at + 1} · {page.section}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    align-items: end;
  }
  .stale {
    opacity: 0.5;
  }
  li {
    width: clamp(150px, 11vw, 230px);
  }
  .wide {
    width: calc(clamp(150px, 11vw, 230px) * 1.36);
  }
  .large {
    justify-content: center;
  }
  .large li {
    width: min(100%, 860px);
  }
  .large .wide {
    width: min(100%, 1170px);
  }
  button {
    display: grid;
    gap: 3px;
    width: 100%;
    scroll-margin: 12px;
    cursor: zoom-in;
  }
  .large button {
    cursor: zoom-out;
  }
  canvas {
    width: 100%;
    outline: 1px solid var(--line);
    background: #fff;
  }
</style>
