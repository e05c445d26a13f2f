<script lang="ts">
  import Percent from "@lucide/svelte/icons/percent";
  import Printer from "@lucide/svelte/icons/printer";
  import type { Printout } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu from "../lib/Menu.svelte";
  import { place } from "../lib/place.svelte";
  import { printItems } from "../lib/print";
  import Screen from "../lib/Screen.svelte";
  import { live } from "../lib/session.svelte";
  import { choices, type Page } from "./choices.svelte";
  import Maps from "./Maps.svelte";
  import Play from "./Play.svelte";
  import Record from "./Record.svelte";
  import Rules from "./Rules.svelte";
  import Setup from "./Setup.svelte";

  const TABS: [Page, string, string][] = [
    ["game", "Game", "G"],
    ["maps", "Subways", "B"],
    ["record", "Record", "C"],
    ["rules", "Rules", "R"],
  ];
  const odds = $derived(choices.odds && choices.page === "game");
  const table = live(() => ({ query: "escape_game", game: Number(place.records.escape) || null, odds }));
  const rules = live(() => ({ query: "escape_rules" }));
  const subways = live(() => ({ query: "subways" }));
  const page = $derived(choices.page === "game" && table.value === null ? "setup" : choices.page);
  const chosen = $derived(
    subways.value?.maps.find(({ map }) => map === choices.map) ?? subways.value?.maps[0],
  );
  const map = $derived(chosen?.map ?? "easy");

  const printing = $derived.by(() => {
    const playing = page === "game" ? table.value : undefined;
    const printout: Printout = playing ? { print: "escape", game: playing.id } : { print: "escape", map };
    return [
      ...printItems(`With ${playing?.game.map_name ?? chosen?.name}`, printout),
      ...printItems("With all three lines", { print: "escape" }),
    ];
  });
</script>

<Screen title="ESCAPE!" panes={page === "maps" ? "clamp(180px, 13vw, 260px) 1fr" : "1fr"}>
  {#snippet heading()}
    <span class="title" aria-hidden="true">ESCAPE!</span>
    {#each TABS as [id, title, keys] (id)}
      <Button kind="quiet" {keys} aria-pressed={page === id} onclick={() => (choices.page = id)}>
        {title}
      </Button>
    {/each}
  {/snippet}
  {#snippet actions()}
    {#if page === "game" || page === "setup"}
      <Button
        icon={Percent}
        keys="O"
        aria-pressed={choices.odds}
        onclick={() => (choices.odds = !choices.odds)}
      >
        Odds
      </Button>
    {/if}
    <Button keys="N" aria-pressed={page === "setup"} onclick={() => (choices.page = "setup")}>
      New game
    </Button>
    <Menu icon={Printer} label="Print the game" keys="P" items={printing} />
  {/snippet}

  {#if rules.value && subways.value}
    {#if page === "game" && table.value}
      {#key table.value.id}<Play table={table.value} />{/key}
    {:else if page === "setup"}
      <Setup rules={rules.value} subways={subways.value} {map} />
    {:else if page === "maps"}
      <Maps subways={subways.value} {map} />
    {:else if page === "record"}
      <Record />
    {:else if page === "rules"}
      <Rules rules={rules.value} />
    {/if}
  {/if}
</Screen>

<style>
  .title {
    flex: none;
    margin-right: 6px;
    letter-spacing: 0.04em;
  }
  @media (max-width: 1300px) {
    .title,
    .title ~ :global(button kbd) {
      display: none;
    }
  }
</style>
