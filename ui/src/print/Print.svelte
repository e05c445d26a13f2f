<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Printer from "@lucide/svelte/icons/printer";
  import type { Paper } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { arrowKeys } from "../lib/keys";
  import { go, place } from "../lib/place.svelte";
  import { print } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live, send, session } from "../lib/session.svelte";
  import { capitalized } from "../lib/words";
  import Pages from "./Pages.svelte";
  import { previewOf } from "./preview.svelte";

  const PAPERS: Paper[] = ["a4", "letter"];

  const printables = live(() => ({ query: "printables" }));
  const all = $derived(printables.value ?? []);
  const groups = $derived(
    all.map(({ group }) => group).filter((group, at, list) => list.indexOf(group) === at),
  );
  const chosen = $derived(all.find(({ title }) => title === place.records.print) ?? all[0]);
  /** The version picked for each printable, as JSON, since labels need not differ. */
  const picked = $state<Partial<Record<string, string>>>({});
  const version = $derived(
    chosen?.versions.find(({ printout }) => JSON.stringify(printout) === picked[chosen.title]) ??
      chosen?.versions[0],
  );
  const paper = $derived(session.frame?.preferences.paper ?? "a4");
  const preview = previewOf(() => version?.printout);
  const problem = $derived(version ? preview.problem : "The campaign has nothing of this kind yet.");
  const source = $derived(chosen?.screen);
  let printing = $state(false);

  async function make(view: boolean) {
    if (!version) return;
    printing = true;
    await print(version.printout, view);
    printing = false;
  }
</script>

<Screen title="Print" panes="212px 1fr">
  {#snippet actions()}
    <div class="row papers" role="group" aria-label="Paper size">
      {#each PAPERS as size (size)}
        <Button aria-pressed={size === paper} onclick={() => send({ command: "prefer", paper: size })}>
          {capitalized(size)}
        </Button>
      {/each}
    </div>
    <Button icon={Download} keys="S" disabled={printing || Boolean(problem)} onclick={() => make(false)}>
      Save as PDF…
    </Button>
    <Button
      kind="primary"
      icon={Printer}
      keys="P"
      disabled={printing || Boolean(problem)}
      onclick={() => make(true)}
    >
      Open to print
    </Button>
  {/snippet}
  <nav aria-label="Printouts" {@attach arrowKeys}>
    {#each groups as group (group)}
      <h2 class="caption list-title">{group}</h2>
      {#each all.filter((each) => each.group === group) as { title } (title)}
        <button
          type="button"
          class="pick clip"
          aria-current={title === chosen?.title}
          onclick={() => go("print", title)}
        >
          {title}
        </button>
      {/each}
    {/each}
  </nav>
  {#if chosen}
    <section class="stack" aria-label="Preview" aria-busy={preview.busy}>
      <div class="row about">
        <div class="grow">
          <h2>{chosen.title}</h2>
          <p class="dim small">{chosen.text}</p>
        </div>
        {#if chosen.versions.length > 1}
          <select
            aria-label="Which"
            value={JSON.stringify(version?.printout)}
            onchange={(event) => (picked[chosen.title] = event.currentTarget.value)}
          >
            {#each chosen.versions as { label, printout }, at (at)}
              <option value={JSON.stringify(printout)}>{label}</option>
            {/each}
          </select>
        {/if}
      </div>
      {#if problem}
        <Empty icon={Printer} title="Nothing to print yet" text={problem}>
          {#if source}
            <Button keys="G" onclick={() => go(source)}>Go to {capitalized(source)}</Button>
          {/if}
        </Empty>
      {:else if preview.value}
        <Pages preview={preview.value} stale={preview.busy} />
      {:else}
        <p class="dim waiting" role="status">Laying out the pages…</p>
      {/if}
    </section>
  {/if}
</Screen>

<style>
  .papers {
    gap: 2px;
    margin-right: 8px;
  }
  .about {
    align-items: start;
  }
  select {
    max-width: 45%;
  }
  .waiting {
    margin: auto;
  }
</style>
