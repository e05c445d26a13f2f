import { afterEach, expect, test, vi } from "vitest";
import type { TowerRoom } from "../src/lib/bindings";
import { keysOf, onKeydown, shortcut, shown } from "../src/lib/keys";
import { roomKeys } from "../src/speedrun/hotkeys";

addEventListener("keydown", onKeydown);
const stops: ReturnType<ReturnType<typeof shortcut>>[] = [];
afterEach(() => {
  for (const stop of stops.splice(0)) stop?.();
  document.body.replaceChildren();
});

function add<K extends keyof HTMLElementTagNameMap>(tag: K, parent: HTMLElement = document.body) {
  return parent.appendChild(document.createElement(tag));
}

function bind(keys: string, element = add("button")) {
  const act = vi.fn();
  stops.push(shortcut(keys, act)(element));
  return act;
}

function press(key: KeyboardEventInit, target: HTMLElement = document.body) {
  target.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
}

test.each([
  [{ key: " " }, "Space"],
  [{ key: "T", shiftKey: true }, "Shift+T"],
  [{ key: "?", shiftKey: true }, "?"],
  [{ key: "z", metaKey: true, shiftKey: true }, "Ctrl+Shift+Z"],
  [{ key: "∂", code: "KeyD", altKey: true }, "Alt+D"],
  [{ key: "Dead", code: "KeyN", altKey: true }, "Alt+N"],
  [{ key: "ß", code: "KeyS", altKey: true }, "Alt+S"],
  [{ key: "@", code: "KeyL", altKey: true }, "Alt+L"],
  [{ key: "a", code: "KeyQ", altKey: true }, "Alt+A"],
  [{ key: "ф", code: "KeyA" }, "A"],
  [{ key: "a", code: "KeyQ" }, "A"],
])("%j is %s", (key, keys) => {
  expect(keysOf(new KeyboardEvent("keydown", key))).toBe(keys);
});

test("a shared key goes to the latest control that is enabled", () => {
  const disabled = add("button");
  disabled.disabled = true;
  const acts = [bind("A"), bind("A"), bind("A", disabled)];
  press({ key: "a" });
  expect(acts.map((act) => act.mock.calls.length)).toEqual([0, 1, 0]);
});

test("an open dialog has the keys to itself", () => {
  const dialog = add("dialog");
  dialog.open = true;
  const inside = bind("A", add("button", dialog));
  const behind = bind("A");
  press({ key: "a" });
  expect(inside).toHaveBeenCalledOnce();
  expect(behind).not.toHaveBeenCalled();
});

test("a text field keeps plain keys, and lets Alt through", () => {
  const plain = bind("D");
  const withAlt = bind("Alt+D");
  press({ key: "d" }, add("textarea"));
  press({ key: "d", altKey: true }, add("textarea"));
  expect(plain).not.toHaveBeenCalled();
  expect(withAlt).toHaveBeenCalledOnce();
});

test("Ctrl+Z undoes a command only from a field with nothing unsaved", () => {
  const undo = bind("Ctrl+Z");
  const field = add("textarea");
  field.value = "Vega";
  press({ key: "z", ctrlKey: true }, field);
  expect(undo).not.toHaveBeenCalled();
  field.dataset.saved = "Vega";
  press({ key: "z", ctrlKey: true }, field);
  expect(undo).toHaveBeenCalledOnce();
});

test("a held key repeats only with Ctrl", () => {
  const attack = bind("A");
  const undo = bind("Ctrl+Z");
  press({ key: "a", repeat: true });
  press({ key: "z", ctrlKey: true, repeat: true });
  expect(attack).not.toHaveBeenCalled();
  expect(undo).toHaveBeenCalledOnce();
});

test("a room whose initial is taken gets a spare digit", () => {
  const rooms = ["Basement", "Barn", "1", "Attic"].map((label) => ({ label }) as TowerRoom);
  expect(roomKeys(rooms)).toEqual(["B", "2", "1", "3"]);
});

test("in a field, Option types an accent or an @ and goes nowhere", () => {
  const acts = [bind("Alt+N"), bind("Alt+L")];
  press({ key: "Dead", code: "KeyN", altKey: true }, add("input"));
  press({ key: "@", code: "KeyL", altKey: true }, add("input"));
  expect(acts.map((act) => act.mock.calls.length)).toEqual([0, 0]);
});

test.each([
  ["Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", "⌘⇧Z, ⌥V"],
  ["Mozilla/5.0 (Windows NT 10.0; Win64; x64)", "Ctrl+Shift+Z, Alt+V"],
])("on %s the keys are shown as %s", (system, wanted) => {
  const agent = vi.spyOn(navigator, "userAgent", "get").mockReturnValue(system);
  expect(shown("Ctrl+Shift+Z, Alt+V")).toBe(wanted);
  agent.mockRestore();
});
