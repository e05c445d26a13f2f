<!-- Hit points or charges. Past a number that can be counted at a glance, it becomes a bar. -->
<script lang="ts">
  interface Props {
    value: number;
    max: number;
    /** What is counted, for screen readers. */
    unit?: string;
    size?: number;
    /** Pips beyond the maximum, struck out. */
    lost?: number;
  }

  let { value, max, unit = "hp", size = 10, lost = 0 }: Props = $props();
</script>

<span class="pips" role="img" aria-label="{value} of {max} {unit}" style:--size="{size}px">
  {#if max + lost > 24}
    <span class="bar"><span style:width="{(100 * Math.min(value, max)) / (max + lost)}%"></span></span>
  {:else}
    {#each { length: max + lost }, place}
      <i class={{ full: place < value, lost: place >= max }}></i>
    {/each}
  {/if}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    gap: calc(var(--size) * 0.25);
    vertical-align: middle;
  }
  i,
  .bar {
    width: calc(var(--size) * 0.8);
    height: calc(var(--size) * 1.2);
    border: 1px solid var(--edge);
    border-radius: 2px;
    transform: skewX(-12deg);
  }
  .full,
  .bar span {
    border-color: var(--text);
    background: var(--text);
  }
  .lost {
    border-color: var(--harm);
    background: linear-gradient(to top right, transparent 44%, var(--harm) 44% 56%, transparent 56%);
  }
  .bar {
    display: flex;
    width: calc(var(--size) * 11);
  }
</style>
