<!-- A number between a minus and a plus. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../lib/Button.svelte";

  interface Props {
    label: string;
    value: number;
    onstep: (by: number) => void;
    lessKeys?: string;
  }

  let { label, value, onstep, lessKeys }: Props = $props();
</script>

<span class="row stepper">
  <Button
    kind="quiet"
    small
    icon={Minus}
    label="Less: {label}"
    keys={lessKeys}
    disabled={value <= 0}
    onclick={() => onstep(-1)}
  />
  <strong>{value}</strong>
  <Button kind="quiet" small icon={Plus} label="More: {label}" onclick={() => onstep(1)} />
</span>

<style>
  .stepper {
    flex: none;
    gap: 0;
  }
  strong {
    min-width: 2ch;
    text-align: center;
  }
</style>
