import type {
  Air,
  DoorKind,
  Fittings,
  Hazard,
  MapRoomView,
  MapView,
  Point,
  RoomId,
  RoomShape,
  RoomSide,
  Wall,
} from "../lib/bindings";

export const AIRS: Record<Air, string> = {
  breathable: "Breathable",
  low_oxygen: "Low oxygen",
  vacuum: "Vacuum",
};
export const WALLS: Record<Wall, string> = { thin: "Thin", thick: "Thick", armored: "Armored" };
export const SHAPES: Record<RoomShape, string> = {
  square: "Room",
  round: "Round room",
  corridor: "Corridor",
};
export const SIDES: RoomSide[] = ["top", "right", "bottom", "left"];

export const HAZARDS: [Hazard, string][] = [
  ["radiation", "Radiation"],
  ["extreme_radiation", "Extreme radiation"],
  ["interference", "Interference"],
  ["fire_suppressant", "Fire suppressant"],
];

export const DOORS: Record<DoorKind, string> = {
  door: "Door",
  locked: "Locked",
  barred: "Barred",
  airlock: "Airlock",
  open: "Opening",
  archway: "Archway",
  portcullis: "Portcullis",
  steps: "Steps",
  entrance: "Entrance",
  exit: "Way down",
  breach: "Breach",
};

export const FITTINGS: Record<Fittings, string> = {
  bare: "Bare",
  bunks: "Bunks",
  consoles: "Consoles",
  core: "Core",
  crates: "Crates",
  engines: "Engines",
  guns: "Guns",
  lockers: "Lockers",
  machines: "Machines",
  pews: "Pews",
  plants: "Plants",
  pods: "Pods",
  shuttles: "Shuttles",
  tables: "Tables",
  tanks: "Tanks",
};

export function sideName(map: MapView, side: RoomSide): string {
  const ship = { top: "Port", right: "Fore", bottom: "Starboard", left: "Aft" };
  return (map.is_hulk ? ship : { top: "North", right: "East", bottom: "South", left: "West" })[side];
}

/** "12 Bridge". */
export function title({ key, name }: MapRoomView): string {
  return `${key} ${name}`.trim();
}

/** Where a room lies from a point, to tell rooms of one name apart: "4 north, 9 east". */
export function bearing(from: Point, { heart }: MapRoomView): string {
  const [down, right] = [Math.round(heart.y - from.y), Math.round(heart.x - from.x)];
  const legs = [
    down && `${Math.abs(down)} ${down < 0 ? "north" : "south"}`,
    right && `${Math.abs(right)} ${right < 0 ? "west" : "east"}`,
  ];
  return legs.filter(Boolean).join(", ");
}

/** What lies beyond a wall or a door. */
export function beyond(map: MapView, id: RoomId | null | undefined): string {
  const room = map.rooms.find((room) => room.id === id);
  return room ? title(room) : "Outside";
}

/** Plain corridors are left out of lists. */
export function isListed(room: MapRoomView): boolean {
  return room.key !== "" || room.shape !== "corridor";
}
