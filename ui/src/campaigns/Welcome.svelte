<!-- Shown while no campaign is open. -->
<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Emblem from "../lib/Emblem.svelte";
  import Problem from "../lib/Problem.svelte";
  import { session } from "../lib/session.svelte";
  import QuickDive from "../missions/QuickDive.svelte";
  import Backups from "./Backups.svelte";
  import NewCampaign from "./NewCampaign.svelte";
  import Recovery from "./Recovery.svelte";
  import { importCampaign, liveBackups, safekeeping } from "./safekeeping.svelte";
  import CampaignList from "./CampaignList.svelte";

  const GAMES = [
    ["Bugs and Blasters", "Roll marines, equip the squad and run the dive."],
    ["Tower of Hylox", "Time and score the speedrun."],
    ["ESCAPE!", "Play the solo game on any subway map."],
  ];
  const backups = liveBackups();
  let name = $state("");
  let listing = $state(false);
  $effect(() => () => (safekeeping.importProblem = ""));
</script>

<main class="scroll">
  <div class="stack welcome">
    <header>
      <Emblem size={52} />
      <h1>Divemaster</h1>
      <p class="dim">The game master’s companion. It keeps the books while you run the table.</p>
    </header>
    {#if session.failure}
      <Recovery />
    {:else}
      <section class="panel stack quick" aria-label="A first dive">
        <p>
          <strong>New here?</strong> Get a squad, a derelict ship, a mission and the gear for it, ready to print
          or play. You need not know the rules.
        </p>
        <QuickDive
          keys="Ctrl+Enter"
          command={(marines) => ({ command: "campaign.quick", name: name.trim() || null, marines })}
        />
      </section>
      <div class="panel"><NewCampaign kind="plain" bind:name /></div>
      <div class="row others">
        <Button kind="quiet" onclick={importCampaign}>Import a campaign…</Button>
        {#if backups.value?.list.length}
          <Button kind="quiet" onclick={() => (listing = true)}>Restore a backup…</Button>
        {/if}
      </div>
      <Problem text={safekeeping.importProblem} />
      <CampaignList />
    {/if}
    <ul>
      {#each GAMES as [game, text] (game)}
        <li class="small"><strong>{game}</strong><br /><span class="dim">{text}</span></li>
      {/each}
    </ul>
  </div>
</main>

{#if listing}
  <Dialog title="Restore a backup" onclose={() => (listing = false)}><Backups /></Dialog>
{/if}

<style>
  main {
    display: flex;
    height: 100%;
  }
  .welcome {
    gap: 14px;
    width: 580px;
    margin: auto;
    padding: 16px 0;
  }
  header {
    text-align: center;
  }
  h1 {
    margin: 0;
    font-size: 32px;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .panel {
    padding: 14px 20px;
  }
  .quick {
    border-color: var(--accent);
  }
  .quick > :global(.row) {
    justify-content: end;
  }
  .others {
    justify-content: center;
    margin: -6px 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 20px;
    text-align: center;
  }
</style>
