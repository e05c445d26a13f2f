<!-- The horde and the monsters, with how they behave. -->
<script lang="ts">
  import type { DiveView, FightView } from "../../lib/bindings";
  import Menu from "../../lib/Menu.svelte";
  import { live, send } from "../../lib/session.svelte";
  import { capitalized } from "../../lib/words";
  import Enemy from "./Enemy.svelte";
  import Horde from "./Horde.svelte";
  import { losers } from "./menus";
  import { isPresent } from "./targets";
  import type { Turn } from "./turn.svelte";

  let { dive, fight, turn }: { dive: DiveView; fight: FightView; turn: Turn } = $props();
  const portraits = live(() => ({ query: "portraits" }), { unhurried: true });
  const present = $derived(fight.enemies.filter(isPresent));
  const gone = $derived(fight.enemies.filter((enemy) => !present.includes(enemy)));
  const rules = $derived(new Set(present.flatMap((enemy) => enemy.rules)));
  const bringBack = (enemy: number) => ({
    label: "Bring it back",
    act: () => send({ command: "fight.edit_enemy", enemy, presence: "fighting" }),
  });
</script>

{#if fight.horde}
  <Horde
    horde={fight.horde}
    losers={losers(dive)}
    aimed={turn.isAimed("horde")}
    miss={turn.miss("horde")}
    onMap={dive.board !== null}
    onaim={() => turn.choose("horde")}
    onshare={() => turn.picks.pickTurn(dive, "horde")}
  />
{/if}
{#if present.length}
  <div class="enemies">
    {#each present as enemy (enemy.id)}
      <Enemy
        portrait={portraits.value?.find(([{ kind, id }]) => kind === "monster" && id === enemy.monster)?.[1]}
        {enemy}
        {dive}
        aimed={turn.isAimed(enemy.id)}
        miss={turn.miss(enemy.id)}
        onaim={() => turn.choose(enemy.id)}
      />
    {/each}
  </div>
{/if}
{#each [...fight.arrivals, ...rules] as rule, at (at)}<p class="dim small">{rule}</p>{/each}
{#if gone.length}
  <div class="row wrap gone">
    {#each gone as { id, name, presence } (id)}
      <Menu kind="quiet" small items={[bringBack(id)]}>
        <s>{name}</s>
        {capitalized(presence)}
      </Menu>
    {/each}
  </div>
{/if}

<style>
  .enemies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    gap: 4px 6px;
  }
  .gone {
    gap: 0;
  }
</style>
