<!-- Pasted text, a file of tables or a pack: what was found, and where each part goes. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { BrewLine, Command, ImportPreview, ImportSource, Placement } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import Problem from "../lib/Problem.svelte";
  import { ask, call } from "../lib/shell";
  import Warnings from "../lib/Warnings.svelte";
  import { count } from "../lib/words";
  import ArrivalPane from "./ArrivalPane.svelte";

  interface Props {
    tables: BrewLine[];
    /** The table that the rows are meant for. */
    into?: BrewLine;
    /** After an import, gives a table that it changed. */
    onclose: (changed?: string) => void;
  }

  let { tables, into, onclose }: Props = $props();
  const EXTENSIONS = ["md", "markdown", "csv", "tsv", "txt", "json", "db", "toml"];
  const EXAMPLE =
    "Paste a list or a table:\n\nd6 In the locker\n1-3 Dust\n4-5 2d4 flares\n6 A note: [[Songs]]";
  let text = $state("");
  let file = $state<string>();
  let chosen = $state.raw<(Placement | null)[]>([]);
  let shown = $state(0);
  let preview = $state.raw<ImportPreview>();
  let problem = $state<string>();

  const source = $derived<ImportSource | undefined>(file ? { file } : text.trim() ? { text } : undefined);
  const placements = $derived<(Placement | null)[]>(
    into && !chosen[0] ? [{ as: "extend", target: into.key }, ...chosen.slice(1)] : chosen,
  );
  const arrivals = $derived(preview?.arrivals ?? []);
  const arrival = $derived(arrivals[shown]);
  const taken = $derived(arrivals.filter(({ placement }) => placement.as !== "skip").length);

  $effect(() => {
    const query = source && ({ query: "import_preview", source, placements } as const);
    let current = true;
    const show = (view?: ImportPreview, error?: string) => {
      if (!current) return;
      preview = view;
      if (view && shown >= view.arrivals.length) shown = 0;
      problem = error;
    };
    // Waits for a pause in the typing.
    const timer = setTimeout(
      () => (query ? ask(query).then(show, (error) => show(undefined, String(error))) : show()),
      120,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  async function chooseFile() {
    const path = await call("choose_file", { kind: "Tables and packs", extensions: EXTENSIONS });
    if (path) startOver(path);
  }

  function startOver(path?: string) {
    file = path;
    chosen = [];
    shown = 0;
  }

  function place(placement: Placement) {
    chosen = arrivals.map((_, at) => (at === shown ? placement : (chosen[at] ?? null)));
  }

  function command(): Command {
    if (!source) throw new Error("Paste some text, or open a file.");
    return { command: "homebrew.import", source, placements };
  }

  function ondone() {
    const [changed] = arrivals.flatMap(({ placement }) => ("target" in placement ? [placement.target] : []));
    onclose(changed);
  }
</script>

<Dialog
  title={into ? `Paste rows into ${into.name}` : "Import tables or a pack"}
  width={1040}
  onclose={() => onclose()}
>
  <Form
    action={preview?.is_pack ? "Import the pack" : taken > 1 ? `Import ${count(taken, "table")}` : "Import"}
    {command}
    {ondone}
  >
    <div class="halves">
      <div class="stack">
        {#if file}
          <div class="row">
            <strong class="grow clip" title={file}>{file.split(/[\\/]/).at(-1)}</strong>
            <Button small kind="quiet" onclick={() => startOver()}>Paste instead</Button>
          </div>
        {:else}
          <textarea
            aria-label="Text to import"
            spellcheck="false"
            placeholder={EXAMPLE}
            bind:value={text}
            oninput={() => text.trim() || startOver()}></textarea>
        {/if}
        {#if arrivals.length > 1}
          <nav class="scroll" aria-label="Found">
            <h3>{arrivals.length} found</h3>
            {#each arrivals as { name, die, warnings, placement, counterpart }, at (at)}
              <button type="button" class="pick" aria-current={at === shown} onclick={() => (shown = at)}>
                <span class={["grow clip", { skipped: placement.as === "skip" }]}>{name}</span>
                {#if warnings.length}<TriangleAlert size={15} class="accent" aria-label="Has warnings" />{/if}
                <span class="dim small">
                  {preview?.is_pack ? (counterpart && placement.as === "replace" ? "replaces" : "adds") : die}
                </span>
              </button>
            {/each}
          </nav>
        {/if}
      </div>
      <section class="stack" aria-label="Preview">
        {#if problem}
          <Problem text={problem} />
        {:else if arrival}
          {#key shown}
            <ArrivalPane
              {arrival}
              placement={placements[shown] ?? arrival.placement}
              tables={preview?.is_pack ? undefined : tables}
              onplace={place}
            />
          {/key}
        {:else}
          <p class="dim">
            Paste text, or open a Markdown, CSV, TSV, text or Foundry VTT file, or another GM’s pack. You will
            see what was found before anything changes.
          </p>
        {/if}
      </section>
    </div>
    <Warnings warnings={preview?.notes ?? []} />
    <Problem text={preview?.problem ?? undefined} />
    {#snippet aside()}
      <Button icon={FolderOpen} keys="Ctrl+O" onclick={chooseFile}>Open a file</Button>
      <span class="grow"></span>
    {/snippet}
  </Form>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: 2fr 3fr;
    gap: 18px;
    height: min(640px, 100vh - 270px);
  }
  textarea,
  nav {
    flex: 1 1 0;
    resize: none;
  }
  h3 {
    margin-bottom: 4px;
  }
  .pick {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 3px;
  }
  .skipped {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
