<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import MapIcon from "@lucide/svelte/icons/map";
  import Printer from "@lucide/svelte/icons/printer";
  import type { RoomId } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Empty from "../lib/Empty.svelte";
  import Field from "../lib/Field.svelte";
  import { shortcut } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import PictureChooser from "../lib/PictureChooser.svelte";
  import { takesFiles } from "../lib/dropping";
  import { go, place } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import { call } from "../lib/shell";
  import Editor from "./Editor.svelte";
  import { mapFromPicture } from "./fromPicture";
  import Legend from "./Legend.svelte";
  import NewHulk from "./NewHulk.svelte";
  import RoomKey from "./RoomKey.svelte";
  import RoomList from "./RoomList.svelte";
  import RoomPanel from "./RoomPanel.svelte";
  import Scale from "./Scale.svelte";

  const maps = live(() => ({ query: "maps" }));
  const dives = live(() => ({ query: "loadout" }));
  const line = $derived(
    maps.value?.find(({ id }) => id === place.records.maps) ??
      maps.value?.find(({ in_use }) => in_use) ??
      maps.value?.findLast(({ built_in }) => !built_in),
  );
  const tower = $derived(maps.value?.find(({ built_in }) => built_in));
  const id = $derived(line?.id ?? 0);
  const view = live(() => ({ query: "map", map: id }));
  const map = $derived(line && view.value?.id === line.id ? view.value : undefined);
  const dive = $derived(dives.value?.stage === "over" ? null : dives.value);

  let chosen = $derived<RoomId | undefined>(void id);
  const room = $derived(map?.rooms.find(({ id }) => id === chosen));
  let creating = $state(false);
  let replacing = $state(false);
  let rooms = $state(14);
  let large = $state(false);

  async function importMap() {
    const file = await call("choose_file", { kind: "One Page Dungeon", extensions: ["json"] });
    if (file) go("maps", (await send({ command: "map.import", file }))?.created.maps?.[0]);
  }

  let chooser = $state<PictureChooser>();
  const loadPicture = async (file: File) => go("maps", await mapFromPicture(file));

  /** The dive’s own map may hold an evening’s work, so it is not replaced without a word. */
  function another() {
    if (line?.in_use) replacing = true;
    else replace();
  }

  function replace() {
    chosen = undefined;
    replacing = false;
    void send({ command: "map.generate", replace: id });
  }

  async function prepareDive() {
    if (await send({ command: "map.dive", map: id })) go("loadout");
  }

  const shelf = $derived<MenuItem[]>([
    ...(maps.value ?? []).map((other) => ({
      label: other.name,
      hint: other.built_in ? "Built in" : other.in_use ? "This dive" : undefined,
      checked: other.id === id,
      act: () => go("maps", other.id),
    })),
    { heading: "", label: "Import a One Page Dungeon…", keys: "I", act: importMap },
    { label: "Load a picture as a map…", keys: "L", act: () => chooser?.choose() },
  ]);
  const more = $derived<MenuItem[]>([
    { label: "Prepare a new dive on this map", act: prepareDive },
    ...(dive && line?.in_use
      ? [{ label: `Take it off ${dive.name}`, act: () => send({ command: "map.use" }) }]
      : []),
    {
      heading: "",
      label: "Reveal every room",
      act: () => send({ command: "map.reveal", map: id, revealed: true }),
    },
    { label: "Hide every room again", act: () => send({ command: "map.reveal", map: id, revealed: false }) },
    ...(map?.is_hulk
      ? [{ heading: "", label: "Replace it with another hulk", keys: "Shift+N", act: another }]
      : []),
    {
      heading: map?.is_hulk ? undefined : "",
      label: "Delete this map",
      harm: true,
      act: () => send({ command: "map.delete", map: id }),
    },
  ]);
</script>

