<!-- Every campaign: those in play, the archive and the trash. -->
<script lang="ts">
  import type { Campaign, Shelf } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Field from "../lib/Field.svelte";
  import Form from "../lib/Form.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { offerReversal, withdrawReversal } from "../lib/reversal.svelte";
  import { live, send, sendAndTell, session } from "../lib/session.svelte";
  import { toast } from "../lib/toasts.svelte";
  import { count, day } from "../lib/words";
  import { exportCampaign } from "./safekeeping.svelte";

  const SHELVES: [Shelf, string][] = [
    ["active", "In play"],
    ["archived", "Archive"],
    ["trash", "Trash"],
  ];
  const campaigns = live(() => ({ query: "campaigns" }));
  const on = (shelf: Shelf) => campaigns.value?.filter((campaign) => campaign.shelf === shelf) ?? [];

  async function shelve({ id: campaign, name, shelf: before }: Campaign, shelf: Shelf) {
    const wasOpen = campaign === session.frame?.campaign?.id;
    await sendAndTell({ command: "campaign.shelve", campaign, shelf });
    offerReversal(`${name} was moved.`, async () => {
      withdrawReversal();
      await sendAndTell({ command: "campaign.shelve", campaign, shelf: before });
      if (wasOpen) await send({ command: "campaign.open", campaign });
    });
  }

  function emptied() {
    emptying = false;
    offerReversal("The trash was emptied.", () => toast("Only a backup brings back what was in the trash."));
  }

  const more = (campaign: Campaign): MenuItem[] => [
    ...(campaign.shelf === "active" ? [{ label: "Archive", act: () => shelve(campaign, "archived") }] : []),
    { label: "Delete", hint: "It goes to the trash", harm: true, act: () => shelve(campaign, "trash") },
  ];
  let emptying = $state(false);
</script>

{#each SHELVES.filter(([shelf]) => on(shelf).length) as [shelf, title] (shelf)}
  <section class="stack" aria-label={title}>
    <div class="row">
      <h2 class="caption grow">{title}</h2>
      {#if shelf === "trash"}<Button kind="harm" small onclick={() => (emptying = true)}>
          Empty the trash…
        </Button>{/if}
    </div>
    {#each on(shelf) as campaign (campaign.id)}
      {const open = $derived(campaign.id === session.frame?.campaign?.id)}
      <article class="panel row wrap" aria-label={campaign.name}>
        <div class="grow">
          <div class={["name", { open }]}>
            {#if open}
              <Field
                label="Campaign name"
                value={campaign.name}
                save={(name) => ({ command: "campaign.rename", name })}
              />
            {:else}
              {campaign.name}
            {/if}
          </div>
          <p class="dim small">
            {count(campaign.marines, "marine")} · {count(campaign.dives, "dive")} · last played
            {day(campaign.played)}
          </p>
        </div>
        {#if open}
          <span class="tag accent">Open now</span>
        {:else if shelf !== "trash"}
          <Button onclick={() => sendAndTell({ command: "campaign.open", campaign: campaign.id })}>
            Open
          </Button>
        {/if}
        {#if shelf !== "active"}<Button onclick={() => shelve(campaign, "active")}>Restore</Button>{/if}
        <Button onclick={() => exportCampaign(campaign.id)}>Export…</Button>
        {#if shelf !== "trash"}<Menu
            kind="quiet"
            label="More for {campaign.name}"
            items={more(campaign)}
          />{/if}
      </article>
    {/each}
  </section>
{/each}

{#if emptying}
  <Dialog title="Empty the trash?" onclose={() => (emptying = false)}>
    <Form action="Delete for good" command={() => ({ command: "campaign.empty_trash" })} ondone={emptied}>
      <p>
        A backup is made first, and only that can bring them back. This deletes: {on("trash")
          .map(({ name }) => name)
          .join(", ")}.
      </p>
      {#snippet aside()}<Button data-first onclick={() => (emptying = false)}>Keep them</Button>{/snippet}
    </Form>
  </Dialog>
{/if}

<style>
  article > .grow {
    flex-basis: 240px;
  }
  .name {
    font-size: 17px;
    font-weight: 600;
  }
  .open {
    margin-left: -7px;
  }
</style>
