<!-- One room's entry in the key, to read. -->
<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import Package from "@lucide/svelte/icons/package";
  import Star from "@lucide/svelte/icons/star";
  import type { MapRoomView } from "../lib/bindings";
  import { title } from "./words";

  let { room }: { room: MapRoomView } = $props();
</script>

<section class="stack" aria-label="Room key">
  <div class="row wrap">
    <h2>{title(room)}</h2>
    {#if room.objective}<strong class="row accent">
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
    {#each room.exposure as hazard, at (at)}<span class="tag harm">{hazard}</span>{/each}
  </div>
  {#if room.description}<p>{room.description}</p>{/if}
  {#if room.pipes}<p class="small">
      <strong>Pipes: {room.pipes}.</strong> <span class="dim">{room.pipes_text}</span>
    </p>{/if}
  {#if room.notes}<p class="dim">{room.notes}</p>{/if}
</section>

<style>
  section,
  .wrap {
    gap: 4px 6px;
  }
  .wrap > .row {
    gap: 3px;
  }
  p {
    white-space: pre-line;
  }
</style>
