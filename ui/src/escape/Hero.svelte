<!-- The character box: name, hearts and the four slots. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { EscapeTable } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Field from "../lib/Field.svelte";
  import { send } from "../lib/session.svelte";
  import Art from "./Art.svelte";
  import Hearts from "./Hearts.svelte";

  let { table }: { table: EscapeTable } = $props();
  const { id, game } = $derived(table);
  const playing = $derived(game.outcome === "playing");
</script>

<section class="panel hero" aria-label="Character">
  <div class="row">
    <Art of={game.archetype} size={56} />
    <div class="grow name">
      <Field
        label="Character’s name"
        value={game.name}
        save={(name) => ({ command: "escape.edit", game: id, name })}
      />
      <span class="hearts">
        <Hearts
          value={game.hearts}
          max={game.max_hearts}
          size={24}
          set={playing ? (hearts) => send({ command: "escape.edit", game: id, hearts }) : undefined}
        />
      </span>
    </div>
  </div>
  <p class="dim small">
    <strong data-term="archetype">{game.archetype_name}.</strong>
    <span data-term="extra-die">{game.archetype_text}</span>
  </p>
  <ul aria-label="Items">
    {#each { length: Math.max(game.slots, game.items.length) }, slot}
      {const card = $derived(game.items[slot])}
      <li
        class={["row", { empty: !card, used: card?.in_use }]}
        data-term="escape-items"
        data-tip={card && `${card.name}: ${card.text}`}
      >
        {#if card}
          <span class="art"><Art of={card.item} size={26} /></span>
          <span class="grow">
            <span class="clip">{card.name}</span>
            <span class="does dim small">{card.text}</span>
          </span>
          {#if card.in_use}<span class="unseen">In use</span>{/if}
          {#if playing}
            <Button
              small
              kind="quiet"
              icon={X}
              label="Drop the {card.name}"
              onclick={() => send({ command: "escape.drop", game: id, item: card.item })}
            />
          {/if}
        {:else}
          <span class="dim small">Empty slot</span>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .hero {
    display: grid;
    grid-template-rows: auto auto minmax(0, 1fr);
    gap: 6px;
    padding: 10px;
  }
  .name {
    font-size: 17px;
    font-weight: 600;
  }
  .hearts {
    display: flex;
    padding-left: 6px;
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 76px);
    gap: 4px;
    align-content: end;
  }
  li {
    padding: 0 2px 0 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    container-type: size;
  }
  .empty {
    justify-content: center;
    border-style: dashed;
    background: none;
  }
  .used {
    border-color: var(--accent);
    box-shadow: inset 3px 0 var(--accent);
  }
  .art {
    flex: none;
  }
  .clip {
    display: block;
  }
  .does {
    display: none;
    line-height: 1.15;
  }
  @container (min-height: 56px) {
    .does {
      display: block;
    }
  }
</style>
