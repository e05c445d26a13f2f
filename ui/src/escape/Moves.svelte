<!-- What the player can do next. Space never makes a decision for them. -->
<script lang="ts">
  import type { EscapeMove, EscapeTable } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { digit, shortcut } from "../lib/keys";
  import { send } from "../lib/session.svelte";
  import { count, percent } from "../lib/words";
  import { choices, showStarted, start } from "./choices.svelte";
  import Hearts from "./Hearts.svelte";

  let { table }: { table: EscapeTable } = $props();
  const { id, game, odds } = $derived(table);
  const next = $derived(game.next);
  const lastChance = $derived(game.med_kit_helps && next.kind === "roll" && next.deadly);
  const kinds = $derived([...new Map(game.items.map((card) => [card.item, card])).values()]);
  const same = (a: EscapeMove, b: EscapeMove | null) => JSON.stringify(a) === JSON.stringify(b);

  function make(move: EscapeMove) {
    if (move.kind === "go") return send({ command: "escape.go", game: id, to: move.to });
    if (move.kind === "drop") return send({ command: "escape.drop", game: id, item: move.item });
    return send({ command: move.kind === "roll" ? "escape.roll" : "escape.med_kit", game: id });
  }
</script>

{#snippet option(move: EscapeMove, words: string, keys?: string, primary = false, aside = "")}
  {const win = $derived(odds?.moves.find((each) => same(move, each.move))?.win)}
  <Button kind={primary ? "primary" : "plain"} {keys} onclick={() => make(move)}>
    {words}
    {#if odds && odds.moves.length > 1 && win !== undefined}
      <span class="aside">{percent(win)}{same(move, odds.best) ? " best" : ""}</span>
    {:else if aside}
      <span class="aside">{aside}</span>
    {/if}
  </Button>
{/snippet}

<div class="moves" role="group" aria-label="Moves">
  <div class="row wrap hint small dim">
    {#if next.kind === "roll"}
      {#each next.results as row (row.faces)}
        <span class="result" title={row.text}>
          <strong>{row.faces}</strong>
          {row.name}
          {#if row.hearts}<Hearts value={row.hearts} size={10} />{/if}
        </span>
      {/each}
      {#if next.edge}<span class="tag accent" data-term="extra-die">{next.edge}</span>{/if}
      {#if next.deadly}<span class="tag harm">A wound now is death</span>{/if}
    {:else if next.kind === "make_room"}
      There is room for {game.slots} items. Choose one to leave behind{game.med_kit_helps
        ? ", or use a Med Kit"
        : ""}.
    {:else if next.kind === "go" && next.ways.length > 1}
      Choose a way. Each shows {odds ? "the chance of escaping" : "the areas left"} by the shortest route on from
      there.
    {/if}
  </div>
  <div class="row wrap buttons">
    {#if next.kind === "roll" && lastChance}
      {@render option({ kind: "roll" }, "Risk the roll", "1", false, `${next.dice}d6`)}
    {:else if next.kind === "roll"}
      {@render option({ kind: "roll" }, next.prompt, "Space", true, `${next.dice}d6`)}
    {:else if next.kind === "make_room"}
      {#each kinds as { item, name }, place (item)}
        {@render option({ kind: "drop", item }, `Drop ${name}`, digit(place))}
      {/each}
    {:else if next.kind === "go"}
      {#each next.ways as way, place (way.to)}
        {const move = $derived<EscapeMove>({ kind: "go", to: way.to })}
        {const onward = $derived(way.to === next.onward)}
        {const words = $derived(`${way.back ? "Back to " : onward ? "On to " : ""}${way.name}`)}
        <span class="way" {@attach shortcut(onward ? digit(place) : undefined, () => make(move))}>
          {@render option(
            move,
            words,
            onward ? "Space" : digit(place),
            onward,
            count(way.areas, "area") + (onward ? " left" : ""),
          )}
        </span>
      {/each}
    {:else}
      {#if table.can_play_again}
        <Button kind="primary" keys="A" onclick={async () => showStarted(await send(start(table.map)))}>
          Play again
        </Button>
      {:else}
        <Button kind="primary" keys="A" onclick={() => (choices.page = "setup")}>Choose another map</Button>
      {/if}
      <Button onclick={() => (choices.page = "record")}>See the record</Button>
    {/if}
    {#if game.med_kit_helps}
      {@render option({ kind: "med_kit" }, "Use a Med Kit", "M", lastChance)}
    {/if}
  </div>
</div>

<style>
  .moves {
    display: grid;
    gap: 7px;
    max-height: 160px;
    margin: -3px;
    padding: 9px 3px 3px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
  .hint {
    gap: 0 12px;
    min-height: 21px;
  }
  .result {
    display: inline-flex;
    gap: 4px;
    align-items: center;
  }
  .result strong {
    color: var(--text);
  }
  .buttons {
    gap: 6px;
  }
  .way {
    display: flex;
  }
  .aside {
    margin-left: 2px;
    font-size: var(--small);
    font-weight: 400;
  }
</style>
