import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { ItemCard, Place } from "../lib/bindings";
import { DRAGGED, move } from "./moves";

/** Lets items be dropped on an element. It has `data-over` while one is above it. */
export function dropzone(to: Place, holds: ItemCard[]): Attachment<HTMLElement> {
  return (zone) => {
    const over = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      event.preventDefault();
      event.stopPropagation();
      zone.toggleAttribute("data-over", true);
    };
    const drop = (event: DragEvent) => {
      event.preventDefault();
      event.stopPropagation();
      zone.removeAttribute("data-over");
      const item = Number(event.dataTransfer?.getData(DRAGGED));
      if (item && !holds.some(({ id }) => id === item)) void move(item, to);
    };
    const stops = [
      on(zone, "dragenter", over),
      on(zone, "dragover", over),
      on(zone, "dragleave", () => zone.removeAttribute("data-over")),
      on(zone, "drop", drop),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
