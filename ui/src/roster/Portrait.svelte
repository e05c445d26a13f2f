<!-- A marine’s or a monster’s portrait. A picture can be dropped on it, or pasted while it has the focus. -->
<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import type { LinkTarget } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Menu from "../lib/Menu.svelte";
  import Picture from "../lib/Picture.svelte";
  import PictureChooser from "../lib/PictureChooser.svelte";
  import { takesFiles } from "../lib/dropping";
  import { takeIn } from "../lib/pictures";
  import { live, send } from "../lib/session.svelte";
  import { showPlayers } from "../players/show";

  let { of, name, size = 56 }: { of: LinkTarget; name: string; size?: number } = $props();
  const portraits = live(() => ({ query: "portraits" }));
  const picture = $derived(portraits.value?.find(([{ kind, id }]) => kind === of.kind && id === of.id)?.[1]);
  let chooser = $state<PictureChooser>();

  async function take(file: File) {
    // Another marine may be on screen by the time it is decoded.
    const subject = $state.snapshot(of);
    const taken = await takeIn(file, "portrait");
    if (taken) await send({ command: "picture.portrait", of: subject, picture: taken.key });
  }
</script>

<div class="portrait" style:--size="{size}px" {@attach takesFiles(take)}>
  {#if picture}
    <Picture {picture} />
    <Menu
      kind="quiet"
      label="Portrait of {name}"
      items={[
        { label: "Show it to the players", act: () => showPlayers({ title: name, picture }) },
        { label: "Choose another…", act: () => chooser?.choose() },
        { label: "Take it away", harm: true, act: () => send({ command: "picture.portrait", of }) },
      ]}
    />
  {:else}
    <Button
      kind="quiet"
      icon={ImagePlus}
      label="Choose, drop or paste a portrait"
      onclick={() => chooser?.choose()}
    />
  {/if}
  <PictureChooser bind:this={chooser} label="Portrait" {take} />
</div>

<style>
  .portrait {
    position: relative;
    flex: none;
    width: var(--size);
    height: var(--size);
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
  .portrait:has(:global(img)) {
    border: 0;
  }
  .portrait > :global(:is(img, button.quiet.bare)) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 20%;
  }
  .portrait:has(:global(img)) > :global(button svg) {
    visibility: hidden;
  }
</style>
