<!-- For a campaign in which nothing has begun. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Emblem from "../lib/Emblem.svelte";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import QuickDive from "../missions/QuickDive.svelte";

  async function roll() {
    const rolled = await send({ command: "marine.roll", count: 4 });
    if (rolled) go("roster", rolled.created.marines?.[0]);
  }
</script>

<section class="stack" aria-label="First steps">
  <Emblem size={52} />
  <h2>No marines yet</h2>
  <p class="dim">Get a squad, a hulk, a mission and a loadout in one step, ready to print or play.</p>
  <QuickDive keys="Q" command={(marines) => ({ command: "mission.quick", marines })} />
  <div class="row">
    <span class="dim">Or begin with the marines:</span>
    <Button small keys="S" onclick={roll}>Roll a squad</Button>
    <Button small onclick={() => go("roster")}>Open the roster</Button>
  </div>
  <div class="row wrap others">
    <span class="dim">Playing something else?</span>
    <Button small onclick={() => go("speedrun")}>Time a speedrun</Button>
    <Button small onclick={() => go("escape")}>Play ESCAPE!</Button>
  </div>
</section>

<style>
  section {
    align-items: center;
    margin: auto;
    padding: 20px 0 40px;
    text-align: center;
  }
  .row {
    margin-top: 8px;
  }
  .others {
    margin-top: 0;
  }
</style>
