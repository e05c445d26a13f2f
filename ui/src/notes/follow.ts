import type { LinkTarget } from "../lib/bindings";
import { go } from "../lib/place.svelte";
import { session } from "../lib/session.svelte";

/** Shows what a link or a finding leads to. It never changes the campaign. */
export function follow({ kind, id }: LinkTarget): void {
  const campaign = session.frame?.campaign;
  if (kind === "dive" && id === campaign?.dive) go(campaign.underway ? "dive" : "loadout");
  else if (kind === "dive") go("journal", `dive ${id}`);
  else go({ note: "notes", marine: "roster", map: "maps", night: "journal", table: "tables" }[kind], id);
}
