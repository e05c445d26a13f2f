<script lang="ts">
  import type { Line } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Lines from "../lib/Lines.svelte";
  import { arrowKeys } from "../lib/keys";
  import { go, place } from "../lib/place.svelte";
  import Problem from "../lib/Problem.svelte";
  import Screen from "../lib/Screen.svelte";
  import { attempt, live } from "../lib/session.svelte";
  import { messageOf, wholeNumber } from "../lib/words";
  import Rows from "./Rows.svelte";

  const tables = live(() => ({ query: "tables" }));
  const all = $derived(tables.value ?? []);
  const groups = $derived(
    all.map(({ group }) => group).filter((group, at, list) => list.indexOf(group) === at),
  );
  const table = $derived(all.find(({ name }) => name === place.records.tables) ?? all[0]);
  const key = $derived(table?.name ?? "");
  let search = $state("");
  let from = $state(0);
  let plus = $state("");
  let problem = $state<string>();
  $effect.pre(() => {
    if (!key) return;
    search = "";
    from = 0;
    plus = "";
    problem = undefined;
  });
  const rows = live(() => ({ query: "homebrew_table", table: key, search, from }));
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: "nearest" });
  let rolled = $state.raw<{ table: string; total: number; lines: Line[] }>();
  const result = $derived(rolled?.table === table?.name ? rolled : undefined);

  async function roll(name: string) {
    try {
      const { ok, error } = await attempt({
        command: "roll.table",
        table: name,
        plus: wholeNumber("The modifier", plus || "0"),
      });
      problem = error;
      if (ok) rolled = { table: name, total: ok.total ?? 0, lines: ok.lines };
    } catch (error) {
      problem = messageOf(error);
    }
  }

  const ORIGINS = { game: "", divemaster: "Divemaster’s own", gm: "Yours" };
</script>

<Screen title="Tables" panes="250px 1fr">
  {#snippet actions()}
    {#if table}
      <Problem text={problem} />
      <label class="row dim">
        Modifier <input
          class="plus"
          placeholder="+0"
          bind:value={plus}
          onkeydown={(event) => event.key === "Enter" && !event.repeat && roll(table.name)}
        />
      </label>
      <Button kind="primary" keys="R" onclick={() => roll(table.name)}>Roll {table.die}</Button>
    {/if}
  {/snippet}
  <nav aria-label="Tables" {@attach arrowKeys}>
    {#each groups as group (group)}
      <h2 class="caption list-title">{group}</h2>
      {#each all.filter((each) => each.group === group) as { name, title } (name)}
        <button
          type="button"
          class="pick clip"
          aria-current={name === table?.name}
          onclick={() => go("tables", name)}
          {@attach name === key && reveal}
        >
          {title}
        </button>
      {/each}
    {/each}
  </nav>
  {#if table}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <section class="stack" aria-label={table.title} tabindex="0">
      <div class="row">
        <h2 class="clip">{table.title}</h2>
        {#if table.origin !== "game"}<span class="tag">{ORIGINS[table.origin]}</span>{/if}
        <span class="grow"></span>
        <Button small kind="quiet" keys="E" onclick={() => go("homebrew", table.name)}>Change it</Button>
      </div>
      {#if table.text}<p class="dim">{table.text}</p>{/if}
      {#if result}<div class="panel result"><Lines lines={result.lines} /></div>{/if}
      {#if rows.value?.key === table.name}
        <Rows
          table={rows.value}
          bind:search
          bind:from
          total={result?.total}
          tag={({ origin }) => (origin === table.origin ? "" : ORIGINS[origin])}
        />
      {/if}
    </section>
  {/if}
</Screen>

<style>
  .pick {
    padding-block: 3px;
  }
  section {
    outline-offset: -2px;
  }
  .plus {
    width: 56px;
    text-align: center;
  }
  .result {
    position: sticky;
    top: -6px;
    border-color: var(--accent);
  }
</style>
