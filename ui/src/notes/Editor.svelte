<!-- Writing Markdown. What is typed is kept as a draft, and becomes one undo step on leaving. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Command } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Problem from "../lib/Problem.svelte";
  import { attempt, session } from "../lib/session.svelte";
  import { post } from "../lib/shell";
  import { toast } from "../lib/toasts.svelte";
  import AddPicture from "./AddPicture.svelte";
  import LinkingText from "./LinkingText.svelte";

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
  let writing = $state<LinkingText>();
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

  function ontyped() {
    clearTimeout(timer);
    timer = setTimeout(() => keepDraft(typed), DRAFT_AFTER_MS);
  }

  function onkey(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    void done();
  }
</script>

<div class="stack editor">
  <LinkingText
    bind:this={writing}
    aria-label={props.label}
    data-saved={saved}
    bind:typed
    {ontyped}
    {onkey}
    onleave={commit}
  />
  <Problem text={problem} />
  <div class="row">
    <p class="grow dim small">**bold** · ## heading · - list · [[ links to anything · 2d6 rolls</p>
    <AddPicture take={(file) => writing?.insert(file)} />
    <Button kind="primary" keys="Ctrl+Enter" onclick={done}>Done</Button>
  </div>
</div>

<style>
  .editor {
    flex: 1;
    min-height: 220px;
  }
</style>
