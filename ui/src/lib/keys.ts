// Keyboard shortcuts. One is live while the element that it is attached to is on screen.
import type { Attachment } from "svelte/attachments";
import { whenIdle } from "./session.svelte";

export interface Shortcut {
  /** Such as "A", "Space", "Shift+T" or "Ctrl+Z". */
  keys: string;
  element: HTMLElement;
  act: () => void;
}

export const shortcuts = new Set<Shortcut>();

/** `{@attach shortcut("A")}` clicks its element, unless it is given something else to do. */
export function shortcut(keys: string | undefined, act?: () => void): Attachment<HTMLElement> {
  return (element) => {
    if (!keys) return;
    const entry = { keys, element, act: act ?? (() => element.click()) };
    shortcuts.add(entry);
    element.setAttribute("aria-keyshortcuts", keys.replace("Ctrl", "Control"));
    return () => shortcuts.delete(entry);
  };
}

function spelled(event: KeyboardEvent): string {
  let key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // Alt on a Mac, or a Greek or Cyrillic layout, changes the letter but not the key.
  if (/^[^ -~]$/.test(key) && event.code.startsWith("Key")) key = event.code.slice(3);
  const shift = event.shiftKey && /^[A-Z]/.test(key);
  return `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${shift ? "Shift+" : ""}${key}`;
}

// WebKit makes a clicked button :focus-visible as soon as a key goes down, so that alone cannot
// tell it from one that was reached by keyboard.
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", ({ key }) => (byPointer &&= key !== "Tab"), true);

/** Whether the focused control needs this key for itself. */
function isTaken(keys: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const writing = target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (writing && /^Ctrl\+(Shift\+)?[ZY]$/.test(keys)) {
    return (target as HTMLInputElement).value !== (target.dataset.saved ?? "");
  }
  if (/^(Ctrl|Alt)\+/.test(keys)) return false;
  if (keys === "Space" || keys === "Enter")
    return (
      writing || (!(byPointer && keys === "Space") && target.matches(":not(dialog, main):focus-visible"))
    );
  return writing || target.matches("select");
}

/** The shortcuts of the topmost dialog, or of the page if none is open. */
export function liveShortcuts(): Shortcut[] {
  const dialogs = [...document.querySelectorAll<HTMLElement>("dialog[open]")];
  const top = dialogs.sort((a, b) => Number(a.dataset.opened) - Number(b.dataset.opened)).at(-1) ?? null;
  return [...shortcuts].filter(
    ({ element }) => element.closest("dialog") === top && !element.matches(":disabled"),
  );
}

export function onKeydown(event: KeyboardEvent): void {
  const keys = spelled(event);
  const find = () => liveShortcuts().findLast((entry) => entry.keys === keys);
  if (event.defaultPrevented || isTaken(keys, event.target)) return;
  const found = find();
  if (!found) return;
  event.preventDefault();
  if (event.repeat && !keys.startsWith("Ctrl+")) return;
  // A button that was last clicked would otherwise be pressed again when Space is released.
  if (keys === "Space" && event.target instanceof HTMLElement) event.target.blur();
  // A key pressed in haste acts on what the command before it left.
  if (found.element.closest("dialog")) found.act();
  else whenIdle(() => find()?.act());
}
