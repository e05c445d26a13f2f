<!-- A subway map, over its picture if it has one. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { SubwayPicture } from "../lib/bindings";
  import DrawingView from "../lib/DrawingView.svelte";
  import { ask } from "../lib/shell";
  import { toast } from "../lib/toasts.svelte";

  let { picture, ...view }: { picture: SubwayPicture | null } & ComponentProps<typeof DrawingView> = $props();
  const id = $derived(picture?.id);
  let address = $state.raw<string | null>();

  // A picture never changes, so it is fetched once and not after every command.
  $effect(() => {
    const wanted = id;
    address = undefined;
    if (wanted === undefined) return;
    ask({ query: "subway_picture", picture: wanted }).then(
      (found) => wanted === id && (address = found),
      (error) => toast(String(error), "error"),
    );
  });
</script>

<DrawingView {...view}>
  {#snippet under()}
    {#if picture && address}
      <image href={address} width={picture.width} height={picture.height} pointer-events="none" />
    {/if}
  {/snippet}
</DrawingView>
