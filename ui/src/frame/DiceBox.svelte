<script lang="ts">
  import type { RealDice } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut, shown } from "../lib/keys";
  import Problem from "../lib/Problem.svelte";
  import { attempt, send, session } from "../lib/session.svelte";
  import Distribution from "../odds/Distribution.svelte";

  const SIDES = [4, 6, 8, 10, 12, 20];
  let expression = $state("");
  let last = $state("");
  let problem = $state<string>();
  let input = $state<HTMLInputElement>();

  const mode = $derived(session.frame?.preferences.table_dice ?? false);
  let lastReal: RealDice = true;

  function choose(table_dice: RealDice) {
    lastReal = table_dice || mode;
    void send({ command: "prefer", table_dice });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const typed = expression.trim() || last;
    const { ok, error } = await attempt({ command: "roll", expression: typed });
    problem = error;
    if (!ok) return;
    last = typed;
    if (expression.trim() === typed) expression = "";
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "ArrowUp") expression = last;
    if (event.key === "Escape") input?.blur();
  }
</script>

<form class="stack" aria-label="Dice box" {onsubmit}>
  {#if expression.trim()}<Distribution typed={expression} />{/if}
  <div class="row">
    <div class="keyed grow">
      <input
        bind:this={input}
        bind:value={expression}
        aria-label="Dice to roll"
        aria-invalid={Boolean(problem)}
        placeholder={last || "2d6+1"}
        oninput={() => (problem = undefined)}
        {onkeydown}
        {@attach shortcut("/", () => input?.focus())}
      />
      <kbd class="dim" aria-hidden="true">/</kbd>
    </div>
    <Button type="submit">Roll</Button>
  </div>
  <Problem text={problem} />
  <div class="row quick">
    {#each SIDES as sides (sides)}
      <Button small onclick={() => send({ command: "roll", expression: `d${sides}` })}>d{sides}</Button>
    {/each}
  </div>
  <div class="row modes">
    <label class="row grow" title="Type in the dice that are rolled at the table ({shown('Ctrl+D')})">
      <input
        type="checkbox"
        checked={mode !== false}
        onchange={() => choose(mode ? false : lastReal)}
        {@attach shortcut("Ctrl+D")}
      />
      Real dice
    </label>
    <label
      class={["row", { dim: !mode }]}
      title="The players roll their own, and the app rolls the GM’s ({shown('Ctrl+Shift+D')})"
    >
      <input
        type="checkbox"
        checked={mode === "players"}
        onchange={() => choose(mode === "players" ? true : "players")}
        {@attach shortcut("Ctrl+Shift+D")}
      />
      Players only
    </label>
  </div>
</form>

<style>
  form {
    gap: 7px;
    padding: 10px 12px;
    border-top: 1px solid var(--line);
  }
  .quick {
    gap: 4px;
  }
  .modes label {
    gap: 6px;
    white-space: nowrap;
  }
  .quick :global(button) {
    flex: 1;
    padding: 0;
  }
</style>
