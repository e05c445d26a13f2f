<!-- A player picks their marine, and the device remembers. -->
<script lang="ts">
  import type { PlayersView } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import { classAndLevel } from "../../lib/words";
  import Face from "../stage/art/Face.svelte";
  import Sheet from "./Sheet.svelte";

  let { view }: { view: PlayersView } = $props();
  let picked = $state(localStorage.getItem("marine") ?? "");
  const sheet = $derived(view.sheets.find(({ marine }) => String(marine.id) === picked));

  $effect(() => localStorage.setItem("marine", picked));
</script>

{#if sheet}
  <Sheet {sheet} supplies={view.supplies} />
  <Button onclick={() => (picked = "")}>Pick another marine</Button>
{:else if view.sheets.length}
  <h1>Who are you playing?</h1>
  {#each view.sheets as { marine } (marine.id)}
    <button type="button" class="panel row" onclick={() => (picked = String(marine.id))}>
      <span class="face"><Face of={marine} /></span>
      <span><strong>{marine.name}</strong><br /><span class="dim">{classAndLevel(marine)}</span></span>
    </button>
  {/each}
{:else}
  <h1>Your marine</h1>
  <p class="dim">The GM is showing no sheets just now.</p>
{/if}

<style>
  button {
    gap: 14px;
  }
  .face {
    flex: none;
    font-size: 52px;
  }
</style>
