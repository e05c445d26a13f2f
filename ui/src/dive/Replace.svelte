<!-- Brings a fallen marine’s player back into the dive. -->
<script lang="ts">
  import type { Class, DiveView, Sheet } from "../lib/bindings";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { numbered, under } from "../lib/menus";
  import { live, send } from "../lib/session.svelte";
  import { classAndLevel } from "../lib/words";

  let { dive, fallen }: { dive: DiveView; fallen: Sheet } = $props();

  const classes = live(() => ({ query: "classes" }), { unhurried: true });
  const roster = live(() => ({ query: "roster" }), { unhurried: true });
  const spare = $derived(
    (roster.value ?? []).filter(
      ({ id, status }) => status === "active" && !dive.squad.some(({ sheet }) => sheet.id === id),
    ),
  );
  const replace = (choice: { with?: number; class?: Class }) => () =>
    send({ command: "dive.replace", marine: fallen.id, ...choice });
  const items = $derived<MenuItem[]>(
    numbered([
      ...under("Roll a new marine", [
        { label: "Any class", act: replace({}) },
        ...(classes.value ?? []).map(({ class: name }) => ({ label: name, act: replace({ class: name }) })),
      ]),
      ...under(
        "From the roster",
        spare.map((marine) => ({
          label: marine.name,
          hint: classAndLevel(marine),
          act: replace({ with: marine.id }),
        })),
      ),
    ]),
  );
</script>

<Menu small keys="Shift+R" aria-label="Replace {fallen.name}" {items}>Replace</Menu>
