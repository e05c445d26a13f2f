<!-- Fields that make one command. A refusal appears beside them, and what was typed is kept. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Command, Outcome } from "./bindings";
  import Button from "./Button.svelte";
  import Problem from "./Problem.svelte";
  import { attempt } from "./session.svelte";
  import { messageOf } from "./words";

  interface Props {
    /** The words on the submit button. */
    action: string;
    /** May throw a message for the GM. */
    command: () => Command;
    ondone?: (outcome: Outcome) => void;
    children?: Snippet;
    /** More buttons, to the left of the submit button. */
    aside?: Snippet;
    /** In a dialog, Enter should accept the fields as they are. */
    submitFirst?: boolean;
    /** Plain, on a screen whose obvious next action is another. */
    kind?: "primary" | "plain";
  }

  let {
    action,
    command,
    ondone,
    children,
    aside,
    submitFirst = !children,
    kind = "primary",
  }: Props = $props();
  let problem = $state<string>();
  let busy = false;

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    // The command may remove this form from the page, and its props with it.
    const done = ondone;
    try {
      const { ok, error } = await attempt($state.snapshot(command()) as Command);
      problem = error;
      if (ok) done?.(ok);
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }
</script>

<form class="stack" {onsubmit}>
  {@render children?.()}
  <Problem text={problem} />
  <div class="row buttons">
    {@render aside?.()}
    <Button {kind} type="submit" data-first={submitFirst ? "" : undefined}>{action}</Button>
  </div>
</form>

<style>
  form {
    gap: 12px;
  }
  .buttons {
    justify-content: end;
    margin-top: 4px;
  }
</style>
