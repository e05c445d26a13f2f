<!-- “Everyone checks Brawn or takes 1d4”: who, which stat, and what failure brings. -->
<script lang="ts">
  import { flushSync } from "svelte";
  import type { Command, DiveView, Failure, Stat } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Form from "../lib/Form.svelte";
  import { digit } from "../lib/keys";
  import { toggled } from "../lib/selection";
  import { capitalized, shortNames } from "../lib/words";
  import { checkChance } from "./checks";
  import HowLong from "./HowLong.svelte";
  import { lasts, type TypedLength } from "./lasts";

  let { dive, onclose }: { dive: DiveView; onclose: () => void } = $props();

  const STATS: Stat[] = ["brawn", "doctrine", "faith"];
  const FAILURES: { kind: Failure["kind"]; label: string; keys: string }[] = [
    { kind: "damage", label: "Hp damage", keys: "H" },
    { kind: "stat_damage", label: "Stat damage", keys: "S" },
    { kind: "condition", label: "A condition", keys: "C" },
    { kind: "injury", label: "An injury", keys: "I" },
  ];

  const squad = $derived(dive.squad.filter(({ sheet }) => sheet.status === "active"));
  const names = $derived(shortNames(squad.map(({ sheet }) => sheet.name)));
  /** With nobody picked, everyone checks. */
  let marines = $state<number[]>([]);
  const checking = $derived(squad.filter(({ sheet }) => !marines.length || marines.includes(sheet.id)));
  let stat = $state<Stat>("brawn");
  let kind = $state<Failure["kind"]>("damage");
  const typed = $state({ dice: "1d4", drained: "" as Stat | "", name: "", cannot_act: false });
  let length = $state<TypedLength>({ count: "1", unit: "rounds" });
  let details = $state<HTMLElement>();

  function choose(failure: Failure["kind"]) {
    flushSync(() => (kind = failure));
    const input = details?.querySelector("input");
    if (!input) return details?.closest("form")?.querySelector<HTMLElement>("[type=submit]")?.focus();
    input.focus();
    input.select();
  }

  function failure(): Failure {
    const { dice, drained, name, cannot_act } = typed;
    if (kind === "damage") return { kind, dice };
    if (kind === "stat_damage") return { kind, dice, stat: drained || null };
    return kind === "condition" ? { kind, name, lasts: lasts(length), cannot_act } : { kind };
  }

  const command = (): Command => ({
    command: "squad.check_or",
    marines: marines.length ? marines : null,
    stat,
    failure: failure(),
  });
</script>

<Dialog title="Check, or suffer" width={700} {onclose}>
  <Form action="Call for it" {command} ondone={onclose} submitFirst>
    <div class="call">
      <span class="caption">Who</span>
      <div class="row wrap" role="group" aria-label="Who">
        <Button keys="E" aria-pressed={!marines.length} onclick={() => (marines = [])}>Everyone</Button>
        {#each squad as { sheet }, at (sheet.id)}
          <Button
            keys={digit(dive.squad.findIndex((each) => each.sheet === sheet))}
            title={sheet.name}
            aria-pressed={marines.includes(sheet.id)}
            onclick={() => (marines = toggled(marines, sheet.id))}
          >
            {names[at]}
          </Button>
        {/each}
      </div>
      <span class="caption">Checks</span>
      <div class="row wrap" role="group" aria-label="Stat">
        {#each STATS as each (each)}
          <Button
            keys={each.charAt(0).toUpperCase()}
            aria-pressed={stat === each}
            onclick={() => (stat = each)}
          >
            {capitalized(each)}
          </Button>
        {/each}
        <span class="dim small">{checkChance(checking, stat)} to pass</span>
      </div>
      <span class="caption">Or takes</span>
      <div class="row wrap" role="group" aria-label="What failure brings">
        {#each FAILURES as each (each.kind)}
          <Button keys={each.keys} aria-pressed={kind === each.kind} onclick={() => choose(each.kind)}>
            {each.label}
          </Button>
        {/each}
      </div>
      <div class="details" bind:this={details}>
        {#if kind === "condition"}
          <label>Condition <input bind:value={typed.name} /></label>
          <HowLong bind:length />
          <label class="row"><input type="checkbox" bind:checked={typed.cannot_act} /> Cannot act</label>
        {:else if kind !== "injury"}
          <label>How much <input bind:value={typed.dice} /></label>
          {#if kind === "stat_damage"}
            <label>
              To <select bind:value={typed.drained}>
                <option value="">The same stat</option>
                {#each STATS as each (each)}<option value={each}>{capitalized(each)}</option>{/each}
              </select>
            </label>
          {/if}
        {/if}
      </div>
    </div>
  </Form>
</Dialog>

<style>
  .call {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px 14px;
    align-items: baseline;
  }
  .wrap {
    gap: 5px;
  }
  /* As tall as its tallest contents, so that the buttons above never move. */
  .details {
    display: grid;
    grid-column: 2;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
    align-content: start;
    min-height: 88px;
  }
</style>
