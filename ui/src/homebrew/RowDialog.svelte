<!-- A row and its effects. After adding one it stays open, since a book has many. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { HomebrewView, BrewRow, BrewTable, EffectForm, Outcome, RowForm } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import Menu from "../lib/Menu.svelte";
  import Portrait from "../roster/Portrait.svelte";
  import EffectFields from "./EffectFields.svelte";

  interface Props {
    table: BrewTable;
    index: HomebrewView;
    row?: BrewRow;
    onclose: () => void;
    /** Makes it add one boss, never rolled and with a move to fill in. It is told the name. */
    onboss?: (name: string) => void;
  }

  let { table, index, row, onclose, onboss }: Props = $props();

  const started = ({ id, fields }: EffectForm) => ({
    form: id,
    values: Object.fromEntries(fields.map(({ path, start }) => [path, start ?? ""])),
  });
  const blank = (): RowForm => ({
    name: "",
    text: "",
    omen: "",
    rolls: "",
    never_rolled: Boolean(onboss),
    effects: table.forms.filter(({ id }) => id === table.needs || (onboss && id === "move")).map(started),
  });

  let form = $state(untrack(() => (row ? structuredClone(row.form) : blank())));
  let added = $state("");
  let nameField = $state<HTMLInputElement>();
  const offered = $derived(table.forms.filter(({ id }) => id !== table.needs));

  function labelOf(id: string): string | undefined {
    const own = row?.form.effects.findIndex((effect) => effect.form === id) ?? -1;
    return table.forms.find((each) => each.id === id)?.label ?? row?.labels[own];
  }

  function ondone({ lines }: Outcome) {
    if (!row) onboss?.(form.name);
    if (row || onboss) return onclose();
    added = lines[0]?.text ?? "";
    form = blank();
    nameField?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<Dialog title={row ? `Change a row of ${table.name}` : `Add to ${table.name}`} width={660} {onclose}>
  <Form
    action={row ? "Save" : "Add it"}
    command={() => ({ command: "homebrew.row", table: table.key, row: row?.key, form })}
    {ondone}
  >
    <div class="row">
      {#if row && table.key === "monsters"}<Portrait
          of={{ kind: "monster", id: row.key }}
          name={row.form.name}
        />{/if}
      <label class="grow">Name <input bind:this={nameField} bind:value={form.name} /></label>
    </div>
    <label>Description <textarea rows="3" bind:value={form.text} {onkeydown}></textarea></label>
    {#if table.authorship === "own"}
      <p class="dim small">
        Dice such as 2d6 are rolled with the row, and [[Another table]] rolls on that table.
      </p>
    {/if}
    {#if table.has_omens}<label>Omen <input bind:value={form.omen} /></label>{/if}
    {#each form.effects as effect, at (effect)}
      {const label = $derived(labelOf(effect.form))}
      <div class="panel stack" role="group" aria-label={label}>
        <div class="row">
          <strong class="grow">{label}</strong>
          {#if effect.form !== table.needs}
            <Button
              small
              kind="quiet"
              icon={X}
              label="Remove: {label}"
              onclick={() => form.effects.splice(at, 1)}
            />
          {/if}
        </div>
        <EffectFields
          fields={table.forms.find(({ id }) => id === effect.form)?.fields ?? []}
          bind:values={effect.values}
          {index}
        />
      </div>
    {/each}
    <div class="row">
      {#if offered.length}
        <Menu
          icon={Plus}
          items={offered.map((each) => ({ label: each.label, act: () => form.effects.push(started(each)) }))}
        >
          Effect
        </Menu>
      {/if}
      <span class="grow"></span>
      <label class="row">
        Comes up on <input
          class="rolls"
          bind:value={form.rolls}
          placeholder="a free number"
          disabled={form.never_rolled}
        />
      </label>
      <label class="row"><input type="checkbox" bind:checked={form.never_rolled} /> Never rolled</label>
    </div>
    {#snippet aside()}
      <span class="grow dim clip" role="status">{added}</span>
      {#if added}<Button onclick={onclose}>Done</Button>{/if}
    {/snippet}
  </Form>
</Dialog>

<style>
  .panel {
    gap: 4px;
    padding: 6px 8px 6px 12px;
  }
  .rolls {
    width: 124px;
    margin-right: 10px;
  }
</style>
