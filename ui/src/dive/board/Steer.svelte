<!-- Choosing a spot on the map by the arrows. A click on the map does the same. -->
<script lang="ts">
  import Button from "../../lib/Button.svelte";
  import { ARROWS, shortcut } from "../../lib/keys";
  import { hand, type Steering } from "./hand.svelte";

  let { steering, pace, onfinish }: { steering: Steering; pace: number; onfinish: () => void } = $props();
  const STRIDE = 4;
  const step = (x: number, y: number) => () => {
    const { at } = steering;
    hand.steering = { ...steering, at: { x: at.x + x * pace, y: at.y + y * pace } };
  };
</script>

<strong class="accent clip">{steering.what}</strong>
<span class="grow clip dim small">Click a spot, or use the arrows. Shift goes 20 ft.</span>
{#each ARROWS as arrow (arrow.keys)}
  <span
    hidden
    {@attach shortcut(arrow.keys, () => step(arrow.x, arrow.y)(), `5 ft ${arrow.way}`)}
    {@attach shortcut(
      `Shift+${arrow.keys}`,
      () => step(arrow.x * STRIDE, arrow.y * STRIDE)(),
      `20 ft ${arrow.way}`,
    )}
  ></span>
{/each}
<Button small kind="quiet" keys="Escape" onclick={() => (hand.steering = undefined)}>Never mind</Button>
<Button small keys="Enter" onclick={onfinish} {@attach shortcut("Space", undefined, "")}>Here</Button>
