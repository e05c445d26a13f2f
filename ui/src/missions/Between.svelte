<!-- From the debrief to the next mission: treatment, levels, downtime, relics and loose ends. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import X from "@lucide/svelte/icons/x";
  import type { LooseEnd } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { digit } from "../lib/keys";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { numbered, under } from "../lib/menus";
  import { go } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";
  import { classAndLevel, count } from "../lib/words";
  import Part from "./Part.svelte";

  const view = live(() => ({ query: "between" }));
  const missions = live(() => ({ query: "missions" }));
  const waiting = $derived(missions.value?.filter(({ stage }) => !stage || stage === "preparing") ?? []);

  async function generate(loose_end?: LooseEnd) {
    const id = (await send({ command: "mission.generate", loose_end }))?.created.missions?.[0];
    if (id) go("missions", id);
  }

  const activities = (marine: number): MenuItem[] => [
    { label: "Roll it", keys: "R", act: () => send({ command: "marine.downtime", marine }) },
    ...under(
      "Or pick one",
      numbered(
        (view.value?.activities ?? []).map(([activity, label, hint]) => ({
          label,
          hint,
          act: () => send({ command: "marine.downtime", marine, activity }),
        })),
      ),
    ),
    {
      heading: "",
      label: "Edit this table…",
      hint: "It is Divemaster’s, not the game’s",
      act: () => go("homebrew", "downtime"),
    },
  ];
  const next = $derived<MenuItem[]>([
    ...numbered(waiting.map(({ id, name }) => ({ label: name, act: () => go("missions", id) }))),
    {
      heading: waiting.length ? "" : undefined,
      label: "Generate a new one",
      keys: "G",
      act: () => generate(),
    },
  ]);
  const bearers = (item: number): MenuItem[] =>
    (view.value?.marines ?? []).map(({ id, name }) => ({
      label: name,
      act: () => send({ command: "item.move", item, to: id }),
    }));
</script>

<Screen title="Between dives" panes="1.3fr 1fr">
  {#snippet actions()}<Menu kind="primary" keys="N" items={next}>The next mission</Menu>{/snippet}
  {#if view.value}
    {const { after, marines, relics, stash, loose_ends } = $derived(view.value)}
    <div class="stack">
      {#if after}
        <p class="dim">
          After <button type="button" class="accent" onclick={() => go("chronicle", after[0])}>
            {after[1]}
          </button>
        </p>
      {/if}
      {#each marines as marine, at (marine.id)}
        {const { id, name, harm, levels_due, downtime } = $derived(marine)}
        <article class="panel stack" aria-label={name}>
          <div class="row">
            <button type="button" class="grow clip" onclick={() => go("roster", id)}>
              <strong>{name}</strong> <span class="dim">{classAndLevel(marine)}</span>
            </button>
            {#if levels_due}
              <Button
                small
                kind="primary"
                title="{count(levels_due, 'level')} due"
                onclick={() => send({ command: "marine.level", marine: id })}
              >
                Level up
              </Button>
            {/if}
            <Menu
              small
              icon={Dices}
              data-term="downtime"
              kind={downtime ? "quiet" : "plain"}
              keys={digit(at)}
              items={activities(id)}
            >
              Downtime
            </Menu>
          </div>
          {#if harm.length}
            <div class="row">
              <p class="grow harm small">{harm.join(", ")}</p>
              <Button small onclick={() => send({ command: "marine.treat", marine: id })}>Treat</Button>
            </div>
          {/if}
          {#if downtime}<p class="small">
              <strong>{downtime[0]}.</strong> <span class="dim">{downtime[1]}</span>
            </p>{/if}
        </article>
      {:else}
        <p class="dim">Nobody is on active duty.</p>
      {/each}
      <div>
        <Button icon={UserPlus} keys="C" onclick={() => send({ command: "marine.roll", count: 1 })}>
          Recruit a marine
        </Button>
      </div>
    </div>
    <div class="stack things">
      <Part name="Loose ends">
        {#each loose_ends as { end, name, text }, at (at)}
          <div class="stack end">
            <p>{text}</p>
            <div class="row">
              <Button small onclick={() => generate(end)}>Seed the next hulk</Button>
              {#if end.kind === "marine"}
                <Button
                  small
                  kind="quiet"
                  onclick={() => send({ command: "marine.status", marine: end.marine, status: "active" })}
                >
                  Found
                </Button>
              {/if}
              <span class="grow"></span>
              <Button
                small
                kind="quiet"
                icon={X}
                label="Let it go: {name}"
                onclick={() => send({ command: "mission.let_go", loose_end: end })}
              />
            </div>
          </div>
        {:else}
          <p class="dim small">
            None. An enemy who escapes, a marine who is lost and gear that is left behind come here.
          </p>
        {/each}
      </Part>
      <Part name="Relics" term="relic">
        {#each relics as [bearer, { id, name, text }] (id)}
          <div class="row" title={text}>
            <p class="grow"><strong>{name}</strong> <span class="dim small">with {bearer}</span></p>
            <Button small kind="quiet" onclick={() => send({ command: "item.move", item: id, to: "stash" })}>
              Stash it
            </Button>
          </div>
        {:else}
          <p class="dim small">Nobody carries one.</p>
        {/each}
      </Part>
      <Part name="The stash" term="stash">
        {#each stash as { id, name, text } (id)}
          <div class="row" title={text}>
            <p class="grow">{name}</p>
            {#if marines.length}<Menu small kind="quiet" items={bearers(id)}>Give it to</Menu>{/if}
          </div>
        {:else}
          <p class="dim small">It is empty.</p>
        {/each}
      </Part>
    </div>
  {/if}
</Screen>

<style>
  article {
    gap: 4px;
    padding: 8px 10px 8px 12px;
  }
  .things > :global(:first-child) {
    padding-top: 0;
    border-top: 0;
  }
  .end {
    gap: 4px;
    margin-bottom: 6px;
    padding-left: 10px;
    border-left: 3px solid var(--accent);
  }
</style>
