<!-- The stage, kept current by the shell: in the players' window, and in the GM's preview of it. -->
<script lang="ts">
  import type { PlayersView } from "../lib/bindings";
  import { call, listen } from "../lib/shell";
  import { oneAtATime } from "./oneAtATime";
  import Stage from "./stage/Stage.svelte";

  /** `lag` is in milliseconds. With it, the GM's own screen and the players' are drawn first. */
  let { lag = 0 }: { lag?: number } = $props();
  let view = $state.raw<PlayersView | null>(null);
  let drawn = "";

  const load = oneAtATime(async () => {
    if (lag) await new Promise((wake) => setTimeout(wake, lag));
    const next = await call("players_view").catch(() => null);
    // The same map keeps its object, and so is not drawn again.
    const drawing = JSON.stringify(next?.drawing);
    view = next && view && drawing === drawn ? { ...next, drawing: view.drawing } : next;
    drawn = drawing;
  });

  $effect(() => {
    void load();
    return listen("players-change", load);
  });
  $effect(() => {
    if (view?.scene.scene !== "run" || !view.scene.run.running) return;
    const timer = setTimeout(load, 1015 - lag - (view.scene.run.real_ms % 1000));
    return () => clearTimeout(timer);
  });
</script>

{#if view}<Stage {view} />{/if}
