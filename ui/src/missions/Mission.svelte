<!-- A mission from prep to debrief: its words on the left, and its pieces on the right. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Foe, MissionView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { go } from "../lib/place.svelte";
  import { toggled } from "../lib/selection";
  import { live, send } from "../lib/session.svelte";
  import Forecast from "../odds/Forecast.svelte";
  import Boss from "./Boss.svelte";
  import Handouts from "./Handouts.svelte";
  import Hulk from "./Hulk.svelte";
  import Part from "./Part.svelte";
  import Passage from "./Passage.svelte";
  import SetPieces from "./SetPieces.svelte";
  import { STAGES } from "./stages";

  let { mission }: { mission: MissionView } = $props();
  const { id, stage, current, boss } = $derived(mission);
  const edit = $derived({ command: "mission.edit", mission: id } as const);
  const notes = live(() => ({ query: "notes", words: "" }));
  const NEXT = {
    planned: "Draft the loadout",
    preparing: "To the loadout",
    underway: "To the dive",
    over: "Read the debrief",
  };

  async function goOn() {
    if (stage === "over") return go("chronicle", mission.dive ?? undefined);
    const screen = stage === "underway" ? "dive" : "loadout";
    if (current || (await send({ command: "mission.dive", mission: id }))) go(screen);
  }

  const going = $derived(mission.marines.filter(([, , goes]) => goes));
  const picks = $derived<MenuItem[]>(
    mission.marines.map(([marine, label, checked]) => ({
      label,
      checked,
      act: () =>
        send(
          current
            ? { command: checked ? "dive.leave" : "dive.join", marine }
            : {
                ...edit,
                squad: toggled(
                  going.map(([id]) => id),
                  marine,
                ),
              },
        ),
    })),
  );
  const noteItems = $derived<MenuItem[]>([
    ...(notes.value ?? []).map((note) => ({
      label: note.title,
      checked: mission.notes.includes(note.id),
      act: () => send({ ...edit, notes: toggled(mission.notes, note.id) }),
    })),
    { heading: "", label: "Write one on the Notes screen…", act: () => go("notes") },
  ]);
  const [monster, name] = $derived([mission.boss_card && boss?.monster, boss?.name]);
  const against = $derived<Foe | undefined>(monster ? { kind: "monster", monster, name } : undefined);
  const canForecast = $derived(mission.can_forecast && going.length > 0);
</script>

<div class="stack">
  <section class="panel row next" aria-label="Still to do">
    <div class="grow">
      <strong>{STAGES[stage ?? "planned"]}</strong>
      <ul class="small">
        {#each mission.to_do as task, at (at)}<li><span class="accent">☐</span> {task}</li>{:else}
          {#if stage === "preparing"}<li class="dim">Nothing is left to do.</li>{/if}
        {/each}
      </ul>
    </div>
    <Button kind="primary" keys="Space" onclick={goOn}>{NEXT[stage ?? "planned"]}</Button>
  </section>
  <Passage
    mission={id}
    field="briefing"
    name="Briefing"
    aside="What the players are told"
    keys="B"
    text={mission.briefing}
  />
  <Passage mission={id} field="objective" name="Objective" aside="" keys="J" text={mission.objective} />
  <Passage
    mission={id}
    field="secrets"
    name="Secrets"
    aside="For you alone"
    keys="S"
    text={mission.secrets}
  />
  <Handouts {mission} />
  <Part name="Notes">
    {#snippet buttons()}<Menu
        small
        kind="quiet"
        icon={Plus}
        keys="T"
        label="Choose its notes"
        items={noteItems}
      />{/snippet}
    <div class="row wrap">
      {#each notes.value?.filter((note) => mission.notes.includes(note.id)) ?? [] as note (note.id)}
        <Button small onclick={() => go("notes", note.id)}>{note.title}</Button>
      {/each}
    </div>
  </Part>
</div>
<div class="stack pieces">
  <Hulk {mission} />
  <Boss {mission} />
  <SetPieces {mission} />
  <Part name="Squad">
    {#snippet buttons()}
      {#if picks.length && (!stage || (current && stage === "preparing"))}
        <Menu small keys="Q" items={picks}>Pick</Menu>
      {/if}
    {/snippet}
    <p class={{ dim: !going.length }}>{going.map(([, name]) => name).join(", ") || "Nobody yet."}</p>
    {#if canForecast}<Forecast {against} />{/if}
  </Part>
</div>

<style>
  .next {
    align-items: start;
    padding: 8px 10px 8px 12px;
  }
  .pieces > :global(:first-child) {
    padding-top: 0;
    border-top: 0;
  }
  .wrap {
    gap: 4px;
  }
</style>
