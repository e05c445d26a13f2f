<!-- What a command stopped to ask: the faces of real dice, or a decision. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Answer, Line } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { digit, shortcut } from "../lib/keys";
  import Lines from "../lib/Lines.svelte";
  import Problem from "../lib/Problem.svelte";
  import { toggled } from "../lib/selection";
  import { type Response, session } from "../lib/session.svelte";
  import RollForm from "./RollForm.svelte";

  const needs = $derived(session.question?.needs);
  const key = $derived(needs?.key);
  // It starts afresh with each question, and is kept when an answer is refused.
  let ticked = $derived(key ? untrack(tickedAlready) : []);
  let problem = $derived(session.question?.problem);

  function tickedAlready(): string[] {
    return needs?.kind === "choices" ? needs.options.filter((it) => it.ticked).map((it) => it.value) : [];
  }

  const respond = (response: Response | null) => session.question?.respond(response);
  const answer = (given: Answer) => key && respond({ answers: { [key]: given } });
  const flat = (line: Line): Line[] => [{ ...line, children: [] }, ...line.children.flatMap(flat)];
  const focused = (element: HTMLElement) => queueMicrotask(() => element.focus());
</script>

{#if needs}
  <Dialog title={needs.together?.title ?? needs.prompt} width={520} onclose={() => respond(null)}>
    {#if needs.lines.length}
      <div class="so-far dim small"><Lines lines={needs.lines.flatMap(flat).slice(-4)} /></div>
    {/if}
    {#key key}
      {#if needs.kind === "roll"}
        <RollForm rolls={needs.together?.rolls ?? [needs]} bind:problem {respond} />
      {:else if needs.kind === "choice"}
        <div class="options">
          {#each needs.options as { value, label, text }, place (place)}
            <button
              type="button"
              class="option row"
              onclick={() => answer(value)}
              {@attach shortcut(digit(place))}
              {@attach place === 0 && focused}
            >
              {#if digit(place)}<kbd class="accent" aria-hidden="true">{digit(place)}</kbd>{/if}
              <span><strong>{label}</strong> <span class="dim small">{text}</span></span>
            </button>
          {/each}
        </div>
        <Problem text={problem} />
      {:else}
        <div class="options">
          {#each needs.options as { value, label, text }, place (place)}
            <label class="option row">
              <input
                type="checkbox"
                checked={ticked.includes(value)}
                onchange={() => (ticked = toggled(ticked, value))}
                {@attach shortcut(digit(place))}
              />
              <span class="grow"><strong>{label}</strong> <span class="dim small">{text}</span></span>
              {#if digit(place)}<kbd class="accent" aria-hidden="true">{digit(place)}</kbd>{/if}
            </label>
          {/each}
        </div>
        <Problem text={problem} />
        <div class="row">
          <Button keys="A" onclick={() => answer(needs.options.map(({ value }) => value))}>
            All of them
          </Button>
          <span class="grow"></span>
          <Button kind="primary" onclick={() => answer(ticked)} {@attach focused}>
            {ticked.length ? `These ${ticked.length}` : "Nobody"}
          </Button>
        </div>
      {/if}
    {/key}
  </Dialog>
{/if}

<style>
  .so-far {
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }

  .options {
    display: grid;
    gap: 5px;
  }
  .option {
    gap: 10px;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    cursor: pointer;
  }
  .option:hover {
    border-color: var(--edge);
  }
  .option .small {
    display: block;
  }
</style>
