<!-- A value edited in place. Enter or leaving saves it, as does a pause in a paragraph. Escape puts one line back. -->
<script lang="ts" module>
  /** Paragraphs that were refused, and why. Each waits here until its field is shown again. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read only as a field appears
  const refused = new Map<string, { typed: string; problem: string }>();
</script>

<script lang="ts" generics="T extends string | number">
  import { untrack } from "svelte";
  import type { Command } from "./bindings";
  import { afterPause } from "./pause";
  import Problem from "./Problem.svelte";
  import { attempt, session } from "./session.svelte";
  import { messageOf, wholeNumber } from "./words";

  interface Props {
    label: string;
    /** A number makes it a field for whole numbers. */
    value: T;
    save: (value: T extends number ? number : string) => Command;
    placeholder?: string;
    /** Makes it a text area of this many lines. */
    rows?: number;
  }

  let { label, value, save, placeholder, rows }: Props = $props();
  type Saved = T extends number ? number : string;
  const key = untrack(() => rows && JSON.stringify([session.frame?.campaign?.id, save("" as Saved)]));
  const waiting = key ? refused.get(key) : undefined;
  let typed = $state(waiting?.typed);
  let problem = $state(waiting?.problem);
  const saved = $derived(String(value));
  const numeric = $derived(typeof value === "number");
  let sending: string | undefined;
  let area = $state<HTMLElement>();

  async function commit(isStillTyping = false) {
    const text = typed;
    if (text === undefined || text === sending) return;
    sending = text;
    try {
      const wanted = (numeric ? wholeNumber(label, text) : text) as Saved;
      problem = text === saved ? undefined : (await attempt(save(wanted))).error;
    } catch (error) {
      problem = messageOf(error);
    }
    sending = undefined;
    if (key && problem) refused.set(key, { typed: text, problem });
    else if (key) refused.delete(key);
    // What is stored has its spacing tidied, which must not move the cursor.
    if (!problem && typed === text && !(isStillTyping && area === document.activeElement)) typed = undefined;
  }
  const saveSoon = afterPause(() => commit(true));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key === "Enter" && (!rows || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      void commit();
    } else if (event.key === "Escape") {
      if (typed !== undefined) event.preventDefault();
      // A paragraph is too much to lose to one key, so it is left to be saved.
      if (!rows) typed = problem = undefined;
      event.currentTarget.blur();
    }
  }

  const shared = $derived({
    "aria-label": label,
    "aria-invalid": Boolean(problem),
    "data-saved": saved,
    value: typed ?? saved,
    placeholder,
    oninput: (event: Event & { currentTarget: { value: string } }) => {
      typed = event.currentTarget.value;
      if (rows) saveSoon();
    },
    onblur: () => commit(),
    onkeydown,
  });
</script>

<div class={["field", { numeric }]}>
  {#if rows}
    <textarea bind:this={area} {rows} {...shared}></textarea>
  {:else if numeric}
    <input
      {...shared}
      inputmode="numeric"
      style:width="calc({Math.min(Math.max((typed ?? saved).length, 2), 6)}ch + 14px)"
      onfocus={(event) => event.currentTarget.select()}
    />
  {:else}
    <input {...shared} />
  {/if}
  {#if problem}<div class="bubble"><Problem text={problem} /></div>{/if}
</div>

<style>
  .field {
    position: relative;
  }
  .numeric {
    flex: none;
  }
  input,
  textarea {
    display: block;
    width: 100%;
    min-height: 0;
    padding: 2px 6px;
    border-color: transparent transparent var(--line);
    border-radius: 0;
    background: none;
    text-overflow: ellipsis;
  }
  textarea {
    padding: 6px 8px;
    border-color: var(--line);
    border-radius: var(--radius);
  }
  .numeric input {
    text-align: center;
    text-overflow: clip;
  }
  :is(input, textarea):is(:hover, :focus) {
    border-color: var(--edge);
    border-radius: var(--radius);
    background: var(--ground);
  }
  [aria-invalid="true"] {
    outline: 2px solid var(--harm);
  }
  .bubble {
    position: absolute;
    z-index: 5;
    top: calc(100% + 4px);
    width: max-content;
    max-width: 230px;
    padding: 5px 8px;
    border: 1px solid var(--harm);
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
