<script lang="ts">
  import type { NoteKind } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { go } from "../lib/place.svelte";
  import { KINDS } from "./kinds";

  let { onclose }: { onclose: () => void } = $props();
  let title = $state("");
  let kind = $state<NoteKind>("other");
</script>

<Dialog title="A new note" {onclose}>
  <Form
    action="Write it"
    command={() => ({ command: "note.create", title, kind })}
    ondone={({ created }) => (onclose(), go("notes", created.notes?.[0]))}
  >
    <label>Title <input bind:value={title} /></label>
    <div class="row" role="group" aria-label="Kind">
      {#each KINDS as each (each.kind)}
        <Button aria-pressed={each.kind === kind} onclick={() => (kind = each.kind)}>{each.one}</Button>
      {/each}
    </div>
  </Form>
</Dialog>
