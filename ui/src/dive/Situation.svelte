<!-- What the GM must not forget: hazards, standing modifiers and what is on its way. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { APPEARANCES } from "../lib/appearances";
  import type { DiveView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { send } from "../lib/session.svelte";
  import { signed } from "../lib/words";
  import Removable from "./Removable.svelte";
  import Stepper from "./Stepper.svelte";

  let { dive, narrow = false }: { dive: DiveView; narrow?: boolean } = $props();
  const hazards = $derived(dive.hazards.filter(({ on }) => on));
  const DICE = { what: "What it is", how: "How it appears" };
</script>

{#if hazards.length || dive.modifiers.length || dive.pending.length}
  <section class={["situation", narrow ? "narrow" : "scroll"]} aria-label="Situation">
    {#if hazards.length || dive.modifiers.length}
      <div class="row wrap tags">
        {#each hazards as { hazard, name, text } (hazard)}
          <Removable text={name} tip={text} harm remove={{ command: "hulk.hazard", hazard, on: false }} />
        {/each}
        {#each dive.modifiers as { id, die, amount, source } (id)}
          <Removable
            text="{signed(amount)} {DICE[die ?? 'what']} · {source}"
            term={die ?? "what"}
            remove={{ command: "hulk.remove", id }}
          />
        {/each}
      </div>
    {/if}
    {#each dive.pending as { id, name, text, appearance, turns, foe } (id)}
      <div class={["row pending", { here: turns === 0 }]}>
        <span data-term={appearance} class="tag accent">{APPEARANCES[appearance]}</span>
        <p class="grow clip" title={text}><strong>{name}</strong> <span class="dim small">{text}</span></p>
        {#if turns > 0}
          <span data-term="turn" class="caption">Turns</span>
          <Stepper
            label="turns until {name}"
            value={turns}
            onstep={(by) => send({ command: "hulk.countdown", pending: id, turns: turns + by })}
          />
        {:else}
          <span class="caption accent">Here</span>
        {/if}
        {#if foe}
          <Button small onclick={() => send({ command: "fight.start", pending: id })}>
            {dive.fight ? "Join" : "Fight"}
          </Button>
        {:else}
          <Button small onclick={() => send({ command: "hulk.countdown", pending: id, turns: 0 })}>
            Now
          </Button>
        {/if}
        <Button
          kind="quiet"
          small
          icon={X}
          label="Avoid {name}"
          onclick={() => send({ command: "hulk.remove", id })}
        />
      </div>
    {/each}
  </section>
{/if}

<style>
  .situation {
    display: grid;
    flex: none;
    gap: 5px;
    max-height: 26%;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
    grid-template-columns: minmax(0, 1fr);
  }
  .narrow {
    max-height: none;
    padding: 0;
    border: 0;
  }
  .narrow .pending {
    flex-wrap: wrap;
    gap: 2px 4px;
    padding: 4px 2px 3px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .narrow p {
    flex-basis: 100%;
    order: -1;
  }
  .narrow .pending .tag {
    margin-right: auto;
  }
  .tags {
    gap: 4px;
  }
  .pending {
    gap: 6px;
  }
  .caption {
    flex: none;
  }
  .here strong {
    color: var(--accent);
  }
</style>
