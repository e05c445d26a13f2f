<!-- What a command stopped to ask: the faces of real dice, or a decision. -->
<script lang="ts">
  import type { Line } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { digit, shortcut } from "../lib/keys";
  import Lines from "../lib/Lines.svelte";
  import Problem from "../lib/Problem.svelte";
  import { toggled } from "../lib/selection";
  import { type Response, session } from "../lib/session.svelte";
  import { count, messageOf } from "../lib/words";
  import { readFaces } from "./faces";

  const needs = $derived(session.question?.needs);
  const key = $derived(needs?.key);
  // Both start afresh with each question, and are kept when an answer is refused.
  let typed = $derived(key ? "" : "");
  let ticked = $derived<string[]>(key ? [] : []);
  let problem = $derived(session.question?.problem);

  const respond = (response: Response | null) => session.question?.respond(response);
  const flat = (line: Line): Line[] => [{ ...line, children: [] }, ...line.children.flatMap(flat)];
  const focused = (element: HTMLElement) => queueMicrotask(() => element.focus());

  function submitFaces(event: SubmitEvent, dice: number, highest: number) {
    event.preventDefault();
    try {
      respond({ answer: readFaces(typed, dice, highest) });
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

{#if needs}
  <Dialog title={needs.prompt} width={520} onclose={() => respond(null)}>
    {#if needs.lines.length}
      <div class="so-far dim small"><Lines lines={needs.lines.flatMap(flat).slice(-4)} /></div>
    {/if}
    {#key key}
      {#if needs.kind === "roll"}
        {const dice = $derived(`${needs.count}d${needs.lowest === 1 ? needs.highest : "F"}`)}
        <form class="stack" onsubmit={(event) => submitFaces(event, needs.count, needs.highest)}>
          <label>
            <span>Roll <strong class="accent">{dice}</strong> and type {count(needs.count, "face")}</span>
            <input class="faces" aria-label="Faces" bind:value={typed} {@attach focused} />
          </label>
          <Problem text={problem} />
          <div class="row">
            <Button keys="Ctrl+Enter" onclick={() => respond({ answer: "roll", rollTheRest: true })}>
              Roll the rest for me
            </Button>
            <span class="grow"></span>
            <Button kind="primary" type="submit">{typed.trim() ? "Use these" : "Roll this for me"}</Button>
          </div>
        </form>
      {:else if needs.kind === "choice"}
        <div class="options">
          {#each needs.options as { value, label, text }, place (place)}
            <button
              type="button"
              class="option row"
              onclick={() => respond({ answer: value })}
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
          <Button keys="A" onclick={() => respond({ answer: needs.options.map(({ value }) => value) })}>
            All of them
          </Button>
          <span class="grow"></span>
          <Button kind="primary" onclick={() => respond({ answer: ticked })} {@attach focused}>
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
  .faces {
    font-size: 26px;
    letter-spacing: 0.1em;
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
