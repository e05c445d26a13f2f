<!-- Real dice: one roll, or several that the table makes at once and calls out in any order. -->
<script lang="ts">
  import type { Answer, RollRow } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Problem from "../lib/Problem.svelte";
  import type { Response } from "../lib/session.svelte";
  import { messageOf } from "../lib/words";
  import { notation, readRoll, wanted } from "./faces";

  let {
    rolls,
    problem = $bindable(),
    respond,
  }: { rolls: RollRow[]; problem?: string; respond: (response: Response) => void } = $props();

  const typed = $state<Partial<Record<string, string>>>({});
  const blanks = $derived(rolls.filter(({ key }) => !typed[key]?.trim()).length);
  const inputs = $state<HTMLInputElement[]>([]);

  function submit(rollTheRest = false) {
    const answers: Record<string, Answer> = {};
    for (const [at, roll] of rolls.entries()) {
      try {
        answers[roll.key] = readRoll(typed[roll.key] ?? "", roll);
      } catch (error) {
        problem = messageOf(error);
        return inputs[at]?.focus();
      }
    }
    respond({ answers, rollTheRest });
  }

  /** Enter goes on to the next blank row, and sends the form from a blank one or once it is full. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }, at: number) {
    const after = [...inputs.slice(at + 1), ...inputs.slice(0, at)];
    const isFilled = event.currentTarget.value.trim() && !event.ctrlKey && !event.metaKey;
    const next = {
      ArrowDown: after[0],
      ArrowUp: after.at(-1),
      Enter: isFilled ? after.find(({ value }) => !value.trim()) : undefined,
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  }

  const focused = (element: HTMLElement) => queueMicrotask(() => element.focus());
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), submit())}>
  <div class="rolls">
    {#each rolls as roll, at (roll.key)}
      <label class={{ row: rolls.length > 1 }}>
        {#if rolls.length > 1}
          <span class="grow">{roll.prompt}</span><strong class="accent">{notation(roll)}</strong>
        {:else}
          <span>Roll <strong class="accent">{notation(roll)}</strong> and type {wanted(roll)}</span>
        {/if}
        <input
          aria-label={rolls.length > 1 ? roll.prompt : "Faces"}
          placeholder={rolls.length > 1 && wanted(roll) === "the total" ? "total" : undefined}
          bind:value={typed[roll.key]}
          bind:this={inputs[at]}
          onkeydown={(event) => onkeydown(event, at)}
          {@attach at === 0 && focused}
        />
      </label>
    {/each}
  </div>
  {#if rolls.length > 1}<p class="dim small">
      Fill them in any order. The app rolls any that you leave blank.
    </p>{/if}
  <Problem text={problem} />
  <div class="row">
    <Button keys="Ctrl+Enter" onclick={() => submit(true)}>Roll the rest for me</Button>
    <span class="grow"></span>
    <Button kind="primary" type="submit">
      {blanks < rolls.length ? "Use these" : rolls.length > 1 ? "Roll these for me" : "Roll this for me"}
    </Button>
  </div>
</form>

<style>
  .rolls {
    display: grid;
    gap: 5px;
  }
  input {
    font-size: 26px;
    letter-spacing: 0.1em;
  }
  label.row {
    gap: 10px;
  }
  .row > input {
    flex: none;
    width: 96px;
    font-size: 20px;
    letter-spacing: 0;
    text-align: center;
  }
</style>
