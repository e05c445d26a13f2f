<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { go } from "../lib/place.svelte";
  import { live } from "../lib/session.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const roster = live(() => ({ query: "roster" }));
  const active = $derived(roster.value?.filter(({ status }) => status === "active") ?? []);
  let name = $state("");
  let briefing = $state("");
  let staying = $state<Record<number, boolean>>({});
  const squad = $derived(active.map(({ id }) => id).filter((id) => !staying[id]));
</script>

<Dialog title="A new dive" width={560} {onclose}>
  <Form
    action="Prepare the dive"
    command={() => ({ command: "dive.create", name, briefing, squad })}
    ondone={() => (onclose(), go("loadout"))}
  >
    <label>Dive name <input bind:value={name} /></label>
    <label>Briefing <textarea rows="3" bind:value={briefing}></textarea></label>
    <fieldset>
      <legend>Squad</legend>
      <div class="squad scroll">
        {#each active as marine (marine.id)}
          <label class="row">
            <input
              type="checkbox"
              bind:checked={() => !staying[marine.id], (goes) => (staying[marine.id] = !goes)}
            />
            <span class="clip">{marine.name} <span class="dim small">{marine.class}</span></span>
          </label>
        {:else}
          <p class="dim">Nobody is on active duty. Marines can join later.</p>
        {/each}
      </div>
    </fieldset>
  </Form>
</Dialog>

<style>
  .squad {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 14px;
    max-height: 220px;
    padding: 6px 3px 3px;
  }
</style>
