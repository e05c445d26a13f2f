<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Form from "../lib/Form.svelte";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";

  let { name = $bindable(""), kind }: { name?: string; kind?: "plain" } = $props();

  async function sample() {
    if (await send({ command: "campaign.sample" })) go("roster");
  }
</script>

<Form
  {kind}
  action="Create the campaign"
  command={() => ({ command: "campaign.create", name })}
  ondone={() => go("roster")}
>
  <label>Campaign name <input bind:value={name} {@attach (input) => input.focus()} /></label>
  {#snippet aside()}
    <Button onclick={sample}>Open a sample campaign</Button>
  {/snippet}
</Form>
