// What Undo does straight after something that the campaign's history does not hold, such as
// deleting a campaign. It would otherwise take back something older, which is not what the GM means.
import { session } from "./session.svelte";

interface Reversal {
  label: string;
  act: () => unknown;
}

let offered = $state.raw<Reversal & { moment: string }>();
const moment = () => `${session.frame?.campaign?.id} ${session.frame?.campaign?.revision}`;

/** It stands until anything else happens in the open campaign. */
export function offerReversal(label: string, act: () => unknown): void {
  offered = { label, act, moment: moment() };
}

export function withdrawReversal(): void {
  offered = undefined;
}

export function reversal(): Reversal | undefined {
  return offered?.moment === moment() ? offered : undefined;
}
