// The hints that teach a first dive, and which of them fits the moment. They are about using the
// screen: what the game’s words mean is in the glossary.
import type { DiveView, MapRoomView } from "../lib/bindings";

export const HINTS = {
  ready:
    "You describe the wreck, and each player speaks for one marine. The app keeps the rules. Rest the pointer on any game word, such as Oxygen, to learn what it means.",
  aboard:
    "Come aboard puts the squad in its first room. This map is for you: the players see only the rooms that they enter.",
  walk: "Read out the bright words above the map. The dim ones are your secrets. Ask where the squad goes next, and click that room.",
  turn: "Describe the hulk, and ask what the squad does. Whenever they move on or search, press Space to see what they meet.",
  coming:
    "Something is on its way, and its card counts down the turns. Let the players prepare. If they find a way round it, click ×.",
  fight:
    "Space does what comes next. If the player has other ideas, W picks a weapon, T a target and X another action.",
  horde:
    "The bugs that are left now bite. The app suggests the safest way to share the damage. Let the players change it, then press Space.",
  lair: "This room holds something. The buttons below the map start its fight or hand over its prize, when you say so.",
  home: "The squad has earned Renown. When they have done enough and made their way out, press D to end the dive.",
  debrief:
    "That is a whole dive. Between dives is where you treat the injured, grant levels, replace the fallen and choose the next mission.",
};

export type HintKey = keyof typeof HINTS;

/** Those that fit a dive under way, the most pressing first. */
export function hintsFor(
  { fight, board, pending, renown }: DiveView,
  hasMap: boolean,
  room?: MapRoomView,
): HintKey[] {
  if (fight) return fight.next === "horde" ? ["horde"] : ["fight"];
  if (hasMap && !board) return ["aboard"];
  const keys: HintKey[] = [];
  if (room?.monster_key || room?.objective) keys.push("lair");
  if (renown > 0) keys.push("home");
  if (pending.some(({ turns }) => turns > 0)) keys.push("coming");
  return [...keys, hasMap ? "walk" : "turn"];
}
