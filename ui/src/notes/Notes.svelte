<script lang="ts">
  import NotebookPen from "@lucide/svelte/icons/notebook-pen";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { arrowKeys } from "../lib/keys";
  import { go, place } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import SearchBox from "../lib/SearchBox.svelte";
  import { live } from "../lib/session.svelte";
  import { KINDS } from "./kinds";
  import NewNote from "./NewNote.svelte";
  import Note from "./Note.svelte";

  let words = $state("");
  let creating = $state(false);
  const all = live(() => ({ query: "notes", words: "" }));
  const found = live(() => ({ query: "notes", words }));
  const groups = $derived(
    KINDS.map(({ kind, many }) => ({
      title: many,
      notes: found.value?.filter((note) => note.kind === kind) ?? [],
    })).filter(({ notes }) => notes.length),
  );
  const chosen = $derived(
    (all.value?.find(({ id }) => id === place.records.notes) ?? groups[0]?.notes[0])?.id,
  );
  const note = live(() => ({ query: "note", note: chosen ?? 0 }));

  // Renaming or refiling the first note must not open another in its place.
  $effect(() => {
    if (chosen) place.records.notes ??= chosen;
  });
</script>

{#if all.value?.length}
  <Screen title="Notes" panes="clamp(215px, 16vw, 300px) 1fr">
    {#snippet actions()}
      <SearchBox label="Search the notes" bind:value={words} />
      <Button keys="N" onclick={() => (creating = true)}>New note</Button>
    {/snippet}
    <nav aria-label="Notes" {@attach arrowKeys}>
      {#each groups as { title, notes } (title)}
        <h2 class="caption list-title">{title}</h2>
        {#each notes as { id, title } (id)}
          <button
            type="button"
            class="pick clip"
            aria-current={id === chosen}
            onclick={() => go("notes", id)}
          >
            {title}
          </button>
        {/each}
      {:else}
        <p class="dim">No note has those words.</p>
      {/each}
    </nav>
    <article class="stack">
      {#if note.value}{#key note.value.id}<Note note={note.value} />{/key}{/if}
    </article>
  </Screen>
{:else if all.value}
  <Screen title="Notes">
    <Empty
      icon={NotebookPen}
      title="No notes yet"
      text="Write up a mission, a person, a place or a relic. Names in [[double brackets]] become links, and dice roll when clicked."
    >
      <Button kind="primary" keys="N" onclick={() => (creating = true)}>New note</Button>
    </Empty>
  </Screen>
{/if}

{#if creating}<NewNote onclose={() => (creating = false)} />{/if}

<style>
  nav[aria-label] {
    padding-inline: 8px;
  }
  p {
    margin: 0 0 4px 10px;
  }
  .pick {
    padding-block: 4px;
  }
</style>
