import type { Purpose, Stat } from "../lib/bindings";
import type { MenuItem } from "../lib/Menu.svelte";
import { send } from "../lib/session.svelte";

const CHECKS: { label: string; hint: string; keys: string; stat: Stat; purpose?: Purpose }[] = [
  { label: "Brawn", hint: "Strength, and saves of the body", keys: "B", stat: "brawn" },
  { label: "Doctrine", hint: "Training, and saves against hazards", keys: "D", stat: "doctrine" },
  { label: "Faith", hint: "Will, and psychic saves", keys: "F", stat: "faith" },
  { label: "Morale", hint: "Faith", keys: "M", stat: "faith", purpose: "morale" },
  { label: "Tracking", hint: "Doctrine", keys: "T", stat: "doctrine", purpose: "tracking" },
];

/** For one marine, or with none named for the whole squad. */
export function checkItems(marine?: number): MenuItem[] {
  return CHECKS.map(({ stat, purpose, ...item }) => ({
    ...item,
    act: () => send({ command: "squad.check", marine, stat, purpose }),
  }));
}
