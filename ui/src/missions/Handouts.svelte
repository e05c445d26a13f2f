<!-- A mission’s handouts. A picture that is dropped or pasted here becomes one. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import Plus from "@lucide/svelte/icons/plus";
  import Tv from "@lucide/svelte/icons/tv";
  import type { Handout, MissionView } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { digit } from "../lib/keys";
  import Picture from "../lib/Picture.svelte";
  import { takesFiles } from "../lib/dropping";
  import { takeIn, titleOf } from "../lib/pictures";
  import { send } from "../lib/session.svelte";
  import AddPicture from "../notes/AddPicture.svelte";
  import { showPlayers } from "../players/show";
  import Part from "./Part.svelte";

  let { mission }: { mission: MissionView } = $props();
  const { handouts } = $derived(mission);
  let editing = $state<{ at: number; handout: Handout }>();
  const put = (at: number, ...these: Handout[]) =>
    ({
      command: "mission.edit",
      mission: mission.id,
      handouts: handouts.toSpliced(at, 1, ...these),
    }) as const;
  const add = () => (editing = { at: handouts.length, handout: { title: "", text: "", picture: null } });
  const onclose = () => (editing = undefined);

  async function take(file: File) {
    const picture = (await takeIn(file, "page"))?.key;
    if (!picture) return;
    if (editing) Object.assign(editing.handout, { picture, title: editing.handout.title || titleOf(file) });
    else await send(put(handouts.length, { title: titleOf(file), text: "", picture }));
  }
</script>

<Part name="Handouts" aside={handouts.length ? undefined : "Drop a picture here"} {@attach takesFiles(take)}>
  {#snippet buttons()}<Button
      small
      kind="quiet"
      icon={Plus}
      keys="D"
      label="Add a handout"
      onclick={add}
    />{/snippet}
  {#each handouts as handout, at (at)}
    <div class="row">
      <button
        type="button"
        class="row grow"
        title="Change it"
        onclick={() => (editing = { at, handout: { ...handout } })}
      >
        <span class="thumb dim">
          {#if handout.picture}<Picture picture={handout.picture} />{:else}<FileText
              size={20}
              aria-hidden="true"
            />{/if}
        </span>
        <span class="grow clip">{handout.title || "Untitled"}</span>
      </button>
      <Button small icon={Tv} keys={digit(at)} onclick={() => showPlayers(handout)}>
        Show <span class="unseen">{handout.title}</span>
      </Button>
    </div>
  {/each}
  {#if editing}
    {const { at, handout } = $derived(editing)}
    <Dialog title="A handout" width={560} {onclose}>
      <Form action="Save" command={() => put(at, handout)} ondone={onclose}>
        <label>Title <input bind:value={handout.title} /></label>
        <label>Words <textarea rows="5" bind:value={handout.text}></textarea></label>
        <div class="row">
          {#if handout.picture}
            <div class="preview"><Picture picture={handout.picture} /></div>
            <Button kind="quiet" onclick={() => (handout.picture = null)}>No picture</Button>
          {:else}
            <AddPicture {take} /><span class="dim small">Choose, drop or paste a picture.</span>
          {/if}
        </div>
        {#snippet aside()}
          {#if at < handouts.length}<Button kind="harm" onclick={() => (send(put(at)), onclose())}>
              Take it out
            </Button>{/if}
        {/snippet}
      </Form>
    </Dialog>
  {/if}
</Part>

<style>
  .thumb {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 52px;
    height: 34px;
  }
  .preview {
    height: 110px;
  }
</style>
