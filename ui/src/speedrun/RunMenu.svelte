<!-- What can be done with a run that has ended. Nothing that changes it has a key. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import type { RunView } from "../lib/bindings";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { go } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import { send, sendAndTell } from "../lib/session.svelte";
  import ResultForm from "./ResultForm.svelte";

  let { run }: { run: RunView } = $props();
  const id = $derived(run.card.summary.id);
  let correcting = $state(false);

  const reopen: MenuItem = {
    label: "Reopen",
    hint: "Takes back what ended it, and marks it as edited",
    act: async () => (await send({ command: "run.reopen", run: id })) && go("speedrun"),
  };
  const items = $derived<MenuItem[]>([
    {
      label: "Correct…",
      hint: "Time, turns, runners, splits or achievements",
      act: () => (correcting = true),
    },
    ...(run.card.summary.paper ? [] : [reopen]),
    { heading: "", label: "Delete", harm: true, act: () => sendAndTell({ command: "run.delete", run: id }) },
  ]);
</script>

<Menu label="Change this run" {items} />
<Menu icon={Printer} items={printItems("Scorecard", { print: "scorecard", run: id })}>Scorecard</Menu>
{#if correcting}<ResultForm dungeon={run.dungeon} card={run.card} onclose={() => (correcting = false)} />{/if}
