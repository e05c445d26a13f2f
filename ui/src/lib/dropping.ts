// Files that are dropped on the page or pasted into it.
import type { Attachment } from "svelte/attachments";
import { call, listen } from "./shell";
import { toast } from "./toasts.svelte";
import { messageOf } from "./words";

const TAKER = "[data-takes-files]";

function dropOn(element: Element | null, file: File): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  element?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/** For a file that nothing took. On Windows and macOS the web view would try to open it. */
function turnAway(event: DragEvent): void {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop")
    toast("Drop a picture on a portrait, the handouts, a map or a text that you are editing.", "warning");
}

async function takeFromShell(): Promise<void> {
  const dropped = await call("dropped_file");
  if (!dropped) return;
  const bytes = Uint8Array.from(atob(dropped.bytes), (byte) => byte.charCodeAt(0));
  dropOn(document.elementFromPoint(dropped.x, dropped.y), new File([bytes], dropped.name));
}

/** WebKitGTK gives a paste no file, but lets the clipboard be read during one. */
async function pastedFile(data: DataTransfer): Promise<File | undefined> {
  if (data.files[0]) return data.files[0];
  const [item] = await navigator.clipboard.read();
  const type = item?.types.find((type) => type.startsWith("image/"));
  return item && type ? new File([await item.getType(type)], "Picture") : undefined;
}

/** A picture goes where the GM is typing, or else where they are pointing, or else to the focus. */
async function paste({ clipboardData }: ClipboardEvent): Promise<void> {
  const focused = document.activeElement?.closest(TAKER);
  const pointedAt = [...document.querySelectorAll(`${TAKER}:hover`)].at(-1);
  const taker = document.activeElement?.matches("input, textarea") ? focused : (pointedAt ?? focused);
  if (!taker || !clipboardData) return;
  if (!clipboardData.files.length && clipboardData.types.includes("text/plain")) return;
  const file = await pastedFile(clipboardData);
  if (file) dropOn(taker, file);
}

export function listenForFiles(): void {
  const complain = (error: unknown) => toast(messageOf(error), "error");
  listen("file-dropped", () => void takeFromShell().catch(complain));
  addEventListener("dragover", turnAway);
  addEventListener("drop", turnAway);
  addEventListener("paste", (event) => void paste(event).catch(complain));
}

/** Calls `take` with a file that is dropped on the element or pasted there. */
export function takesFiles(take: (file: File) => unknown): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    function receive(event: DragEvent) {
      element.removeAttribute("data-over");
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    }
    function hover(event: DragEvent) {
      if (!event.dataTransfer?.types.some((type) => type === "Files" || type === "text/uri-list")) return;
      event.preventDefault();
      event.stopPropagation();
      element.setAttribute("data-over", "");
    }
    element.setAttribute("data-takes-files", "");
    element.addEventListener("drop", receive, { signal });
    element.addEventListener("dragover", hover, { signal });
    element.addEventListener("dragleave", () => element.removeAttribute("data-over"), { signal });
    return () => listening.abort();
  };
}
