<!-- Log lines as a tree: each with its dice, and its consequences beneath it. -->
<script lang="ts">
  import type { Line } from "./bindings";
  import Die from "./Die.svelte";
  import { follow } from "./follow";
  import Lines from "./Lines.svelte";
  import { pieces } from "./links";
  import type { Rolled } from "./revising.svelte";
  import Total from "./Total.svelte";

  interface Props {
    lines: Line[];
    /** Makes the dice into buttons. */
    ondie?: (die: Rolled) => void;
    /** Fold any line that has more than this many beneath it. */
    fold?: number;
  }

  let { lines, ondie, fold = Infinity }: Props = $props();
  let unfolded = $state<number[]>([]);
  const MOST_DICE = 60;
  const size = (line: Line): number => line.children.reduce((sum, child) => sum + 1 + size(child), 0);
</script>

<ul>
  {#each lines as line, place (place)}
    <li>
      <p class="line {line.kind}">
        {#if line.kind === "secret"}<span class="tag">Secret</span>{/if}
        {#if line.links}
          {#each pieces(line.text, line.links) as piece, at (at)}{#if typeof piece === "string"}{piece}{:else}<button
                type="button"
                class="link"
                onclick={() => follow(piece.target)}
              >
                {piece.text}
              </button>{/if}{/each}
        {:else}{line.text}{/if}
        {#each line.totals ?? [] as called, at (at)}
          {#if ondie}<button
              type="button"
              class="die"
              aria-label="Change this {called.total}"
              onclick={() => ondie(called)}
            >
              <Total {called} />
            </button>
          {:else}<span class="die"><Total {called} /></span>{/if}
        {/each}
        {#each line.dice.slice(0, MOST_DICE) as die, at (at)}
          {#if ondie}
            <button type="button" class="die" aria-label="Change this {die.face}" onclick={() => ondie(die)}>
              <Die {...die} />
            </button>
          {:else}
            <span class="die"><Die {...die} /></span>
          {/if}
        {/each}
        {#if line.dice.length > MOST_DICE}<span class="dim">
            and {line.dice.length - MOST_DICE} more
          </span>{/if}
      </p>
      {#if size(line) > fold && !unfolded.includes(place)}
        <button type="button" class="beneath dim small" onclick={() => unfolded.push(place)}>
          Show {size(line)} lines
        </button>
      {:else if line.children.length}
        <div class="beneath"><Lines lines={line.children} {ondie} /></div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 3px;
  }
  .die {
    display: inline-block;
    margin: 1px 3px 1px 0;
    border-radius: 4px;
  }
  button:hover {
    color: var(--text);
    filter: brightness(1.3);
  }
  .beneath {
    margin: 3px 0 0 2px;
    padding-left: 9px;
    border-left: 1px solid var(--line);
    font-size: var(--small);
  }
  .injury,
  .death {
    color: var(--harm);
  }
  .death,
  .kill,
  .milestone {
    font-weight: 600;
  }
  .milestone,
  .warning {
    color: var(--accent);
  }
  .story,
  .secret {
    padding-left: 8px;
    border-left: 3px solid var(--accent);
  }
  .secret {
    border-left: 3px dotted var(--dim);
  }
  .link {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .warning::before {
    content: "⚠︎ ";
  }
</style>
