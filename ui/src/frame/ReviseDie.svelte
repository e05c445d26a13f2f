<!-- Changes one die of the last action. What followed from it is worked out again. -->
<script lang="ts">
  import type { Caster, Line } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Die from "../lib/Die.svelte";
  import Form from "../lib/Form.svelte";
  import Lines from "../lib/Lines.svelte";
  import { revising, type Rolled } from "../lib/revising.svelte";
  import { live, send } from "../lib/session.svelte";
  import Total from "../lib/Total.svelte";
  import { wholeNumber } from "../lib/words";

  /** The last action's log. */
  let { lines }: { lines: Line[] } = $props();
  const dive = live(() => ({ query: "dive", dive: null }));
  const diceOf = (line: Line): Rolled[] => [
    ...(line.totals ?? []),
    ...line.dice,
    ...line.children.flatMap(diceOf),
  ];
  const dice = $derived(lines.flatMap(diceOf));
  const die = $derived(revising.die ?? (dice.length === 1 ? dice[0] : undefined));
  const index = $derived(die && "index" in die ? die.index : 0);
  const keepers = $derived(
    (dive.value?.stage === "underway" ? dive.value.squad : [])
      // The action to be changed may be the very one that killed the Keeper.
      .filter(
        ({ sheet }) =>
          sheet.status === "active" ||
          lines.some(function tells(line): boolean {
            return (line.kind === "death" && line.marine === sheet.id) || line.children.some(tells);
          }),
      )
      .flatMap(({ sheet, abilities }) =>
        abilities.filter(({ rerolls }) => rerolls).map((ability) => ({ sheet, ability })),
      ),
  );
  let face = $state("");

  function close() {
    revising.open = false;
    revising.die = undefined;
  }

  function reroll(by?: Caster) {
    if (die) void send({ command: "revise.die", key: die.key, index, by });
    close();
  }
</script>

<Dialog title="Change a die of the last action" width={560} onclose={close}>
  <div class="panel scroll last"><Lines {lines} ondie={(chosen) => (revising.die = chosen)} /></div>
  {#if die}
    {#each keepers as { sheet, ability } (`${sheet.id} ${ability.key}`)}
      <button type="button" class="panel" onclick={() => reroll({ marine: sheet.id, ability: ability.key })}>
        <strong>{ability.name}</strong>, by {sheet.name}<br /><span class="dim small">{ability.text}</span>
      </button>
    {/each}
    <Form
      action="Change it"
      command={() => ({
        command: "revise.die",
        key: die.key,
        index,
        face: wholeNumber("The face", face),
      })}
      ondone={close}
    >
      <label class="row">
        {#if "face" in die}<Die {...die} size={40} />{:else}<Total called={die} />{/if} should have read
        <input aria-label="The right face" size="4" bind:value={face} {@attach (input) => input.focus()} />
      </label>
      {#snippet aside()}<Button onclick={() => reroll()}>Reroll it</Button>{/snippet}
    </Form>
  {:else}
    <p class="dim">{dice.length ? "Choose the die." : "The last action rolled no dice."}</p>
  {/if}
</Dialog>

<style>
  .last {
    max-height: 280px;
    background: var(--ground);
  }
  button {
    padding: 6px 10px;
    background: var(--raised);
  }
  button:hover {
    border-color: var(--accent);
  }
</style>
