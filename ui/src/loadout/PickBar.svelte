<!-- The box that picks are typed into, and what the draft waits for. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import AddItem from "../gear/AddItem.svelte";
  import type { PickOrder } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { digit, shortcut } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { numbered, under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { live, send } from "../lib/session.svelte";
  import Briefing from "./Briefing.svelte";
  import type { Picking } from "./picking.svelte";
  import { isItem, type Ware } from "./wares";

  interface Props {
    picking: Picking;
    /** The squad's, as their slots are headed. */
    names: string[];
    focus: (ware: Ware) => void;
  }

  let { picking, names, focus }: Props = $props();
  const ORDERS: [PickOrder | null, string, string][] = [
    ["back_and_forth", "Back and forth", "Whoever picks last in a round starts the next."],
    ["round", "Round the table", "The same order in each round."],
    [null, "In any order", "Nobody waits for a turn."],
  ];
  const roster = live(() => ({ query: "roster" }));
  const { view, chosen, swapping, typed, matches } = $derived(picking);
  const { squad, stage } = $derived(view.loadout);
  const pick = $derived(names[squad.findIndex(({ id }) => id === view.pick)]);
  let box = $state<HTMLInputElement>();
  let open = $state<"item" | "briefing">();

  const prompt = $derived.by(() => {
    if (typed && !chosen) return "No such code or name.";
    if (swapping) return chosen ? "Enter swaps them." : `Swap ${swapping.code || "it"} for what?`;
    if (chosen && matches.length > 1)
      return `${matches.indexOf(chosen) + 1} of ${matches.length}. ↓ for the next.`;
    if (pick) return "";
    if (chosen) return "Now a marine, or their number.";
    if (!view.pickers.length) return "";
    if (view.order && stage === "preparing") return "Everyone has picked.";
    return picking.wares.some(isItem) ? "Click an item, then a marine." : "";
  });
  const orders = $derived(
    ORDERS.map(([order, label, hint]) => ({
      label,
      hint,
      checked: view.order === order,
      act: () => send({ command: "item.take_turns", order }),
    })),
  );
  const kits = $derived<MenuItem[]>(
    squad.flatMap(({ id, name }, at) => {
      const hint = view.pickers.find((picker) => picker.id === id)?.last_kit.join(", ");
      const act = () => send({ command: "item.last_kit", marine: id });
      return hint ? [{ label: name, hint, keys: digit(at), act }] : [];
    }),
  );
  const joiners = $derived<MenuItem[]>([
    ...(roster.value ?? [])
      .filter(({ id, status }) => status === "active" && !squad.some((marine) => marine.id === id))
      .map(({ id, name }) => ({ label: name, act: () => send({ command: "dive.join", marine: id }) })),
    { label: "Make one on the roster…", act: () => go("roster") },
  ]);

  function onkeydown(event: KeyboardEvent) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (/^\d$/.test(key)) {
      const to = key === "0" ? "armory" : squad[Number(key) - 1]?.id;
      if (to) picking.give(to);
    } else if (key === "=") picking.beginSwap();
    else if (key === "Enter") picking.confirm(focus);
    else if (key === "ArrowDown" || key === "ArrowUp") picking.skip(key === "ArrowUp" ? -1 : 1);
    else if (key !== "Escape") return;
    event.preventDefault();
    const leaves = key === "Escape" && !typed && !swapping;
    if (key === "Escape") picking.cancel();
    if (picking.typed || document.activeElement !== box) return;
    // Leaving the box ends its text's own history, so that Ctrl+Z takes back the pick.
    box?.blur();
    if (!leaves) box?.focus();
  }
</script>

<div class="row">
  <div class="keyed">
    <input
      aria-label="Code or name of an item"
      placeholder="Code or name"
      autocomplete="off"
      bind:this={box}
      bind:value={() => picking.typed, (text) => picking.type(text)}
      {onkeydown}
      {@attach shortcut("F", () => (box?.focus(), box?.select()), "Type an item’s code or name")}
    />
    <kbd class="dim" aria-hidden="true">F</kbd>
  </div>
  <p class="row grow" role="status">
    {#if prompt}
      <span class="dim small clip">{prompt}</span>
    {:else if pick}
      <strong class="accent row whose"><span class="clip">{pick}</span>’s pick</strong>
    {/if}
  </p>
  {#if pick}
    <Button small keys="N" title="Let this pick go by" onclick={() => send({ command: "item.pass_pick" })}>
      Pass
    </Button>
  {/if}
  {#if stage === "preparing"}
    <Menu small keys="T" items={numbered(orders)}>Turns</Menu>
  {/if}
  {#if kits.length}
    <Menu small keys="K" items={under("The nearest on offer to last dive’s kit", kits)}>Last kit</Menu>
  {/if}
  <Button small keys="B" onclick={() => (open = "briefing")}>Briefing</Button>
  <Button small keys="A" onclick={() => (open = "item")}>Add item</Button>
  <Menu
    small
    kind={squad.length ? "plain" : "primary"}
    icon={UserPlus}
    label="Add a marine to the squad"
    keys="M"
    items={joiners}
  />
</div>

{#if open === "item"}
  <AddItem onclose={() => (open = undefined)} />
{:else if open === "briefing"}
  <Dialog title="Briefing" width={640} onclose={() => (open = undefined)}>
    <Briefing loadout={view.loadout} rows={10} />
  </Dialog>
{/if}

<style>
  div.row {
    gap: 6px;
  }
  .keyed {
    flex: none;
    width: 160px;
    margin-right: 6px;
  }
  input {
    min-height: 0;
    height: 28px;
  }
  .keyed kbd {
    top: 4px;
  }
  .whose {
    gap: 0;
    font-size: 17px;
    white-space: nowrap;
  }
</style>
