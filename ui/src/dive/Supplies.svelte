<!-- The clocks and the supplies, which never leave the title bar. -->
<script lang="ts">
  import type { DiveView } from "../lib/bindings";
  import { send } from "../lib/session.svelte";
  import Stepper from "./Stepper.svelte";

  let { dive }: { dive: DiveView } = $props();
</script>

<p data-term="turn" class="row gauge" data-gauge="turn">
  <span class="caption">Turn</span><strong>{dive.turn}</strong>
</p>
{#if dive.fight}
  <p data-term="round" class="row gauge accent" data-gauge="round">
    <span class="caption">Round</span><strong>{dive.fight.round}</strong>
  </p>
{/if}
{#each dive.supplies as { supply, name, amount } (supply)}
  <p data-term={supply} class={["row gauge supply", { harm: amount === 0 }]} data-gauge={supply}>
    <span class="caption">{name}</span>
    <Stepper
      label={name}
      value={amount}
      lessKeys="Shift+{name.charAt(0)}"
      onstep={(change) => send({ command: "squad.supply", supply, change })}
    />
  </p>
{/each}

<style>
  .gauge {
    flex: none;
    height: 38px;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 21px;
  }
  .supply {
    gap: 4px;
    padding-right: 4px;
  }
  .harm {
    border-color: var(--harm);
  }
</style>
