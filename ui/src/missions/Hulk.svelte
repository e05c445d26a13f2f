<!-- A mission’s map, small, and the ways to give it one. -->
<script lang="ts">
  import type { MapId, MissionView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Marks from "../lib/Marks.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import PictureChooser from "../lib/PictureChooser.svelte";
  import { takesFiles } from "../lib/dropping";
  import { go } from "../lib/place.svelte";
  import { live, send } from "../lib/session.svelte";
  import { mapFromPicture } from "../maps/fromPicture";
  import Part from "./Part.svelte";

  let { mission }: { mission: MissionView } = $props();
  const { id, map, hulk } = $derived(mission);
  const maps = live(() => ({ query: "maps" }));
  const drawing = live(() => ({ query: "map_drawing", map: map ?? 0, audience: "gm" }));
  let chooser = $state<PictureChooser>();
  const use = (map?: MapId) => send({ command: "mission.map", mission: id, map });

  async function take(file: File) {
    const mission = id;
    const map = await mapFromPicture(file);
    if (map && (await send({ command: "mission.map", mission, map }))) go("maps", map);
  }

  const items = $derived<MenuItem[]>([
    { label: "Generate a hulk", keys: "G", act: () => send({ command: "mission.generate", mission: id }) },
    { label: "Load a picture as a map…", keys: "L", act: () => chooser?.choose() },
    ...(map ? [{ label: "No map", act: () => use() }] : []),
    ...under(
      "One that you have",
      (maps.value ?? [])
        .filter(({ built_in }) => !built_in)
        .map((it) => ({ label: it.name, checked: it.id === map, act: () => use(it.id) })),
    ),
  ]);
</script>

<Part name="Map" term="hulk" aside={hulk?.caption} {@attach takesFiles(take)}>
  {#snippet buttons()}
    {#if map}<Button small keys="E" onclick={() => go("maps", map)}>Edit</Button>{/if}
    <Menu small kind={map ? "quiet" : "plain"} keys="H" {items}>{map ? "Change" : "Choose a map"}</Menu>
  {/snippet}
  {#if map && drawing.value}
    {const { x, y, width, height } = $derived(drawing.value.bounds)}
    <button type="button" onclick={() => go("maps", map)}>
      <span class="unseen">Open the map {hulk?.name}</span>
      <svg viewBox="{x} {y} {width} {height}" aria-hidden="true"><Marks marks={drawing.value.marks} /></svg>
    </button>
  {/if}
  <PictureChooser bind:this={chooser} label="Picture of a map" {take} />
</Part>

<style>
  svg {
    display: block;
    width: 100%;
    height: clamp(120px, 19vh, 280px);
  }
</style>
