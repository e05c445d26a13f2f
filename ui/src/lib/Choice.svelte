<!-- A list whose choice is saved at once. If it is refused, the list goes back to what is stored. -->
<script lang="ts" generics="T extends string">
  import type { Command } from "./bindings";
  import { send } from "./session.svelte";

  interface Props {
    label: string;
    value: T;
    options: Record<T, string>;
    save: (value: T) => Command;
  }

  let { label, value, options, save }: Props = $props();

  async function onchange({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    if (!(await send(save(list.value as T)))) list.value = value;
  }
</script>

<select aria-label={label} {value} {onchange}>
  {#each Object.entries<string>(options) as [option, words] (option)}
    <option value={option}>{words}</option>
  {/each}
</select>

<style>
  select {
    width: 100%;
    min-height: 26px;
    padding-block: 1px;
    border-color: var(--line);
  }
</style>
