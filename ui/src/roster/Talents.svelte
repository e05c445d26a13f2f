<!-- The key item, class features, and songs, abilities or upgrades, each explained. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { rowsOf } from "../gear/parts";
  import type { Sheet, TalentGroup } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { live, send } from "../lib/session.svelte";
  import { count } from "../lib/words";

  let { marine }: { marine: Sheet } = $props();
  const tables = live(() => ({ query: "tables" }));

  function unlearned({ table, talents }: TalentGroup): MenuItem[] {
    return rowsOf(tables.value, table)
      .filter((row) => !talents.some(({ key }) => key === row.key))
      .map(({ key, name, text }) => ({
        label: name,
        hint: text,
        act: () => send({ command: "marine.learn", marine: marine.id, table, talent: key }),
      }));
  }
</script>

<section class="stack" aria-label="Abilities">
  <h2 class="caption">
    {marine.class ?? "Class"}{marine.skulls ? ` · ${count(marine.skulls, "skull")}` : ""}
  </h2>
  {#if marine.key_item}
    <p>
      <strong>{marine.key_item.name}</strong> <span data-term="key-item" class="tag">Key item</span><br
      /><span class="dim">
        {marine.key_item.text}
      </span>
    </p>
  {:else}
    <p class="dim">Choose a class above to gain its key item and abilities.</p>
  {/if}
  {#each marine.features as { key, name, text } (key)}
    <p><strong>{name}</strong><br /><span class="dim">{text}</span></p>
  {/each}
  {#each marine.learned as group (group.table)}
    {const items = $derived(unlearned(group))}
    <div class="row">
      <h2 class="caption grow">{group.name}</h2>
      {#if items.length}<Menu kind="quiet" small icon={Plus} label="Learn from {group.name}" {items} />{/if}
    </div>
    {#each group.talents as { key, name, text } (key)}
      <div class="row talent">
        <p class="grow"><strong>{name}</strong><br /><span class="dim">{text}</span></p>
        <Button
          kind="quiet"
          small
          icon={X}
          label="Give up {name}"
          onclick={() => send({ command: "marine.forget", marine: marine.id, talent: key })}
        />
      </div>
    {/each}
  {/each}
  {#if marine.next_level.length}<p class="dim small">
      At the next level: {marine.next_level.join(" · ")}
    </p>{/if}
</section>

<style>
  section {
    gap: 8px;
  }
  .talent {
    align-items: start;
  }
</style>
