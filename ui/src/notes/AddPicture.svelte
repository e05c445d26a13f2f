<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import Button from "../lib/Button.svelte";
  import PictureChooser from "../lib/PictureChooser.svelte";

  let { take, small = false }: { take: (file: File) => unknown; small?: boolean } = $props();
  let chooser = $state<PictureChooser>();
</script>

<Button
  {small}
  icon={ImagePlus}
  label="Add a picture, or paste or drop one"
  onclick={() => chooser?.choose()}
/>
<PictureChooser bind:this={chooser} label="Picture" {take} />
