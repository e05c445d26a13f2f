<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Share from "@lucide/svelte/icons/share";
  import { untrack } from "svelte";
  import type { Recap } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { saveFile } from "../lib/files";
  import Menu from "../lib/Menu.svelte";
  import { printItems } from "../lib/print";
  import { send } from "../lib/session.svelte";
  import Editor from "../notes/Editor.svelte";
  import Markdown from "../notes/Markdown.svelte";

  interface Props {
    recap: Recap;
    /** It is the GM’s copy. */
    secrets: boolean;
    onsecrets: (on: boolean) => void;
  }

  let { recap, secrets, onsecrets }: Props = $props();
  const night = $derived(recap.night);
  let editing = $state(untrack(() => recap.draft !== null));

  const saveMarkdown = () => saveFile("save_recap", { night, secrets });
</script>

{#if editing && night !== null}
  <Editor
    label="Recap"
    record={night}
    text={recap.text}
    draft={recap.draft}
    save={(night, recap) => ({ command: "night.edit", night, recap })}
    ondone={() => (editing = false)}
  />
{:else}
  <div class="row">
    <p class="grow dim small">
      {#if secrets}
        With your secret lines. An export has them too.
      {:else if night === null}
        The whole campaign, drawn from the log. A game night has a recap that you can edit.
      {:else}
        {recap.edited ? "In your words. It no longer follows the log." : "Drawn from the log."}
      {/if}
    </p>
    {#if recap.secrets || secrets}
      <Button icon={EyeOff} keys="G" aria-pressed={secrets} onclick={() => onsecrets(!secrets)}>
        GM’s copy
      </Button>
    {/if}
    {#if night !== null && !secrets}
      {#if recap.edited}
        <Button kind="quiet" onclick={() => send({ command: "night.redraw", night })}>Draw it again</Button>
      {/if}
      <Button icon={Pencil} keys="E" onclick={() => (editing = true)}>Edit</Button>
    {/if}
    <Menu
      icon={Share}
      keys="P"
      items={[
        ...printItems("PDF", { print: "recap", night, secrets }),
        { heading: "Markdown", label: "Save as Markdown…", act: saveMarkdown },
      ]}
    >
      Export
    </Menu>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <article class="panel scroll grow" aria-label="Recap" tabindex="0">
    <Markdown nodes={recap.nodes} />
  </article>
{/if}

<style>
  article {
    padding: 14px 18px;
  }
</style>
