// What the stage says of each moment: a fanfare for the few that matter, and a line for the dice.
import type { FallenDie, Moment, PictureKey } from "../../lib/bindings";
import { count } from "../../lib/words";
import type { SigilName } from "./art/sigils";

export interface Fanfare {
  tone: "harm" | "glory" | "plain";
  /** A notice keeps to a corner, and a card takes the middle. */
  shape: "card" | "notice" | "countdown";
  sigil: SigilName;
  portrait?: PictureKey | null;
  caption: string;
  title: string;
  text?: string;
  /** How long it stays. When too many are waiting, the briefest give way. */
  seconds: number;
}

export interface Told {
  who: string | null;
  words: string;
  dice: FallenDie[];
  tone?: "harm" | "accent" | "dim";
}

const MOST_WAITING = 4;
const MOST_TOLD = 6;

function card(
  tone: Fanfare["tone"],
  sigil: SigilName,
  caption: string,
  title: string,
  seconds: number,
): Fanfare {
  return { tone, shape: "card", sigil, caption, title, seconds };
}

function fanfareOf(it: Moment): Fanfare | undefined {
  switch (it.moment) {
    case "launched":
      return card("glory", "dive", "The dive begins", it.dive, 2.4);
    case "enemies_came":
      return card("harm", "bug", "Contact", it.number > 1 ? `${it.number} × ${it.kind}` : it.kind, 1.4);
    case "slain":
      return it.named
        ? { ...card("glory", "laurel", "Slain", it.kind, 3.2), text: it.name ? `by ${it.name}` : "" }
        : undefined;
    case "injured":
      return { ...card("harm", "wound", `${it.name} is injured`, it.injury, 2.4), portrait: it.portrait };
    case "fell": {
      const caption = it.dead ? "Fallen" : "Lost";
      return { ...card("harm", "skull", caption, it.name ?? "", 3.6), text: it.cause, portrait: it.portrait };
    }
    case "ran_out":
      return card("harm", "empty", "That was the last", `Out of ${it.supply}`, 2.6);
    case "fight_won":
      return card("glory", "laurel", "The fight is won", "All clear", 1.5);
    case "level_reached":
      return { ...card("glory", "dive", `Level ${it.level}`, it.name ?? "", 2), portrait: it.portrait };
    case "countdown":
      return { ...card("glory", "dive", "", "", 3), shape: "countdown" };
    case "started":
      return card("glory", "dive", "The clock is running", "Go!", 1);
    case "room_reached":
      return card(
        "plain",
        "door",
        it.room.label === it.room.name ? "" : `Room ${it.room.label}`,
        it.room.name,
        1.6,
      );
    case "boss_entered":
      return card("harm", "spider", "Boss", it.boss, 3.4);
    case "fought":
      return card("harm", "swords", "", "Fight!", 1.1);
    case "trapped":
      return card("harm", "wound", "Trap", it.trap, 1.8);
    case "runner_died":
      return card("harm", "skull", "Runner down", it.runner, 2.8);
    case "badge_decided": {
      const won = it.badge.standing === "earned";
      const caption = won ? "Achievement unlocked" : "Achievement lost";
      return { ...card(won ? "glory" : "plain", "cup", caption, it.badge.name, 2), shape: "notice" };
    }
  }
}

/** The one on show keeps its place, unless it is a countdown, which what follows has overtaken. */
export function queued(waiting: Fanfare[], moments: Moment[]): Fanfare[] {
  const all = [
    ...waiting.filter(({ shape }) => shape !== "countdown"),
    ...moments.flatMap((it) => fanfareOf(it) ?? []),
  ];
  const longest = all
    .slice(1)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, MOST_WAITING - 1);
  return all.filter((it, at) => at === 0 || longest.includes(it));
}

function toldOf(it: Moment): Told | undefined {
  if (!("dice" in it)) return;
  const of = (words: string, tone?: Told["tone"]) => ({ who: it.name, words, dice: it.dice, tone });
  const result = (words: string, tone?: Told["tone"]) => ({ ...of(words, tone), who: null });
  switch (it.moment) {
    case "attacked":
      return of(it.weapon, "dim");
    case "missed":
      return result("Miss");
    case "wounded":
      return result(`${it.damage} damage${it.kind ? ` to ${it.kind}` : ""}`, "accent");
    case "bugs_killed":
      return result(`${count(it.killed, "bug")} killed`, "accent");
    case "slain":
      return result(`${it.kind} slain`, "accent");
    case "checked":
      return of(
        `${it.stat} ${it.against}: ${it.passed ? "passed" : "failed"}`,
        it.passed ? "accent" : "harm",
      );
    case "hurt":
      return of(`−${it.damage} hp`, "harm");
    case "healed":
      return of(`+${it.healed} hp`, "accent");
    case "afflicted":
      return of(it.condition, "harm");
    case "injured":
      return of(it.injury, "harm");
    case "used":
      return of(it.power, "accent");
    case "enemy_used":
      return result(`The enemy uses ${it.power}`, "harm");
    case "wave_came":
      return result(`Wave ${it.wave}: ${count(it.bugs, "bug")}`, "harm");
  }
}

/** The first says what was done, so it stays when there are too many. */
export function told(moments: Moment[]): Told[] {
  const all = moments.flatMap((it) => toldOf(it) ?? []);
  return all.filter((_, at) => at === 0 || at > all.length - MOST_TOLD);
}
