import type { LinkTarget } from "./bindings";
import { go } from "./place.svelte";
import { session } from "./session.svelte";
import { ask } from "./shell";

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
  else if (kind === "monster") go("tables", "monsters");
  else
    go(
      {
        note: "notes",
        marine: "roster",
        map: "maps",
        night: "journal",
        table: "tables",
        mission: "missions",
      }[kind],
      id,
    );
}
