<!-- Hp, damage, healing, injuries and their treatment. -->
<script lang="ts">
  import { rowsOf } from "../gear/parts";
  import type { Command, Sheet } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Field from "../lib/Field.svelte";
  import { shortcut } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { under } from "../lib/menus";
  import Pips from "../lib/Pips.svelte";
  import Problem from "../lib/Problem.svelte";
  import { attempt, live, send } from "../lib/session.svelte";
  import { messageOf, wholeNumber } from "../lib/words";

  /** With `first`, the amount gets the focus in a dialog. */
  let { marine, first = false }: { marine: Sheet; first?: boolean } = $props();
  const tables = live(() => ({ query: "tables" }));
  const id = $derived(marine.id);
  let typed = $state("");
  let problem = $state<string>();
  let input = $state<HTMLInputElement>();

  /** An empty box means 1. */
  async function apply(command: (amount: number) => Command) {
    try {
      problem = (await attempt(command(wholeNumber("The amount", typed || "1")))).error;
      if (!problem) typed = "";
    } catch (error) {
      problem = messageOf(error);
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void apply((amount) => ({ command: "marine.hurt", marine: id, amount }));
  }

  const more = $derived<MenuItem[]>([
    { label: "Heal fully", act: () => send({ command: "marine.heal", marine: id }) },
    { label: "Treat all injuries and stat damage", act: () => send({ command: "marine.treat", marine: id }) },
    {
      heading: "Take the amount",
      label: "As damage that nothing stops",
      act: () => apply((amount) => ({ command: "marine.hurt", marine: id, amount, unstoppable: true })),
    },
    ...marine.stats.map(({ stat, name }) => ({
      label: `From ${name}`,
      act: () => apply((amount) => ({ command: "marine.drain", marine: id, stat, amount })),
    })),
  ]);
  const injuries = $derived<MenuItem[]>([
    { label: "Roll an injury", act: () => send({ command: "marine.injure", marine: id }) },
    ...under(
      "Or pick one",
      rowsOf(tables.value, "injury").map(({ key, name }) => ({
        label: name,
        harm: marine.injuries.some((injury) => injury.key === key),
        act: () => send({ command: "marine.injure", marine: id, injury: key }),
      })),
    ),
  ]);
</script>

<section class="panel stack" aria-label="Health">
  <div class="row wrap">
    <div data-term="hp" class="row hp">
      <Field label="Hp" value={marine.hp} save={(hp) => ({ command: "marine.edit", marine: id, hp })} />
      <span class="dim">/</span>
      <Field
        label="Maximum hp"
        value={marine.true_max_hp}
        save={(max_hp) => ({ command: "marine.edit", marine: id, max_hp })}
      />
    </div>
    <span data-term="hp" class="caption">Hp</span>
    <div class="grow">
      <Pips value={marine.hp} max={marine.max_hp} lost={marine.true_max_hp - marine.max_hp} size={14} />
    </div>
    {#if marine.status !== "dead" && marine.status !== "lost"}
      <form class="row" {onsubmit}>
        <input
          aria-label="Amount"
          data-first={first ? "" : undefined}
          placeholder="1"
          bind:value={typed}
          bind:this={input}
          {@attach shortcut("D", () => input?.focus())}
        />
        <Button kind="harm" type="submit">Damage</Button>
        <Button onclick={() => apply((amount) => ({ command: "marine.heal", marine: id, amount }))}>
          Heal
        </Button>
        <Menu data-term="injury" items={injuries}>Injure</Menu>
        <Menu label="More harm and healing" items={more} />
      </form>
    {/if}
  </div>
  <Problem text={problem} />
  {#if !marine.suited}<p class="dim">Without a hardsuit: no hp, and an injury roll for every hit.</p>{/if}
  {#each marine.injuries as { key, name, text, ignored } (key)}
    <div class="row injury">
      <p class="grow">
        <strong class="harm">{name}</strong>
        <span class="dim">{text}</span>
        {#if ignored}<span class="tag">Ignored for now</span>{/if}
      </p>
      <Button
        small
        aria-label="Treat {name}"
        onclick={() => send({ command: "marine.treat", marine: id, injury: key })}
      >
        Treat
      </Button>
    </div>
  {/each}
  {#if marine.fatal_faces.length && marine.status !== "dead"}
    <p class="harm small">An injury roll of {marine.fatal_faces.join(" or ")} would kill.</p>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    padding: 8px 10px;
  }
  .hp {
    flex: none;
    gap: 0;
    font-size: 24px;
    font-weight: 600;
  }
  form {
    flex: none;
    gap: 5px;
  }
  input {
    flex: none;
    width: 48px;
    text-align: center;
  }
  .injury {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
</style>
