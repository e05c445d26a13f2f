<!-- A fight. Space always does what comes next, and anything else is one click away. -->
<script lang="ts">
  import type { DiveView, FightView, Target } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import { shortcut } from "../../lib/keys";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { under } from "../../lib/menus";
  import { send } from "../../lib/session.svelte";
  import { capitalized, shortNames } from "../../lib/words";
  import Forecast from "../../odds/Forecast.svelte";
  import PlayArea from "../PlayArea.svelte";
  import { checkChance } from "../checks";
  import Loose from "../Loose.svelte";
  import Attack from "./Attack.svelte";
  import type { Choices } from "./choices.svelte";
  import Enemy from "./Enemy.svelte";
  import Horde from "./Horde.svelte";
  import Order from "./Order.svelte";
  import Shares from "./Shares.svelte";
  import { isPresent, keyOf } from "./targets";

  let { dive, fight, picks }: { dive: DiveView; fight: FightView; picks: Choices } = $props();

  const step = $derived(picks.step(dive));
  const diver = $derived(dive.squad.find(({ sheet }) => sheet.id === step));
  const aimed = $derived(diver && picks.aim(dive, diver));
  const arm = $derived(aimed?.arm);
  const targets = $derived(aimed?.targets ?? []);
  const byHand = $derived(fight.horde ? picks.shares(fight.round, fight.horde) : undefined);
  const isFree = $derived(diver?.suggestion?.free && diver.suggestion.weapon === arm?.held);
  const names = $derived(shortNames(dive.squad.map(({ sheet }) => sheet.name)));
  const name = $derived(diver && names[dive.squad.indexOf(diver)]);
  const actor = $derived(isFree ? `${name}’s ${arm?.held === "skull" ? "skull" : "Arm"}` : name);

  const aimedAt = (target: Target) => targets.some((each) => keyOf(each) === keyOf(target));
  function aim(target: Target, together = arm?.many) {
    const others = targets.filter((each) => keyOf(each) !== keyOf(target));
    if (diver)
      picks.pickTargets(
        diver.sheet.id,
        !together ? [target] : aimedAt(target) ? others : [...others, target],
      );
  }

  const present = $derived(fight.enemies.filter(isPresent));
  const gone = $derived(fight.enemies.filter((enemy) => !present.includes(enemy)));
  const rules = $derived(
    present.flatMap((enemy) => enemy.rules).filter((rule, at, all) => all.indexOf(rule) === at),
  );
  const active = $derived(dive.squad.filter(({ sheet }) => sheet.status === "active"));
  const victims = $derived<MenuItem[]>(
    active
      .toSorted((a, b) => Number(b.marked) - Number(a.marked))
      .map(({ sheet, marked }) => ({
        label: sheet.name,
        hint: marked ? "Marked for Death" : undefined,
        act: () => send({ command: "fight.monsters", marine: sheet.id }),
      })),
  );
  const losers = $derived<MenuItem[]>([
    ...under(
      "Who makes the Doctrine check?",
      active.map((each) => ({
        label: each.sheet.name,
        hint: `${checkChance([each], "doctrine")} to pass`,
        act: () => send({ command: "fight.lose_horde", marine: each.sheet.id }),
      })),
    ),
    { heading: "", label: "It works, with no check", act: () => send({ command: "fight.lose_horde" }) },
  ]);
  const nextRound = () => send({ command: "fight.round" });
  const end = () => send({ command: "fight.end" });

  async function attack(options = {}) {
    const marine = diver?.sheet.id;
    if (marine === undefined) return;
    const command = {
      command: "fight.attack",
      marine,
      weapon: arm?.held,
      targets,
      prefer: aimed?.picked,
    } as const;
    if (await send({ ...command, ...options })) picks.attacked(marine);
  }
</script>

<PlayArea {dive}>
  <div class="row" {@attach shortcut("Escape", () => picks.pickTurn(dive), "Back to whose turn it is")}>
    <div class="grow"><Order {dive} {step} onact={(marine) => picks.pickTurn(dive, marine)} /></div>
    {#if fight.next !== "end"}<Forecast fighting />{/if}
  </div>
  {#if fight.horde}
    <Horde
      horde={fight.horde}
      {losers}
      aimed={aimedAt("horde")}
      onaim={() => aim("horde")}
      onshare={() => picks.pickTurn(dive, "horde")}
    />
  {/if}
  {#if present.length}
    <div class="enemies">
      {#each present as enemy (enemy.id)}
        <Enemy {enemy} squad={active} aimed={aimedAt(enemy.id)} onaim={() => aim(enemy.id)} />
      {/each}
    </div>
  {/if}
  {#each [...fight.arrivals, ...rules] as rule, at (at)}<p class="dim small">{rule}</p>{/each}
  {#if gone.length}
    <div class="row wrap gone">
      {#each gone as { id, name, presence } (id)}
        <Menu
          kind="quiet"
          small
          items={[
            {
              label: "Bring it back",
              act: () => send({ command: "fight.edit_enemy", enemy: id, presence: "fighting" }),
            },
          ]}
        >
          <s>{name}</s>
          {capitalized(presence)}
        </Menu>
      {/each}
    </div>
  {/if}
  <Loose {dive} />

  {#snippet choices()}
    {#if diver && arm}
      <Attack
        {dive}
        {diver}
        {arm}
        {targets}
        {aim}
        {attack}
        onweapon={(held) => picks.pickWeapon(diver.sheet.id, held)}
      />
    {:else if step === "horde" && fight.horde?.marks.blinded}<p>
        The horde is blinded, and does no damage this round.
      </p>
    {:else if step === "horde" && fight.horde}
      <Shares
        {dive}
        horde={fight.horde}
        {byHand}
        onchange={(shares) => picks.pickShares(fight.round, shares)}
      />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if step !== "end"}<Button kind="quiet" keys="E" onclick={end}>End fight</Button>{/if}
    {#if step !== "round" && step !== "end"}<Button kind="quiet" keys="N" onclick={nextRound}>
        Next round
      </Button>{/if}
    <span class="grow"></span>
    {#if diver && arm?.deeds.includes("reload")}
      <Button onclick={() => attack()}>Fire anyway</Button>
      <Button
        kind="primary"
        keys="Space"
        onclick={() =>
          send({ command: "fight.act", marine: diver.sheet.id, action: "reload", weapon: arm?.held })}
      >
        {actor} reloads
      </Button>
    {:else if diver}
      <Button kind="primary" keys="Space" onclick={() => attack()}>{actor} attacks</Button>
    {:else if step === "monsters"}
      <Menu keys="V" items={under("They all go for", victims)}>Victim</Menu>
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
      {#if fight.horde?.waves_to_come && !fight.horde.bugs}<Menu keys="L" items={losers}>
          Lose the horde
        </Menu>{/if}
      <Button kind="primary" keys="Space" onclick={nextRound}>Next round</Button>
    {/if}
  {/snippet}
</PlayArea>

<style>
  .enemies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(186px, 1fr));
    gap: 6px;
  }
  .gone {
    gap: 0;
  }
</style>
