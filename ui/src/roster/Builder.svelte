<!-- Makes a marine in the book's order. Each step is stored as it is taken. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import { rowsOf } from "../gear/parts";
  import type { Class, Outcome } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Field from "../lib/Field.svelte";
  import Form from "../lib/Form.svelte";
  import { digit, shortcut } from "../lib/keys";
  import { go } from "../lib/place.svelte";
  import { live, send } from "../lib/session.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const STEPS = ["Name", "Stats", "Background", "Class"];
  let step = $state(0);
  let name = $state("");
  let player = $state("");
  let id = $state(0);
  const sheet = live(() => ({ query: "sheet", marine: id }));
  const classes = live(() => ({ query: "classes" }));
  const tables = live(() => ({ query: "tables" }));
  const marine = $derived(sheet.value);
  const edit = $derived({ command: "marine.edit", marine: id } as const);
  const focused = (element: HTMLElement) => element.focus();

  function created({ created }: Outcome) {
    id = created.marines?.[0] ?? 0;
    step = 1;
    go("roster", id);
  }

  async function take(chosen?: Class) {
    if (await send({ command: "marine.class", marine: id, class: chosen })) onclose();
  }
</script>

<Dialog title={marine?.name ?? "A new marine"} width={640} {onclose}>
  <ol class="row">
    {#each STEPS as title, at (title)}
      <li class={["caption grow", { accent: at <= step }]} aria-current={at === step && "step"}>
        {at + 1}
        {title}
      </li>
    {/each}
  </ol>
  {#if step === 0}
    <Form
      action="Roll the stats"
      command={() => ({ command: "marine.create", name, player, background: "" })}
      ondone={created}
    >
      <label>Marine’s name <input bind:value={name} /></label>
      <label>Player <input bind:value={player} placeholder="Optional" /></label>
    </Form>
  {:else if marine && step === 1}
    <p class="dim">Rolled in order. Swap any two, or type over one.</p>
    <div class="row stats">
      {#each marine.stats as { stat, name, score }, at (stat)}
        {const after = $derived(marine.stats[at + 1])}
        <div data-term={stat} class="panel stat grow">
          <span class="caption">{name}</span>
          <Field label={name} value={score} save={(score) => ({ ...edit, [stat]: score })} />
        </div>
        {#if after}
          <Button
            icon={ArrowLeftRight}
            label="Swap {name} and {after.name}"
            onclick={() => send({ command: "marine.swap", marine: id, stats: [stat, after.stat] })}
          />
        {/if}
      {/each}
      <div data-term="hp" class="panel stat grow">
        <span class="caption">Hp</span>
        <Field label="Hp" value={marine.true_max_hp} save={(max_hp) => ({ ...edit, max_hp })} />
      </div>
    </div>
    <div class="row end">
      <Button kind="primary" onclick={() => step++} {@attach focused}>Next: background</Button>
    </div>
  {:else if marine && step === 2}
    <Field
      label="Background"
      placeholder="Type a background, pick one below, or roll"
      value={marine.background}
      save={(background) => ({ ...edit, background })}
    />
    <div class="row wrap backgrounds">
      {#each rowsOf(tables.value, "backgrounds") as { key, name } (key)}
        <Button
          small
          aria-pressed={name === marine.background}
          onclick={() => send({ ...edit, background: name })}
        >
          {name}
        </Button>
      {/each}
    </div>
    <div class="row end">
      <Button kind="quiet" onclick={() => step--}>Back</Button>
      <Button keys="R" onclick={() => send({ command: "marine.background", marine: id })}>Roll one</Button>
      <Button kind="primary" onclick={() => step++} {@attach focused}>Next: class</Button>
    </div>
  {:else if marine}
    <div class="classes">
      {#each classes.value ?? [] as option, at (option.class)}
        <button type="button" class="panel" onclick={() => take(option.class)} {@attach shortcut(digit(at))}>
          <span class="row">
            <strong class="grow">{option.class}</strong><kbd class="accent" aria-hidden="true">{at + 1}</kbd>
          </span>
          <span>{option.role}</span>
          <span class="dim small">
            {[option.key_item, ...(option.levels[0] ?? [])].map(({ name }) => name).join(" · ")}
          </span>
        </button>
      {/each}
    </div>
    <div class="row end">
      <Button kind="quiet" onclick={() => step--}>Back</Button>
      <Button keys="R" onclick={() => take()} {@attach focused}>Roll a class</Button>
    </div>
  {/if}
</Dialog>

<style>
  li {
    padding-top: 5px;
    border-top: 3px solid var(--line);
  }
  li.accent {
    border-color: var(--accent);
    color: var(--accent);
  }
  .stat {
    display: grid;
    justify-items: center;
    background: var(--ground);
    font-size: 30px;
    font-weight: 600;
  }
  .end {
    justify-content: end;
  }
  .backgrounds {
    gap: 5px;
  }
  .classes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .classes button {
    display: grid;
    gap: 3px;
    align-content: start;
    background: var(--raised);
  }
  .classes button:hover {
    border-color: var(--accent);
  }
</style>
