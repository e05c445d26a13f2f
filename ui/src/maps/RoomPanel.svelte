<!-- Everything about one room, edited in place. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Dices from "@lucide/svelte/icons/dices";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Command, MapRoomView, MapView, RoomEdit } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Choice from "../lib/Choice.svelte";
  import Field from "../lib/Field.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { takesFiles } from "../lib/dropping";
  import { takeIn } from "../lib/pictures";
  import { toggled } from "../lib/selection";
  import { send } from "../lib/session.svelte";
  import AddPicture from "../notes/AddPicture.svelte";
  import Walls from "./Walls.svelte";
  import { AIRS, FITTINGS, HAZARDS, SHAPES } from "./words";

  let { map, room, inUse }: { map: MapView; room: MapRoomView; inUse: boolean } = $props();
  const which = $derived({ map: map.id, room: room.id });
  const edit = (change: Partial<RoomEdit>): Command => ({ command: "map.edit_room", ...which, ...change });

  async function addPicture(file: File) {
    const [target, { notes, name }] = [which, room];
    const picture = await takeIn(file, "page");
    const line = `![${name.replace(/[[\]]/g, "")}](picture:${picture?.key})`;
    if (picture) await send({ command: "map.edit_room", ...target, notes: `${notes}\n${line}`.trim() });
  }

  const offer = (field: "pipes" | "monster", names: string[]): MenuItem[] =>
    ["", ...names].map((name) => ({
      label: name || "None",
      checked: room[field] === name,
      act: () => send(edit({ [field]: name })),
    }));
  const hazards = $derived<MenuItem[]>(
    HAZARDS.map(([hazard, label]) => ({
      label,
      checked: room.hazards.includes(hazard),
      act: () => send(edit({ hazards: toggled(room.hazards, hazard) })),
    })),
  );
  const more = $derived<MenuItem[]>([
    ...(inUse
      ? [{ label: "Move the squad here", act: () => send({ command: "map.enter", room: room.id }) }]
      : []),
    { label: "Revealed", checked: room.revealed, act: () => send(edit({ revealed: !room.revealed })) },
    { label: "Broken away", checked: room.lost, act: () => send(edit({ lost: !room.lost })) },
  ]);
</script>

<section class="stack" aria-label="Room" {@attach takesFiles(addPicture)}>
  <div class="row">
    {#if room.key}<h2 class="dim">{room.key}</h2>{/if}
    <div class="grow name"><Field label="Room name" value={room.name} save={(name) => edit({ name })} /></div>
    {#if room.cut_off}<span class="tag harm">Cannot be reached</span>{/if}
    <Button small keys="S" aria-pressed={room.secret} onclick={() => send(edit({ secret: !room.secret }))}>
      Secret
    </Button>
    {#if map.is_hulk && room.shape !== "corridor"}
      <Button small icon={Dices} keys="R" onclick={() => send({ command: "map.reroll_room", ...which })}>
        Reroll
      </Button>
    {/if}
    <AddPicture small take={addPicture} />
    <Button
      small
      icon={Trash}
      label="Delete this room"
      keys="Delete"
      onclick={() => send({ command: "map.delete_room", ...which })}
    />
    <Menu small label="More for this room" items={more} />
  </div>
  <div class="columns">
    <div class="stack">
      <Field
        label="Description"
        rows={3}
        placeholder="A line of description"
        value={room.description}
        save={(description) => edit({ description })}
      />
      <Field
        label="Room notes"
        rows={3}
        placeholder="Your notes, printed in the GM’s key"
        value={room.notes}
        save={(notes) => edit({ notes })}
      />
      <div class="row">
        <Choice label="Shape" value={room.shape} options={SHAPES} save={(shape) => edit({ shape })} />
        <Choice
          label="Furniture"
          value={room.fittings}
          options={FITTINGS}
          save={(fittings) => edit({ fittings })}
        />
      </div>
    </div>
    <div class="facts">
      <span>Air</span>
      <Choice label="Air" value={room.air} options={AIRS} save={(air) => edit({ air })} />
      <span>Gravity</span>
      <Choice
        label="Gravity"
        value={room.gravity ? "on" : "off"}
        options={{ on: "Normal", off: "Microgravity" }}
        save={(state) => edit({ gravity: state === "on" })}
      />
      <span data-term="hazard">Hazards</span>
      <Menu small icon={ChevronDown} label="Hazards" items={hazards}>
        {hazards
          .filter(({ checked }) => checked)
          .map(({ label }) => label)
          .join(", ") || "None"}
      </Menu>
      <span data-term="pipe">Pipes</span>
      <div class="row">
        <div class="grow">
          <Field label="Pipes" placeholder="None" value={room.pipes} save={(pipes) => edit({ pipes })} />
        </div>
        <Menu
          small
          kind="quiet"
          icon={ChevronDown}
          label="Choose what is in the pipes"
          items={offer("pipes", map.pipe_names)}
        />
      </div>
      <span>Monster</span>
      <div class="row">
        <div class="grow">
          <Field
            label="Monster"
            placeholder="None"
            value={room.monster}
            save={(monster) => edit({ monster })}
          />
        </div>
        <Menu
          small
          kind="quiet"
          icon={ChevronDown}
          label="Choose a monster"
          items={offer("monster", map.monster_names)}
        />
      </div>
      <span>Find</span>
      <Field
        label="Find"
        placeholder="Nothing"
        value={room.find?.name ?? ""}
        save={(find) => edit({ find })}
      />
      <span data-term="objective">Objective</span>
      <Field
        label="Objective"
        placeholder="Not here"
        value={room.objective}
        save={(objective) => edit({ objective })}
      />
    </div>
    <Walls {map} {room} />
  </div>
</section>

<style>
  .stack {
    gap: 7px;
  }
  .name {
    font-size: 17px;
    font-weight: 600;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(195px, 1fr));
    gap: 14px;
    align-items: start;
  }
  .facts {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 7px 8px;
    align-items: center;
  }
  .facts > span {
    color: var(--dim);
    font-size: var(--small);
  }
  .facts .row {
    gap: 0;
  }
</style>
