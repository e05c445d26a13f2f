// Keyboard shortcuts. One is live while the element that it is attached to is on screen.
import type { Attachment } from "svelte/attachments";
import { whenIdle } from "./session.svelte";

interface Shortcut {
  /** Such as "A", "Space", "Shift+T" or "Ctrl+Z". */
  keys: string;
  element: HTMLElement;
  act: () => void;
  /** Its name in the lists of keys and actions, if not its element's. An empty one hides it. */
  label?: string;
}

const shortcuts = new Set<Shortcut>();

export const ARROWS = [
  { keys: "ArrowLeft", way: "left", x: -1, y: 0 },
  { keys: "ArrowRight", way: "right", x: 1, y: 0 },
  { keys: "ArrowUp", way: "up", x: 0, y: -1 },
  { keys: "ArrowDown", way: "down", x: 0, y: 1 },
];

/** `{@attach shortcut("A")}` clicks its element, unless it is given something else to do. */
export function shortcut(
  keys: string | undefined,
  act?: () => void,
  label?: string,
): Attachment<HTMLElement> {
  return (element) => {
    if (!keys) return;
    const entry = { keys, element, label, act: act ?? (() => element.click()) };
    shortcuts.add(entry);
    element.setAttribute("aria-keyshortcuts", keys.replace("Ctrl", "Control"));
    return () => shortcuts.delete(entry);
  };
}

/** For a list of `.pick` buttons: Up and Down choose the one before or after the current one. */
export const arrowKeys: Attachment<HTMLElement> = (list) => {
  const step = (by: number) => () => {
    const picks = [...list.querySelectorAll<HTMLElement>(".pick")];
    const next = picks[picks.findIndex((pick) => pick.ariaCurrent === "true") + by];
    next?.click();
    next?.scrollIntoView({ block: "nearest" });
    if (list.contains(document.activeElement)) next?.focus();
  };
  const stops = [
    shortcut("ArrowUp", step(-1), "The one above in the list")(list),
    shortcut("ArrowDown", step(1), "The one below in the list")(list),
  ];
  return () => stops.forEach((stop) => stop?.());
};

/** The key for a place in a list: 1 to 9, and none after that. */
export function digit(place: number): string | undefined {
  return place < 9 ? String(place + 1) : undefined;
}

/** As this computer's keyboard labels them: a Mac's Command works as Ctrl. */
export function shown(keys: string): string {
  if (!navigator.userAgent.includes("Macintosh")) return keys;
  return keys.replaceAll("Ctrl+", "⌘").replaceAll("Alt+", "⌥").replaceAll("Shift+", "⇧");
}

/** Option with a letter is how a Mac types ç, ß or @, or begins an accent. */
function typesWithOption({ altKey, key, code }: KeyboardEvent): boolean {
  return altKey && code.startsWith("Key") && !/^[a-z]$/i.test(key);
}

export function keysOf(event: KeyboardEvent): string {
  let key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // Option on a Mac, or a Greek or Cyrillic layout, changes the letter but not the key.
  const isChanged = /^[^ -~]$/.test(event.key) || typesWithOption(event);
  if (isChanged && event.code.startsWith("Key")) key = event.code.slice(3);
  const shift = event.shiftKey && /^[A-Z]/.test(key);
  const ctrl = event.ctrlKey || event.metaKey;
  return [ctrl && "Ctrl", event.altKey && "Alt", shift && "Shift", key].filter(Boolean).join("+");
}

// WebKit makes a clicked button :focus-visible as soon as a key goes down, so that alone cannot
// tell it from one that was reached by keyboard.
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", ({ key }) => (byPointer &&= key !== "Tab"), true);

export const isFocusByPointer = () => byPointer;

/** For a key that moves the focus, as Tab does. */
export function focusByKey(element: HTMLElement | null | undefined): void {
  byPointer = false;
  element?.focus();
}

// The field that has been typed in since it got the focus or was last sent with Enter.
let edited: EventTarget | null = null;
addEventListener("input", ({ target }) => (edited = target), true);
addEventListener("focusout", () => (edited = null), true);
addEventListener(
  "keydown",
  ({ key, target, ctrlKey, metaKey }) => {
    if (key === "Enter" && (target instanceof HTMLInputElement || ctrlKey || metaKey)) edited = null;
  },
  true,
);

/** Whether the focused control needs this key for itself. */
function isTaken(keys: string, event: KeyboardEvent): boolean {
  const { target } = event;
  if (!(target instanceof HTMLElement)) return false;
  const writing = target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (writing && /^Ctrl\+(Shift\+)?[ZY]$/.test(keys)) {
    return target === edited || (target as HTMLInputElement).value !== (target.dataset.saved ?? "");
  }
  if (writing && typesWithOption(event)) return true;
  if (/^(Ctrl|Alt)\+/.test(keys)) return false;
  if (keys === "Space" || keys === "Enter")
    return writing || (!byPointer && target.matches(":not(dialog, main):focus-visible"));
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
  const keys = keysOf(event);
  const find = () => liveShortcuts().findLast((entry) => entry.keys === keys);
  if (event.defaultPrevented || isTaken(keys, event)) return;
  // Escape takes the focus off a control, so that Space and Enter are the screen's again.
  if (keys === "Escape" && event.target instanceof HTMLButtonElement && !event.target.closest("dialog")) {
    event.target.blur();
  }
  const found = find();
  if (!found) return;
  event.preventDefault();
  if (event.repeat && !keys.startsWith("Ctrl+")) return;
  // A button that was last clicked would otherwise be pressed again when Space is released.
  if (keys === "Space" && event.target instanceof HTMLElement) event.target.blur();
  // A key pressed while a command is running waits, and acts on the screen that results.
  if (found.element.closest("dialog")) found.act();
  else whenIdle(() => find()?.act());
}
