<!-- The GM's direct changes to one enemy or the horde. -->
<script lang="ts">
  import type { Command, EnemyView, HordeView, Marks, Target, Traits } from "../../lib/bindings";
  import Dialog from "../../lib/Dialog.svelte";
  import Field from "../../lib/Field.svelte";
  import Form from "../../lib/Form.svelte";
  import { send } from "../../lib/session.svelte";
  import { wholeNumber } from "../../lib/words";
  import TraitFields from "../TraitFields.svelte";

  let { target, foe, onclose }: { target: Target; foe: EnemyView | HordeView; onclose: () => void } =
    $props();
  let amount = $state("");
  const traits = (changed: Partial<Traits>): Command => ({
    command: "fight.mark",
    target,
    traits: { ...foe.traits, ...changed },
  });
  const marks = (changed: Partial<Marks>): Command => ({
    command: "fight.mark",
    target,
    marks: { ...foe.marks, ...changed },
  });
</script>

<Dialog title={"name" in foe ? foe.name : "The horde"} width={560} {onclose}>
  <div class="fields">
    {#if "name" in foe}
      {const edit = $derived({ command: "fight.edit_enemy", enemy: foe.id } as const)}
      <div class="wide">
        <span class="caption">Name</span><Field
          label="Name"
          value={foe.name}
          save={(name) => ({ ...edit, name })}
        />
      </div>
      <div>
        <span class="caption">Hp</span><Field label="Hp" value={foe.hp} save={(hp) => ({ ...edit, hp })} />
      </div>
      <div>
        <span class="caption">Attack</span><Field
          label="Attack"
          value={foe.damage ?? ""}
          save={(damage) => ({ ...edit, damage })}
        />
      </div>
    {/if}
    <div>
      <span class="caption">Armor</span><Field
        label="Armor"
        value={foe.traits.armor}
        save={(armor) => traits({ armor })}
      />
    </div>
    <div>
      <span class="caption">Saves on</span><Field
        label="Saves on"
        value={foe.traits.save}
        save={(save) => traits({ save })}
      />
    </div>
    <div>
      <span class="caption">Tags</span><Field
        label="Tags"
        value={foe.marks.tags}
        save={(tags) => marks({ tags })}
      />
    </div>
    <div>
      <span class="caption">Burning for</span>
      <Field
        label="Burning for"
        placeholder="No fire"
        value={foe.marks.burning ?? ""}
        save={(dice) => marks({ burning: dice.trim() || null })}
      />
    </div>
  </div>
  <TraitFields traits={foe.traits} onchange={(changed) => send(traits(changed))} />
  <div class="row ticks">
    <label class="row">
      <input
        type="checkbox"
        checked={foe.marks.knocked_down}
        onchange={() => send(marks({ knocked_down: !foe.marks.knocked_down }))}
      />
      Knocked down
    </label>
    <label class="row">
      <input
        type="checkbox"
        checked={foe.marks.blinded}
        onchange={() => send(marks({ blinded: !foe.marks.blinded }))}
      /> Blinded
    </label>
  </div>
  <Form
    action="Deal it"
    command={() => ({ command: "fight.hit", target, amount: wholeNumber("The damage", amount) })}
    ondone={onclose}
  >
    <label>Damage by hand, with nothing halved <input data-first bind:value={amount} /></label>
  </Form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 10px 14px;
  }
  .wide {
    grid-column: span 2;
  }
  .ticks {
    gap: 18px;
  }
</style>
