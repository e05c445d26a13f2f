<!-- How large a picture is, as a map. The grid over it shows the choice. -->
<script lang="ts">
  import type { Backdrop, MapId } from "../lib/bindings";
  import Choice from "../lib/Choice.svelte";
  import Field from "../lib/Field.svelte";

  let { map, backdrop }: { map: MapId; backdrop: Backdrop } = $props();
  const scale = $derived({
    command: "map.scale",
    map,
    across: backdrop.across,
    feet: backdrop.feet,
  } as const);
</script>

<div class="row">
  <span>Scale:</span>
  <Field label="Squares across" value={backdrop.across} save={(across) => ({ ...scale, across })} />
  <span>squares across, each</span>
  <div class="feet">
    <Choice
      label="Feet in a square"
      value={backdrop.feet === 10 ? "10" : "5"}
      options={{ "5": "5 ft", "10": "10 ft" }}
      save={(feet) => ({ ...scale, feet: Number(feet) })}
    />
  </div>
  <span class="dim small grow">Set it before you mark rooms.</span>
</div>

<style>
  .feet {
    width: 80px;
  }
</style>
