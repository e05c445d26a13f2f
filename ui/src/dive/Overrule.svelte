<!-- Vetoes or rerolls the encounter check of the last action. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import { send, session } from "../lib/session.svelte";

  const disabled = $derived(!session.frame?.campaign?.encounter);
  const rule = (encounter?: "nothing") => send({ command: "revise.encounter", encounter });
</script>

<Button
  small
  keys="V"
  {disabled}
  data-term="encounter"
  data-tip="Veto it, and nothing happens instead."
  onclick={() => rule("nothing")}
>
  Veto
</Button>
<Button
  small
  keys="R"
  {disabled}
  data-term="encounter"
  data-tip="Roll it again, in place of the last one."
  onclick={() => rule()}
>
  Reroll
</Button>
