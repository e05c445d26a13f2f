<!-- Pasted text, a file of tables or a pack: the source, what was found, and where each part goes. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Arrival, BrewLine, Command, ImportPreview, ImportSource, Placement } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { arrowKeys } from "../lib/keys";
  import Problem from "../lib/Problem.svelte";
  import { ask, call } from "../lib/shell";
  import Warnings from "../lib/Warnings.svelte";
  import { count } from "../lib/words";
  import ArrivalPane from "./ArrivalPane.svelte";
  import { Corrections } from "./corrections.svelte";
  import SourcePane from "./SourcePane.svelte";

  interface Props {
    tables: BrewLine[];
    /** The table that the rows are meant for. */
    into?: BrewLine;
    /** After an import, gives a table that it changed. */
    onclose: (changed?: string) => void;
  }

  let { tables, into, onclose }: Props = $props();
  const EXTENSIONS = ["md", "markdown", "csv", "tsv", "txt", "json", "db", "toml"];
  let text = $state("");
  let file = $state.raw<{ path: string; name: string; edited: boolean }>();
  let corrections = $state.raw(new Corrections());
  let shown = $state(0);
  let line = $state(0);
  let preview = $state.raw<ImportPreview>();
  let problem = $state<string>();
  let sourcePane = $state<SourcePane>();

  const source = $derived.by((): ImportSource | undefined => {
    if (file) return file.edited ? { edited: { name: file.name, text } } : { file: file.path };
    return text.trim() ? { text } : undefined;
  });
  const choices = $derived({
    placements: (into ? [{ as: "extend", target: into.key }] : []) satisfies Placement[],
    corrections: corrections.all,
    destinations: corrections.destinations,
  });
  const arrivals = $derived(preview?.arrivals ?? []);
  const arrival = $derived(arrivals[shown]);
  const taken = $derived(arrivals.filter(({ placement }) => placement.as !== "skip").length);
  const fateOf = (line: number) => preview?.lines.find((fate) => fate.line === line);
  const current = $derived(fateOf(line));

  $effect(() => {
    const query = source && ({ query: "import_preview", source, ...choices } as const);
    let isLatest = true;
    const receive = (view?: ImportPreview, error?: string) => {
      if (!isLatest) return;
      preview = view;
      if (view && shown >= view.arrivals.length) shown = 0;
      problem = error;
    };
    // Waits for a pause in the typing.
    const timer = setTimeout(
      () => (query ? ask(query).then(receive, (error) => receive(undefined, String(error))) : receive()),
      120,
    );
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  });

  async function chooseFile() {
    const path = await call("choose_file", { kind: "Tables and packs", extensions: EXTENSIONS });
    if (!path) return;
    // If it cannot be read, the preview says why.
    const words = await ask({ query: "import_text", file: path }).catch(() => "");
    startOver();
    text = words;
    file = { path, name: path.split(/[\\/]/).at(-1) ?? "", edited: false };
  }

  function startOver() {
    file = undefined;
    text = "";
    corrections = new Corrections();
    preview = undefined;
    shown = 0;
  }

  function edit(typed: string) {
    corrections.follow(text, typed);
    text = typed;
    if (file) file = { ...file, edited: true };
  }

  function goToLine(next: number) {
    if (next !== line) shown = fateOf(next)?.table ?? shown;
    line = next;
  }

  function show(place: number) {
    shown = place;
    sourcePane?.scrollTo(arrivals[place]?.spot.line ?? 1);
  }

  function skipTheOthers() {
    for (const { spot } of arrivals.filter((one) => one !== arrival)) corrections.place(spot, { as: "skip" });
  }

  const nameOf = ({ name, placement }: Arrival) => (placement.as === "new" ? placement.name : name);

  function command(): Command {
    if (!source) throw new Error("Paste some text, or open a file.");
    return { command: "homebrew.import", source, ...choices };
  }

  function ondone() {
    const [changed] = arrivals.flatMap(({ placement }) => ("target" in placement ? [placement.target] : []));
    onclose(changed);
  }
