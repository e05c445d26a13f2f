<!-- Starts and stops sharing, and shows the code that the players scan. -->
<script lang="ts">
  import type { Network, ShareOrder } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Problem from "../lib/Problem.svelte";
  import { call } from "../lib/shell";
  import { count, messageOf, wholeNumber } from "../lib/words";
  import { audience } from "./audience.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const KINDS: Record<Network["kind"], string> = {
    local: "",
    open: "Not a private address: the internet may be able to reach it",
    this_computer: "",
    virtual: "A VPN or a virtual machine, which phones seldom reach",
  };
  /** The white margin that a camera needs, in squares. */
  const MARGIN = 4;
  const sharing = $derived(audience.sharing);
  let networks = $state.raw<Network[]>();
  let chosen = $state<string>();
  let port = $state("8437");
  let problem = $state<string>();
  const address = $derived((networks?.find((it) => it.address === chosen) ?? networks?.[0])?.address);
  const reachable = $derived(networks?.filter(({ kind }) => kind === "local" || kind === "open") ?? []);

  async function attempt(work: () => Promise<unknown>) {
    problem = await work().then(() => undefined, messageOf);
  }

  const look = () => attempt(async () => (networks = await call("networks")));
  const order = (order: ShareOrder) => attempt(() => call("share", { order }));

  function start(event: SubmitEvent) {
    event.preventDefault();
    void attempt(async () => {
      const number = wholeNumber("The port", port);
      if (address) await call("share", { order: { order: "start", address, port: number } });
    });
  }

  void look();
</script>

<div class="share">
  <Dialog title="Share on this network" width={sharing ? 720 : 520} {onclose}>
    {#if sharing}
      {const side = $derived(sharing.code.size + 2 * MARGIN)}
      <div class="shown">
        <svg viewBox="{-MARGIN} {-MARGIN} {side} {side}" role="img" aria-label="QR code of the address">
          <path d={sharing.code.path} />
        </svg>
        <div class="stack">
          <p>Join the same Wi-Fi or hotspot. Then scan the code, or type this into a browser:</p>
          <p class="address accent" data-address>{sharing.url}</p>
          <p role="status"><strong>{count(sharing.devices, "device")}</strong> looking</p>
          <Problem
            text={sharing.adrift
              ? "This computer has left that network. Rejoin it, or stop and share again."
              : problem}
          />
          <details class="small">
            <summary>If a phone cannot connect</summary>
            <p class="dim">
              Allow Divemaster, or TCP port {sharing.port}, through this computer’s firewall. On Windows, set
              the network to Private. A guest or hotel Wi-Fi may keep devices apart: use a phone’s hotspot
              instead.
            </p>
          </details>
          <div class="row wrap">
            <Button kind="primary" data-first onclick={onclose}>Done</Button>
            <Button
              title="Shuts out every device that has this one"
              onclick={() => order({ order: "new_key" })}
            >
              New address
            </Button>
            <Button onclick={() => order({ order: "stop" }).then(look)}>Stop sharing</Button>
          </div>
        </div>
      </div>
    {:else}
      <form class="stack" onsubmit={start}>
        <p>
          Anyone on the network who has the address can watch the stage and read the marines’ sheets. They can
          change nothing. It is plain HTTP, so use a network that you trust.
        </p>
        {#if networks && !reachable.length}
          <p class="harm">
            This computer is on no network. Join a Wi-Fi or a phone’s hotspot, and look again. It needs no
            internet.
          </p>
        {:else if reachable.length > 1}
          <p>This computer is on several networks. Choose the one that the players’ phones are on.</p>
        {/if}
        <fieldset class="stack">
          <legend class="unseen">Network</legend>
          {#each networks ?? [] as it, at (at)}
            <label class="row">
              <input
                type="radio"
                name="network"
                checked={it.address === address}
                onchange={() => (chosen = it.address)}
              />
              <span>
                {it.kind === "this_computer" ? "This computer only" : it.name}
                <span class="dim">{it.address}</span>
                {#if KINDS[it.kind]}<br /><span class="dim small">{KINDS[it.kind]}</span>{/if}
              </span>
            </label>
          {/each}
        </fieldset>
        <Problem text={problem} />
        <div class="row">
          <label class="row grow">Port <input inputmode="numeric" size="5" bind:value={port} /></label>
          <Button onclick={look}>Look again</Button>
          <Button kind="primary" type="submit" data-first>Start sharing</Button>
        </div>
        <p class="dim small">If this computer asks whether Divemaster may accept connections, say yes.</p>
      </form>
    {/if}
  </Dialog>
</div>

<style>
  /* The laptop is about to be turned towards the players. */
  .share:has(.shown) :global(dialog::backdrop) {
    background: var(--ground);
  }
  .shown {
    display: grid;
    grid-template-columns: 290px 1fr;
    gap: 20px;
    align-items: start;
  }
  svg {
    width: 290px;
    height: 290px;
    border-radius: var(--radius);
    background: #fff;
    shape-rendering: crispEdges;
  }
  .address {
    font-size: 21px;
    font-weight: 600;
    -webkit-user-select: all;
    user-select: all;
  }
  summary {
    cursor: pointer;
  }
</style>
