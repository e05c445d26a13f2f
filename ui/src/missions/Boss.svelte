<!-- A mission’s boss with its moves, and the monsters that are aboard. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import RowDialog from "../homebrew/RowDialog.svelte";
  import type { Boss, BrewRow, BrewTable, HomebrewView, MissionView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Field from "../lib/Field.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { toggled } from "../lib/selection";
  import { send } from "../lib/session.svelte";
  import { ask } from "../lib/shell";
  import Portrait from "../roster/Portrait.svelte";
  import Part from "./Part.svelte";

  let { mission }: { mission: MissionView } = $props();
  const { id, boss, boss_card: card, bestiary, hulk } = $derived(mission);
  const command = (boss?: Boss) => ({ command: "mission.boss", mission: id, boss }) as const;
  const choose = (monster: string) => send(command({ name: "", monster, room: boss?.room }));
  let editing = $state.raw<{ table: BrewTable; index: HomebrewView; row?: BrewRow }>();

  /** With no kind, a new one. */
  async function edit(kind?: string) {
    const table = await ask({ query: "homebrew_table", table: "monsters", search: kind ?? "", from: 0 });
    const row = kind ? table?.rows.find(({ key }) => key === boss?.monster) : undefined;
    if (table) editing = { table, row, index: await ask({ query: "homebrew" }) };
  }

  const kinds = $derived<MenuItem[]>([
    { label: "Make one, with moves…", keys: "N", act: () => edit() },
    ...(boss ? [{ label: "No boss", act: () => send(command()) }] : []),
    ...under(
      "One of these",
      bestiary.map(({ key, name }) => ({
        label: name,
        checked: key === boss?.monster,
        act: () => choose(key),
      })),
    ),
  ]);
  const rooms = $derived<MenuItem[]>(
    (hulk?.rooms ?? []).map(([room, label]) => ({
      label,
      checked: room === boss?.room,
      act: () => boss && send(command({ ...boss, room })),
    })),
  );
  const roaming = $derived(bestiary.filter(({ roams }) => roams));
  const roamers = $derived<MenuItem[]>(
    bestiary.map(({ key, name, roams }) => ({
      label: name,
      checked: roams,
      act: () =>
        send({
          command: "mission.monsters",
          mission: id,
          monsters: toggled(
            roaming.map(({ key }) => key),
            key,
          ),
        }),
    })),
  );
</script>

<Part name="Boss" term="boss" aside={boss ? undefined : "It need not have one."}>
  {#snippet buttons()}
    {#if card}<Button small keys="V" onclick={() => edit(card.kind)}>Moves</Button>{/if}
    <Menu small kind={boss ? "quiet" : "plain"} keys="X" items={kinds}>
      {boss ? "Change" : "Choose a boss"}
    </Menu>
  {/snippet}
  {#if boss && card}
    <div class="row">
      <Portrait of={{ kind: "monster", id: boss.monster }} name={boss.name} size={52} />
      <div class="grow">
        <div class="row">
          <strong class="grow">
            <Field label="The boss’s name" value={boss.name} save={(name) => command({ ...boss, name })} />
          </strong>
          {#if hulk}
            <Menu small kind="quiet" icon={ChevronDown} style="max-width: 50%" items={rooms}>
              {rooms.find(({ checked }) => checked)?.label ?? "In which room?"}
            </Menu>
          {/if}
        </div>
        <p class="dim small numbers">{card.kind === boss.name ? "" : `${card.kind}: `}{card.numbers}</p>
      </div>
    </div>
    {#each card.moves as { name, when, does, words }, at (at)}
      <p class="small" title={words}>
        <strong>{name}.</strong> <span class="accent">{when}.</span> <span class="dim">{does}</span>
      </p>
    {/each}
  {/if}
</Part>
<Part name="Monsters">
  {#snippet buttons()}<Menu small kind="quiet" keys="R" items={roamers}>Which roam</Menu>{/snippet}
  <p class="small">
    Roaming: <span class="dim">{roaming.map(({ name }) => name).join(", ") || "none"}.</span>
  </p>
  {#if hulk?.lairs.length}<p class="small">
      In rooms: <span class="dim">{hulk.lairs.join(", ")}.</span>
    </p>{/if}
</Part>
{#if editing}<RowDialog {...editing} onboss={choose} onclose={() => (editing = undefined)} />{/if}

<style>
  .numbers {
    margin: 2px 0 0 7px;
  }
</style>
