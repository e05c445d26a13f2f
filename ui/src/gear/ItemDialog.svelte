<script lang="ts">
  import type { ItemCard } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Field from "../lib/Field.svelte";
  import { capitalized } from "../lib/words";
  import Parts from "./Parts.svelte";

  let { item, onclose }: { item: ItemCard; onclose: () => void } = $props();
  const edit = $derived({ command: "item.edit", item: item.id } as const);
</script>

<Dialog title={item.name} width={item.weapon ? 640 : 480} {onclose}>
  {#if item.weapon}
    <Parts
      weapon={item.weapon}
      refit={(part, name) => ({ command: "item.refit", item: item.id, part, name })}
    />
  {:else}
    <Field label="Name" value={item.name} save={(name) => ({ ...edit, name })} />
    <Field label="Description" rows={3} value={item.text} save={(text) => ({ ...edit, text })} />
    {#if item.supply}
      {const supply = $derived(capitalized(item.supply))}
      <div class="row">
        {supply} left <Field label={supply} value={item.charges} save={(charges) => ({ ...edit, charges })} />
      </div>
    {/if}
  {/if}
</Dialog>
