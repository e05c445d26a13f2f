<!-- A line of the story, from any screen. Closing the box keeps what was typed. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Feather from "@lucide/svelte/icons/feather";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Problem from "../lib/Problem.svelte";
  import { attempt } from "../lib/session.svelte";
  import LinkingText from "../notes/LinkingText.svelte";

  let open = $state(false);
  let typed = $state("");
  let problem = $state<string>();
  let busy = false;

  async function write(secret: boolean) {
    if (busy) return;
    busy = true;
    problem = (await attempt({ command: "log.write", text: typed, secret })).error;
    busy = false;
    if (!problem) [open, typed] = [false, ""];
  }

  function onkey(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void write(event.ctrlKey || event.metaKey);
  }
</script>

<Button
  icon={Feather}
  keys="Ctrl+L"
  label="Write a line of the story"
  onclick={() => ([open, problem] = [true, undefined])}
/>
{#if open}
  <Dialog title="What happened?" width={560} onclose={() => (open = false)}>
    <LinkingText aria-label="The line" rows={4} bind:typed {onkey} ontyped={() => (problem = undefined)} />
    <Problem text={problem} />
    <div class="row">
      <p class="grow dim small">[[ links to a marine or a note</p>
      <Button icon={EyeOff} keys="Ctrl+Enter" onclick={() => write(true)}>As a secret</Button>
      <Button kind="primary" keys="Enter" onclick={() => write(false)}>Write it</Button>
    </div>
  </Dialog>
{/if}
