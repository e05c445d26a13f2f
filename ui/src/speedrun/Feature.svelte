<!-- Something in a room, with its one action. A trap catches every living runner unless told otherwise. -->
<script lang="ts">
  import type { RunView, TowerFeature } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { send } from "../lib/session.svelte";
  import { count } from "../lib/words";

  let { run, feature, keys }: { run: RunView; feature: TowerFeature; keys?: string } = $props();
  const use = $derived({ command: "run.use", feature: feature.key } as const);
  const party = $derived(run.card.summary.runners);
  const living = $derived(party.flatMap(({ dead }, place) => (dead ? [] : [place])));
  const others = $derived(
    run.tower.rooms.flatMap((room) => room.creatures).filter(({ fate }) => fate !== "dead"),
  );
  let choosing = $state<{ runners: number[]; creatures: string[]; byNpc: boolean }>();

  const more = $derived.by<MenuItem[]>(() => {
    if (feature.spent) {
      return [{ label: "Mark as not done", act: () => send({ command: "run.reset", feature: feature.key }) }];
    }
    if (feature.kind !== "trap") return [];
    return feature.damage
      ? [
          {
            label: "Choose who is caught…",
            act: () => (choosing = { runners: [], creatures: [], byNpc: false }),
          },
        ]
      : [{ label: "An NPC sets it off", act: () => send({ ...use, by_npc: true }) }];
  });
</script>

<li class="row">
  <p class="grow">
    <strong>{feature.name}.</strong>
    <span class="dim small">
      {feature.text}
      {#if feature.damage}{feature.damage} damage.{/if}
      {#if feature.turns}It takes {count(feature.turns, "turn")}.{/if}
      {#if feature.suggestion}<em>Our suggestion:</em> {feature.suggestion}{/if}
    </span>
  </p>
  {#if feature.state}<span class="tag accent">{feature.state}</span>{/if}
  {#if more.length}<Menu small kind="quiet" label="More for {feature.name}" items={more} />{/if}
  {#if !feature.spent}
    <Button small {keys} onclick={() => send({ ...use, victims: { runners: living, creatures: [] } })}>
      {feature.action}
    </Button>
  {/if}
</li>

{#if choosing}
  {const chosen = $derived(choosing)}
  <Dialog title={feature.name} onclose={() => (choosing = undefined)}>
    <Form
      action={feature.action}
      command={() => ({
        ...use,
        victims: { runners: chosen.runners, creatures: chosen.creatures },
        by_npc: chosen.byNpc,
      })}
      ondone={() => (choosing = undefined)}
    >
      <fieldset>
        <legend>Who takes {feature.damage}?</legend>
        <div class="victims">
          {#each living as place (place)}
            <label class="row">
              <input type="checkbox" value={place} bind:group={choosing.runners} />
              <span class="clip">{party[place]?.name}</span>
            </label>
          {/each}
          {#each others as { key, name } (key)}
            <label class="row dim">
              <input type="checkbox" value={key} bind:group={choosing.creatures} />{name}
            </label>
          {/each}
        </div>
      </fieldset>
      <label class="row">
        <input type="checkbox" bind:checked={choosing.byNpc} />An NPC set it off, not a runner
      </label>
    </Form>
  </Dialog>
{/if}

<style>
  li {
    gap: 6px;
    min-height: 38px;
    padding: 5px 0;
    border-top: 1px solid var(--line);
  }
  p {
    line-height: 1.2;
  }
  .victims {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 14px;
    padding: 8px 0 10px;
    border-bottom: 1px solid var(--line);
  }
</style>
