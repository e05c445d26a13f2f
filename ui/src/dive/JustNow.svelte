<!-- What has just happened, in words to read aloud. What is for the GM alone is set apart. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import { live } from "../lib/session.svelte";
  import Overrule from "./Overrule.svelte";

  /** Long words may then lie over the top of the map, which never moves. */
  let { roomy }: { roomy: boolean } = $props();
  const told = live(() => ({ query: "just_now" }));
  const stopped = (text: string) => (/[.!?…”]$/.test(text) ? text : `${text}.`);
</script>

<section class="row" aria-label="Just now">
  {#key told.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <p class={["grow scroll", { roomy }]} tabindex="0">
      {#each told.value ?? [] as { text, kind, secret }, at (at)}
        <span class={[kind, { secret, first: at === 0 }]}>
          {#if secret}<EyeOff size={13} aria-label="For the GM:" />{/if}
          {stopped(text)}
        </span>
      {/each}
    </p>
  {/key}
  <div class="stack overrule"><Overrule /></div>
</section>

<style>
  section {
    position: relative;
    z-index: 1;
    flex: none;
    align-items: start;
    height: 68px;
    padding-right: 12px;
  }
  p {
    max-height: 68px;
    padding: 0 4px 4px 12px;
    border-bottom-right-radius: var(--radius);
    background: var(--ground);
    font-size: 16px;
    line-height: 21px;
    outline-offset: -2px;
  }
  .roomy {
    max-height: 132px;
  }
  span {
    margin-right: 0.3em;
  }
  .first,
  .kill {
    font-weight: 600;
  }
  .injury,
  .death {
    color: var(--harm);
    font-weight: 600;
  }
  /* On a line of its own, so that the GM does not read on into it. */
  :not(.secret) + .secret::before,
  .secret + :not(.secret)::before {
    content: "\A";
    white-space: pre;
  }
  .secret {
    color: var(--dim);
    font-size: var(--small);
    font-weight: 400;
  }
  .secret :global(svg) {
    vertical-align: -2px;
  }
  .overrule {
    flex: none;
    gap: 4px;
  }
  .overrule :global(button:disabled) {
    display: none;
  }
</style>
