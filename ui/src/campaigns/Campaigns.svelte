<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Screen from "../lib/Screen.svelte";
  import NewCampaign from "./NewCampaign.svelte";
  import Shelves from "./Shelves.svelte";

  let creating = $state(false);
</script>

<Screen title="Campaigns">
  {#snippet actions()}
    <Button kind="primary" keys="N" onclick={() => (creating = true)}>New campaign</Button>
  {/snippet}
  <Shelves />
</Screen>

{#if creating}
  <Dialog title="A new campaign" onclose={() => (creating = false)}><NewCampaign /></Dialog>
{/if}