{#if line}
  <Screen title="Maps" panes="1fr">
    {#snippet heading()}
      <div class="grow">
        {#if line.built_in}
          {line.name}
        {:else}
          {#key id}<Field
              label="Map name"
              value={line.name}
              save={(name) => ({ command: "map.edit", map: id, name })}
            />{/key}
        {/if}
      </div>
      <Menu kind="quiet" icon={ChevronDown} keys="M" label="All maps" items={shelf} />
    {/snippet}
    {#snippet actions()}
      {#if line.in_use && dive}
        <span class="tag accent">This dive’s map</span>
      {:else if dive && !line.built_in}
        <Button
          keys="U"
          title="Make it the map of {dive.name}"
          onclick={() => send({ command: "map.use", map: id })}
        >
          Use on this dive
        </Button>
      {:else if !line.built_in}
        <Button keys="U" onclick={prepareDive}>Dive it</Button>
      {/if}
      <Menu
        icon={Printer}
        keys="P"
        items={[
          ...printItems("The GM’s copy", { print: "map", map: id }),
          ...printItems("The players’ copy", { print: "map", map: id, players: true }),
        ]}
      >
        Print
      </Menu>
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>New hulk</Button>
      {#if !line.built_in}<Menu kind="quiet" label="More for this map" items={more} />{/if}
    {/snippet}
    <div class="desk" {@attach takesFiles(loadPicture)}>
      {#if map?.is_hulk}<span hidden {@attach shortcut("Shift+N", another, "Replace it with another hulk")}
        ></span>{/if}
      {#if map}
        {#key map.id}<Editor {map} squad={line.squad} bind:chosen bind:large />{/key}
        <div class="below" hidden={large}>
          <RoomList {map} bind:chosen={() => room?.id, (id) => (chosen = id)} />
          <div class="scroll detail">
            {#if room && map.built_in}
              <RoomKey {room} />
            {:else if room}
              {#key room.id}<RoomPanel {map} {room} inUse={line.in_use && dive?.stage === "underway"} />{/key}
            {:else}
              <div class="stack">
                <h2 class="caption">{map.caption}</h2>
                {#if map.backdrop}<Scale map={id} backdrop={map.backdrop} />{/if}
                {#if map.built_in}
                  <p>{map.briefing}</p>
                {:else}
                  <div class="words">
                    <label>
                      <span class="dim small">Briefing, on both copies</span>
                      <Field
                        label="Briefing"
                        rows={5}
                        value={map.briefing}
                        save={(briefing) => ({ command: "map.edit", map: id, briefing })}
                      />
                    </label>
                    <label>
                      <span class="dim small">For the GM alone</span>
                      <Field
                        label="Map notes"
                        rows={5}
                        value={map.notes}
                        save={(notes) => ({ command: "map.edit", map: id, notes })}
                      />
                    </label>
                  </div>
                {/if}
                <Legend {map} />
              </div>
            {/if}
          </div>
        </div>
      {/if}
    </div>
  </Screen>
{:else if maps.value}
  <Screen title="Maps">
    <Empty
      icon={MapIcon}
      title="No maps yet"
      text="Generate a keyed derelict, load a picture of a map, or import a dungeon from Watabou’s One Page Dungeon."
    >
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>New hulk</Button>
      <Button keys="L" onclick={() => chooser?.choose()}>Load a picture</Button>
      <Button keys="I" onclick={importMap}>Import</Button>
      {#if tower}<Button onclick={() => go("maps", tower.id)}>{tower.name}</Button>{/if}
    </Empty>
  </Screen>
{/if}

<PictureChooser bind:this={chooser} label="Picture of a map" take={loadPicture} />
{#if replacing}
  <Dialog title="Replace this dive’s map?" onclose={() => (replacing = false)}>
    <p>
      {line?.name} is the map of {dive?.name ?? "a dive"}. Its rooms, your edits and the squad’s place go with
      it.
    </p>
    <div class="row">
      <span class="grow"></span><Button data-first onclick={() => (replacing = false)}>Keep it</Button><Button
        kind="harm"
        onclick={replace}
      >
        Replace it
      </Button>
    </div>
  </Dialog>
{/if}
{#if creating}<NewHulk bind:rooms onclose={() => (creating = false)} />{/if}

<style>
  div.desk.desk {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .below:not([hidden]) {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / clamp(190px, 21%, 280px) 1fr;
    height: clamp(250px, 39%, 340px);
    border-top: 1px solid var(--line);
  }
  .detail {
    padding: 10px 14px;
    border-left: 1px solid var(--line);
  }
  .words {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 12px;
  }
  .detail > .stack {
    gap: 7px;
  }
</style>