</script>

<Dialog
  title={into ? `Paste rows into ${into.name}` : "Import tables or a pack"}
  width={1280}
  onclose={() => onclose()}
>
  <Form
    action={preview?.is_pack ? "Import the pack" : taken > 1 ? `Import ${count(taken, "table")}` : "Import"}
    {command}
    {ondone}
  >
    <div class="panes">
      <div class="stack source">
        {#key corrections}<SourcePane
            bind:this={sourcePane}
            text={preview?.outline ?? text}
            isFixed={Boolean(preview?.outline)}
            isPack={Boolean(preview?.is_pack)}
            fates={preview?.lines ?? []}
            {corrections}
            oninput={edit}
            online={goToLine}
          />{/key}
      </div>
      {#if arrivals.length > 1}
        <nav class="scroll" aria-label="Found" {@attach arrowKeys}>
          <h3>{arrivals.length} found</h3>
          {#each arrivals as one, at (at)}
            {const as = $derived(one.placement.as)}
            <button
              type="button"
              class="pick"
              title={nameOf(one)}
              tabindex={at === shown ? 0 : -1}
              aria-current={at === shown}
              onclick={() => show(at)}
              {@attach (pick) => void (at === shown && pick.scrollIntoView({ block: "nearest" }))}
            >
              <span class={["grow", { skipped: as === "skip" }]}>{nameOf(one)}</span>
              {#if one.warnings.length}<TriangleAlert
                  size={15}
                  class="accent"
                  aria-label="Has warnings"
                />{/if}
              {#if preview?.is_pack}
                <span class="dim small verb">
                  {one.counterpart && as === "replace" ? "replaces" : "adds"}
                </span>
              {/if}
            </button>
          {/each}
        </nav>
      {/if}
      <section class="stack" aria-label="Preview">
        {#if problem}
          <Problem text={problem} />
        {:else if arrival}
          {const spot = $derived(arrival.spot)}
          {#key shown}
            <ArrivalPane
              {arrival}
              placement={corrections.placement(spot) ?? arrival.placement}
              tables={preview?.is_pack ? undefined : tables}
              die={corrections.die(spot)}
              current={current?.table === shown ? (current.row ?? undefined) : undefined}
              onplace={(placement) => corrections.place(spot, placement)}
              ondie={(die) => corrections.setDie(spot, die)}
              oncolumns={(roles) => corrections.setColumns(spot, roles)}
            />
          {/key}
        {:else}
          <p class="dim">
            Paste a list, a table or a whole page. Or open a file: Markdown, CSV, text, an export from Foundry
            VTT or Roll20, or another GM’s pack.
          </p>
          <p class="dim">You will see what was found, and can correct it, before anything changes.</p>
        {/if}
        <Warnings warnings={preview?.notes ?? []} />
        <Problem text={preview?.problem ?? undefined} />
      </section>
    </div>
    {#snippet aside()}
      <Button icon={FolderOpen} keys="Ctrl+O" onclick={chooseFile}>Open a file</Button>
      {#if source}<Button kind="quiet" onclick={startOver}>Start over</Button>{/if}
      <span class="grow clip dim" title={file?.path}>
        {file?.name}{file?.edited ? " (the file itself is not changed)" : ""}
      </span>
      {#if taken > 2 && arrival?.placement.as !== "skip"}<Button onclick={skipTheOthers}>
          Skip all but this one
        </Button>{/if}
    {/snippet}
  </Form>
</Dialog>

<style>
  .panes {
    display: flex;
    gap: 16px;
    height: min(720px, 100vh - 190px);
  }
  .source {
    flex: 0 0 43%;
  }
  nav {
    flex: 0 0 170px;
  }
  section {
    flex: 1 1 0;
  }
  h3 {
    margin: 0 0 4px 10px;
  }
  .pick {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 3px;
  }
  .pick .grow {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .verb {
    flex: none;
  }
  .skipped {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
