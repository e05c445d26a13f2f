// What the player has chosen on this screen. It lasts while the campaign is open.
import type { Command, EscapeArchetype, Outcome, SubwayChoice } from "../lib/bindings";
import { go, place } from "../lib/place.svelte";

export type Page = "game" | "setup" | "maps" | "record" | "rules";

class Choices {
  page = $state<Page>("game");
  /** Unset to roll for it. */
  archetype = $state<EscapeArchetype>();
  name = $state("");
  odds = $state(false);

  // Kept with the open records, which are forgotten when the campaign changes.
  get map(): SubwayChoice {
    return (place.records.subway ?? "easy") as SubwayChoice;
  }

  set map(map: SubwayChoice) {
    place.records.subway = map;
  }

  forget(): void {
    this.page = "game";
    this.archetype = undefined;
    this.name = "";
    this.odds = false;
  }
}

export const choices = new Choices();

export function start(map: SubwayChoice): Command {
  return { command: "escape.start", map, archetype: choices.archetype, name: choices.name };
}

export function show(game: number | undefined): void {
  if (game === undefined) return;
  go("escape", game);
  choices.page = "game";
}

export const showStarted = (outcome?: Outcome) => show(outcome?.created.escape_games?.[0]);
