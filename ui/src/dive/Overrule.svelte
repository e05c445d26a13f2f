<!-- Vetoes or rerolls the encounter check of the last action. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import { send, session } from "../lib/session.svelte";

  const disabled = $derived(!session.frame?.campaign?.encounter);
  const rule = (encounter?: "nothing") => send({ command: "revise.encounter", encounter });
</script>

<Button small keys="V" {disabled} title="Veto the encounter" onclick={() => rule("nothing")}>Veto</Button>
<Button small keys="R" {disabled} title="Reroll the encounter" onclick={() => rule()}>Reroll</Button>
