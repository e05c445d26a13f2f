<!-- Escapes and deaths, and the games to go back to. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Button from "../lib/Button.svelte";
  import Empty from "../lib/Empty.svelte";
  import { live, send } from "../lib/session.svelte";
  import { count, day } from "../lib/words";
  import Art from "./Art.svelte";
  import { choices, show } from "./choices.svelte";

  const record = live(() => ({ query: "escape_record" }));
  const OUTCOMES = { playing: "Under way", escaped: "Escaped", died: "Died" };
</script>

<div class="stack">
  {#if record.value?.games.length}
    {const { escapes, deaths, maps, games } = $derived(record.value)}
    <section class="panel row totals" aria-label="Totals">
      <p class="row total"><Art of="escaped" size={48} />{count(escapes, "escape")}</p>
      <p class="row total"><Art of="died" size={48} />{count(deaths, "death")}</p>
      <ul class="grow">
        {#each maps as tally, place (place)}
          {const played = $derived(tally.escapes + tally.deaths)}
          <li class="small">
            <span class="clip">{tally.map_name}</span>
            <span class="bar"><span style:width="{(100 * tally.escapes) / played}%"></span></span>
            <span class="dim">{tally.escapes} of {played}</span>
          </li>
        {/each}
      </ul>
    </section>
    <table aria-label="Games">
      <tbody>
        {#each games as game (game.id)}
          <tr>
            <td class="tight"><Art of={game.archetype} size={28} /></td>
            <td class="tight">
              <span class={["tag", { accent: game.outcome === "escaped", harm: game.outcome === "died" }]}>
                {OUTCOMES[game.outcome]}
              </span>
            </td>
            <td class="words">{game.fate}</td>
            <td class="words dim small">{game.map_name}</td>
            <td class="tight dim small">{day(game.started)}</td>
            <td class="tight">
              <div class="row">
                <Button
                  small
                  kind={game.outcome === "playing" ? "plain" : "quiet"}
                  onclick={() => show(game.id)}
                >
                  {game.outcome === "playing" ? "Resume" : "Look"}
                </Button>
                <Button
                  small
                  kind="quiet"
                  icon={Trash}
                  label="Delete {game.name}’s game"
                  onclick={() => send({ command: "escape.delete", game: game.id })}
                />
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if record.value}
    <Empty icon={Trophy} title="Nobody has tried yet" text="Every escape and every death is kept here.">
      <Button kind="primary" keys="Space" onclick={() => (choices.page = "setup")}>Start a game</Button>
    </Empty>
  {/if}
</div>

<style>
  .totals {
    gap: 28px;
  }
  .total {
    flex: none;
    font-size: 21px;
    font-weight: 600;
  }
  li {
    display: grid;
    grid-template-columns: 2fr 3fr 72px;
    gap: 10px;
    align-items: center;
    text-align: right;
  }
  .bar {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
  }
  td {
    padding-inline: 6px;
    vertical-align: middle;
  }
  td .row {
    justify-content: end;
    width: 108px;
  }
  .tight {
    width: 1px;
    white-space: nowrap;
  }
  .words {
    overflow-wrap: anywhere;
  }
</style>
