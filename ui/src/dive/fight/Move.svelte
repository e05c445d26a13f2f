<!-- The move that is due: its words to read, and who it catches. -->
<script lang="ts">
  import type { DiveView, MoveView } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import { digit } from "../../lib/keys";
  import { toggled } from "../../lib/selection";
  import { shortNames } from "../../lib/words";
  import { fighters } from "./menus";

  interface Props {
    dive: DiveView;
    move: MoveView;
    /** The GM’s choice of victims, in place of the rules’. */
    marines: number[] | undefined;
  }

  let { dive, move, marines = $bindable() }: Props = $props();
  const squad = $derived(fighters(dive).map(({ sheet }) => sheet));
  const names = $derived(shortNames(squad.map(({ name }) => name)));
  const caught = $derived(marines ?? move.caught ?? []);

  function tick(id: number) {
    if (!move.caught) marines = caught.includes(id) ? undefined : [id];
    else marines = toggled(caught, id);
  }
</script>

<div class="stack move">
  {#if move.words}<p class="words">“{move.words}”</p>{/if}
  <p class="dim small">{move.when}. {move.does}</p>
  {#if move.has_victims}
    <div class="row wrap" role="group" aria-label="Who it catches">
      {#each squad as { id }, at (id)}
        <Button small keys={digit(at)} aria-pressed={caught.includes(id)} onclick={() => tick(id)}>
          {names[at]}
        </Button>
      {/each}
      {#if !move.caught && !marines}<span class="dim small">Pick one, or leave it to chance.</span>{/if}
    </div>
  {/if}
</div>

<style>
  .move,
  .wrap {
    gap: 4px;
  }
  .words {
    font-size: 16px;
    font-style: italic;
  }
</style>
