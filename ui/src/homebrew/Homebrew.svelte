<script lang="ts">
  import Import from "@lucide/svelte/icons/import";
  import Plus from "@lucide/svelte/icons/plus";
  import type { BrewLine } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { saveFile } from "../lib/files";
  import { arrowKeys } from "../lib/keys";
  import Menu from "../lib/Menu.svelte";
  import { go, place } from "../lib/place.svelte";
  import Problem from "../lib/Problem.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live } from "../lib/session.svelte";
  import { newDungeon } from "./dungeon";
  import DungeonPane from "./DungeonPane.svelte";
  import ImportDialog from "./ImportDialog.svelte";
  import PartDialog from "./PartDialog.svelte";
  import TableDialog from "./TableDialog.svelte";
  import TablePane from "./TablePane.svelte";

  const DUNGEONS = "Speedrun dungeons";
  /** What a GM most often enters comes first. */
  const FIRST = ["Your tables", "The armory", "Monsters", "Marines", DUNGEONS];
  const MARKS = { default: "", changed: "changed", own: "" };

  const index = live(() => ({ query: "homebrew" }));
  const entries = $derived([
    ...(index.value?.tables ?? []).map((line) => ({ ...line, id: line.key })),
    ...(index.value?.dungeons ?? []).map((line) => ({ ...line, id: `dungeon:${line.key}`, group: DUNGEONS })),
  ]);
  const groups = $derived(
    [...FIRST, ...entries.map(({ group }) => group)].filter(
      (group, at, all) => all.indexOf(group) === at && entries.some((entry) => entry.group === group),
    ),
  );
  const open = $derived(
    entries.find(({ id }) => id === place.records.homebrew) ?? entries.find(({ id }) => id === "equipment"),
  );
  const openId = $derived(open?.id);
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: "nearest" });
  let making = $state<"table" | "dungeon">();
  let importing = $state<{ into?: BrewLine }>();
  let known: string[] = [];

  function begin(start: () => void) {
    known = entries.map(({ id }) => id);
    start();
  }

  /** Closes any dialog, and shows what it has added. */
  function finish(otherwise?: string) {
    const shown = entries.find(({ id }) => !known.includes(id))?.id ?? otherwise;
    making = importing = undefined;
    if (shown) go("homebrew", shown);
  }

  const exportPack = () => saveFile("export_pack");
</script>

<Screen title="Homebrew" panes="clamp(215px, 18vw, 250px) 1fr">
  {#snippet actions()}
    <Menu
      icon={Plus}
      keys="N"
      items={[
        { label: "Table", keys: "T", act: () => begin(() => (making = "table")) },
        { label: "Speedrun dungeon", keys: "D", act: () => begin(() => (making = "dungeon")) },
      ]}
    >
      New
    </Menu>
    <Button icon={Import} keys="I" onclick={() => begin(() => (importing = {}))}>Import</Button>
    <Button keys="X" onclick={exportPack}>Export pack</Button>
  {/snippet}
  <nav aria-label="Tables and dungeons" {@attach arrowKeys}>
    {#each groups as group (group)}
      <h2 class="caption list-title">{group}</h2>
      {#each entries.filter((entry) => entry.group === group) as { id, name, authorship } (id)}
        <button
          type="button"
          class="pick"
          aria-current={id === openId}
          onclick={() => go("homebrew", id)}
          {@attach id === openId && reveal}
        >
          <span class="grow clip">{name}</span>
          <span class="accent small">{MARKS[authorship]}</span>
        </button>
      {/each}
    {/each}
  </nav>
  {#key openId}
    <div class="stack">
      {#each index.value?.faults ?? [] as fault, at (at)}<Problem text="Left out: {fault}" />{/each}
      {#if index.value && open}
        {#if open.group === DUNGEONS}
          <DungeonPane line={open} tables={index.value.tables} />
        {:else}
          <TablePane
            key={open.key}
            index={index.value}
            onpaste={() => begin(() => (importing = { into: open }))}
          />
        {/if}
      {/if}
    </div>
  {/key}
</Screen>

{#if making === "table"}
  <TableDialog onclose={() => finish()} />
{:else if making === "dungeon"}
  <PartDialog edit={newDungeon()} onclose={() => finish()} />
{:else if importing && index.value}
  <ImportDialog tables={index.value.tables} into={importing.into} onclose={finish} />
{/if}

<style>
  .pick {
    display: flex;
    gap: 6px;
    align-items: baseline;
    padding-block: 3px;
  }
  .pick .small {
    flex: none;
  }
</style>
