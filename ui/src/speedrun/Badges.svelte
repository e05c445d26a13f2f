<!-- Each achievement as still possible, lost or earned. While the run is on, a click overrules it. -->
<script lang="ts">
  import Circle from "@lucide/svelte/icons/circle";
  import Star from "@lucide/svelte/icons/star";
  import X from "@lucide/svelte/icons/x";
  import type { Badge } from "../lib/bindings";
  import Menu, { type MenuItem } from "../lib/Menu.svelte";
  import { send } from "../lib/session.svelte";

  const ICONS = { possible: Circle, lost: X, earned: Star };
  let { badges, live = false }: { badges: Badge[]; live?: boolean } = $props();

  function verdicts({ key, name, text, why, standing, ruled }: Badge): MenuItem[] {
    const rule = (earned: boolean | null) => () => send({ command: "run.rule", achievement: key, earned });
    return [
      {
        heading: name,
        label: "By the rules",
        hint: `${text} ${ruled ? "" : why}`,
        checked: !ruled,
        act: rule(null),
      },
      { label: "Award it", checked: ruled && standing === "earned", act: rule(true) },
      { label: "Deny it", checked: ruled && standing === "lost", act: rule(false) },
    ];
  }
</script>

{#snippet line(badge: Badge)}
  {const Icon = $derived(ICONS[badge.standing])}
  {const earned = $derived(badge.standing === "earned")}
  <span class={["line", badge.standing, { live }]}>
    <Icon size={14} fill={earned ? "currentColor" : "none"} aria-hidden="true" />
    <span class="words">
      <span class="name">{badge.name}</span><span class="unseen">: {badge.standing}.</span>
      <span class="dim small">
        {#if badge.ruled}The GM says {earned ? "yes" : "no"}.
        {:else if badge.standing === "lost"}{badge.why}
        {:else if !live}{badge.text}{/if}
      </span>
    </span>
  </span>
{/snippet}

{#if badges.length}
  <section aria-label="Achievements">
    <h3 data-term="achievement">Achievements</h3>
    <ul>
      {#each badges as badge (badge.key)}
        <li>
          {#if live}
            <Menu kind="quiet" data-tip="{badge.text} {badge.why}" items={verdicts(badge)}>
              {@render line(badge)}
            </Menu>
          {:else}
            {@render line(badge)}
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section li > :global(button) {
    display: flex;
    justify-content: start;
    width: 100%;
    height: auto;
    padding: 0;
    font-weight: 400;
  }
  .line {
    position: relative;
    display: flex;
    gap: 6px;
    padding: 3px 0;
    color: var(--text);
    line-height: 19px;
    white-space: normal;
  }
  .live {
    padding: 1px 0;
  }
  .line > :global(svg) {
    margin-top: 3px;
  }
  .lost {
    color: var(--dim);
  }
  .lost .name {
    text-decoration: line-through;
  }
  .earned {
    color: var(--accent);
  }
  .earned .name {
    font-weight: 600;
  }
</style>
