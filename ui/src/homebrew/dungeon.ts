// The forms for a speedrun dungeon's parts. Each works on a copy of the dungeon, which is sent whole.
import type {
  Achievement,
  AchievementCondition,
  Beginning,
  BrewLine,
  Dungeon,
  DungeonAlert,
  DungeonCreature,
  DungeonRoom,
  RoomFeature,
  RoomPrompt,
} from "../lib/bindings";
import { wholeNumber } from "../lib/words";

type Options = { key: string; name: string }[];

/** A field holds text, or a list of keys if it is `ticks`. */
export type PartField = { label: string; wide?: boolean } & (
  | { kind: "line" | "note"; value: string; options?: Options; put: (typed: string) => void }
  | { kind: "ticks"; value: string[]; options: Options; put: (keys: string[]) => void }
);

export interface PartEdit {
  title: string;
  /** The copy that the fields write to. */
  dungeon: Dungeon;
  fields: PartField[];
}

type KeyOf<T, V> = { [K in keyof T]-?: T[K] extends V ? K : never }[keyof T];
const options = (names: Record<string, string>) =>
  Object.entries(names).map(([key, name]) => ({ key, name }));
const orNone = (name: string, list: Options) => [{ key: "", name }, ...list];

/** Fields for the properties of one part. */
function fieldsOf<T extends object>(part: T) {
  const field = (
    label: string,
    key: keyof T,
    read: (typed: string) => unknown,
    options?: Options,
  ): PartField => ({
    kind: "line",
    label,
    options,
    value: String(part[key] ?? ""),
    put: (typed) => Object.assign(part, { [key]: read(typed.trim()) }),
  });
  return {
    line: (label: string, key: KeyOf<T, string>, options?: Options) => field(label, key, String, options),
    note: (label: string, key: KeyOf<T, string>) =>
      ({ ...field(label, key, String), kind: "note", wide: true }) as PartField,
    maybe: (label: string, key: KeyOf<T, string | null | undefined>, options?: Options) =>
      field(label, key, (typed) => typed || null, options),
    number: (label: string, key: KeyOf<T, number>) =>
      field(label, key, (typed) => wholeNumber(label, typed || "0")),
    maybeNumber: (label: string, key: KeyOf<T, number | null>) =>
      field(label, key, (typed) => (typed ? wholeNumber(label, typed) : null)),
    either: (label: string, key: KeyOf<T, boolean>, yes: string, no: string) =>
      field(label, key, (typed) => typed === "true", options({ true: yes, false: no })),
  };
}

const creatures = (dungeon: Dungeon) => dungeon.rooms.flatMap((room) => room.creatures);
const features = (dungeon: Dungeon) => dungeon.rooms.flatMap((room) => room.features);

/** Finished runs name parts by key, so a key is never handed out twice. */
const freshKey = (kind: string) => `${kind}-${Math.random().toString(36).slice(2, 10)}`;

const FEATURE_KINDS = {
  event: "Event",
  valuable: "Valuable",
  tactic: "Enemy tactic",
  trap: "Trap",
  device: "Device",
};
const FATES = {
  present: "Present",
  absent: "Absent",
  friendly: "Friendly",
  fled: "Fled",
  disposed: "Disposed of",
  dead: "Dead",
};

export const blank = {
  room: (): DungeonRoom => ({
    key: freshKey("room"),
    label: "",
    name: "",
    text: "",
    prompts: [],
    creatures: [],
    features: [],
  }),
  creature: (): DungeonCreature => ({
    key: freshKey("creature"),
    name: "",
    monster: true,
    fate: "present",
    hp: null,
    stats: "",
    stats_origin: "gm",
    suggestion: "",
  }),
  feature: (): RoomFeature => ({
    key: freshKey("feature"),
    kind: "event",
    name: "",
    text: "",
    suggestion: "",
    action: "",
    done: "",
    turns: 0,
    damage: null,
    stopped_by: null,
    table: null,
    changes: [],
  }),
  prompt: (): RoomPrompt => ({ name: "", text: "" }),
  alert: (): DungeonAlert => ({
    key: freshKey("alert"),
    name: "",
    text: "",
    action: "",
    turns: 1,
    minutes: null,
    from: null,
    to: null,
    stay: 0,
  }),
  beginning: (): Beginning => ({ key: freshKey("beginning"), name: "" }),
  achievement: (): Achievement => ({ key: freshKey("achievement"), name: "", text: "", conditions: [] }),
};

export function newDungeon(): PartEdit {
  const rooms = [{ ...blank.room(), name: "Entrance" }];
  const dungeon: Dungeon = {
    key: "",
    name: "",
    credit: "",
    text: "",
    goal: "",
    boss: null,
    finish: "",
    turn_minutes: 10,
    beginnings: [],
    rooms,
    alerts: [],
    achievements: [],
  };
  return { title: "A new speedrun dungeon", dungeon, fields: dungeonFields(dungeon) };
}

export function dungeonFields(dungeon: Dungeon): PartField[] {
  const { line, note, maybe, number } = fieldsOf(dungeon);
  return [
    line("Name", "name"),
    line("Credit", "credit"),
    note("Description", "text"),
    line("Goal", "goal"),
    maybe("It ends with the disposal of", "boss", orNone("Nobody: the GM calls it", creatures(dungeon))),
    line("Name of the last split", "finish"),
    number("Minutes a turn adds", "turn_minutes"),
  ];
}

export function roomFields(room: DungeonRoom): PartField[] {
  const { line, note } = fieldsOf(room);
  return [line("Name", "name"), line("Letter on the map", "label"), note("Description", "text")];
}

