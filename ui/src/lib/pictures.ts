// Taking pictures in, and fetching them to show.
import type { Attachment } from "svelte/attachments";
import type { PicturePart, PictureUse, StoredPicture } from "./bindings";
import { call } from "./shell";
import { toast } from "./toasts.svelte";
import { messageOf } from "./words";

/** As `LARGEST_PICTURE` in the print crate. A larger file is refused before it is read. */
const MOST_MEGABYTES = 40;
const MOST_REMEMBERED = 60;
const remembered = new Map<string, Promise<string | null>>();
let fetcher: "picture" | "players_picture" = "picture";

/** The players’ window may fetch only what is on its screen. */
export function fetchAsPlayers(): void {
  fetcher = "players_picture";
}

/** A picture never changes, so it is fetched once. Null if it cannot be had. */
export function addressOf(part: PicturePart): Promise<string | null> {
  const name = JSON.stringify(part);
  const known = remembered.get(name);
  if (known) return known;
  const address = call(fetcher, { part }).catch(() => null);
  void address.then((found) => found ?? remembered.delete(name));
  remembered.set(name, address);
  const [oldest] = remembered.keys();
  if (oldest && remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return address;
}

export function inBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Says why, if it is refused. */
export async function takeIn(file: File, purpose: PictureUse): Promise<StoredPicture | undefined> {
  try {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      throw new Error(`The file is over ${MOST_MEGABYTES} MB, the limit for a picture.`);
    }
    return await call("add_picture", { file: await inBase64(file), purpose });
  } catch (error) {
    toast(`${file.name}: ${messageOf(error)}`, "error");
  }
}

export function titleOf(file: File): string {
  return file.name
    .replace(/\.[^.]*$/, "")
    .replace(/[[\]_]+/g, " ")
    .trim()
    .slice(0, 60);
}

/** Calls `take` with a file that is dropped on the element, or pasted while the focus is in it. */
export function takesFiles(take: (file: File) => unknown): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    function receive(event: Event, data: DataTransfer | null) {
      element.removeAttribute("data-over");
      const file = data?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    }
    function hover(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      element.setAttribute("data-over", "");
    }
    element.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    element.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    element.addEventListener("dragover", hover, { signal });
    element.addEventListener("dragleave", () => element.removeAttribute("data-over"), { signal });
    return () => listening.abort();
  };
}
