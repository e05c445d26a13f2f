<!-- The stage, kept current by the shell: in the players' window, and in the GM's preview of it. -->
<script lang="ts">
  import type { PlayersView } from "../lib/bindings";
  import { call, listen } from "../lib/shell";
  import Stage from "./stage/Stage.svelte";

  let view = $state.raw<PlayersView | null>(null);
  let loading = false;
  let stale = false;

  /** A burst of changes leads to one more call, not to one for each. */
  async function load() {
    stale = true;
    if (loading) return;
    loading = true;
    while (stale) {
      stale = false;
      view = await call("players_view").catch(() => null);
    }
    loading = false;
  }

  $effect(() => {
    void load();
    return listen("players-change", load);
  });
  $effect(() => {
    if (view?.scene.scene !== "run" || !view.scene.run.running) return;
    const timer = setTimeout(load, 1015 - (view.scene.run.real_ms % 1000));
    return () => clearTimeout(timer);
  });
</script>

{#if view}<Stage {view} />{/if}
