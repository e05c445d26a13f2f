<!-- A text of the mission’s, which is read with its links and is saved at a pause or on leaving it. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { onDestroy, untrack } from "svelte";
  import type { MissionId } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import { afterPause } from "../lib/pause";
  import Problem from "../lib/Problem.svelte";
  import { attempt, session } from "../lib/session.svelte";
  import AddPicture from "../notes/AddPicture.svelte";
  import LinkingText from "../notes/LinkingText.svelte";
  import Prose from "../notes/Prose.svelte";
  import Part from "./Part.svelte";

  interface Props {
    mission: MissionId;
    field: "briefing" | "objective" | "secrets";
    name: string;
    aside: string;
    keys: string;
    text: string;
  }

  const props: Props = $props();
  // Read once: saving goes on after the page, and its props, have gone.
  const { mission, field } = untrack(() => ({ ...props }));
  const campaign = session.frame?.campaign?.id;
  let editing = $state(false);
  let typed = $state("");
  let saved = $state("");
  let problem = $state<string>();
  let writing = $state<LinkingText>();

  function edit() {
    typed = saved = props.text;
    editing = true;
  }

  async function save() {
    const [text, before] = [typed, saved];
    if (text === before || session.frame?.campaign?.id !== campaign) return;
    saved = text;
    problem = (await attempt({ command: "mission.edit", mission, [field]: text })).error;
    if (problem) saved = before;
  }
  onDestroy(save);
  const ontyped = afterPause(save);

  async function done() {
    await save();
    editing = Boolean(problem);
  }

  function onkey(event: KeyboardEvent) {
    if (event.key !== "Escape" && !(event.key === "Enter" && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    void done();
  }
</script>

<Part term={field === "secrets" ? undefined : field} name={props.name} aside={props.aside}>
  {#snippet buttons()}
    {#if editing}
      <AddPicture small take={(file) => writing?.insert(file)} />
      <Button small onclick={done}>Done</Button>
    {:else}
      <Button small kind="quiet" icon={Pencil} keys={props.keys} label="Write the {field}" onclick={edit} />
    {/if}
  {/snippet}
  {#if editing}
    <LinkingText
      bind:this={writing}
      aria-label="The {field}"
      data-saved={saved}
      rows={field === "objective" ? 2 : 6}
      bind:typed
      {ontyped}
      {onkey}
      onleave={save}
    />
    <Problem text={problem} />
  {:else if props.text}
    <Prose text={props.text} />
  {:else}
    <button type="button" class="dim vacant" onclick={edit}>
      Nothing yet. [[ links to anything, and a picture can be pasted.
    </button>
  {/if}
</Part>

<style>
  .vacant {
    padding: 6px 10px;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    font-size: var(--small);
  }
</style>
