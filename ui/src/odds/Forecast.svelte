<!-- How dangerous the next fight is, or this one. It opens into the whole forecast. -->
<script lang="ts" module>
  import type { CampaignId, Foe, Matchup } from "../lib/bindings";

  /** Kept from visit to visit, so that a GM can equip against one enemy. */
  const plans = $state<Partial<Record<CampaignId, Matchup>>>({});
</script>

<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import { shortcut } from "../lib/keys";
  import Problem from "../lib/Problem.svelte";
  import { session } from "../lib/session.svelte";
  import { percent } from "../lib/words";
  import Bars from "./Bars.svelte";
  import Details from "./Details.svelte";
  import Foes from "./Foes.svelte";
  import { liveForecast } from "./liveForecast.svelte";

  /** In a fight it is one small button, and foes that are chosen would join that fight. */
  let { fighting = false, against }: { fighting?: boolean; against?: Foe } = $props();
  /** What a page asks about, until the GM changes it there. */
  let asked = $derived<Matchup | undefined>(against && { foes: [against] });
  let joining = $state<Matchup>({ foes: [] });
  const campaign = $derived(session.frame?.campaign?.id ?? 0);
  const matchup = $derived<Matchup>(
    fighting ? joining : (asked ?? plans[campaign] ?? { foes: [{ kind: "horde" }] }),
  );
  const forecast = liveForecast(() => matchup);
  let open = $state(false);

  function onchange(changed: Partial<Matchup>) {
    if (fighting) joining = { ...matchup, ...changed };
    else if (asked) asked = { ...matchup, ...changed };
    else plans[campaign] = { ...matchup, ...changed };
  }

  function onclose() {
    open = false;
    joining = { foes: [] };
  }
</script>

{#if fighting}
  <Button
    small
    icon={ChartColumn}
    keys="O"
    class="forecast"
    aria-busy={forecast.stale}
    title="The chance that someone dies in this fight. Opens the forecast."
    onclick={() => (open = true)}
  >
    <span class="unseen">Forecast:</span>
    Death {forecast.value ? percent(forecast.value.any_death) : "…"}
  </Button>
{:else}
  <button
    type="button"
    class="forecast panel"
    aria-busy={forecast.stale}
    onclick={() => (open = true)}
    {@attach shortcut("O", undefined, "Forecast")}
  >
    <span class="row">
      <span class="caption grow clip">
        Forecast{forecast.value ? ` against ${forecast.value.against}` : ""}
      </span>
      <kbd class="dim" aria-hidden="true">O</kbd>
    </span>
    {#if forecast.problem}<Problem text={forecast.problem} />{:else}<Bars {forecast} />{/if}
  </button>
{/if}

{#if open}
  <Dialog title={fighting ? "Forecast for this fight" : "Forecast"} width={720} {onclose}>
    <Foes {fighting} {matchup} {onchange} />
    <Problem text={forecast.problem} />
    {#if forecast.value}<Details {forecast} value={forecast.value} />{/if}
  </Dialog>
{/if}

<style>
  .panel {
    display: grid;
    gap: 2px;
    padding: 6px 8px 6px 12px;
  }
  .panel:hover {
    border-color: var(--edge);
  }
</style>
