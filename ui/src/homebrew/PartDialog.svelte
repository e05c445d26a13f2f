<!-- The form for a dungeon, or for one of its parts. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Command } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import type { PartEdit } from "./dungeon";

  let { edit, onremove, onclose }: { edit: PartEdit; onremove?: () => void; onclose: () => void } = $props();
  const fields = $state(untrack(() => edit.fields));

  function command(): Command {
    for (const field of fields) {
      if (field.kind === "ticks") field.put([...field.value]);
      else field.put(field.value);
    }
    return { command: "homebrew.dungeon", dungeon: edit.dungeon };
  }
</script>

<Dialog title={edit.title} width={640} {onclose}>
  <Form action="Save" {command} ondone={onclose}>
    <div class="fields">
      {#each fields as field (field.label)}
        {#if field.kind === "ticks"}
          <div class="wide" role="group" aria-label={field.label}>
            <p>{field.label}</p>
            <div class="fields ticks scroll">
              {#each field.options as { key, name } (key)}
                <label class="row">
                  <input type="checkbox" value={key} bind:group={field.value} />
                  {name}
                </label>
              {/each}
            </div>
          </div>
        {:else}
          <label class={{ wide: field.wide }}>
            {field.label}
            {#if field.options}
              <select bind:value={field.value}>
                {#each field.options as { key, name } (key)}<option value={key}>{name}</option>{/each}
              </select>
            {:else if field.kind === "note"}
              <textarea rows="3" bind:value={field.value}></textarea>
            {:else}
              <input bind:value={field.value} />
            {/if}
          </label>
        {/if}
      {/each}
    </div>
    {#snippet aside()}
      {#if onremove}<Button kind="harm" onclick={onremove}>Remove</Button><span class="grow"></span>{/if}
    {/snippet}
  </Form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px 12px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .ticks {
    gap: 2px 12px;
    max-height: 170px;
    padding: 4px 2px;
  }
</style>
