<!-- The key of the squad’s room, or of the one pointed at, and what can be done in the squad’s. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import type { DiveMap, DiveView } from "../../lib/bindings";
  import Button from "../../lib/Button.svelte";
  import Menu, { type MenuItem } from "../../lib/Menu.svelte";
  import { numbered } from "../../lib/menus";
  import { send } from "../../lib/session.svelte";
  import { the } from "../../lib/words";
  import RoomKey from "../../maps/RoomKey.svelte";
  import { isListed } from "../../maps/words";
  import { hand } from "./hand.svelte";

  let { dive, view }: { dive: DiveView; view: DiveMap } = $props();
  const here = $derived(hand.room(dive, view));
  const shown = $derived(view.map.rooms.find((room) => room.id === hand.peek && isListed(room)) ?? here);
  const present = $derived(
    (dive.board?.tokens ?? []).flatMap(({ token, name, room, fallen }) =>
      typeof token === "object" && "marine" in token && room === here?.id && !fallen
        ? [{ ...token, name }]
        : [],
    ),
  );
  const boss = $derived(here && dive.boss?.room === here.id ? dive.boss : undefined);
  const takers = (find: boolean): MenuItem[] =>
    numbered(
      present.map(({ marine, name }) => ({
        label: name,
        act: () => send({ command: "map.take", marine, find }),
      })),
    );
  const fight = (monster: string | null, name?: string) =>
    send({ command: "fight.start", foe: { kind: "monster", monster, name } });
</script>

<div class="row room">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="grow scroll" tabindex="0">
    {#if shown}
      <RoomKey room={shown} />
    {:else}
      <p class="dim">Click the room where the squad comes aboard. Point at any room to read its key.</p>
    {/if}
  </div>
  {#if present.length}
    <div class="stack deeds">
      {#if boss}
        <Button small icon={Swords} keys="N" onclick={() => fight(boss.monster, boss.name)}>
          Fight {boss.name}
        </Button>
      {/if}
      {#if here?.named_enemy && here.objective !== boss?.name}
        <Button
          small
          icon={Swords}
          keys={boss ? undefined : "N"}
          onclick={() => fight(here.monster_key, here.objective)}
        >
          Fight {here.objective}
        </Button>
      {:else if here?.objective && !here.named_enemy}
        <Menu data-term="relic" small keys="K" items={takers(false)}>Who takes the relic?</Menu>
      {/if}
      {#if here?.monster_key}
        <Button small icon={Swords} keys="E" onclick={() => fight(here.monster_key)}>
          Fight {the(here.monster)}
        </Button>
      {/if}
      {#if here?.find}<Menu small keys="L" items={takers(true)}>Take {the(here.find.name)}</Menu>{/if}
    </div>
  {/if}
</div>

<style>
  .room {
    align-items: stretch;
    height: 80px;
  }
  .scroll {
    outline-offset: -2px;
  }
  .deeds {
    flex: none;
    gap: 1px;
    align-items: end;
    max-width: 40%;
  }
</style>
