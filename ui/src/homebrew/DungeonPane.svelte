<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import type { BrewLine, Dungeon } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { live, send } from "../lib/session.svelte";
  import * as forms from "./dungeon";
  import PartDialog from "./PartDialog.svelte";

  let { line, tables }: { line: BrewLine; tables: BrewLine[] } = $props();
  const view = live(() => ({ query: "homebrew_dungeon", dungeon: line.key }));
  const dungeon = $derived(view.value);
  let open = $state.raw<{ edit: forms.PartEdit; onremove?: () => void }>();

  /** One list of a dungeon's parts: their names, and how to open one or, with no place, a new one. */
  interface Parts {
    noun: string;
    names: string[];
    open: (at?: number) => void;
  }

  function parts<T extends { name: string }>(
    noun: string,
    list: (dungeon: Dungeon) => T[] | undefined,
    blank: () => T,
    fields: (part: T, dungeon: Dungeon) => forms.PartField[],
  ): Parts {
    function openAt(at?: number) {
      if (!dungeon) return;
      const copy = structuredClone(dungeon);
      const existing = at === undefined ? undefined : list(copy)?.[at];
      const part = existing ?? blank();
      if (!existing) list(copy)?.push(part);
      const remove = () => change((dungeon) => list(dungeon)?.splice(at ?? 0, 1));
      const edit = { title: existing?.name ?? `A new ${noun}`, dungeon: copy, fields: fields(part, copy) };
      open = { edit, onremove: existing && remove };
    }
    return { noun, names: ((dungeon && list(dungeon)) ?? []).map(({ name }) => name), open: openAt };
  }

  function change(edit: (dungeon: Dungeon) => unknown) {
    if (!dungeon) return;
    const copy = structuredClone(dungeon);
    edit(copy);
    open = undefined;
    void send({ command: "homebrew.dungeon", dungeon: copy });
  }

  function describe() {
    const copy = dungeon && structuredClone(dungeon);
    if (copy) open = { edit: { title: copy.name, dungeon: copy, fields: forms.dungeonFields(copy) } };
  }

  const { blank } = forms;
  const rooms = $derived(parts("room", (all) => all.rooms, blank.room, forms.roomFields));
  const inRoom = (at: number) => [
    parts("creature", (all) => all.rooms[at]?.creatures, blank.creature, forms.creatureFields),
    parts(
      "feature",
      (all) => all.rooms[at]?.features,
      blank.feature,
      (one, all) => forms.featureFields(one, all, tables),
    ),
    parts("prompt", (all) => all.rooms[at]?.prompts, blank.prompt, forms.promptFields),
  ];
  const others = $derived({
    "Timed events": parts("event", (all) => all.alerts, blank.alert, forms.alertFields),
    Handicaps: parts("handicap", (all) => all.beginnings, blank.beginning, forms.beginningFields),
    Achievements: parts("achievement", (all) => all.achievements, blank.achievement, forms.achievementFields),
  });
  const items = $derived.by(() => {
    const items: MenuItem[] = [{ label: "Name and goal…", act: describe }];
    const act = () => send({ command: "homebrew.discard_dungeon", dungeon: line.key });
    if (line.authorship === "changed") items.push({ label: "Return to the default", act });
    if (line.authorship === "own") items.push({ label: "Delete the dungeon", harm: true, act });
    return items;
  });
</script>

{#snippet chips({ noun, names, open }: Parts)}
  {#each names as name, at (at)}<Button small onclick={() => open(at)}>{name}</Button>{/each}
  <Button small kind="quiet" icon={Plus} aria-label="Add {noun}" onclick={() => open()}>{noun}</Button>
{/snippet}

{#if dungeon}
  <section class="stack" aria-label={dungeon.name}>
    <div class="row">
      <h2 class="grow clip">{dungeon.name}</h2>
      <Button kind="primary" keys="A" onclick={() => rooms.open()}>Add a room</Button>
      <Menu label="More for this dungeon" {items} />
    </div>
    {#if dungeon.goal}<p class="dim">{dungeon.goal}</p>{/if}
    {#each dungeon.rooms as room, at (room.key)}
      <div class="panel stack" role="group" aria-label={room.name}>
        <div class="row">
          {#if room.label && room.label !== room.name}<strong class="accent">{room.label}</strong>{/if}
          <strong class="grow clip">{room.name}</strong>
          {#if at === 0}
            <span class="tag">The start</span>
          {:else}
            <Button
              small
              kind="quiet"
              onclick={() => change(({ rooms }) => rooms.splice(at - 1, 0, ...rooms.splice(at, 1)))}
            >
              Move up
            </Button>
          {/if}
          <Button
            small
            kind="quiet"
            icon={Pencil}
            label="Change {room.name}"
            onclick={() => rooms.open(at)}
          />
        </div>
        {#if room.text}<p class="dim small">{room.text}</p>{/if}
        {#each inRoom(at) as list (list.noun)}<div class="row wrap">{@render chips(list)}</div>{/each}
      </div>
    {/each}
    {#each Object.entries(others) as [heading, list] (heading)}
      <h3>{heading}</h3>
      <div class="row wrap">{@render chips(list)}</div>
    {/each}
  </section>
  {#if open}<PartDialog {...open} onclose={() => (open = undefined)} />{/if}
{/if}

<style>
  .panel {
    gap: 6px;
    padding: 8px 12px 10px;
  }
  .wrap {
    gap: 5px;
  }
</style>
