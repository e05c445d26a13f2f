<!-- With no campaign open there is no preview to say that sharing is on. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import { call } from "../lib/shell";
  import { count } from "../lib/words";
  import { audience } from "./audience.svelte";
</script>

{#if audience.sharing}
  <p class="panel row" role="status">
    <span class="accent">Shared</span> · {count(audience.sharing.devices, "device")}
    <Button small onclick={() => call("share", { order: { order: "stop" } })}>Stop sharing</Button>
  </p>
{/if}

<style>
  p {
    position: fixed;
    top: 12px;
    right: 12px;
  }
</style>
