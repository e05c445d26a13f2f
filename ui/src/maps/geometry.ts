// From where the pointer is to the squares and edges that commands take.
import type { MapRoomView, MapView, Point, RoomArea, WallEdge } from "../lib/bindings";

/** A direction: -1, 0 or 1 across, and the same down. */
export type Grip = [number, number];

export const GRIPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y): Grip => [x, y]))
  .filter(([x, y]) => x || y);

export function roomAt(map: MapView, { x, y }: Point): MapRoomView | undefined {
  const holds = ({ area }: MapRoomView) =>
    x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
  return map.rooms.filter(holds).sort((a, b) => b.layer - a.layer)[0];
}

export function moved(area: RoomArea, across: number, down: number): RoomArea {
  return { ...area, x: area.x + Math.round(across), y: area.y + Math.round(down) };
}

/** With the gripped sides pulled to a point, but never past the opposite ones. */
export function stretched(area: RoomArea, [across, down]: Grip, to: Point): RoomArea {
  const pull = (start: number, length: number, side: number, point: number): [number, number] => {
    const first = side < 0 ? Math.min(Math.round(point), start + length - 1) : start;
    const end = side > 0 ? Math.max(Math.round(point), start + 1) : start + length;
    return [first, end - first];
  };
  const [x, width] = pull(area.x, area.width, across, to.x);
  const [y, height] = pull(area.y, area.height, down, to.y);
  return { x, y, width, height };
}

/** The squares between two points, or if `narrow` the one row or column of them. */
export function spanning(from: Point, to: Point, narrow: boolean): RoomArea {
  const [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  let [across, down] = [Math.floor(to.x) - x, Math.floor(to.y) - y];
  if (narrow && Math.abs(across) >= Math.abs(down)) down = 0;
  else if (narrow) across = 0;
  return {
    x: Math.min(x, x + across),
    y: Math.min(y, y + down),
    width: Math.abs(across) + 1,
    height: Math.abs(down) + 1,
  };
}

/** The nearest edge of the square under a point that is part of some room's outline. */
export function nearestEdge(map: MapView, point: Point): WallEdge | undefined {
  const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  const edges: WallEdge[] = [0, 1].flatMap((by) => [
    { x: x + by, y, upright: true },
    { x, y: y + by, upright: false },
  ]);
  const isWall = ({ x, y, upright }: WallEdge) =>
    roomAt(map, { x, y }) !== roomAt(map, upright ? { x: x - 1, y } : { x, y: y - 1 });
  const distance = (edge: WallEdge) => Math.abs(edge.upright ? edge.x - point.x : edge.y - point.y);
  return edges.filter(isWall).sort((a, b) => distance(a) - distance(b))[0];
}

export function sameEdge(a: WallEdge, b: WallEdge): boolean {
  return a.x === b.x && a.y === b.y && a.upright === b.upright;
}
