import { type ArgumentsOf, call } from "./shell";
import { toast } from "./toasts.svelte";
import { messageOf } from "./words";

type Saver = "export_mission" | "export_pack" | "export_runs" | "save_recap";

/** Runs a shell command that asks where to save a file, and tells how it went. */
export async function saveFile<N extends Saver>(command: N, ...args: ArgumentsOf<N>): Promise<void> {
  try {
    const file = await call(command, ...args);
    if (file) toast(`Saved ${file}`);
  } catch (error) {
    toast(messageOf(error), "error");
  }
}
