<!-- One part of a mission’s page, under its caption and its buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  interface Props extends HTMLAttributes<HTMLElement> {
    name: string;
    /** The key of the term that explains its name. */
    term?: string;
    aside?: string;
    buttons?: Snippet;
  }

  let { name, term, aside, buttons, children, ...rest }: Props = $props();
</script>

<section class="stack" aria-label={name} {...rest}>
  <div class="row head">
    <h2 class="caption" data-term={term}>{name}</h2>
    <span class="grow clip dim small">{aside}</span>
    {@render buttons?.()}
  </div>
  {@render children?.()}
</section>

<style>
  section {
    gap: 4px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .head {
    gap: 6px;
    min-height: 26px;
  }
  h2 {
    flex: none;
    margin-right: 4px;
  }
</style>
