<!-- Ctrl+K. It lies over the screen, and closing it leaves the GM exactly where they were. -->
<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import { flushSync } from "svelte";
  import type { Findings } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shown } from "../lib/keys";
  import { modal } from "../lib/modal";
  import Problem from "../lib/Problem.svelte";
  import { ask } from "../lib/shell";
  import type { Action } from "./actions";
  import { choices, type Verb } from "./choices";
  import Preview from "./Preview.svelte";

  let { actions, onclose }: { actions: Action[]; onclose: () => void } = $props();
  const id = $props.id();
  let typed = $state("");
  let found = $state.raw<Findings>({ typed: "", dice: null, dice_problem: null, hits: [], entries: [] });
  let failure = $state<string>();
  let at = $state(0);
  let searching: Promise<void> | undefined;
  // Going elsewhere would take a dialog beneath away, with whatever was typed in it.
  const mayLeave = !document.querySelector("dialog[open]");
  const rows = $derived(
    choices(found, actions).map((row) => ({
      ...row,
      verbs: row.verbs.filter(({ leaves }) => mayLeave || !leaves),
    })),
  );
  const chosen = $derived(rows[at]);

  /** One search at a time, so that quick typing never queues them up. */
  async function catchUp() {
    try {
      while (found.typed !== typed) {
        found = await ask({ query: "find", typed });
        at = 0;
        failure = undefined;
      }
    } catch (error) {
      failure = String(error);
    }
  }

  function oninput(event: Event & { currentTarget: HTMLInputElement }) {
    typed = event.currentTarget.value;
    searching ??= catchUp().finally(() => (searching = undefined));
  }

  function perform(verb: Verb | undefined) {
    if (!verb) return;
    // Closed first, so that the screen's own controls can be reached again.
    flushSync(onclose);
    verb.act();
  }

  async function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: rows.length - 1 }[event.key];
    if (step !== undefined && rows.length) {
      event.preventDefault();
      at = (at + step) % rows.length;
    } else if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      // Enter in haste means what has been typed, not what is still listed.
      await searching;
      perform(chosen?.verbs[event.shiftKey ? 1 : 0]);
    }
  }

  $effect(() => {
    if (chosen) document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: "nearest" });
  });
</script>

<dialog
  aria-label="Find anything"
  oncancel={(event) => (event.preventDefault(), onclose())}
  onclick={(event) => event.target === event.currentTarget && onclose()}
  {@attach modal}
>
  <div class="row top">
    <Search size={20} class="accent" aria-hidden="true" />
    <input
      class="grow"
      role="combobox"
      aria-label="Find anything"
      aria-expanded="true"
      aria-controls={id}
      aria-activedescendant={chosen && `${id}-${at}`}
      placeholder="A rule, a table, a marine, a note, an action, or dice"
      {oninput}
      {onkeydown}
    />
    <kbd class="dim" aria-hidden="true">Esc</kbd>
  </div>
  <div class="panes">
    <div class="scroll list">
      <Problem text={failure ?? found.dice_problem ?? undefined} />
      <div {id} role="listbox" aria-label="Found">
        {#each rows as row, place (place)}
          <button
            type="button"
            role="option"
            id="{id}-{place}"
            tabindex="-1"
            class="pick row"
            aria-selected={place === at}
            aria-current={place === at}
            onmousedown={(event) => event.preventDefault()}
            onclick={() =>
              place === at || !(row.text || row.entry || row.target) ? perform(row.verbs[0]) : (at = place)}
          >
            <span class="grow clip">{row.title}</span>
            <span class="dim small clip source">{row.source}</span>
            {#if row.keys}<kbd class="dim" aria-hidden="true">{shown(row.keys)}</kbd>{/if}
          </button>
        {/each}
      </div>
      {#if !rows.length && !found.dice_problem}<p class="dim none">Nothing has those words.</p>{/if}
    </div>
    <section class="stack" aria-label="Preview">
      {#if chosen}
        <div class="stack scroll grow"><Preview choice={chosen} linked={mayLeave} onleave={onclose} /></div>
        <div class="row verbs">
          {#each chosen.verbs as verb, place (place)}
            <Button kind={place ? "plain" : "primary"} onclick={() => perform(verb)}>
              {verb.label} <kbd aria-hidden="true">{place ? "Shift+Enter" : "Enter"}</kbd>
            </Button>
          {/each}
        </div>
      {/if}
    </section>
  </div>
</dialog>

<style>
  dialog {
    width: min(900px, 100vw - 40px);
    margin-top: 9vh;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
  }
  dialog::backdrop {
    background: #0005;
  }
  .top {
    padding: 8px 16px;
    border-bottom: 1px solid var(--line);
  }
  input {
    border: 0;
    outline: none;
    background: none;
    font-size: 18px;
  }
  .panes {
    display: grid;
    grid-template: min(470px, 68vh) / 1fr 1fr;
  }
  .list {
    padding: 6px;
    border-right: 1px solid var(--line);
  }
  .pick {
    display: flex;
    padding-block: 5px;
  }
  .pick:hover {
    background: var(--raised);
  }
  .source {
    max-width: 45%;
  }
  .none,
  .list > :global(.problem) {
    padding: 6px 10px;
  }
  section {
    padding: 14px 16px;
  }
  .verbs kbd {
    margin-left: 4px;
  }
</style>
