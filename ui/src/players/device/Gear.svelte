<script lang="ts">
  import type { PublicItem } from "../../lib/bindings";

  let { title, items }: { title: string; items: PublicItem[] } = $props();
</script>

<section class="stack" aria-label={title}>
  <h2 class="caption">{title}</h2>
  {#each items as { code, name, damage, reach, text, charges }, at (at)}
    <div class="panel">
      <p class="row">
        {#if code}<span class="tag accent">{code}</span>{/if}
        <strong class="grow">{name}</strong>
        <strong class="accent figure">{damage ?? (charges && `${charges[0]} of ${charges[1]}`)}</strong>
      </p>
      {#if reach}<p>{reach}</p>{/if}
      <p class="dim">{text}</p>
    </div>
  {/each}
</section>

<style>
  .figure {
    flex: none;
    font-size: 19px;
  }
</style>
