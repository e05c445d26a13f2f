<!-- Text of the GM’s that may have [[links]] in it. -->
<script lang="ts">
  import { live } from "../lib/session.svelte";
  import Markdown from "./Markdown.svelte";

  let { text }: { text: string } = $props();
  const nodes = live(() => ({ query: "prose", text }));
</script>

<Markdown nodes={nodes.value ?? []} />
