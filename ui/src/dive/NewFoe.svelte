<!-- A horde, a monster from the list, or an enemy that the GM makes up. -->
<script lang="ts">
  import type { Appearance, Command, DiveView, Foe, Traits } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { wholeNumber } from "../lib/words";
  import TraitFields from "./TraitFields.svelte";

  let { dive, onclose }: { dive: DiveView; onclose: () => void } = $props();
  const KINDS = [
    ["horde", "Horde"],
    ["monster", "Monster"],
    ["invented", "Invent one"],
  ] as const;
  let kind = $state<Foe["kind"]>("horde");
  let appearance = $state<Appearance>("omen");
  let typed = $state({ monster: "", number: "", name: "", hp: "8", damage: "1d6", hidden: false });
  let traits = $state<Partial<Traits>>({});

  function foe(): Foe {
    const { monster, name, hp, damage, hidden } = typed;
    const number = typed.number.trim() ? wholeNumber("The number", typed.number) : null;
    if (kind === "horde") return { kind };
    if (kind === "monster")
      return { kind, monster: monster || null, number, name: name.trim() || null, hidden };
    // The traits that are left out take the rules' defaults.
    return { kind, name, number, hp, damage: damage.trim() || null, hidden, traits: traits as Traits };
  }
  const command = (): Command => ({ command: "fight.start", foe: foe(), appearance });
</script>

<Dialog title={dive.fight ? "More enemies" : "Start a fight"} width={560} {onclose}>
  <div class="row" role="group" aria-label="Kind of enemy">
    {#each KINDS as [value, label] (value)}
      <Button aria-pressed={kind === value} onclick={() => (kind = value)}>{label}</Button>
    {/each}
    {#if dive.boss}
      {const { name, monster } = $derived(dive.boss)}
      <Button
        style="flex: 0 1 auto"
        onclick={() => ((kind = "monster"), Object.assign(typed, { name, monster, number: "" }))}
      >
        {name}
      </Button>
    {/if}
  </div>
  <Form
    action={dive.fight ? "They join the fight" : "Start the fight"}
    {command}
    ondone={onclose}
    submitFirst
  >
    {#if kind !== "horde"}
      <div class="fields">
        {#if kind === "monster"}
          <label class="wide">
            Monster
            <select bind:value={typed.monster}>
              <option value="">Roll it</option>
              {#each dive.monsters as { key, name } (key)}<option value={key}>{name}</option>{/each}
            </select>
          </label>
          <label class="wide">Name <input bind:value={typed.name} placeholder="None" /></label>
        {:else}
          <label class="wide">
            Name <input bind:value={typed.name} {@attach (input) => input.focus()} />
          </label>
          <label>Hp <input bind:value={typed.hp} /></label>
          <label>Damage <input bind:value={typed.damage} placeholder="None" /></label>
        {/if}
        <label>
          Number <input bind:value={typed.number} placeholder={kind === "monster" ? "Roll" : "1"} />
        </label>
      </div>
      {#if kind === "invented"}<TraitFields
          {traits}
          onchange={(changed) => Object.assign(traits, changed)}
        />{/if}
      <label class="row">
        <input type="checkbox" bind:checked={typed.hidden} /> Hidden from the squad for now
      </label>
    {/if}
    {#if !dive.fight}
      <label>
        How it starts <select bind:value={appearance}>
          <option value="omen">Evenly: everyone rolls initiative</option>
          <option value="ready">Ready for it</option>
          <option value="surprised">Surprised!</option>
        </select>
      </label>
    {/if}
  </Form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 8px;
  }
  .wide {
    grid-column: span 2;
  }
</style>
