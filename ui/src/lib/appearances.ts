import type { Appearance } from "../lib/bindings";

export const APPEARANCES: Record<Appearance, string> = {
  omen: "Omen",
  ready: "Ready for it",
  surprised: "Surprised!",
};
