// Backups, export and import, and the news that the shell sends unasked.
import type { Backup, Backups, CampaignId } from "../lib/bindings";
import { place } from "../lib/place.svelte";
import { refresh, session, whenIdle } from "../lib/session.svelte";
import { call, listen } from "../lib/shell";
import { toast } from "../lib/toasts.svelte";
import { messageOf } from "../lib/words";

/** Kept outside the screens, since a restore may replace them. */
class Safekeeping {
  working = $state(false);
  importProblem = $state("");
  /** The last restore, and the backup that reverses it. */
  restored = $state.raw<{ backup: Backup; reverse: Backup }>();
}

export const safekeeping = new Safekeeping();
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const showError = (error: unknown) => toast(messageOf(error), "error");

export function when({ time }: Backup): string {
  return MOMENT.format(Date.parse(time));
}

export function holds({ campaigns, trashed }: Backup): string {
  if (!campaigns) return "This file cannot be read";
  return [...campaigns, ...trashed.map((name) => `${name} (in the trash)`)].join(", ") || "No campaigns";
}

/** Like `live`, but it works without a database. */
export function liveBackups(): { readonly value: Backups | undefined } {
  const backups = $state<{ value: Backups | undefined }>({ value: undefined });
  $effect(() => {
    void [session.frame, session.failure];
    let current = true;
    call("backups").then((value) => current && (backups.value = value), showError);
    return () => (current = false);
  });
  return backups;
}

async function runExclusive(task: () => Promise<string>): Promise<void> {
  if (safekeeping.working) return;
  safekeeping.working = true;
  await new Promise<void>(whenIdle);
  await task().then(toast, showError);
  await refresh();
  safekeeping.working = false;
}

export function backUp(): Promise<void> {
  return runExclusive(() => call("back_up").then(() => "Backed up."));
}

/** With no backup, goes on with an empty database after damage. */
export function restore(backup?: Backup): Promise<void> {
  return runExclusive(async () => {
    const reverse = await call("restore", { name: backup?.name ?? null });
    const reversing = backup?.name === safekeeping.restored?.reverse.name;
    safekeeping.restored = backup && reverse && !reversing ? { backup, reverse } : undefined;
    place.records = {};
    return backup ? `Restored the backup of ${when(backup)}.` : "Started with no campaigns.";
  });
}

export async function exportCampaign(campaign: CampaignId): Promise<void> {
  const exported = await call("export_campaign", { campaign }).catch(showError);
  if (!exported) return;
  toast(`Saved ${exported.file}`);
  for (const warning of exported.warnings) toast(warning, "warning");
}

export async function importCampaign(): Promise<void> {
  safekeeping.importProblem = "";
  try {
    const name = await call("import_campaign");
    await refresh();
    if (name) toast(`Imported ${name}.`);
  } catch (error) {
    safekeeping.importProblem = messageOf(error);
  }
}

export function showDataFolder(): void {
  call("show_data_folder").catch(showError);
}

/** For as long as the page is open. */
export function listenToShell(): void {
  const note = (fault: unknown) => {
    const stack = fault instanceof Error ? fault.stack : "";
    call("note_fault", { fault: `${fault}\n${stack}` }).catch(() => undefined);
  };
  const warn = async () => {
    const { trouble } = await call("backups");
    if (trouble) toast(trouble, "warning");
    await refresh();
  };
  // A field saves what it holds when it loses the focus.
  const leave = () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    whenIdle(() => void call("quit"));
  };
  listen("closing", leave);
  listen("outside-change", refresh);
  listen("backup-failed", warn);
  addEventListener("error", (event) => note(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
}
