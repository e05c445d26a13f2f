<!-- Hearts, full and lost. With `set`, clicking one sets how many are full. -->
<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";
  import { count } from "../lib/words";

  interface Props {
    value: number;
    max?: number;
    size?: number;
    set?: (hearts: number) => void;
  }

  let { value, max = value, size = 14, set }: Props = $props();
  const MOST_DRAWN = 6;
</script>

{#snippet heart(full: boolean)}
  <Heart {size} fill={full ? "currentColor" : "none"} class={full ? "accent" : "dim"} aria-hidden="true" />
{/snippet}

<span
  class="hearts"
  data-term="hearts"
  role={set ? "group" : "img"}
  aria-label="{value} of {count(max, 'heart')}"
>
  {#if max > MOST_DRAWN}
    {@render heart(value > 0)}<strong>{value}</strong>
  {:else}
    {#each { length: max }, place}
      {#if set}
        {const words = $derived(`Set to ${count(place + 1, "heart")}`)}
        <button type="button" aria-label={words} onclick={() => place + 1 !== value && set(place + 1)}>
          {@render heart(place < value)}
        </button>
      {:else}
        {@render heart(place < value)}
      {/if}
    {/each}
  {/if}
</span>

<style>
  .hearts,
  button {
    display: inline-flex;
    flex: none;
    gap: 2px;
    align-items: center;
  }
</style>
