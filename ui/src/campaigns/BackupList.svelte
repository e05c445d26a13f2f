<script lang="ts">
  import type { Backup } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { holds, restore, safekeeping, when } from "./safekeeping.svelte";

  let { backups }: { backups: Backup[] } = $props();
</script>

<ul>
  {#each backups as backup (backup.name)}
    <li class="row">
      <div class="grow">
        <p>{when(backup)}</p>
        <p class={["small clip", backup.campaigns ? "dim" : "harm"]} title={holds(backup)}>
          {backup.why} · {holds(backup)}
        </p>
      </div>
      <Button
        small
        aria-label="Restore {when(backup)}, {backup.why}"
        disabled={!backup.campaigns}
        aria-disabled={safekeeping.working}
        onclick={() => restore(backup)}
      >
        Restore
      </Button>
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
