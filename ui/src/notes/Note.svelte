<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { untrack } from "svelte";
  import type { NoteKind, NoteView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Field from "../lib/Field.svelte";
  import Menu from "../lib/Menu.svelte";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import Editor from "./Editor.svelte";
  import { KINDS } from "./kinds";
  import Markdown from "./Markdown.svelte";

  let { note }: { note: NoteView } = $props();
  let editing = $state(untrack(() => note.draft !== null || !note.text));

  function setKind(event: Event & { currentTarget: HTMLSelectElement }) {
    void send({ command: "note.edit", note: note.id, kind: event.currentTarget.value as NoteKind });
  }
</script>

<div class="row">
  <h2 class="grow">
    <Field
      label="Title"
      value={note.title}
      save={(title) => ({ command: "note.edit", note: note.id, title })}
    />
  </h2>
  <select aria-label="Kind" value={note.kind} onchange={setKind}>
    {#each KINDS as { kind, one } (kind)}<option value={kind}>{one}</option>{/each}
  </select>
  {#if !editing}<Button kind="primary" icon={Pencil} keys="E" onclick={() => (editing = true)}>
      Edit
    </Button>{/if}
  <Menu
    label="More for this note"
    items={[
      { label: "Delete the note", harm: true, act: () => send({ command: "note.delete", note: note.id }) },
    ]}
  />
</div>
{#if editing}
  <Editor
    label="Note"
    record={note.id}
    text={note.text}
    draft={note.draft}
    save={(note, text) => ({ command: "note.edit", note, text })}
    ondone={() => (editing = false)}
  />
{:else}
  <div class="text">
    {#if note.text}<Markdown nodes={note.nodes} />{:else}<p class="dim">Nothing is written here yet.</p>{/if}
  </div>
  {#if note.linked_from.length}
    <div class="row wrap mentions">
      <h3>Linked from</h3>
      {#each note.linked_from as { id, title } (id)}
        <Button small onclick={() => go("notes", id)}>{title}</Button>
      {/each}
    </div>
  {/if}
{/if}

<style>
  h2 {
    font-size: 19px;
  }
  .text {
    padding: 4px 7px;
  }
  .mentions {
    margin-top: auto;
    padding: 10px 7px 0;
    border-top: 1px solid var(--line);
  }
</style>
