<!-- The backups of the whole data folder, and the way back from a restore. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Problem from "../lib/Problem.svelte";
  import BackupList from "./BackupList.svelte";
  import { backUp, liveBackups, restore, safekeeping, showDataFolder, when } from "./safekeeping.svelte";

  const backups = liveBackups();
</script>

<section class="stack" aria-label="Backups" aria-busy={safekeeping.working}>
  <div class="row">
    <h2 class="caption grow">Backups</h2>
    <Button small keys="B" onclick={backUp}>{safekeeping.working ? "Working…" : "Back up now"}</Button>
  </div>
  <Problem text={backups.value?.trouble ?? undefined} />
  {#if safekeeping.restored}
    {const { backup, reverse } = $derived(safekeeping.restored)}
    <div class="panel stack restored">
      <p>Every campaign was put back to {when(backup)}.</p>
      <Button onclick={() => restore(reverse)}>Reverse the restore</Button>
    </div>
  {:else}
    <p class="dim small">
      They are made as you play. A restore puts back every campaign, and can be reversed.
    </p>
  {/if}
  {#if backups.value}
    <BackupList backups={backups.value.list} />
    <div class="row">
      <p class="dim small grow">Kept in {backups.value.folder}</p>
      <Button small onclick={showDataFolder}>Show the folder</Button>
    </div>
  {/if}
</section>

<style>
  .restored {
    border-color: var(--accent);
  }
</style>
