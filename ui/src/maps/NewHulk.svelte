<script lang="ts">
  import type { Command } from "../lib/bindings";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { go } from "../lib/place.svelte";

  let { rooms = $bindable(), onclose }: { rooms: number; onclose: () => void } = $props();
  let name = $state("");
  let seed = $state("");

  function command(): Command {
    const typed = seed.trim();
    if (!/^\d*$/.test(typed) || Number(typed) >= 2 ** 32) {
      throw new Error(`The seed must be a whole number from 0 to ${2 ** 32 - 1}, not “${typed}”.`);
    }
    return { command: "map.generate", name: name.trim() || null, rooms, seed: typed ? Number(typed) : null };
  }
</script>

<Dialog title="A new hulk" {onclose}>
  <Form action="Generate" {command} ondone={({ created }) => (onclose(), go("maps", created.maps?.[0]))}>
    <label>Name <input bind:value={name} placeholder="Leave it empty to roll one" /></label>
    <label>
      <span>Rooms: <strong>{rooms}</strong></span>
      <input type="range" aria-label="Rooms" min="6" max="30" bind:value={rooms} />
    </label>
    <label>
      Seed
      <input bind:value={seed} inputmode="numeric" placeholder="The same seed and size give the same hulk" />
    </label>
  </Form>
</Dialog>

<style>
  [type="range"] {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
  }
</style>
