<!-- How far the gear will take the squad. Each line keeps its place as the picks change its words. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { SquadNeed } from "../lib/bindings";

  let { needs }: { needs: SquadNeed[] } = $props();
  const TERMS = { oxygen: "oxygen", ammo: "ammo", hordes: "horde", armored_walls: "walls" };
</script>

<ul class="small" aria-label="What the squad needs">
  {#each needs as { kind, lacking, text } (kind)}
    {const Icon = $derived(lacking ? TriangleAlert : Check)}
    <li class={["row", { accent: lacking }]}>
      <Icon size={15} role="img" aria-label={lacking ? "Lacking:" : "Enough:"} />
      <span class="clip" data-term={TERMS[kind]} data-tip={text}>{text}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template: auto auto / 1.1fr 1fr;
    grid-auto-flow: column;
    gap: 0 8px;
    padding: 0 4px;
  }
  li {
    gap: 6px;
  }
</style>
