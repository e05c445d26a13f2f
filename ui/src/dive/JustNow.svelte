<!-- What has just happened, in words to read aloud. What is for the GM alone is set apart. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import { live } from "../lib/session.svelte";
  import Overrule from "./Overrule.svelte";

  const told = live(() => ({ query: "just_now" }));
  const stopped = (text: string) => (/[.!?…”]$/.test(text) ? text : `${text}.`);
</script>

<section class="row" aria-label="Just now">
  {#key told.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <p class="grow scroll" tabindex="0">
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
    flex: none;
    height: 68px;
    padding: 0 12px 4px;
  }
  p {
    align-self: stretch;
    font-size: 16px;
    line-height: 21px;
    outline-offset: -2px;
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
    visibility: hidden;
  }
</style>
