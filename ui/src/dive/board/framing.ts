// Which part of the map fills the screen.
import type { Bounds, Point } from "../../lib/bindings";

/** In squares: the margin round the action, the part of it that must stay in view, and the least size. */
const FIGHT = { margin: 1, kept: 0, width: 10, height: 6 };
const EXPLORING = { margin: 4, kept: 2, width: 22, height: 12 };

function grown({ x, y, width, height }: Bounds, across: number, down = across): Bounds {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

function holds(outer: Bounds, { x, y, width, height }: Bounds): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  );
}

/** Where a stretch starts once it is moved inside another, or centered on one that is shorter. */
function slid(start: number, length: number, from: number, span: number): number {
  if (length >= span) return from + (span - length) / 2;
  return Math.min(Math.max(start, from), from + span - length);
}

/** The last frame is kept while the action is well inside it, so that the map seldom moves. */
export function framed(action: Bounds, ship: Bounds, fighting: boolean, last?: Bounds): Bounds {
  const { margin, kept, width, height } = fighting ? FIGHT : EXPLORING;
  if (last && holds(last, grown(action, kept))) return last;
  const more = (least: number, own: number) => Math.max(margin, (least - own) / 2);
  const frame = grown(action, more(width, action.width), more(height, action.height));
  const limits = grown(ship, EXPLORING.kept);
  return {
    ...frame,
    x: slid(frame.x, frame.width, limits.x, limits.width),
    y: slid(frame.y, frame.height, limits.y, limits.height),
  };
}

/** The middle of the 5 ft spot that a point is in. */
export function snapped({ x, y }: Point, pace: number): Point {
  const snap = (along: number) => (Math.floor(along / pace) + 0.5) * pace;
  return { x: snap(x), y: snap(y) };
}

/** As the crow flies, to the nearest 5 ft. */
export function feetBetween(from: Point, to: Point, pace: number): number {
  return Math.round(Math.hypot(to.x - from.x, to.y - from.y) / pace) * 5;
}
