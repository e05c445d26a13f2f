<!-- A fight’s next action. Space always does what comes next, and anything else is one click away. -->
<script lang="ts">
  import type { DiveView, FightView } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import { shortcut } from "../../lib/keys";
  import Menu from "../../lib/Menu.svelte";
  import { under } from "../../lib/menus";
  import { send } from "../../lib/session.svelte";
  import { shortNames } from "../../lib/words";
  import ActionBar from "../ActionBar.svelte";
  import Attack from "./Attack.svelte";
  import { losers, victims } from "./menus";
  import Move from "./Move.svelte";
  import Shares from "./Shares.svelte";
  import type { Turn } from "./turn.svelte";

  interface Props {
    dive: DiveView;
    fight: FightView;
    turn: Turn;
    underMap: boolean;
  }

  let { dive, fight, turn, underMap }: Props = $props();
  const { picks, step, diver, arm } = $derived(turn);
  const byHand = $derived(fight.horde ? picks.shares(fight.round, fight.horde) : undefined);
  const isFree = $derived(diver?.suggestion?.free && diver.suggestion.weapon === arm?.held);
  const names = $derived(shortNames(dive.squad.map(({ sheet }) => sheet.name)));
  const name = $derived(diver && names[dive.squad.indexOf(diver)]);
  const actor = $derived(isFree ? `${name}’s ${arm?.held === "skull" ? "skull" : "Arm"}` : name);
  const mover = $derived(fight.enemies.find(({ id }) => id === fight.move_due?.[0]));
  const move = $derived(step === "move" && fight.move_due ? mover?.moves[fight.move_due[1]] : undefined);
  const due = $derived(`${fight.round} ${fight.move_due}`);
  // A choice of victims is for one move only.
  let chosen = $state.raw<{ due: string; marines?: number[] }>();
  const marines = $derived(chosen?.due === due ? chosen.marines : undefined);
  const nextRound = () => send({ command: "fight.round" });
  const end = () => send({ command: "fight.end" });
</script>

<ActionBar {underMap}>
  {#snippet choices()}
    {#if diver && arm}
      <Attack {dive} {diver} {arm} {turn} brief={underMap} />
    {:else if move}
      <Move {dive} {move} bind:marines={() => marines, (marines) => (chosen = { due, marines })} />
    {:else if step === "horde" && fight.horde?.marks.blinded}
      <p>The horde is blinded, and does no damage this round.</p>
    {:else if step === "horde" && fight.horde}
      <Shares
        {dive}
        horde={fight.horde}
        {byHand}
        onchange={(shares) => picks.pickShares(fight.round, shares)}
      />
    {:else if step === "monsters" && dive.board}
      <p class="dim">Each monster goes for one of the nearest marines that it can get to.</p>
    {/if}
  {/snippet}
  {#if step !== "end"}<Button kind="quiet" keys="E" onclick={end}>End fight</Button>{/if}
  {#if step !== "round" && step !== "end"}
    <Button data-term="round" kind="quiet" keys="N" onclick={nextRound}>Next round</Button>
  {/if}
  <span class="grow" {@attach shortcut("Escape", () => picks.pickTurn(dive), "Back to whose turn it is")}
  ></span>
  {#if diver && arm?.deeds.includes("reload")}
    <Button onclick={() => turn.attack()}>Fire anyway</Button>
    <Button
      kind="primary"
      keys="Space"
      onclick={() =>
        send({ command: "fight.act", marine: diver.sheet.id, action: "reload", weapon: arm?.held })}
    >
      {actor} reloads
    </Button>
  {:else if diver}
    <Button kind="primary" keys="Space" onclick={() => turn.attack()}>{actor} attacks</Button>
  {:else if move}
    <Button keys="S" onclick={() => send({ command: "fight.move", skip: true })}>Skip</Button>
    <Button
      kind="primary"
      keys="Space"
      style="flex: 0 1 auto; min-width: 0"
      onclick={() => send({ command: "fight.move", marines })}
    >
      {mover?.name}: {move.name}
    </Button>
  {:else if step === "monsters"}
    <Menu keys="V" items={under("They all go for", victims(dive))}>Victim</Menu>
    <Button kind="primary" keys="Space" onclick={() => send({ command: "fight.monsters" })}>
      Monsters act
    </Button>
  {:else if step === "horde"}
    <Button kind="primary" keys="Space" onclick={() => send({ command: "fight.horde", shares: byHand })}>
      The horde strikes
    </Button>
  {:else if step === "end"}
    <Button kind="primary" keys="Space" onclick={end}>End the fight and spend Ammo</Button>
  {:else}
    {#if fight.horde?.waves_to_come && !fight.horde.bugs}
      <Menu data-term="wave" keys="L" items={losers(dive)}>Lose the horde</Menu>
    {/if}
    <Button kind="primary" keys="Space" onclick={nextRound}>Next round</Button>
  {/if}
</ActionBar>
