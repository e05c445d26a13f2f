<!-- The fields of one effect, as the rules describe them. -->
<script lang="ts">
  import type { HomebrewView, EffectField, FilledEffect } from "../lib/bindings";
  import { capitalized } from "../lib/words";

  interface Props {
    fields: EffectField[];
    values: FilledEffect["values"];
    index: HomebrewView;
  }

  let { fields, values = $bindable(), index }: Props = $props();
  const ticks = $derived(fields.filter(({ input }) => input === "flag"));
  const shown = $derived(
    fields.filter(({ input, only }) => input !== "flag" && (!only || values[only[0]] === only[1])),
  );

  function options({ input, start }: EffectField): { key: string; name: string }[] | undefined {
    const none = start === null ? [{ key: "", name: "None" }] : [];
    if (input === "table") return [...none, ...index.tables];
    if (input === "monster") return [...none, ...index.monsters];
    if (typeof input === "string" || !("choice" in input)) return undefined;
    const named = input.choice.map((key) => ({ key, name: capitalized(key.replaceAll("_", " ")) }));
    return [...none, ...named];
  }
</script>

{#if fields.length}
  <div class="fields">
    {#each shown as field (field.path)}
      {const choices = $derived(options(field))}
      <label class={{ wide: field.path === "words" }}>
        <span class="dim small">{field.label}</span>
        {#if choices}
          <select bind:value={values[field.path]}>
            {#each choices as { key, name } (key)}<option value={key}>{name}</option>{/each}
          </select>
        {:else}
          <input
            bind:value={values[field.path]}
            placeholder={field.input === "range" ? "feet, or melee" : ""}
          />
        {/if}
      </label>
    {/each}
  </div>
{/if}
{#if ticks.length}
  <div class="row wrap ticks">
    {#each ticks as { path, label } (path)}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => Boolean(values[path]), (on) => (values[path] = on ? "true" : "")}
        />
        {label}
      </label>
    {/each}
  </div>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 4px 8px;
    margin: 0 4px 6px 0;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .ticks {
    gap: 4px 18px;
    margin-bottom: 4px;
  }
</style>
