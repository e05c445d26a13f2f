<!-- What the GM may call for at any time, in a fight or out of one. -->
<script lang="ts">
  import AddItem from "../gear/AddItem.svelte";
  import { rowsOf } from "../gear/parts";
  import type { Call, DiveView, EncounterDie, MapRoomView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { shortcut } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { numbered, under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import { live, send } from "../lib/session.svelte";
  import CallDialog from "./CallDialog.svelte";
  import { checkItems } from "./checks";
  import NewFoe from "./NewFoe.svelte";

  let { dive, room }: { dive: DiveView; room?: MapRoomView } = $props();
  const roster = live(() => ({ query: "roster" }), { unhurried: true });
  const tables = live(() => ({ query: "tables" }), { unhurried: true });
  let adding = $state<"foe" | "item" | "call">();

  const AGAIN_KEYS = ["I", "U", "Y"];
  const calls = $derived<MenuItem[]>([
    {
      heading: "",
      label: "Check, or suffer…",
      hint: "Damage, a condition or an injury for those who fail",
      keys: "Shift+C",
      act: () => (adding = "call"),
    },
    ...under(
      "Again",
      dive.calls.map(([label, call], at) => ({
        label,
        hint: who(call),
        keys: AGAIN_KEYS[at],
        act: () => send({ command: "squad.check_or", ...call }),
      })),
    ),
  ]);

  function who({ marines }: Call): string {
    const named = dive.squad.filter(({ sheet }) => marines?.includes(sheet.id));
    return marines ? named.map(({ sheet }) => sheet.name).join(", ") : "Everyone";
  }

  const hazards = $derived<MenuItem[]>(
    numbered(
      dive.hazards.map(({ hazard, name, text, on }) => ({
        label: name,
        hint: text,
        checked: on,
        act: () => send({ command: "hulk.hazard", hazard, on: !on }),
      })),
    ),
  );
  const pipes = $derived<MenuItem[]>([
    {
      label: room?.pipes_text ? `This room’s: ${room.pipes}` : "Roll its contents",
      keys: "R",
      act: () => send({ command: "hulk.pipe", room: room?.id }),
    },
    ...under(
      "Or pick",
      rowsOf(tables.value, "pipe-contents").map(({ key, name }) => ({
        label: name,
        act: () => send({ command: "hulk.pipe", contents: key, room: room?.id }),
      })),
    ),
  ]);
  const plus = (label: string, die: EncounterDie) => ({
    label,
    act: () => send({ command: "hulk.modifier", die, amount: 1 }),
  });
  const more = $derived<MenuItem[]>([
    { label: "An encounter check, with no time passing", act: () => send({ command: "hulk.encounter" }) },
    ...(dive.fight
      ? []
      : [
          {
            label: "A round passes",
            hint: "For fire, vacuum and radiation",
            act: () => send({ command: "hulk.round" }),
          },
        ]),
    { label: "The squad finds something…", act: () => (adding = "item") },
    ...(dive.to_bottle
      ? [{ label: "The Mosquito taps a pipe", act: () => send({ command: "squad.bottle" }) }]
      : []),
    ...under("Standing modifier", [plus("+1 to What it is", "what"), plus("+1 to How it appears", "how")]),
    ...under(
      "Monsters aboard",
      dive.monsters.map(({ key, name, aboard, friendly }) => ({
        label: friendly ? `${name} (friendly)` : name,
        checked: aboard,
        act: () => send({ command: "hulk.monster", monster: key, aboard: !aboard }),
      })),
    ),
    ...under("A late marine joins", [
      ...(roster.value ?? [])
        .filter(({ id, status }) => status === "active" && !dive.squad.some(({ sheet }) => sheet.id === id))
        .map(({ id, name }) => ({ label: name, act: () => send({ command: "dive.join", marine: id }) })),
      { label: "Make one on the roster…", act: () => go("roster") },
    ]),
  ]);
</script>

<Menu
  data-term="check"
  small
  keys="C"
  items={[...under("The whole squad checks", checkItems(dive.squad)), ...calls]}
>
  Check
</Menu>
<!-- The calls’ keys work without opening the menu. -->
{#each calls as { keys, act, label } (keys)}<span hidden {@attach shortcut(keys, act, label)}></span>{/each}
<Menu data-term="hazard" small keys="H" items={hazards}>Hazards</Menu>
<Menu data-term="pipe" small keys="B" items={under("A pipe bursts", pipes)}>Pipe</Menu>
<Button small keys="F" onclick={() => (adding = "foe")}>{dive.fight ? "Enemy" : "Fight"}</Button>
<Menu small keys="M" items={more}>More</Menu>

{#if adding === "call"}<CallDialog {dive} onclose={() => (adding = undefined)} />{/if}
{#if adding === "foe"}<NewFoe {dive} onclose={() => (adding = undefined)} />{/if}
{#if adding === "item"}<AddItem to="dropped" onclose={() => (adding = undefined)} />{/if}
