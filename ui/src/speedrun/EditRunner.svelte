<!-- Changes the runner in that place, or with no place adds a late one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { RunnerView } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { rowOf, runnerOf } from "./party";

  let { party, place, onclose }: { party: RunnerView[]; place?: number; onclose: () => void } = $props();
  const runner = untrack(() => (place === undefined ? undefined : party[place]));
  const row = $state(rowOf(runner));
</script>

<Dialog title={runner?.name ?? "A late runner"} width={400} {onclose}>
  <Form
    action={runner ? "Save" : "Join the run"}
    command={() => ({ command: "run.runner", place, runner: runnerOf(row) })}
    ondone={onclose}
  >
    <label>Name <input bind:value={row.name} /></label>
    <label>Class <input bind:value={row.class} /></label>
    <label>Maximum hp <input inputmode="numeric" bind:value={row.hp} /></label>
  </Form>
</Dialog>
