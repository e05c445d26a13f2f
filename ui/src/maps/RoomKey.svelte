<!-- One room's entry in the key, to read. -->
<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import Package from "@lucide/svelte/icons/package";
  import Star from "@lucide/svelte/icons/star";
  import type { MapRoomView } from "../lib/bindings";
  import Prose from "../notes/Prose.svelte";
  import { title } from "./words";

  let { room }: { room: MapRoomView } = $props();
</script>

{#snippet words(text: string)}
  {#if text.includes("[[") || text.includes("](picture:")}<Prose {text} />{:else}<p>{text}</p>{/if}
{/snippet}

<section class="stack" aria-label="Room key">
  <div class="row wrap">
    <h2>{title(room)}</h2>
    {#if room.objective}<strong class="row accent" data-term="objective">
        <Star size={16} aria-label="Objective" />{room.objective}
      </strong>{/if}
    {#if room.monster}<strong class="row harm">
        <Bug size={16} aria-label="Monster" />{room.monster}
      </strong>{/if}
    {#if room.find}<span class="row">
        <Package size={16} aria-label="To be found" />{room.find.name}
      </span>{/if}
    {#if room.lost}<span class="tag harm">Broken away</span>{/if}
    {#if room.secret}<span class="tag">Secret</span>{/if}
    {#each room.exposure as hazard, at (at)}<span class="tag harm" data-term={room.exposure_terms[at]}>
        {hazard}
      </span>{/each}
  </div>
  {#if room.description}{@render words(room.description)}{/if}
  {#if room.pipes}<p class="small">
      <strong data-term="pipe">Pipes: {room.pipes}.</strong> <span class="dim">{room.pipes_text}</span>
    </p>{/if}
  {#if room.notes}<div class="dim">{@render words(room.notes)}</div>{/if}
</section>

<style>
  section {
    --picture-height: 48px;
  }
  section,
  .wrap {
    gap: 4px 6px;
  }
  .wrap > .row {
    gap: 3px;
  }
  section :global(.markdown > :last-child) {
    margin-bottom: 0;
  }
  p {
    white-space: pre-line;
  }
</style>
