<!-- Shown when the database cannot be opened: why, and what the GM can do. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Problem from "../lib/Problem.svelte";
  import { refresh, session } from "../lib/session.svelte";
  import BackupList from "./BackupList.svelte";
  import { holds, liveBackups, restore, showDataFolder, when } from "./safekeeping.svelte";

  const backups = liveBackups();
  const offer = $derived(backups.value?.offer);
  const others = $derived(backups.value?.list.filter(({ name }) => name !== offer?.name) ?? []);
</script>

<section class="panel stack" aria-label="Recovery">
  <h2>Your campaigns could not be opened</h2>
  <Problem text={session.failure} />
  {#if offer}
    <p>The newest good backup is of <strong>{when(offer)}</strong>. It holds: {holds(offer)}.</p>
    <Button kind="primary" keys="R" onclick={() => restore(offer)}>Restore this backup</Button>
    {#if others.length}
      <details>
        <summary>Other backups</summary>
        <BackupList backups={others} />
      </details>
    {/if}
  {:else if backups.value?.damaged}
    <p>There is no good backup here. If you have an exported campaign, start afresh and import it.</p>
  {/if}
  <div class="row">
    <Button kind={offer ? "plain" : "primary"} onclick={refresh}>Try again</Button>
    <Button onclick={showDataFolder}>Show the folder</Button>
    {#if backups.value?.damaged}<Button onclick={() => restore()}>Start afresh</Button>{/if}
  </div>
</section>

<style>
  section {
    gap: 14px;
    padding: 18px 20px;
  }
  summary {
    margin-bottom: 6px;
    color: var(--dim);
    cursor: pointer;
  }
</style>
