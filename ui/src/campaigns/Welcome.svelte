<!-- Shown while no campaign is open. -->
<script lang="ts">
  import Emblem from "../frame/Emblem.svelte";
  import Button from "../lib/Button.svelte";
  import Problem from "../lib/Problem.svelte";
  import { refresh, session } from "../lib/session.svelte";
  import NewCampaign from "./NewCampaign.svelte";
  import Shelves from "./Shelves.svelte";

  const GAMES = [
    ["Bugs and Blasters", "Roll marines, equip the squad and run the dive."],
    ["Tower of Hylox", "Time and score the speedrun."],
    ["ESCAPE!", "Play the solo game on any subway map."],
  ];
</script>

<main class="scroll">
  <div class="stack welcome">
    <header>
      <Emblem size={72} />
      <h1>Divemaster</h1>
      <p class="dim">The game master’s companion. It keeps the books while you run the table.</p>
    </header>
    {#if session.failure}
      <div class="panel stack">
        <Problem text={session.failure} />
        <Button kind="primary" onclick={refresh}>Try again</Button>
      </div>
    {:else}
      <div class="panel"><NewCampaign /></div>
      <Shelves />
    {/if}
    <ul>
      {#each GAMES as [game, text] (game)}
        <li class="small"><strong>{game}</strong><br /><span class="dim">{text}</span></li>
      {/each}
    </ul>
  </div>
</main>

<style>
  main {
    display: flex;
    height: 100%;
  }
  .welcome {
    gap: 22px;
    width: 580px;
    margin: auto;
    padding: 30px 0;
  }
  header {
    text-align: center;
  }
  h1 {
    margin: 8px 0 4px;
    font-size: 32px;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .panel {
    padding: 18px 20px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 20px;
    text-align: center;
  }
</style>
