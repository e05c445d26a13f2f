<!-- A table's name, die and description. With no table, it makes a new one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BrewTable } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";

  let { table, onclose }: { table?: BrewTable; onclose: () => void } = $props();
  const typed = $state(
    untrack(() => ({ name: table?.name ?? "", die: table?.die ?? "", text: table?.text ?? "" })),
  );
</script>

<Dialog title={table ? "Name and die" : "A new table"} {onclose}>
  <Form
    action={table ? "Save" : "Make the table"}
    command={() => ({ command: "homebrew.table", table: table?.key, ...typed })}
    ondone={onclose}
  >
    <label>Name <input bind:value={typed.name} /></label>
    <label>
      Die <input bind:value={typed.die} placeholder="Such as 2d6 or d66. Empty gives each row one roll." />
    </label>
    <label>Description <textarea rows="3" bind:value={typed.text}></textarea></label>
  </Form>
</Dialog>
