<!-- The text being imported. Its margin says what became of each line, and a menu corrects that. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { onMount } from "svelte";
  import type { LineFate, LineMark, LineRole } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import type { Corrections } from "./corrections.svelte";

  interface Props {
    text: string;
    /** It can be corrected, but not typed in. */
    isFixed: boolean;
    /** A pack's lines are not read one by one. */
    isPack: boolean;
    fates: LineFate[];
    corrections: Corrections;
    oninput: (text: string) => void;
    /** Told when the caret comes to a line. */
    online: (line: number) => void;
  }

  let { text, isFixed, isPack, fates, corrections, oninput, online }: Props = $props();
  const LINE = 22;
  const EXAMPLE =
    "Paste a list or a table:\n\nd6 In the locker\n1-3 Dust\n4-5 2d4 flares\n6 A note: [[Songs]]";
  const ROLES: Record<LineRole, string> = {
    title: "Name",
    header: "Header",
    description: "About",
    row: "Row",
    more: "Joined",
    left_out: "Left out",
  };
  const MARKS: (Omit<MenuItem, "act"> & { mark: LineMark })[] = [
    { mark: "row", keys: "R", label: "A row of its own" },
    { mark: "join_row", keys: "J", label: "Part of the row above" },
    { mark: "title", keys: "N", label: "The name of the table below" },
    { mark: "header", keys: "H", label: "The columns’ header" },
    { mark: "drop", keys: "L", label: "Leave it out" },
    { mark: "split_table", keys: "S", label: "Start a new table here", heading: "" },
    { mark: "join_table", keys: "T", label: "Join this table to the one above" },
  ];

  let area = $state<HTMLTextAreaElement>();
  let top = $state(0);
  let height = $state(0);
  let first = $state(1);
  let last = $state(1);

  const byLine = $derived(new Map(fates.map((fate) => [fate.line, fate])));
  const doubtful = $derived(fates.filter(({ doubt }) => doubt).map(({ line }) => line));
  const lines = $derived(text ? text.split("\n") : []);
  // Only the lines in view are drawn, since there may be 100,000.
  const inView = $derived(
    Array.from({ length: Math.ceil(height / LINE) + 1 }, (_, at) => Math.floor(top / LINE) + at + 1).filter(
      (line) => line <= lines.length,
    ),
  );
  const chosen = $derived(
    Array.from({ length: last - first + 1 }, (_, at) => first + at).filter((line) => lines[line - 1]?.trim()),
  );
  const items = $derived.by(() => {
    const marked = corrections.markOf(first);
    const correct = (mark?: LineMark) => () => {
      corrections.mark(chosen, mark);
      area?.focus();
    };
    const items: MenuItem[] = MARKS.map(({ mark, ...item }) => ({
      ...item,
      checked: mark === marked,
      act: correct(mark),
    }));
    if (chosen.some((line) => corrections.markOf(line)))
      items.push({ label: "Take back the correction", keys: "B", heading: "", act: correct() });
    return items;
  });

  function findCaret() {
    if (!area || document.activeElement !== area) return;
    const { value, selectionStart, selectionEnd } = area;
    const lineAt = (offset: number) => value.slice(0, offset).split("\n").length;
    first = lineAt(selectionStart);
    last = lineAt(Math.max(selectionStart, selectionEnd - 1));
    online(first);
  }

  function goTo(line: number) {
    if (!area) return;
    const offset = lines.slice(0, line - 1).reduce((sum, words) => sum + words.length + 1, 0);
    area.setSelectionRange(offset, offset);
    area.focus();
    if (!inView.slice(1, -2).includes(line)) area.scrollTop = line * LINE - height / 2;
    area.scrollLeft = 0;
    findCaret();
  }

  /** Brings a line to the top, and leaves the caret where it is. */
  export function scrollTo(line: number) {
    if (area) area.scrollTop = (line - 4) * LINE;
  }

  // Each text starts at its first line.
  onMount(() => goTo(1));

  function typed({ currentTarget }: { currentTarget: HTMLTextAreaElement }) {
    // A word processor's own line breaks count as lines when the text is read.
    oninput(currentTarget.value.replace(/[\v\f\u2028\u2029]/g, "\n"));
    findCaret();
  }
</script>

<svelte:document onselectionchange={findCaret} />

<div class="source" style:--line-height="{LINE}px" bind:clientHeight={height}>
  <ol aria-label="Source" class="small">
    {#each inView as line (line)}
      {const fate = $derived(byLine.get(line))}
      <li
        class={[fate?.role, { doubtful: fate?.doubt, current: line >= first && line <= last }]}
        style:top="{(line - 1) * LINE - top + 4}px"
      >
        <button type="button" tabindex="-1" title={fate?.doubt} onclick={() => goTo(line)}>
          <span class="number">{line}</span>
          <span class="grow">{fate ? ROLES[fate.role] : ""}</span>
          {#if fate?.doubt}
            <TriangleAlert size={14} aria-label="Doubtful" />
          {:else if corrections.markOf(line)}
            <Pencil size={13} aria-label="Corrected" />
          {/if}
        </button>
      </li>
    {/each}
  </ol>
  <textarea
    bind:this={area}
    class={{ empty: !text }}
    aria-label="Text to import"
    spellcheck="false"
    placeholder={EXAMPLE}
    value={text}
    aria-readonly={isFixed}
    onbeforeinput={(event) => isFixed && event.preventDefault()}
    oninput={typed}
    onkeyup={findCaret}
    onclick={findCaret}
    onscroll={({ currentTarget }) => (top = currentTarget.scrollTop)}></textarea>
</div>
<div class="row">
  <Menu small keys="Ctrl+E" disabled={isPack || !chosen.length} {items}>
    Correct {last > first ? `lines ${first}–${last}` : `line ${first}`}
  </Menu>
  <span class="grow"></span>
  {#if doubtful.length}
    <Button
      small
      icon={TriangleAlert}
      keys="Ctrl+G"
      onclick={() => goTo(doubtful.find((line) => line > first) ?? doubtful[0] ?? first)}
    >
      Next to check ({doubtful.length})
    </Button>
  {/if}
</div>
<p class="unseen" role="status">{byLine.get(first)?.doubt}</p>

<style>
  .source {
    --margin: 122px;
    position: relative;
    flex: 1 1 0;
    border-radius: var(--radius);
    background: var(--ground);
  }
  ol {
    position: absolute;
    inset: 1px;
    overflow: hidden;
  }
  li {
    position: absolute;
    inset-inline: 0;
    height: var(--line-height);
    color: var(--dim);
  }
  .current {
    background: var(--raised);
  }
  .doubtful {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    color: var(--accent);
  }
  .doubtful.current {
    background: color-mix(in srgb, var(--accent) 28%, transparent);
  }
  .left_out .grow {
    font-style: italic;
  }
  .title .grow {
    font-weight: 600;
  }
  button {
    display: flex;
    gap: 6px;
    align-items: center;
    width: var(--margin);
    height: 100%;
    padding-right: 5px;
    white-space: nowrap;
  }
  .number {
    flex: none;
    min-width: 32px;
    text-align: right;
  }
  textarea {
    position: absolute;
    inset: 0 0 0 var(--margin);
    width: calc(100% - var(--margin));
    height: 100%;
    background: none;
    line-height: var(--line-height);
    white-space: pre;
    overflow-wrap: normal;
    resize: none;
    tab-size: 4;
  }
  .empty {
    --margin: 0px;
  }
</style>
