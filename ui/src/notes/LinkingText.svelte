<!-- A text area that offers names once [[ is typed, and takes a picture that is pasted or dropped. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { HTMLTextareaAttributes } from "svelte/elements";
  import type { LinkSuggestion } from "../lib/bindings";
  import { takesFiles } from "../lib/dropping";
  import { takeIn, titleOf } from "../lib/pictures";
  import { ask } from "../lib/shell";

  interface Props extends HTMLTextareaAttributes {
    typed: string;
    ontyped?: () => void;
    /** Gets each key that the list of names has no use for. */
    onkey?: (event: KeyboardEvent) => void;
    onleave?: () => void;
  }

  let { typed = $bindable(), ontyped, onkey, onleave, ...rest }: Props = $props();
  let area = $state<HTMLTextAreaElement>();
  let copy = $state<HTMLElement>();
  let suggestions = $state.raw<LinkSuggestion[]>([]);
  let chosen = $state(0);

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
    const box = area.getBoundingClientRect();
    const fits = box.top + below + list.offsetHeight <= innerHeight;
    list.style.top = `${Math.max(0, box.top + (fits ? below : top - list.offsetHeight - 4))}px`;
    list.style.left = `${box.left + Math.min(caret.offsetLeft, area.clientWidth - list.offsetWidth)}px`;
  }

  function oninput() {
    ontyped?.();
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

  /** Puts a picture where the caret is. */
  export async function insert(file: File) {
    const picture = await takeIn(file, "page");
    if (!area || !picture) return;
    area.setRangeText(
      `![${titleOf(file)}](picture:${picture.key})\n`,
      area.selectionStart,
      area.selectionEnd,
      "end",
    );
    typed = area.value;
    area.focus();
    oninput();
  }

  function onkeydown(event: KeyboardEvent) {
    const suggestion = openLink() === undefined ? undefined : suggestions[chosen];
    const step = { ArrowDown: 1, ArrowUp: suggestions.length - 1 }[event.key];
    if (suggestion && step !== undefined) chosen = (chosen + step) % suggestions.length;
    else if (suggestion && ["Enter", "Tab"].includes(event.key)) complete(suggestion);
    else if (suggestion && event.key === "Escape") suggestions = [];
    else return onkey?.(event);
    event.preventDefault();
  }
</script>

<div class="stack text">
  <textarea
    {...rest}
    bind:this={area}
    bind:value={typed}
    {oninput}
    {onkeydown}
    onclick={suggest}
    onblur={() => ((suggestions = []), onleave?.())}
    {@attach takesFiles(insert)}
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
</div>

<style>
  .text {
    position: relative;
    flex: 1 0 auto;
  }
  textarea {
    flex: 1 0 auto;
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
  /* Fixed, so that a small dialog does not clip it. */
  .links {
    position: fixed;
    z-index: 1;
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
