<!-- Exactly what the players see, for as long as they have a screen. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Button from "../lib/Button.svelte";
  import { shown } from "../lib/keys";
  import { session } from "../lib/session.svelte";
  import { count } from "../lib/words";
  import { audience } from "./audience.svelte";
  import { toggleBlank } from "./show";

  const [WIDTH, HEIGHT] = [1280, 720];
  const blank = $derived(session.frame?.preferences.blank ?? false);
  let folded = $state(false);
  let width = $state(0);
</script>

{#if audience.window || audience.sharing}
  <section aria-label="What the players see">
    <div class="row">
      <Button
        kind="quiet"
        small
        icon={folded ? ChevronDown : ChevronUp}
        label={folded ? "Show the preview" : "Fold the preview away"}
        onclick={() => (folded = !folded)}
      />
      <p class="grow clip small" role="status">
        {#if audience.sharing?.adrift}
          <span class="harm">Network lost</span>
        {:else if audience.sharing}
          <span class="accent">Shared</span> · {count(audience.sharing.devices, "device")}
        {:else}
          Players’ screen
        {/if}
      </p>
      <Button
        small
        kind={blank ? "primary" : "plain"}
        title="{blank ? 'Show the players’ screen again' : 'Blank the players’ screen'} ({shown('Alt+K')})"
        onclick={toggleBlank}
      >
        {blank ? "Unblank" : "Blank"}
      </Button>
    </div>
    {#if !folded}
      <div class="frame" bind:clientWidth={width} inert aria-hidden="true">
        <div style:width="{WIDTH}px" style:height="{HEIGHT}px" style:transform="scale({width / WIDTH})">
          {#await import("./LiveStage.svelte") then { default: LiveStage }}<LiveStage lag={120} />{/await}
        </div>
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    border-bottom: 1px solid var(--line);
  }
  .row {
    gap: 4px;
    padding: 4px 12px 4px 6px;
  }
  .frame {
    position: relative;
    aspect-ratio: 16 / 9;
    contain: strict;
  }
  /* Animating it would slow the GM's own clicks. */
  .frame :global(*) {
    animation: none !important;
  }
  .frame > div {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
