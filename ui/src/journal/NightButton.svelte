<!-- Starts a night, or ends the one under way and opens its recap. -->
<script lang="ts">
  import type { NightView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import StartNight from "./StartNight.svelte";

  let { latest, primary = false }: { latest: NightView | undefined; primary?: boolean } = $props();
  let starting = $state(false);

  async function end(night: number) {
    if (await send({ command: "night.end" })) go("journal", night);
  }
</script>

<Button
  kind={primary ? "primary" : "plain"}
  keys="G"
  onclick={() => (latest?.open ? end(latest.id) : (starting = true))}
>
  {latest?.open ? `End night ${latest.number}` : "Start a game night"}
</Button>
{#if starting}<StartNight onclose={() => (starting = false)} />{/if}
