<!-- The encounter table with its chances as they stand, where the GM can overrule the last check. -->
<script lang="ts">
  import { APPEARANCES } from "../lib/appearances";
  import type { Appearance, DiveView, EncounterRuling } from "../lib/bindings";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { numbered, under } from "../lib/menus";
  import { send, session } from "../lib/session.svelte";
  import { wholePercent } from "../lib/words";
  import Overrule from "./Overrule.svelte";

  let { dive }: { dive: DiveView } = $props();
  const HOWS = Object.entries(APPEARANCES) as [Appearance, string][];
  const fresh = $derived(session.frame?.campaign?.encounter ?? false);
  const rule = (encounter: EncounterRuling) =>
    send({ command: fresh ? "revise.encounter" : "hulk.encounter", encounter });
  const picks = (what: string): MenuItem[] =>
    under(
      fresh ? "In place of the last check" : "Now, with no time passing",
      numbered(
        HOWS.map(([how, label]) => ({
          label,
          act: () => rule({ what, how }),
        })),
      ),
    );
  const span = (faces: number[]) => (faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : (faces[0] ?? "–"));
</script>

<section aria-label="Encounter check">
  <div class="row head">
    <h2 class="caption grow">
      <span data-term="encounter">Encounter check</span> · click an encounter to pick it
    </h2>
    <Overrule />
  </div>
  <div class="columns">
    {#each dive.encounters as rows, column (column)}
      <ul aria-label={column ? "How it appears" : "What it is"}>
        {#each rows as { key, name, faces, chance } (key)}
          <li class="row" style:--chance="{chance * 100}%">
            <span class="faces accent">{span(faces)}</span>
            <span class="grow clip">
              {#if column}<span data-term="how">{name}</span>{:else}<Menu
                  kind="quiet"
                  small
                  data-term="what"
                  items={picks(key)}
                >
                  {name}
                </Menu>{/if}
            </span>
            <span class="dim small">{wholePercent(chance)}</span>
          </li>
        {/each}
      </ul>
    {/each}
  </div>
  {#each dive.set_pieces as { roll, text }, at (at)}
    <p class="row piece" title={text}>
      <span class="faces accent">{roll}</span><span class="tag">Once, in its place</span><span
        class="grow clip dim"
      >
        {text}
      </span>
    </p>
  {/each}
</section>

<style>
  .head {
    gap: 5px;
    margin-bottom: 6px;
  }
  .columns {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 12px;
  }
  ul {
    display: grid;
    gap: 2px;
  }
  li {
    gap: 2px;
    padding: 0 8px 0 4px;
    border-radius: 4px;
    background: linear-gradient(to right, var(--line) var(--chance), var(--panel) var(--chance));
  }
  li :global(button.quiet[aria-haspopup]) {
    justify-content: start;
    width: 100%;
    height: 24px;
    padding: 0 4px;
    color: var(--text);
    font-size: 15px;
    font-weight: 400;
    outline-offset: -2px;
  }
  .piece {
    gap: 6px;
    margin: 4px 0 0 4px;
  }
  .faces {
    flex: none;
    width: 34px;
    font-weight: 600;
    text-align: center;
  }
</style>
