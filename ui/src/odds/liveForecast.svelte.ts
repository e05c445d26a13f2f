// A forecast that follows its matchup and the campaign. The shell drops any that has gone stale.
import type { Forecast, Matchup } from "../lib/bindings";
import { session } from "../lib/session.svelte";
import { call } from "../lib/shell";

/** Lets the screen draw first, and a run of quick commands pass. */
const PAUSE_MS = 150;
/** Starts from the clock, so that it goes on rising if the page is loaded again. */
let turn = Date.now();

export interface LiveForecast {
  /** The latest that finished. It stays while the next is worked out. */
  value: Forecast | undefined;
  problem: string;
  stale: boolean;
}

/** Call it while a component is being set up. One runs at a time. */
export function liveForecast(matchup: () => Matchup): LiveForecast {
  const forecast = $state<LiveForecast>({ value: undefined, problem: "", stale: true });
  const revision = $derived(session.frame?.campaign?.revision);
  const asked = $derived(JSON.stringify(matchup()));
  $effect(() => {
    void revision;
    const wanted: Matchup = JSON.parse(asked);
    let current = true;
    let running = false;
    forecast.stale = true;
    const timer = setTimeout(async () => {
      running = true;
      try {
        const value = await call("forecast", { turn: ++turn, matchup: wanted });
        if (current && value) Object.assign(forecast, { value, problem: "", stale: false });
      } catch (error) {
        if (current) Object.assign(forecast, { value: undefined, problem: String(error), stale: false });
      }
      running = false;
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
      if (running) void call("forecast", { turn: ++turn, matchup: null });
    };
  });
  return forecast;
}
