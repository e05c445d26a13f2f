<!-- Real dice of which only the total is known. -->
<script lang="ts">
  import type { CalledTotal } from "./bindings";

  let { called }: { called: CalledTotal } = $props();
</script>

<span class="tag accent">
  {called.count}d{called.sides}: {called.total}{called.rerolled ? `, ${called.rerolled} rerolled` : ""}
</span>
