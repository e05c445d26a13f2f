<!--
  Explains the game word that the pointer rests on, or that the keyboard has reached. Any element can
  name a glossary key in `data-term`, and add words of its own in `data-tip`. Elsewhere the glossary
  is asked about the words at the pointer. Nothing is asked for until a word is to be shown.
-->
<script lang="ts">
  import type { Term } from "../lib/bindings";
  import { isFocusByPointer } from "../lib/keys";
  import { ask } from "../lib/shell";
  import Meaning from "./Meaning.svelte";
  import { textAt } from "./textAt";

  const EXPLAINED = "[data-term], [data-tip]";
  const REST_MS = 550;
  const GAP = 8;
  const id = $props.id();
  let shown = $state.raw<{ word: HTMLElement | Range; term?: Term; tip?: string }>();
  /** It stays set after a click, so that a button which is in use does not keep explaining itself. */
  let pointed: HTMLElement | undefined;
  let wanted: HTMLElement | PointerEvent | undefined;
  let timer: number | undefined;

  function hide() {
    clearTimeout(timer);
    wanted = undefined;
    shown = undefined;
  }

  async function show(word: HTMLElement) {
    const { term: key, tip } = word.dataset;
    const [term] = key ? await ask({ query: "terms", keys: [key] }).catch(() => []) : [];
    if (wanted === word && word.isConnected && (term || tip)) shown = { word, term, tip };
  }

  async function showPointed(pointer: PointerEvent) {
    const text = textAt(pointer);
    if (!text) return;
    const { before, after, letter: word } = text;
    const term = await ask({ query: "term_at", before, after }).catch(() => null);
    if (wanted === pointer && term) shown = { word, term };
  }

  function explain(word: HTMLElement | undefined) {
    hide();
    wanted = word;
    if (word) timer = setTimeout(show, REST_MS, word);
  }

  /** A dialog may lie inside an explained element without being about it. */
  function nearest(target: EventTarget | null, others = "dialog"): HTMLElement | undefined {
    const found = target instanceof Element ? target.closest<HTMLElement>(`${EXPLAINED}, ${others}`) : null;
    return found?.matches(EXPLAINED) ? found : undefined;
  }

  function onpointermove(pointer: PointerEvent) {
    const { target, buttons } = pointer;
    // A control with a title has the system’s own tip.
    const word = nearest(target, "dialog, [title]");
    if (word && word === pointed) return;
    pointed = word;
    explain(buttons ? undefined : word);
    if (word || buttons) return;
    wanted = pointer;
    timer = setTimeout(showPointed, REST_MS, pointer);
  }

  /** Only Tab and the arrows go looking. A dialog that opens or closes moves the focus too. */
  let isLooking = false;
  function onkeydowncapture({ key }: KeyboardEvent) {
    isLooking = key === "Tab" || key === "Unidentified" || key.startsWith("Arrow");
    hide();
  }

  function onfocusin({ target }: FocusEvent) {
    if (isLooking && !isFocusByPointer()) explain(nearest(target));
  }

  /** As a popover, it lies above any dialog. */
  function place(tip: HTMLElement) {
    if (!shown) return;
    if ("showPopover" in tip) tip.showPopover();
    const word = shown.word.getBoundingClientRect();
    const { width, height } = tip.getBoundingClientRect();
    const fitsBelow = word.bottom + height + 2 * GAP <= innerHeight;
    tip.style.left = `${Math.max(GAP, Math.min(word.left, innerWidth - width - GAP))}px`;
    tip.style.top = `${fitsBelow ? word.bottom + GAP : Math.max(GAP, word.top - height - GAP)}px`;
    const focused = document.activeElement;
    if (shown.word instanceof Range || !focused || !shown.word.contains(focused)) return;
    if (focused.hasAttribute("aria-describedby")) return;
    focused.setAttribute("aria-describedby", id);
    return () => focused.removeAttribute("aria-describedby");
  }
</script>

<svelte:document
  {onpointermove}
  {onkeydowncapture}
  {onfocusin}
  onpointerdowncapture={hide}
  onscrollcapture={() => shown && hide()}
/>
<svelte:body onpointerleave={hide} />

{#if shown}
  {#key shown}
    <div {id} class="stack" role="tooltip" popover="manual" {@attach place}>
      {#if shown.term}<Meaning term={shown.term} />{/if}
      {#if shown.tip}<p class={{ accent: shown.term }}>{shown.tip}</p>{/if}
    </div>
  {/key}
{/if}

<style>
  div {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 1;
    gap: 4px;
    width: max-content;
    max-width: 340px;
    margin: 0;
    padding: 8px 12px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
    pointer-events: none;
  }
</style>
