<!-- The party as rows of fields. There is always a blank row to type the next runner in. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Button from "../lib/Button.svelte";
  import { isBlank, rowOf, type RunnerRow } from "./party";

  let { rows = $bindable() }: { rows: RunnerRow[] } = $props();
  let grid = $state<HTMLElement>();

  $effect.pre(() => {
    const last = rows.at(-1);
    if (!last || !isBlank(last)) rows.push(rowOf());
  });

  /** Enter goes to the next runner, and never starts the clock. */
  function onkeydown(event: KeyboardEvent, place: number) {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    grid?.querySelectorAll<HTMLElement>(".name")[place + 1]?.focus();
  }
</script>

<div class="grid" bind:this={grid}>
  <span data-term="runner" class="caption">Runner</span><span class="caption">Class</span><span
    class="caption"
  >
    Hp
  </span>
  <span></span>
  {#each rows as row, place (row)}
    {const shared = $derived({
      onkeydown: (event: KeyboardEvent) => onkeydown(event, place),
    })}
    <input
      class="name"
      aria-label="Runner {place + 1}"
      placeholder="Name"
      bind:value={row.name}
      {...shared}
    />
    <input aria-label="Class of runner {place + 1}" bind:value={row.class} {...shared} />
    <input aria-label="Hp of runner {place + 1}" inputmode="numeric" bind:value={row.hp} {...shared} />
    {#if place < rows.length - 1}
      <Button kind="quiet" icon={X} label="Remove runner {place + 1}" onclick={() => rows.splice(place, 1)} />
    {/if}
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: 3fr 2fr 64px 32px;
    gap: 6px;
  }
</style>
