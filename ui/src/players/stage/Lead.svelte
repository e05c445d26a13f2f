<script lang="ts">
  import type { Lead } from "../../lib/bindings";

  let { lead }: { lead: Lead } = $props();
</script>

<span class={{ ahead: lead.ms < 0, harm: lead.ms > 0 }}>{lead.words}</span>

<style>
  span {
    flex: none;
    font-weight: 600;
    white-space: nowrap;
  }
  .ahead {
    color: #5fc87c;
  }
  :global(.light) .ahead {
    color: #1b6e33;
  }
</style>
