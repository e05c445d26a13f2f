<!-- The pages of a preview: several side by side, or each large enough to read. -->
<script lang="ts">
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import { tick } from "svelte";
  import type { Attachment } from "svelte/attachments";
  import type { Preview } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { count } from "../lib/words";

  let { preview, stale }: { preview: Preview; stale: boolean } = $props();
  let zoomed = $state<boolean>();
  const large = $derived(zoomed ?? preview.page_count <= 2);

  async function zoom(page?: HTMLElement) {
    zoomed = !large;
    await tick();
    page?.scrollIntoView({ block: large ? "start" : "center" });
  }

  function picture(svg: string): Attachment<HTMLImageElement> {
    return (image) => {
      const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      image.src = address;
      return () => URL.revokeObjectURL(address);
    };
  }
</script>

{#each preview.warnings as warning (warning)}
  <p class="row accent small" role="alert"><TriangleAlert size={15} aria-hidden="true" />{warning}</p>
{/each}
<div class="row">
  <p class="grow dim" role="status">
    {count(preview.page_count, "page")}{#if preview.pages.length < preview.page_count}, of which the first {preview
        .pages.length} are shown{/if}
  </p>
  <Button small kind="quiet" keys="Z" icon={large ? LayoutGrid : ZoomIn} onclick={() => zoom()}>
    {large ? "Overview" : "Zoom in"}
  </Button>
</div>
<ol class={{ large, stale }}>
  {#each preview.pages as page, at (at)}
    <li class={{ wide: page.width > page.height }}>
      <button type="button" onclick={(event) => zoom(event.currentTarget)}>
        <img
          alt="Page {at + 1}"
          width={page.width}
          height={page.height}
          loading="lazy"
          {@attach picture(page.svg)}
        />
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
  img {
    width: 100%;
    height: auto;
    border: 1px solid var(--line);
    background: #fff;
  }
</style>
