// What can be done from the current screen: its shortcuts, and the rest of its buttons.
import { liveShortcuts } from "../lib/keys";

export interface Action {
  label: string;
  keys?: string;
  group: "This screen" | "Go to" | "Anywhere";
  act: () => void;
}

function labelOf(element: HTMLElement): string {
  const named = element instanceof HTMLInputElement ? (element.labels?.[0] ?? element) : element;
  const copy = named.cloneNode(true) as HTMLElement;
  for (const hint of copy.querySelectorAll("kbd, svg, [aria-hidden=true]")) hint.remove();
  return (element.ariaLabel ?? copy.textContent ?? "").replace(/\s+/g, " ").trim();
}

function groupOf(element: HTMLElement): Action["group"] {
  if (element.closest("main")) return "This screen";
  return element.matches("[data-screen]") ? "Go to" : "Anywhere";
}

/** Call these before a dialog opens, since it hides the page's shortcuts. */
export function keyedActions(): Action[] {
  const live = liveShortcuts();
  // Where two share a key, the later one gets it.
  const reachable = live.filter((entry) => entry === live.findLast(({ keys }) => keys === entry.keys));
  return reachable
    .map(({ keys, element, act, label }) => ({
      label: label ?? labelOf(element),
      keys,
      group: groupOf(element),
      act,
    }))
    .filter(({ label }) => label);
}

export function allActions(): Action[] {
  const others =
    "main header > :not(nav) button, main header > button, nav[aria-label=Screens] .tools button";
  const buttons = [
    ...document.querySelectorAll<HTMLElement>(`:is(${others}):enabled:not([aria-keyshortcuts])`),
  ];
  const plain: Action[] = buttons.map((each) => ({
    label: labelOf(each),
    group: groupOf(each),
    act: () => each.click(),
  }));
  const order = ["This screen", "Go to", "Anywhere"];
  const keyed = keyedActions().filter(({ keys }) => keys !== "Ctrl+K" && !keys?.includes("Arrow"));
  return [...keyed, ...plain]
    .filter(({ label }, at, all) => all.findIndex((one) => one.label === label) === at)
    .sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
}

const fold = (text: string) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ς", "σ");
const wordsOf = (text: string) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Each word typed must begin a word of the label. */
export function matches({ label }: Action, typed: string): boolean {
  const wanted = wordsOf(typed);
  if (!wanted.length) return !typed.trim();
  return wanted.every((word) => wordsOf(label).some((each) => each.startsWith(word)));
}
