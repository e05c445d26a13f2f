/** The list without the item if it is there, or else with it at the end. */
export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** The item so many places on, going round at either end. */
export function stepped<T>(list: T[], from: T | undefined, by: number): T | undefined {
  return list.at((list.findIndex((item) => item === from) + by) % list.length);
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The place of the box that an arrow key leads to from one of them, if any lies that way. */
export function neighbour(boxes: Box[], from: number, way: { x: number; y: number }): number | undefined {
  const start = boxes[from];
  if (!start) return undefined;
  const ahead = boxes.flatMap((box, at) => {
    const [right, left] = [box.left - start.right, start.left - box.right];
    const [below, above] = [box.top - start.bottom, start.top - box.bottom];
    const gap = way.x ? (way.x > 0 ? right : left) : way.y > 0 ? below : above;
    const aside = Math.abs(way.x ? box.top - start.top : box.left - start.left);
    // Up and down keep to their column, and left and right to the nearest one.
    return gap >= 0 ? [{ at, distance: way.x ? 3 * gap + aside : gap + 3 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.at;
}
