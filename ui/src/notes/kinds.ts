import type { NoteKind } from "../lib/bindings";

export const KINDS: { kind: NoteKind; one: string; many: string }[] = [
  { kind: "mission", one: "Mission", many: "Missions" },
  { kind: "person", one: "Person", many: "People" },
  { kind: "place", one: "Place", many: "Places" },
  { kind: "relic", one: "Relic", many: "Relics" },
  { kind: "other", one: "Other", many: "Other notes" },
];
