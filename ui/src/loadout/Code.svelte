<!-- The letters that a player calls out. -->
<script lang="ts">
  let { code, lit = false }: { code: string; lit?: boolean } = $props();
</script>

<span class={["code", { lit, none: !code }]}>{code}</span>

<style>
  .code {
    flex: none;
    width: 25px;
    border-radius: 3px;
    background: var(--line);
    font-size: 12.5px;
    font-weight: 600;
    line-height: 17px;
    text-align: center;
    white-space: nowrap;
  }
  .lit {
    background: var(--accent);
    color: var(--on-accent);
  }
  .none {
    visibility: hidden;
  }
</style>
