<script lang="ts">
  import { listenForFiles } from "../lib/dropping";
  import { listenToShell } from "../campaigns/safekeeping.svelte";
  import Welcome from "../campaigns/Welcome.svelte";
  import { choices } from "../escape/choices.svelte";
  import Explainer from "../help/Explainer.svelte";
  import { dropSecondClick } from "../lib/clicks";
  import { onKeydown } from "../lib/keys";
  import { here, place } from "../lib/place.svelte";
  import { refresh, session } from "../lib/session.svelte";
  import { followAudience } from "../players/audience.svelte";
  import StillShared from "../players/StillShared.svelte";
  import LogPanel from "./LogPanel.svelte";
  import Navigation from "./Navigation.svelte";
  import Question from "./Question.svelte";
  import { SCREENS } from "./screens";
  import Toasts from "./Toasts.svelte";
  import { actUnlikeBrowser } from "./unlikeBrowser";

  const campaign = $derived(session.frame?.campaign);
  const campaignId = $derived(campaign?.id);
  const Current = $derived(SCREENS[here().screen]);
  /** WebKitGTK does not apply a media query to the frame until something else changes. */
  let innerWidth = $state(window.innerWidth);

  listenToShell();
  listenForFiles();
  actUnlikeBrowser();
  $effect(followAudience);
  $effect(() => {
    document.documentElement.classList.toggle("light", session.frame?.preferences.light ?? false);
  });
  $effect.pre(() => {
    if (!campaignId) return;
    // Ids and choices mean nothing in another campaign.
    place.records = {};
    choices.forget();
  });
</script>

<svelte:window bind:innerWidth onkeydown={onKeydown} onclickcapture={dropSecondClick} onfocus={refresh} />

{#if campaign && !session.failure}
  {#key campaignId}
    <div class={["frame", { narrow: innerWidth <= 1250 }]}>
      <Navigation {campaign} />
      <main tabindex="-1"><Current /></main>
      <LogPanel {campaign} />
    </div>
  {/key}
{:else if session.frame || session.failure}
  <Welcome />
  <StillShared />
{/if}
{#if session.question}<Question />{/if}
<Toasts />
<Explainer />

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(164px, 11vw, 210px) minmax(0, 1fr) clamp(280px, 21vw, 400px);
    height: 100%;
  }
  .narrow {
    grid-template-columns: 50px minmax(0, 1fr) 264px;
  }
  /* A dive’s map needs the room more than the screens’ names do. */
  .frame:has(:global([data-dive-map])) {
    grid-template-columns: 50px minmax(0, 1fr) clamp(264px, 19vw, 400px);
  }
  main {
    display: flex;
    flex-direction: column;
    outline: none;
  }
</style>
