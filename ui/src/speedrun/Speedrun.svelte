<!-- The run in progress, or else the last result, or the form that starts the next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { offerReversal } from "../lib/reversal.svelte";
  import { live, send } from "../lib/session.svelte";
  import { toast } from "../lib/toasts.svelte";
  import LiveRun from "./LiveRun.svelte";
  import Result from "./Result.svelte";
  import Setup from "./Setup.svelte";

  const current = live(() => ({ query: "latest_run" }));
  const run = $derived(current.value);
  const liveId = $derived(run?.clocks.live ? run.clocks.run : undefined);
  let again = $state(false);
  let watched: number | undefined;

  /** A wipe or a surrender may have been a slip of the hand. A score is safe from one. */
  function ended() {
    const summary = run?.card.summary;
    if (summary && !summary.finished) {
      offerReversal("The end of the run.", () => send({ command: "run.reopen", run: summary.id }));
    } else {
      const words = "Undo cannot reach a run that has ended. Reopen or correct it from the … menu.";
      offerReversal("The run is finished.", () => toast(words));
    }
  }

  $effect(() => {
    if (liveId !== undefined) again = false;
    else if (watched !== undefined) untrack(ended);
    watched = liveId;
  });
</script>

{#if run?.clocks.live}
  {#key liveId}<LiveRun {run} />{/key}
{:else if run && !again}
  <Result {run} onagain={() => (again = true)} />
{:else if run !== undefined}
  <Setup last={run} onback={() => (again = false)} />
{/if}
