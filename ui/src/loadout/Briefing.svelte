<script lang="ts">
  import type { Loadout } from "../lib/bindings";
  import Field from "../lib/Field.svelte";

  let { loadout, rows }: { loadout: Loadout; rows: number } = $props();
</script>

<Field
  label="Briefing"
  {rows}
  placeholder="What the chapter wants from this hulk."
  value={loadout.briefing}
  save={(briefing) => ({ command: "dive.edit", briefing })}
/>
