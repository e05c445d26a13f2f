import { invoke } from "@tauri-apps/api/core";
import { toast } from "./toasts.svelte";
import { messageOf } from "./words";

/** Runs a shell command that asks where to save a file, and tells how it went. */
export async function saveFile(command: string, fields?: Record<string, unknown>): Promise<void> {
  try {
    const file = await invoke<string | null>(command, fields);
    if (file) toast(`Saved ${file}`);
  } catch (error) {
    toast(messageOf(error), "error");
  }
}
