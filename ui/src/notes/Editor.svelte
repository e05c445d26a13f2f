<!-- Writing Markdown. What is typed is kept as a draft, and becomes one undo step on leaving. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";
  import type { Command, LinkSuggestion } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Problem from "../lib/Problem.svelte";
  import { attempt, session } from "../lib/session.svelte";
  import { ask, post } from "../lib/shell";
  import { toast } from "../lib/toasts.svelte";

  interface Props {
    label: string;
    /** The id of the note or night. Mount a new editor for another. */
    record: number;
    text: string;
    draft: string | null;
    save: (record: number, text: string) => Command;
    ondone: () => void;
  }

  const props: Props = $props();
  // Read once: saving goes on after the screen, and its props, have gone.
  const { record, save } = untrack(() => ({ ...props }));
  const campaign = session.frame?.campaign?.id;
  let saved = $state(untrack(() => props.text));
  let typed = $state(untrack(() => props.draft ?? props.text));
  let problem = $state<string>();
  let area = $state<HTMLTextAreaElement>();
  let copy = $state<HTMLElement>();
  let suggestions = $state.raw<LinkSuggestion[]>([]);
  let chosen = $state(0);
  let drafted = untrack(() => props.draft !== null);
  let timer: number | undefined;
  let saving = Promise.resolve(true);
  const DRAFT_AFTER_MS = 400;

  // Undo, or the command line, has changed the stored text.
  $effect(() => {
    const stored = props.text;
    untrack(() => {
      if (typed === saved && stored !== typed.trimEnd()) typed = saved = stored;
    });
  });

  async function keepDraft(text: string | null) {
    drafted = text !== null;
    const { reply } = await post({ command: "draft", record, text });
    problem = "error" in reply ? reply.error : undefined;
  }

  async function leave() {
    if (!(await commit()) && problem) toast(problem, "error");
  }

  async function store(): Promise<boolean> {
    const text = typed;
    if (session.frame?.campaign?.id !== campaign) return false;
    if (text !== saved) {
      const { error } = await attempt(save(record, text));
      if (error) await keepDraft(text);
      problem = error && (problem ?? `${error} It is kept as a draft.`);
    } else if (drafted) await keepDraft(null);
    if (problem) return false;
    saved = text;
    drafted = false;
    return true;
  }

  function commit(): Promise<boolean> {
    clearTimeout(timer);
    return (saving = saving.then(store));
  }
  onDestroy(leave);

  async function done() {
    if (await commit()) props.ondone();
  }

  /** What has been typed of a link that is open at the caret. */
  const openLink = () => /\[\[([^[\]|\n]*)$/.exec(typed.slice(0, area?.selectionStart))?.[1];

  async function suggest() {
    const link = openLink();
    const found = link === undefined ? [] : await ask({ query: "links", typed: link });
    if (link !== openLink()) return;
    suggestions = found;
    chosen = 0;
  }

  /** Puts the list beside the caret, which is found in an unseen copy of the text before it. */
  function atCaret(list: HTMLElement) {
    if (!area || !copy || !suggestions.length) return;
    const caret = document.createElement("span");
    copy.style.width = `${area.clientWidth}px`;
    // eslint-disable-next-line svelte/no-dom-manipulating -- Svelte puts nothing in it
    copy.replaceChildren(area.value.slice(0, area.selectionStart), caret);
    caret.append("|");
    const top = caret.offsetTop - area.scrollTop;
    const below = top + caret.offsetHeight + 6;
    const fits = below + list.offsetHeight <= area.clientHeight;
    list.style.top = `${fits ? below : Math.max(0, top - list.offsetHeight - 4)}px`;
    list.style.left = `${Math.min(caret.offsetLeft, area.clientWidth - list.offsetWidth)}px`;
  }

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(() => keepDraft(typed), DRAFT_AFTER_MS);
    void tick().then(suggest);
  }

  function complete({ spelling }: LinkSuggestion) {
    const link = openLink();
    suggestions = [];
    if (!area || link === undefined) return;
    const caret = area.selectionStart;
    const rest = /^[^[\]\n]*\]\]/.exec(typed.slice(caret))?.[0] ?? "";
    area.setRangeText(`${spelling}]]`, caret - link.length, caret + rest.length, "end");
    typed = area.value;
    oninput();
  }

  function onkeydown(event: KeyboardEvent) {
    const suggestion = openLink() === undefined ? undefined : suggestions[chosen];
    const step = { ArrowDown: 1, ArrowUp: suggestions.length - 1 }[event.key];
    if (suggestion && step !== undefined) chosen = (chosen + step) % suggestions.length;
    else if (suggestion && ["Enter", "Tab"].includes(event.key)) complete(suggestion);
    else if (suggestion && event.key === "Escape") suggestions = [];
    else if (event.key === "Escape") void done();
    else return;
    event.preventDefault();
  }
</script>

<div class="stack editor">
  <textarea
    class="grow"
    aria-label={props.label}
    data-saved={saved}
    bind:this={area}
    bind:value={typed}
    {oninput}
    {onkeydown}
    onclick={suggest}
    onblur={() => ((suggestions = []), commit())}
    {@attach (element) => element.focus()}></textarea>
  <div class="copy" aria-hidden="true" bind:this={copy}></div>
  {#if suggestions.length}
    <div class="panel links" role="listbox" aria-label="Link to" {@attach atCaret}>
      {#each suggestions as suggestion, at (at)}
        <button
          type="button"
          role="option"
          tabindex="-1"
          class="pick row"
          aria-selected={at === chosen}
          aria-current={at === chosen}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => complete(suggestion)}
        >
          <span class="grow clip">{suggestion.name}</span>
          <span class="dim small">{suggestion.target.kind}</span>
        </button>
      {/each}
    </div>
  {/if}
  <Problem text={problem} />
  <div class="row">
    <p class="grow dim small">**bold** · ## heading · - list · [[ links to anything · 2d6 rolls</p>
    <Button kind="primary" keys="Ctrl+Enter" onclick={done}>Done</Button>
  </div>
</div>

<style>
  .editor {
    position: relative;
    flex: 1;
    min-height: 220px;
  }
  textarea,
  .copy {
    padding: 10px 12px;
    line-height: 1.6;
    resize: none;
  }
  .copy {
    position: absolute;
    height: 0;
    overflow: hidden;
    visibility: hidden;
    white-space: pre-wrap;
  }
  .links {
    position: absolute;
    width: 290px;
    padding: 4px;
    border-color: var(--edge);
    box-shadow: var(--shadow);
  }
  .pick {
    display: flex;
    padding-block: 3px;
  }
</style>
