import type { LinkTarget } from "../lib/bindings";
import { go } from "../lib/place.svelte";
import { session } from "../lib/session.svelte";
import { ask } from "../lib/shell";

async function showDive(dive: number): Promise<void> {
  const stage = (await ask({ query: "dives" })).find(({ id }) => id === dive)?.stage;
  const current = dive === session.frame?.campaign?.dive;
  if (stage === "preparing") go(current ? "loadout" : "journal", current ? undefined : `dive ${dive}`);
  else if (stage === "underway" && current) go("dive");
  else go("chronicle", dive);
}

/** Shows what a link or a finding leads to. It never changes the campaign. */
export function follow({ kind, id }: LinkTarget): void {
  if (kind === "dive") void showDive(id);
  else go({ note: "notes", marine: "roster", map: "maps", night: "journal", table: "tables" }[kind], id);
}
