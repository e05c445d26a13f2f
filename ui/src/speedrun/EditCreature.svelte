<!-- A creature's numbers and whereabouts, for this run only. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Command, TowerCreature, TowerRoom } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { wholeNumber } from "../lib/words";

  let { creature, rooms, onclose }: { creature: TowerCreature; rooms: TowerRoom[]; onclose: () => void } =
    $props();
  const was = untrack(() => ({
    hp: String(creature.max_hp ?? ""),
    stats: `${creature.stats} ${creature.suggestion}`.trim(),
    room: rooms.find((room) => room.creatures.some(({ key }) => key === creature.key))?.key,
  }));
  let { hp, stats, room } = $state({ ...was });

  const command = (): Command => ({
    command: "run.creature",
    creature: creature.key,
    hp: hp === was.hp ? null : wholeNumber("The hp", hp),
    stats: stats === was.stats ? null : stats,
    room: room === was.room ? null : room,
  });
</script>

<Dialog title={creature.name} {onclose}>
  <Form action="Save for this run" {command} ondone={onclose}>
    <label>Maximum hp <input inputmode="numeric" bind:value={hp} /></label>
    <label>Stats <input bind:value={stats} /></label>
    <label>
      Room
      <select bind:value={room}>
        {#each rooms as { key, name } (key)}<option value={key}>{name}</option>{/each}
      </select>
    </label>
  </Form>
</Dialog>
