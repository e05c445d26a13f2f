<!-- A marine's sheet. Every value is edited in place. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import type { Sheet, Status } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Field from "../lib/Field.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import { printItems } from "../lib/print";
  import { live, send } from "../lib/session.svelte";
  import { capitalized } from "../lib/words";
  import Career from "./Career.svelte";
  import Gear from "./Gear.svelte";
  import Health from "./Health.svelte";
  import Portrait from "./Portrait.svelte";
  import Talents from "./Talents.svelte";

  let { marine }: { marine: Sheet } = $props();
  const classes = live(() => ({ query: "classes" }));
  const id = $derived(marine.id);
  const edit = $derived({ command: "marine.edit", marine: id } as const);
  const STATUSES: [Status, string][] = [
    ["active", "Return to active duty"],
    ["retired", "Retire"],
    ["lost", "Mark as lost"],
    ["dead", "Declare dead"],
  ];
  const more = $derived<MenuItem[]>([
    { label: "In a hardsuit", checked: marine.suited, act: () => send({ ...edit, suited: !marine.suited }) },
    { label: "Roll a background", act: () => send({ command: "marine.background", marine: id }) },
    ...under(
      "",
      STATUSES.filter(([status]) => status !== marine.status).map(([status, label]) => ({
        label,
        act: () => send({ command: "marine.status", marine: id, status }),
      })),
    ),
    { label: "Delete", harm: true, act: () => send({ command: "marine.delete", marine: id }) },
  ]);
  const classItems = $derived<MenuItem[]>(
    (classes.value ?? []).map((option) => ({
      label: option.class,
      hint: option.role,
      checked: option.class === marine.class,
      act: () => send({ command: "marine.class", marine: id, class: option.class }),
    })),
  );
</script>

<article class="stack sheet" aria-label="{marine.name}’s sheet">
  <div class="row">
    <Portrait of={{ kind: "marine", id }} name={marine.name} size={48} />
    <div class="name grow">
      <Field label="Name" value={marine.name} save={(name) => ({ ...edit, name })} />
    </div>
    <Menu
      icon={Printer}
      label="Print"
      items={[
        ...printItems("This sheet", { print: "sheets", marines: [id] }),
        ...printItems("The squad’s sheets", { print: "sheets" }),
        ...printItems("A blank sheet", { print: "blank_sheet" }),
      ]}
    />
    <Menu label="More for {marine.name}" items={more} />
  </div>
  {#if marine.status !== "active"}
    <div class="row">
      <span class={["tag", { harm: marine.status !== "retired" }]}>{capitalized(marine.status)}</span>
      <div class="grow">
        <Field
          label="Fate"
          placeholder="Their fate"
          value={marine.fate}
          save={(fate) => ({ ...edit, fate })}
        />
      </div>
    </div>
  {/if}
  <div class="facts">
    <div>
      <span class="caption">Class</span><Menu data-term={marine.class} small items={classItems}>
        {marine.class ?? "Choose one"}
      </Menu>
    </div>
    <div>
      <span data-term="level" class="caption">
        Level{#if marine.levels_due}<span class="accent">&nbsp;· {marine.levels_due} due</span>{/if}
      </span>
      <div class="row">
        <Field
          label="Level"
          value={marine.level}
          save={(level) => ({ command: "marine.level", marine: id, level })}
        />
        <Button small keys="L" onclick={() => send({ command: "marine.level", marine: id })}>Level up</Button>
      </div>
    </div>
    <div>
      <span data-term="background" class="caption">Background</span>
      <Field label="Background" value={marine.background} save={(background) => ({ ...edit, background })} />
    </div>
    <div>
      <span class="caption">Player</span>
      <Field label="Player" value={marine.player} save={(player) => ({ ...edit, player })} />
    </div>
  </div>
  <div class="numbers">
    {#each marine.stats as { stat, name, score, now, fails } (stat)}
      <div data-term={stat} class="panel stat">
        <span class="caption">{name}</span>
        <Field label={name} value={score} save={(score) => ({ ...edit, [stat]: score })} />
        {#if fails || now !== score}
          <span class="harm small" title={fails}>{fails ? "Checks fail" : `Now ${now}`}</span>
        {/if}
      </div>
    {/each}
    {#each ["armor", "renown", "kills"] as const as number (number)}
      <div data-term={number === "kills" ? undefined : number} class="panel stat minor">
        <span class="caption">{number}</span>
        <Field
          label={capitalized(number)}
          value={marine[number]}
          save={(value) => ({ ...edit, [number]: value })}
        />
      </div>
    {/each}
  </div>
  <Health {marine} />
  <div class="columns">
    <Talents {marine} />
    <Gear {marine} />
  </div>
  <Career marine={id} />
  <h2 class="caption">Notes</h2>
  <Field label="Notes" rows={4} value={marine.notes} save={(notes) => ({ ...edit, notes })} />
</article>

<style>
  .sheet {
    max-width: 1100px;
  }
  .name {
    font-size: 24px;
    font-weight: 600;
  }
  .facts {
    display: grid;
    grid-template-columns: auto auto 1.5fr 1fr;
    gap: 16px;
  }
  .caption {
    white-space: nowrap;
  }
  .facts > div {
    display: grid;
    gap: 2px;
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(3, 1.25fr) repeat(3, 1fr);
    gap: 8px;
  }
  .stat {
    display: grid;
    justify-items: center;
    align-content: start;
    padding: 8px 4px 6px;
    font-size: 26px;
    font-weight: 600;
    line-height: 1.2;
  }
  .minor {
    background: none;
    font-weight: 400;
  }
  .stat .small {
    font-weight: 400;
  }
  .columns {
    display: grid;
    grid-template-columns: 1.15fr 1fr;
    gap: 18px;
    margin-top: 4px;
  }
</style>
