import type { Stage } from "../lib/bindings";

export const STAGES: Record<Stage | "planned", string> = {
  planned: "Being planned",
  preparing: "At the loadout",
  underway: "Under way",
  over: "Played",
};
