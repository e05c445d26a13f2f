<!-- The run in progress, or else the last result, or the form that starts the next. -->
<script lang="ts">
  import { live, session } from "../lib/session.svelte";
  import LiveRun from "./LiveRun.svelte";
  import Result from "./Result.svelte";
  import Setup from "./Setup.svelte";

  const current = live(() => ({ query: "run", run: null }));
  const run = $derived(current.value);
  const liveId = $derived(run?.clocks.live ? run.clocks.run : undefined);
  let again = $state(false);
  /** The campaign's revision when a run ended on this screen. */
  let endedAt = $state<number>();
  let watched: number | undefined;

  $effect(() => {
    if (liveId !== undefined) again = false;
    else if (watched !== undefined) endedAt = session.frame?.campaign?.revision;
    watched = liveId;
  });
</script>

{#if run?.clocks.live}
  {#key liveId}<LiveRun {run} />{/key}
{:else if run && !again}
  <Result {run} justEnded={endedAt === session.frame?.campaign?.revision} onagain={() => (again = true)} />
{:else if run !== undefined}
  <Setup last={run} onback={() => (again = false)} />
{/if}
