<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Printer from "@lucide/svelte/icons/printer";
  import Target from "@lucide/svelte/icons/target";
  import type { Command } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import Field from "../lib/Field.svelte";
  import { saveFile } from "../lib/files";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { go, place } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import { call } from "../lib/shell";
  import Mission from "./Mission.svelte";
  import { STAGES } from "./stages";

  const missions = live(() => ({ query: "missions" }));
  const line = $derived(
    missions.value?.find(({ id }) => id === place.records.missions) ??
      missions.value?.find(({ current, stage }) => current && stage !== "over") ??
      missions.value?.[0],
  );
  const id = $derived(line?.id ?? 0);
  const view = live(() => ({ query: "mission", mission: id }));

  const make = async (command: Command) => go("missions", (await send(command))?.created.missions?.[0]);
  const generate = () => make({ command: "mission.generate" });
  const blank = () => make({ command: "mission.create", name: "A new mission" });

  async function importFile() {
    const file = await call("choose_file", { kind: "Divemaster missions", extensions: ["mission"] });
    if (file) await make({ command: "mission.import", file });
  }

  const shelf = $derived<MenuItem[]>(
    (missions.value ?? []).map((other) => ({
      label: other.name,
      hint: STAGES[other.stage ?? "planned"],
      checked: other.id === id,
      act: () => go("missions", other.id),
    })),
  );
  const starts: MenuItem[] = [
    { label: "From a generated hulk", keys: "G", act: generate },
    {
      label: "Ready to launch",
      hint: "A small hulk, with the squad equipped",
      keys: "Q",
      act: () => make({ command: "mission.quick" }),
    },
    { label: "Blank", keys: "B", act: blank },
    { label: "Import a mission…", keys: "I", act: importFile },
  ];
  const more = $derived<MenuItem[]>([
    { label: "Make a copy", act: () => make({ command: "mission.copy", mission: id }) },
    { label: "Export for another GM…", act: () => saveFile("export_mission", { mission: id }) },
    ...under("", [
      {
        label: "Delete this mission",
        harm: true,
        act: () => send({ command: "mission.delete", mission: id }),
      },
    ]),
  ]);
</script>

{#if line}
  <Screen title="Missions" panes="1.1fr 1fr">
    {#snippet heading()}
      <div class="grow">
        {#key id}<Field
            label="Mission name"
            value={line.name}
            save={(name) => ({ command: "mission.edit", mission: id, name })}
          />{/key}
      </div>
      <Menu kind="quiet" icon={ChevronDown} keys="M" label="All missions" items={shelf} />
    {/snippet}
    {#snippet actions()}
      <Menu
        icon={Printer}
        keys="P"
        label="Print"
        items={[
          ...printItems("The mission, its maps and handouts", { print: "mission", mission: id }),
          ...(line.current ? printItems("The whole table kit", { print: "kit" }) : []),
        ]}
      />
      <Menu keys="N" items={starts}>New mission</Menu>
      <Menu kind="quiet" label="More for this mission" items={more} />
    {/snippet}
    {#if view.value?.id === id}{#key id}<Mission mission={view.value} />{/key}{/if}
  </Screen>
{:else if missions.value}
  <Screen title="Missions">
    <Empty
      icon={Target}
      title="No missions yet"
      text="A mission keeps a dive’s briefing, secrets, map, boss and handouts on one page. Several can wait, ready to play."
    >
      <Button kind="primary" keys="G" onclick={generate}>Generate one</Button>
      <Button keys="B" onclick={blank}>Start blank</Button>
      <Button keys="I" onclick={importFile}>Import</Button>
    </Empty>
  </Screen>
{/if}
