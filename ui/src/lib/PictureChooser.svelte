<!-- The system’s file dialog, for a picture. Call `choose` from a click or a key. -->
<script lang="ts">
  let { label, take }: { label: string; take: (file: File) => unknown } = $props();
  let input = $state<HTMLInputElement>();

  export const choose = () => input?.click();

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) take(file);
    currentTarget.value = "";
  }
</script>

<input
  bind:this={input}
  type="file"
  hidden
  aria-label={label}
  accept="image/png,image/jpeg,image/webp"
  {onchange}
/>
