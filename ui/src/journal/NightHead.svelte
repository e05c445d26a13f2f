<!-- A night's title, date and players, edited in place. -->
<script lang="ts">
  import type { NightView } from "../lib/bindings";
  import Field from "../lib/Field.svelte";
  import Menu from "../lib/Menu.svelte";
  import { send } from "../lib/session.svelte";
  import { names } from "./words";

  let { night }: { night: NightView } = $props();
  const edit = $derived({ command: "night.edit", night: night.id } as const);
  const remove = () => send({ command: "night.delete", night: night.id });
</script>

<div class="row title">
  <h2>Night {night.number}</h2>
  <div class="grow">
    <Field
      label="Title"
      placeholder="Add a title"
      value={night.title}
      save={(title) => ({ ...edit, title })}
    />
  </div>
  <Menu
    kind="quiet"
    label="More for this night"
    items={[{ label: "Delete the night", hint: "Its entries stay in the log", harm: true, act: remove }]}
  />
</div>
<div class="row">
  <div class="date"><Field label="Date" value={night.day} save={(date) => ({ ...edit, date })} /></div>
  <span class="dim">with</span>
  <div class="grow">
    <Field
      label="Who came"
      placeholder="Names, with commas between"
      value={night.came.join(", ")}
      save={(typed) => ({ ...edit, came: names(typed) })}
    />
  </div>
</div>

<style>
  .title,
  h2 {
    flex: none;
    font-size: 19px;
  }
  .date {
    width: 165px;
  }
</style>
