<!-- A mission’s own encounters. Each stands in for one roll of the encounter die, once. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import type { MissionView, SetPiece } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { send } from "../lib/session.svelte";
  import LinkingText from "../notes/LinkingText.svelte";
  import Prose from "../notes/Prose.svelte";
  import Part from "./Part.svelte";

  let { mission }: { mission: MissionView } = $props();
  const { encounters, bestiary, rolls } = $derived(mission);
  let editing = $state<{ at: number; piece: SetPiece }>();
  const put = (at: number, ...pieces: SetPiece[]) =>
    ({
      command: "mission.edit",
      mission: mission.id,
      encounters: encounters.toSpliced(at, 1, ...pieces),
    }) as const;

  function add() {
    const roll = rolls.find(([roll]) => encounters.every((piece) => piece.roll !== roll))?.[0] ?? 1;
    editing = { at: encounters.length, piece: { roll, text: "", monster: null } };
  }
  const onclose = () => (editing = undefined);
</script>

<Part term="encounter" name="Its own encounters" aside="Each comes once">
  {#snippet buttons()}<Button
      small
      kind="quiet"
      icon={Plus}
      keys="A"
      label="Add an encounter"
      onclick={add}
    />{/snippet}
  {#each encounters as piece, at (at)}
    <div class="row piece small">
      <strong class="accent">{piece.roll}</strong>
      <div class="grow">
        <Prose text={piece.text} />
        {#if piece.monster}<span class="tag harm">
            {bestiary.find(({ key }) => key === piece.monster)?.name ?? "Deleted"}
          </span>{/if}
      </div>
      <Button
        small
        kind="quiet"
        icon={Pencil}
        label="Change encounter {at + 1}"
        onclick={() => (editing = { at, piece: { ...piece } })}
      />
    </div>
  {/each}
</Part>

{#if editing}
  {const { at, piece } = $derived(editing)}
  <Dialog title="An encounter of its own" width={560} {onclose}>
    <Form action="Save" command={() => put(at, piece)} ondone={onclose}>
      <LinkingText aria-label="What happens" placeholder="What happens" rows={4} bind:typed={piece.text} />
      <div class="row">
        <label class="grow">
          Once, in place of
          <select bind:value={piece.roll}>
            {#each rolls as [roll, usual] (roll)}<option value={roll}>{roll}: {usual}</option>{/each}
          </select>
        </label>
        <label class="grow">
          It brings
          <select bind:value={piece.monster}>
            <option value={null}>No monster</option>
            {#each bestiary as { key, name } (key)}<option value={key}>{name}</option>{/each}
          </select>
        </label>
      </div>
      {#snippet aside()}
        {#if at < encounters.length}<Button kind="harm" onclick={() => (send(put(at)), onclose())}>
            Take it out
          </Button>{/if}
      {/snippet}
    </Form>
  </Dialog>
{/if}

<style>
  .piece {
    --picture-height: 80px;
    align-items: baseline;
  }
  .piece :global(.markdown p) {
    margin: 0;
    line-height: 1.4;
  }
</style>
