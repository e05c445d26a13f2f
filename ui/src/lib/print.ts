import type { Printout } from "./bindings";
import type { MenuItem } from "./Menu.svelte";
import { call } from "./shell";
import { toast } from "./toasts.svelte";
import { count } from "./words";

/** Opens the PDF in the system's viewer, or asks where to save it. */
export async function print(printout: Printout, view: boolean): Promise<void> {
  try {
    const printed = await call("print", { printout, view });
    if (!printed) return;
    toast(view ? `Opening ${count(printed.pages, "page")} in your PDF viewer.` : `Saved ${printed.file}`);
    for (const warning of printed.warnings) toast(warning, "warning");
  } catch (error) {
    toast(String(error), "error");
  }
}

/** The two ways to print one thing, for a menu. */
export function printItems(heading: string, printout: Printout): MenuItem[] {
  return [
    { heading, label: "Open to print", act: () => print(printout, true) },
    { label: "Save as PDF…", act: () => print(printout, false) },
  ];
}
