<!-- One action from nothing to a dive that is ready to print or play. -->
<script lang="ts">
  import type { Command } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { go } from "../lib/place.svelte";
  import Problem from "../lib/Problem.svelte";
  import { attempt } from "../lib/session.svelte";
  import { count } from "../lib/words";

  let { keys, command }: { keys: string; command: (marines: number) => Command } = $props();
  const SQUADS = [2, 3, 4, 5, 6];
  let marines = $state(4);
  let problem = $state<string>();
  let busy = $state(false);

  async function prepare() {
    busy = true;
    const { ok, error } = await attempt(command(marines));
    busy = false;
    problem = error;
    if (ok) go("dive");
  }
</script>

<div class="row">
  <select aria-label="Players" bind:value={marines}>
    {#each SQUADS as size (size)}<option value={size}>For {count(size, "player")}</option>{/each}
  </select>
  <Button kind="primary" {keys} disabled={busy} onclick={prepare}>Set up a first dive</Button>
</div>
<Problem text={problem} />
