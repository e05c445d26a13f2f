import type { MapId } from "../lib/bindings";
import { takeIn, titleOf } from "../lib/pictures";
import { send } from "../lib/session.svelte";

export async function mapFromPicture(file: File): Promise<MapId | undefined> {
  const picture = await takeIn(file, "map");
  if (!picture) return undefined;
  const name = titleOf(file) || "Map";
  return (await send({ command: "map.picture", picture: picture.key, name }))?.created.maps?.[0];
}
