<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Problem from "../lib/Problem.svelte";
  import Screen from "../lib/Screen.svelte";
  import Backups from "./Backups.svelte";
  import NewCampaign from "./NewCampaign.svelte";
  import { importCampaign, safekeeping } from "./safekeeping.svelte";
  import CampaignList from "./CampaignList.svelte";

  let creating = $state(false);
  $effect(() => () => (safekeeping.importProblem = ""));
</script>

<Screen title="Campaigns" panes="minmax(0, 1fr) clamp(290px, 36%, 460px)">
  {#snippet actions()}
    <Button keys="I" onclick={importCampaign}>Import…</Button>
    <Button kind="primary" keys="N" onclick={() => (creating = true)}>New campaign</Button>
  {/snippet}
  <div class="stack campaigns">
    <Problem text={safekeeping.importProblem} />
    <CampaignList />
  </div>
  <Backups />
</Screen>

{#if creating}
  <Dialog title="A new campaign" onclose={() => (creating = false)}><NewCampaign /></Dialog>
{/if}

<style>
  .campaigns {
    gap: 14px;
  }
</style>
