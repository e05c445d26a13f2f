<!-- A runner or a creature, to be chosen for what happens next. -->
<script lang="ts">
  import Pips from "../lib/Pips.svelte";

  interface Props {
    being: { name: string; hp: number | null; max_hp: number | null; damage: number };
    /** Such as "Dead" or "Fled". Empty for one who is still in play. */
    fate: string;
    chosen: boolean;
    onclick: (event: MouseEvent) => void;
  }

  let { being, fate, chosen, onclick }: Props = $props();
  const dead = $derived(fate === "Dead");
</script>

<button type="button" class="row" aria-pressed={chosen} title={being.name} {onclick}>
  <span class={["clip", { dim: fate, dead }]}>{being.name}</span>
  {#if fate}<span class={["state", dead ? "harm" : "accent"]}>{fate}</span>{/if}
  {#if dead}
    <!-- The dead need no hp. -->
  {:else if being.hp !== null && being.max_hp !== null}
    {#if being.max_hp <= 20}<span class="state">
        <Pips value={being.hp} max={being.max_hp} size={7} />
      </span>{/if}
    <span class={["state", being.damage ? "harm" : "dim"]}>{being.hp}/{being.max_hp}</span>
  {:else if being.damage}
    <span class="state harm">{being.damage} damage</span>
  {/if}
</button>

<style>
  button {
    gap: 6px;
    max-width: 100%;
    height: 28px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  button:hover {
    border-color: var(--edge);
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }
  .clip {
    max-width: 170px;
  }
  .dead {
    text-decoration: line-through;
  }
  .state {
    display: flex;
    flex: none;
    font-size: var(--small);
  }
</style>
