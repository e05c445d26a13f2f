// Taking pictures in, and fetching them to show.
import type { PicturePart, PictureUse, StoredPicture } from "./bindings";
import { call } from "./shell";
import { toast } from "./toasts.svelte";
import { messageOf } from "./words";

/** As `LARGEST_PICTURE` in the print crate. A larger file is refused before it is read. */
const MOST_MEGABYTES = 40;
const MOST_REMEMBERED = 60;
const remembered = new Map<string, Promise<string | null>>();
let fetcher = (part: PicturePart): Promise<string | null> => call("picture", { part });

/** The players’ window and their devices may fetch only what is on their screen. */
export function fetchPicturesWith(own: typeof fetcher): void {
  fetcher = own;
}

/** A picture never changes, so it is fetched once. Null if it cannot be had. */
export function addressOf(part: PicturePart): Promise<string | null> {
  const name = JSON.stringify(part);
  const known = remembered.get(name);
  if (known) return known;
  const address = fetcher(part).catch(() => null);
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
