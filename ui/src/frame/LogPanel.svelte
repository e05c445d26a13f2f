<!-- Undo, the log with its newest entry at the bottom, and the dice box. -->
<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import WriteLine from "../journal/WriteLine.svelte";
  import type { Line, OpenCampaign } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut } from "../lib/keys";
  import Lines from "../lib/Lines.svelte";
  import { reversal } from "../lib/reversal.svelte";
  import { revising, type Rolled } from "../lib/revising.svelte";
  import { live, sendAndTell } from "../lib/session.svelte";
  import Preview from "../players/Preview.svelte";
  import DiceBox from "./DiceBox.svelte";
  import ReviseDie from "./ReviseDie.svelte";

  let { campaign }: { campaign: OpenCampaign } = $props();
  const PAGE = 30;
  let latest = $state(PAGE);
  const log = live(() => ({ query: "log", page: { latest } }));
  const newest = $derived(log.value?.at(-1)?.id);
  const revision = $derived(campaign.revision);
  const last = $derived(log.value?.filter(({ step }) => step !== null && step === campaign.step) ?? []);
  const undo = $derived(reversal()?.label ?? campaign.undo);
  const revise = (die: Rolled) => Object.assign(revising, { open: true, die });
  let scroller = $state<HTMLElement>();

  // The dice box grows as it draws its odds, and a map narrows the log. The newest entry must stay in view.
  let [width, height] = $state([0, 0]);
  $effect(() => {
    if (newest && width && height && revision) scroller?.scrollTo(0, scroller.scrollHeight);
  });
</script>

<aside aria-label="Log and dice">
  <div class="row top">
    <h2 class="grow">Log</h2>
    <WriteLine />
    <Button
      icon={Undo}
      keys="Ctrl+Z"
      class="undo"
      data-repeats={reversal() ? undefined : ""}
      disabled={!undo}
      title={undo && `Undo: ${undo}`}
      onclick={reversal()?.act ?? (() => sendAndTell({ command: "undo" }))}
    >
      Undo
    </Button>
    <Button
      icon={Redo}
      keys="Ctrl+Y"
      data-repeats
      label={campaign.redo ? `Redo: ${campaign.redo}` : "Redo"}
      disabled={!campaign.redo}
      onclick={() => sendAndTell({ command: "redo" })}
      {@attach shortcut("Ctrl+Shift+Z")}
    />
  </div>
  <Preview />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class="entries scroll grow"
    role="log"
    aria-label="Log"
    tabindex="0"
    bind:this={scroller}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach shortcut("Alt+X", () => (revising.open = true), "Change a misread die")}
  >
    {#if log.value?.length === latest}
      <Button kind="quiet" small onclick={() => (latest += 3 * PAGE)}>Show earlier entries</Button>
    {/if}
    {#each log.value ?? [] as entry (entry.id)}
      <div class={["entry", { undone: entry.undone }]}>
        {#if entry.undone}
          <s>{entry.line.text}</s> <span class="tag">undone</span>
        {:else}
          <!-- Compared as text, so that a line that is the same is not gone over at each click. -->
          {const written = $derived(JSON.stringify(entry.line))}
          <Lines
            lines={[JSON.parse(written) as Line]}
            fold={last.includes(entry) ? 22 : 10}
            ondie={last.includes(entry) ? revise : undefined}
          />
        {/if}
      </div>
    {:else}
      <p class="entry dim">Whatever happens at the table is written here.</p>
    {/each}
  </div>
  <DiceBox />
</aside>

{#if revising.open}<ReviseDie lines={last.map(({ line }) => line)} />{/if}

<style>
  aside {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .top {
    flex: none;
    gap: 6px;
    height: 54px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
  }
  @media (max-width: 1500px) {
    .top :global(.undo kbd) {
      display: none;
    }
  }
  .entries {
    display: flex;
    flex-direction: column;
    outline-offset: -2px;
  }
  .entry {
    flex: none;
    padding: 7px 12px;
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  .entry:first-child {
    margin-top: auto;
  }
  .entry:last-child:not(.undone) {
    background: var(--raised);
  }
  .undone {
    color: var(--dim);
  }
</style>