export function promptFields(prompt: RoomPrompt): PartField[] {
  const { line, note } = fieldsOf(prompt);
  return [line("Name", "name"), note("How to narrate it", "text")];
}

export function beginningFields(beginning: Beginning): PartField[] {
  return [{ ...fieldsOf(beginning).line("Name", "name"), wide: true }];
}

export function creatureFields(creature: DungeonCreature): PartField[] {
  const { line, note, maybeNumber, either } = fieldsOf(creature);
  return [
    line("Name", "name"),
    maybeNumber("Hp", "hp"),
    either("It is", "monster", "A monster", "An NPC"),
    line("At the start", "fate", options(FATES)),
    note("Stats", "stats"),
  ];
}

export function featureFields(feature: RoomFeature, dungeon: Dungeon, tables: BrewLine[]): PartField[] {
  const { line, note, maybe, number } = fieldsOf(feature);
  const others = features(dungeon).filter((other) => other !== feature);
  // The form has room for one change of fate. Any further ones are kept as they are.
  const [first, ...further] = feature.changes;
  const change = first ?? { fate: "dead", creatures: [] };
  const put = (keys: string[]) => {
    change.creatures = keys;
    feature.changes = keys.length ? [change, ...further] : further;
  };
  const fates: PartField[] = [
    fieldsOf(change).line("Those ticked below become", "fate", options(FATES)),
    {
      kind: "ticks",
      label: "Creatures",
      wide: true,
      value: change.creatures,
      options: creatures(dungeon),
      put,
    },
  ];
  return [
    line("Name", "name"),
    line("Kind", "kind", options(FEATURE_KINDS)),
    note("Description", "text"),
    line("Words on its button", "action"),
    line("Words once it is done", "done"),
    number("Turns it costs", "turns"),
    maybe("A trap’s damage", "damage"),
    maybe("Made safe by", "stopped_by", orNone("Nothing", others)),
    maybe("Carried by", "carried_by", orNone("Nobody", creatures(dungeon))),
    maybe("Rolls on", "table", orNone("No table", tables)),
    ...(creatures(dungeon).length ? fates : []),
  ];
}

export function alertFields(alert: DungeonAlert, dungeon: Dungeon): PartField[] {
  const { line, note, maybe, number, maybeNumber } = fieldsOf(alert);
  return [
    line("Name", "name"),
    line("Words on its button", "action"),
    note("What happens", "text"),
    maybeNumber("After this many turns", "turns"),
    maybeNumber("Or real minutes", "minutes"),
    maybe("Creatures leave", "from", orNone("Nowhere", dungeon.rooms)),
    maybe("And go to", "to", orNone("Nowhere", dungeon.rooms)),
    number("How many stay behind", "stay"),
  ];
}

export function achievementFields(achievement: Achievement, dungeon: Dungeon): PartField[] {
  const { line, note } = fieldsOf(achievement);
  const keyOf = (condition: AchievementCondition) => JSON.stringify(condition);
  const usual: [AchievementCondition, string][] = [
    [{ never: "attacked" }, "No runner attacks"],
    [{ never: "runner_damaged" }, "No runner is hurt"],
    [{ never: "runner_died" }, "No runner dies"],
    [{ never: "trap_set_off" }, "No trap is set off"],
    [{ once: "trap_killed" }, "A trap kills something"],
    ["all_dead", "Every creature is dead"],
    ["all_npcs_dead_or_friendly", "Every NPC is dead or friendly"],
    ["all_rooms", "Every room is visited"],
    ["all_valuables", "Every valuable is taken"],
  ];
  for (const { key, name } of dungeon.beginnings) usual.push([{ began: key }, `Begin: ${name}`]);
  for (const { key, name } of features(dungeon))
    usual.push([{ did: key }, `Do: ${name}`], [{ avoided: key }, `Avoid: ${name}`]);
  const known = usual.map(([condition]) => keyOf(condition));

  /** Replaces the conditions that `isMine` picks out, and keeps the order of those that stay. */
  const swap = (isMine: (condition: AchievementCondition) => boolean, wanted: AchievementCondition[]) => {
    const stays = (one: AchievementCondition) => !isMine(one) || wanted.map(keyOf).includes(keyOf(one));
    const kept = achievement.conditions.filter(stays);
    achievement.conditions = [...kept, ...wanted.filter((one) => !kept.map(keyOf).includes(keyOf(one)))];
  };
  const limit = (label: string, make: (most: number) => AchievementCondition, key: string): PartField => {
    const isMine = (condition: AchievementCondition) => typeof condition === "object" && key in condition;
    const value = Object.values(achievement.conditions.find(isMine) ?? {}).join();
    return {
      kind: "line",
      label,
      value,
      put: (typed) => swap(isMine, typed.trim() ? [make(wholeNumber(label, typed))] : []),
    };
  };
  return [
    { ...line("Name", "name"), wide: true },
    note("Description", "text"),
    limit("Turns at most", (most) => ({ turns_at_most: most }), "turns_at_most"),
    limit("Runners at most", (most) => ({ runners_at_most: most }), "runners_at_most"),
    {
      kind: "ticks",
      label: "All of these must hold. With none, the GM awards it.",
      wide: true,
      value: achievement.conditions.map(keyOf),
      options: usual.map(([condition, name]) => ({ key: keyOf(condition), name })),
      put: (keys) =>
        swap(
          (one) => known.includes(keyOf(one)),
          usual.map(([one]) => one).filter((one) => keys.includes(keyOf(one))),
        ),
    },
  ];
}
