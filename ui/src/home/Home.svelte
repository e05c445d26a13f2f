<script lang="ts">
  import NightButton from "../journal/NightButton.svelte";
  import Button from "../lib/Button.svelte";
  import { go } from "../lib/place.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, session } from "../lib/session.svelte";
  import Warnings from "../lib/Warnings.svelte";
  import Markdown from "../notes/Markdown.svelte";
  import FirstSteps from "./FirstSteps.svelte";
  import ActiveMarines from "./ActiveMarines.svelte";

  const RECENT_NOTES = 6;
  const errands = live(() => ({ query: "home" }));
  const roster = live(() => ({ query: "roster" }));
  const nights = live(() => ({ query: "nights" }));
  const notes = live(() => ({ query: "notes", words: "" }));
  const night = $derived(nights.value?.[0]);
  const nightId = $derived(night?.id ?? 0);
  const recap = live(() => ({ query: "recap", night: nightId, secrets: false }));
  const recent = $derived(
    (notes.value ?? []).toSorted((a, b) => b.edited.localeCompare(a.edited)).slice(0, RECENT_NOTES),
  );
</script>

<Screen title={session.frame?.campaign?.name ?? "Home"}>
  {#snippet actions()}<NightButton latest={night} />{/snippet}
  {#each errands.value ?? [] as errand, at (errand.screen)}
    <section class={["panel row errand", { first: at === 0 }]} aria-label={errand.caption}>
      <div class="grow">
        <h3>{errand.caption}</h3>
        <h2 class="clip">{errand.title}</h2>
        <p class="dim text">{errand.text}</p>
        <Warnings warnings={errand.warnings} />
      </div>
      <Button kind={at ? "plain" : "primary"} keys={at ? undefined : "R"} onclick={() => go(errand.screen)}>
        {errand.action}
      </Button>
    </section>
  {:else}
    {#if errands.value}<FirstSteps />{/if}
  {/each}
  {#if errands.value?.length || night || recent.length}
    <div class="columns">
      <div class="stack">
        {#if roster.value?.length}<ActiveMarines marines={roster.value} />{/if}
        <section class="panel stack" aria-label="Recent notes">
          <h3>Recent notes</h3>
          <div class="row wrap">
            {#each recent as { id, title } (id)}
              <Button small onclick={() => go("notes", id)}>{title}</Button>
            {:else}
              <Button small onclick={() => go("notes")}>Write the first</Button>
            {/each}
          </div>
        </section>
      </div>
      <section class="panel stack" aria-label="Game night">
        <div class="row">
          <h3 class="grow">{night?.open ? "This night so far" : "Last time"}</h3>
          <Button small onclick={() => go("journal", night?.id)}>Open the journal</Button>
        </div>
        {#if night && recap.value}
          <p><strong>{night.name}</strong><br /><span class="dim small">{recap.value.byline}</span></p>
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
          <article class="recap scroll grow" aria-label="Recap" tabindex="0">
            <Markdown nodes={recap.value.nodes} />
          </article>
        {:else if nights.value && !night}
          <p class="dim">Start a game night as you sit down, and its recap will be here next time.</p>
        {/if}
      </section>
    </div>
  {/if}
</Screen>

<style>
  .errand {
    gap: 24px;
    padding: 12px 16px;
  }
  .first {
    border-color: var(--accent);
  }
  .first h2 {
    font-size: 21px;
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .columns {
    display: grid;
    flex-grow: 1;
    grid-template-columns: 1fr 1fr;
    gap: 14px;
  }
  .columns > .stack:first-child {
    gap: 14px;
  }
  .recap {
    flex: 1 1 140px;
    height: 140px;
  }
</style>
