<!-- A weapon part by part, equipment from the list, or something that the GM makes up. -->
<script lang="ts">
  import type { Command, Grade, NewGear, Part, Pierces, Place, Shape } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { live } from "../lib/session.svelte";
  import { capitalized, wholeNumber } from "../lib/words";
  import { PARTS, partRows, rowsOf } from "./parts";

  let { to, onclose }: { to?: Place; onclose: () => void } = $props();
  const KINDS = { basic: "Weapon", ordinance: "Ordinance", equipment: "Equipment", own: "One-off" };
  const WALLS: Pierces[] = ["none", "thin", "thick", "armored"];
  const tables = live(() => ({ query: "tables" }));
  let kind = $state<string>("basic");
  let parts = $state<Partial<Record<Part, string>>>({});
  let equipment = $state("");
  let own = $state({ name: "", text: "", relic: false, armed: false, ordinance: false });
  let numbers = $state({
    damage: "1d6",
    range: "100",
    radius: "",
    shape: "" as Shape | "",
    pierces: "none" as Pierces,
  });
  const grade = $derived<Grade>(kind === "ordinance" ? "ordinance" : "basic");

  function oneOff(): NewGear {
    const gear = { kind: "one_off", name: own.name, text: own.text, relic: own.relic } as const;
    if (!own.armed) return gear;
    const word = numbers.range.trim().toLowerCase();
    const range = word === "melee" || word === "grapple" ? word : wholeNumber("A range in feet", word);
    const radius = wholeNumber("The blast radius", numbers.radius || "0");
    const grade = own.ordinance ? "ordinance" : "basic";
    return { ...gear, weapon: { ...numbers, grade, range, radius, shape: numbers.shape || null } };
  }

  function command(): Command {
    if (kind === "own") return { command: "item.add", to, gear: oneOff() };
    if (kind === "equipment") return { command: "item.add", to, gear: { kind, name: equipment || null } };
    return { command: "item.add", to, gear: { kind: "weapon", grade, parts } };
  }
</script>

<Dialog title="Add an item" width={560} {onclose}>
  <div class="row" role="group" aria-label="Kind of item">
    {#each Object.entries(KINDS) as [value, label] (value)}
      <Button aria-pressed={kind === value} onclick={() => ((kind = value), (parts = {}))}>{label}</Button>
    {/each}
  </div>
  <Form action="Add it" {command} ondone={onclose}>
    {#if kind === "own"}
      <label>Name <input bind:value={own.name} {@attach (input) => input.focus()} /></label>
      <label>Description <textarea rows="2" bind:value={own.text}></textarea></label>
      <div class="row ticks">
        <label class="row"><input type="checkbox" bind:checked={own.relic} /> A chapter relic</label>
        <label class="row"><input type="checkbox" bind:checked={own.armed} /> A weapon</label>
        {#if own.armed}<label class="row">
            <input type="checkbox" bind:checked={own.ordinance} /> Ordinance
          </label>{/if}
      </div>
      {#if own.armed}
        <div class="fields">
          <label>Damage <input bind:value={numbers.damage} /></label>
          <label>Range <input bind:value={numbers.range} placeholder="melee" /></label>
          <label>Blast, ft <input bind:value={numbers.radius} placeholder="0" /></label>
          <label>
            Shape
            <select bind:value={numbers.shape}>
              <option value="">None</option><option value="line">Line</option><option value="cone">
                Cone
              </option>
            </select>
          </label>
          <label>
            Pierces
            <select bind:value={numbers.pierces}>
              {#each WALLS as wall (wall)}<option value={wall}>{capitalized(wall)}</option>{/each}
            </select>
          </label>
        </div>
      {/if}
    {:else if kind === "equipment"}
      <label>
        Equipment
        <select bind:value={equipment}>
          <option value="">Roll it</option>
          {#each rowsOf(tables.value, "equipment") as { key, name } (key)}<option value={key}>
              {name}
            </option>{/each}
        </select>
      </label>
    {:else}
      {#key kind}
        <div class="fields">
          {#each PARTS as part (part)}
            <label>
              {capitalized(part)}
              <select onchange={(event) => (parts[part] = event.currentTarget.value || undefined)}>
                <option value="">Roll it</option>
                {#each partRows(tables.value, grade, part) as { key, name } (key)}<option value={key}>
                    {name}
                  </option>{/each}
              </select>
            </label>
          {/each}
        </div>
      {/key}
    {/if}
  </Form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
  .ticks {
    gap: 20px;
  }
</style>
