// Short messages that need no answer.
interface Toast {
  id: number;
  text: string;
  kind: "note" | "warning" | "error";
}

export const toasts = $state<Toast[]>([]);
let lastId = 0;

export function dismiss(id: number): void {
  const place = toasts.findIndex((shown) => shown.id === id);
  if (place >= 0) toasts.splice(place, 1);
}

export function toast(text: string, kind: Toast["kind"] = "note"): void {
  const id = ++lastId;
  const kept = toasts.filter((shown) => shown.text !== text && shown.kind !== "note").slice(-2);
  toasts.splice(0, toasts.length, ...kept, { id, text, kind });
  setTimeout(() => dismiss(id), kind === "note" ? 3500 : 7000);
}
