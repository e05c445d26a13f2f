<script lang="ts">
  import Button from "../lib/Button.svelte";
  import Field from "../lib/Field.svelte";
  import Screen from "../lib/Screen.svelte";
  import { live, send } from "../lib/session.svelte";

  const rulings = live(() => ({ query: "rulings" }));
</script>

<Screen title="Rulings">
  <p class="dim">
    The games leave these points open. The first answer to each is Divemaster’s, not the authors’. A change
    holds for this campaign from now on, and leaves past results alone.
  </p>
  <ul>
    {#each rulings.value ?? [] as { setting, value } (setting.key)}
      <li class="row">
        <p class="grow"><strong>{setting.name}</strong><br /><span class="dim small">{setting.text}</span></p>
        <div class="row" role="group" aria-label={setting.name}>
          {#each setting.options as option (option.value)}
            <Button
              small
              aria-pressed={option.value === value}
              onclick={() =>
                option.value !== value &&
                send({ command: "campaign.ruling", setting: setting.key, value: option.value })}
            >
              {option.label}
            </Button>
          {:else}
            <div class="number">
              <Field
                label={setting.name}
                {value}
                save={(value) => ({ command: "campaign.ruling", setting: setting.key, value })}
              />
            </div>
          {/each}
        </div>
      </li>
    {/each}
  </ul>
</Screen>

<style>
  li {
    gap: 20px;
    padding: 9px 0;
    border-top: 1px solid var(--line);
  }
  [role="group"] {
    flex: none;
    gap: 4px;
  }
  .number {
    width: 150px;
  }
  .number :global(input) {
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
