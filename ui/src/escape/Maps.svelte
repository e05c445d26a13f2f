<!-- The campaign's subway maps: generating one, loading a picture, and the one that is open. -->
<script lang="ts">
  import ImageUp from "@lucide/svelte/icons/image-up";
  import Waypoints from "@lucide/svelte/icons/waypoints";
  import type { Command, SubwayChoice, SubwayList } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import PictureChooser from "../lib/PictureChooser.svelte";
  import Problem from "../lib/Problem.svelte";
  import { inBase64 } from "../lib/pictures";
  import { attempt } from "../lib/session.svelte";
  import { choices } from "./choices.svelte";
  import Tracer from "./Tracer.svelte";

  let { subways, map }: { subways: SubwayList; map: SubwayChoice } = $props();
  const saved = $derived(subways.maps.filter((line) => typeof line.map === "number"));
  const open = $derived((saved.find((line) => line.map === map) ?? saved.at(-1))?.map);
  let lines = $state(4);
  let problem = $state<string>();
  let loading = $state(false);
  let chooser = $state<PictureChooser>();

  $effect(() => {
    if (open !== undefined && open !== map) choices.map = open;
  });

  async function add(command: Command) {
    const { ok, error } = await attempt(command);
    problem = error;
    choices.map = ok?.created.subways?.[0] ?? choices.map;
  }

  async function load(file: File | undefined) {
    if (!file || loading) return;
    if (file.size > subways.largest_picture) {
      problem = `The file is over ${subways.largest_picture / 2 ** 20} MB, the limit for a picture.`;
      return;
    }
    loading = true;
    try {
      const name = file.name.replace(/\.[^.]*$/, "").slice(0, 60);
      await add({ command: "subway.load", name, picture: await inBase64(file) });
    } catch {
      problem = `${file.name} cannot be read.`;
    }
    loading = false;
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    void load(event.dataTransfer?.files[0]);
  }

  const generate = () => add({ command: "subway.generate", lines });
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<nav class="stack" aria-label="Subway maps">
  <Button keys="W" onclick={generate}>Generate</Button>
  <select aria-label="Lines" bind:value={lines}>
    {#each [2, 3, 4, 5] as number (number)}<option value={number}>with {number} lines</option>{/each}
  </select>
  <Button keys="L" disabled={loading} onclick={() => chooser?.choose()}>
    {loading ? "Loading…" : "Load a picture"}
  </Button>
  <PictureChooser bind:this={chooser} label="Picture of a subway" take={load} />
  <Problem text={problem} />
  <div>
    {#each saved as line (line.map)}
      <button
        type="button"
        class="pick clip"
        aria-current={line.map === open}
        onclick={() => (choices.map = line.map)}
      >
        {line.name}
      </button>
    {/each}
  </div>
</nav>
{#if typeof open === "number"}
  {#key open}<Tracer map={open} />{/key}
{:else}
  <div class="stack">
    <Empty
      icon={Waypoints}
      title="Any subway will do"
      text="Generate a network of lines and exits. Or load a picture of a subway map, a PNG, JPEG or WebP such as Metro Map Maker saves, and click its stations."
    >
      <Button icon={ImageUp} disabled={loading} onclick={() => chooser?.choose()}>Load a picture</Button>
      <Button kind="primary" keys="W" onclick={generate}>Generate a network</Button>
    </Empty>
  </div>
{/if}

<style>
  nav[aria-label] {
    gap: 6px;
    padding-inline: 8px;
  }
  nav div {
    margin-top: 6px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
