<!-- The two fields that say how long a condition lasts. -->
<script lang="ts">
  import type { TypedLength } from "./lasts";

  let { length = $bindable() }: { length: TypedLength } = $props();
</script>

<label>
  Lasts for
  <select bind:value={length.unit}>
    <option value="rounds">Rounds</option>
    <option value="turns">Turns</option>
    <option value="fight">The fight</option>
    <option value="dive">The dive</option>
  </select>
</label>
<label>How many <input bind:value={length.count} disabled={["fight", "dive"].includes(length.unit)} /></label>
