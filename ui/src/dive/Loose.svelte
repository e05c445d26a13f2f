<!-- What lies about the hulk: dropped gear, limpet charges and a leak to bottle. -->
<script lang="ts">
  import Item from "../gear/Item.svelte";
  import type { DiveView, LimpetView, Target } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { send } from "../lib/session.svelte";
  import { allies, enemies } from "./fight/targets";

  let { dive }: { dive: DiveView } = $props();
  let limpet = $state<LimpetView>();
  let targets = $state<string[]>([]);
  const near = $derived([...enemies(dive.fight), ...allies(dive)]);
  const caught = (): Target[] => near.filter(({ key }) => targets.includes(key)).map(({ target }) => target);
</script>

{#if dive.limpets.length || dive.to_bottle?.length}
  <div class="row wrap">
    {#each dive.limpets as each (each.id)}
      <Button small onclick={() => ((limpet = each), (targets = []))}>Set off {each.name}</Button>
    {/each}
    {#each dive.to_bottle ?? [] as contents, at (at)}
      <Button small onclick={() => send({ command: "squad.bottle", contents })}>Bottle the {contents}</Button>
    {/each}
  </div>
{/if}
{#if dive.dropped.length}
  <section aria-label="Lying about">
    <h2 class="caption">Lying about</h2>
    <div class="cards">
      {#each dive.dropped as item (item.id)}<Item
          {item}
          squad={dive.squad.map(({ sheet }) => sheet)}
          brief
        />{/each}
    </div>
  </section>
{/if}

{#if limpet}
  {const id = $derived(limpet.id)}
  <Dialog title="Who is in the blast?" onclose={() => (limpet = undefined)}>
    <Form
      action="Set it off"
      command={() => ({ command: "squad.detonate", limpet: id, targets: caught() })}
      ondone={() => (limpet = undefined)}
    >
      {#each near as { key, name } (key)}
        <label class="row"><input type="checkbox" value={key} bind:group={targets} /> {name}</label>
      {/each}
    </Form>
  </Dialog>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 6px;
    margin-top: 6px;
  }
</style>
