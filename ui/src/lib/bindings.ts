// Generated from the Rust types by scripts/bindings. Do not edit.

export type ShellCommands = {
  send: (args: { request: CommandJson, queries: Array<Asked> }) => Sent,
  ask: (args: { queries: Array<Asked> }) => Array<{ Ok : Answered } | { Err : string }>,
  choose_file: (args: { kind: string, extensions: Array<string> }) => string | null,
  quit: () => null,
  dropped_file: () => DroppedFile | null,
  export_mission: (args: { mission: MissionId }) => string | null,
  export_pack: () => string | null,
  export_runs: (args: { format: RunFormat, pool: RunPool }) => string | null,
  save_recap: (args: { night: NightId | null, secrets: boolean }) => string | null,
  forecast: (args: { turn: number, matchup: Matchup | null }) => Forecast | null,
  odds: (args: { typed: string }) => DiceOdds | null,
  preview: (args: { printout: Printout }) => Preview,
  print: (args: { printout: Printout, view: boolean }) => Printed | null,
  add_picture: (args: { file: string, purpose: PictureUse }) => StoredPicture,
  picture: (args: { part: PicturePart }) => string,
  players_picture: (args: { part: PicturePart }) => string | null,
  players_view: () => PlayersView | null,
  players_window: (args: { order: PlayersWindowOrder | null }) => boolean,
  back_up: () => null,
  backups: () => Backups,
  export_campaign: (args: { campaign: CampaignId }) => Exported | null,
  import_campaign: () => string | null,
  note_fault: (args: { fault: string }) => null,
  restore: (args: { name: string | null }) => Backup | null,
  show_data_folder: () => null,
  networks: () => Array<Network>,
  share: (args: { order: ShareOrder | null }) => Sharing | null,
};

export type AbilityView = { key: string, name: string, text: string, 
/**
 * It is used by choosing a die of the last action.
 */
rerolls: boolean, 
/**
 * On a map, it is aimed at a spot.
 */
takes_spot: boolean, 
/**
 * The chance that using it now loses the marine to the portal.
 */
portal: number, };

export type Achievement = { key: string, name: string, text: string, 
/**
 * All must hold at the finish. With none, only the GM can award it.
 */
conditions: Array<AchievementCondition>, };

export type AchievementCondition = { "began": string } | { "runners_at_most": number } | { "turns_at_most": number } | { "never": RunDeed } | { "once": RunDeed } | { "did": string } | { "avoided": string } | "all_dead" | "all_rooms" | "all_valuables" | "all_npcs_dead_or_friendly";

export type AchievementStanding = "possible" | "lost" | "earned";

export type AimAt = Target | Point;

export type AimView = { marine: MarineId, weapon: Held, 
/**
 * The outline of all that it could be aimed at from where they stand.
 */
range: Array<Point>, 
/**
 * The walk that comes first, if the target is out of reach or a friend is in the way.
 */
way: Way | null, 
/**
 * Where the shot comes from, and where it goes.
 */
shot: [Point, Point] | null, 
/**
 * The outlines of its line, cone or blast.
 */
areas: Array<Array<Point>>, 
/**
 * Friends included.
 */
targets: Array<Target>, 
/**
 * Each target that is out of reach from where they stand, and why.
 */
misses: Array<[Target, string]>, };

export type Air = "breathable" | "low_oxygen" | "vacuum";

export type Anchor = "start" | "middle" | "end";

export type Answer = Array<number> | string | Array<string> | { total: number, };

export type Answered = { digest: string, 
/**
 * None if the page has seen it.
 */
changed: View | null, };

export type Appearance = "omen" | "ready" | "surprised";

export type Arm = { held: Held, card: WeaponCard, in_hand: boolean, 
/**
 * Such as "Charged" and "No Ammo".
 */
states: Array<GameWord>, 
/**
 * The turns that can be spent on it now.
 */
deeds: Array<Deed>, twice: boolean, maximum: boolean, sticks: boolean, many: boolean, targets: Array<Target>, };

export type Arrival = { name: string, 
/**
 * Empty for a dungeon.
 */
die: string, rows: Array<ArrivalRow>, warnings: Array<string>, row_count: number, placement: Placement, 
/**
 * The table or dungeon of the campaign that a pack means to replace.
 */
counterpart: string | null, 
/**
 * What happens, in a sentence.
 */
summary: string, 
/**
 * The names of rows, in a table that the campaign already has.
 */
adds: Array<string>, changes: Array<string>, removes: Array<string>, 
/**
 * What a correction calls it by.
 */
spot: TableSpot, columns: Array<ImportColumn>, };

export type ArrivalNumber = { label: string, value: string, from: NumberSource, };

export type ArrivalRow = { 
/**
 * Null for a row of a pack that is never rolled, and for a dungeon's room.
 */
min: number | null, max: number | null, text: string, 
/**
 * Those of a monster or a weapon, once it has a place among them.
 */
numbers?: Array<ArrivalNumber>, };

export type Asked = { 
/**
 * Read one by one, so that a bad query fails alone.
 */
query: Query, 
/**
 * The digest of the view that the page already has.
 */
seen?: string, };

export type AskedRoll = { count: number, lowest: number, highest: number, 
/**
 * The least and the most of the one number that may stand for the faces. None if each face matters.
 */
total: [number, number] | null, };

export type Attack = { marine: MarineId, weapon?: Held | null, targets?: Array<Target> | null, 
/**
 * On a map: what it is aimed at. With no targets, those that it then catches.
 */
at?: AimAt | null, 
/**
 * On a map: the marine does not move, even if the target is out of reach.
 */
stay?: boolean | null, 
/**
 * Rapid-fire.
 */
twice?: boolean | null, 
/**
 * Bombardment.
 */
maximum?: boolean | null, 
/**
 * False keeps a Slayer's 1s.
 */
reroll_ones?: boolean | null, 
/**
 * Makes this the weapon that is suggested for the rest of the fight.
 */
prefer?: boolean | null, };

export type Authorship = "default" | "changed" | "own";

export type AverageDamage = { monster: number, armored: number, horde: number, };

export type Backdrop = { picture: PictureKey, 
/**
 * In pixels.
 */
width: number, height: number, 
/**
 * How many squares wide it is, and the feet in a square.
 */
across: number, feet: number, };

export type Backup = { name: string, time: string, reason: BackupReason, 
/**
 * The reason, in words.
 */
why: string, file: string, bytes: number, 
/**
 * Those that were not in the trash. None if the file cannot be read.
 */
campaigns: Array<string> | null, 
/**
 * Those that were in the trash.
 */
trashed: Array<string>, };

export type BackupReason = "opening" | "play" | "manual" | "before-update" | "before-restore" | "before-import" | "before-deletion";

export type Backups = { folder: string, 
/**
 * Newest first.
 */
list: Array<Backup>, 
/**
 * The database cannot be used until a backup, or an empty one, takes its place.
 */
damaged: boolean, 
/**
 * The newest good backup, if the database is damaged.
 */
offer: Backup | null, 
/**
 * Why the last attempt at a backup failed, if it did.
 */
trouble: string | null, };

export type Badge = { key: string, name: string, text: string, standing: AchievementStanding, 
/**
 * Why it was lost, or what is left to do.
 */
why: string, 
/**
 * The GM has had the last word.
 */
ruled: boolean, };

export type Band = "before" | "after";

export type Beast = { key: string, name: string, roams: boolean, };

export type Beginning = { key: string, name: string, };

export type BestSegment = { from: string, to: string, length: string, party: string, };

export type Between = { 
/**
 * The last dive that is over.
 */
after: [DiveId, string] | null, 
/**
 * Those on active duty.
 */
marines: Array<Resting>, 
/**
 * The downtime table’s rows: a key, a name and a text.
 */
activities: Array<[string, string, string]>, 
/**
 * Each with its bearer’s name.
 */
relics: Array<[string, ItemCard]>, stash: Array<ItemCard>, loose_ends: Array<LooseEndView>, };

export type BoardFilter = { achievement?: string | null, party_size?: number | null, };

export type BoardRow = { elsewhere: string | null, 
/**
 * Its place in the order that the runs were played, from 1.
 */
attempt: number, 
/**
 * It beat every run before it.
 */
was_record: boolean, 
/**
 * How far it is behind the first.
 */
behind: string | null, id: RunId, dungeon: string, 
/**
 * Since 1970 in UTC.
 */
started_ms: number, real_ms: number, turns: number, score_ms: number, real: string, score: string, finished: boolean, 
/**
 * None while the run is on.
 */
outcome: RunOutcome | null, rank: number | null, paper: boolean, edited: boolean, runners: Array<RunnerView>, 
/**
 * The names of the achievements earned.
 */
earned: Array<string>, };

export type BoardView = { tokens: Array<TokenView>, foam: Array<WallEdge>, opened: Array<WallEdge>, 
/**
 * Where those in the fight stand, or else the squad’s room.
 */
action: Bounds, 
/**
 * All the rooms.
 */
extent: Bounds, 
/**
 * A step of 5 ft, in squares.
 */
pace: number, 
/**
 * The keys that the squad has found.
 */
keys: Array<string>, };

export type Boss = { name: string, 
/**
 * The key of its kind.
 */
monster: string, room?: RoomId | null, };

export type BossCard = { kind: string, 
/**
 * "4d8 hp and 1d10 damage".
 */
numbers: string, moves: Array<MoveView>, };

export type Bounds = { x: number, y: number, width: number, height: number, };

export type BrewLine = { key: string, name: string, group: string, authorship: Authorship, };

export type BrewRow = { key: string, totals: [number, number] | null, 
/**
 * Its numbers and its text, as they are printed.
 */
summary: string, origin: Origin, authorship: Authorship, form: RowForm, 
/**
 * One for each effect of the form.
 */
labels: Array<string>, };

export type BrewTable = { key: string, name: string, die: string, text: string, authorship: Authorship, warnings: Array<string>, 
/**
 * How many rows the search leaves, and how many of them come before this page.
 */
found: number, from: number, page: number, rows: Array<BrewRow>, 
/**
 * Built-in rows that the GM has taken out.
 */
removed: Array<BrewLine>, forms: Array<EffectForm>, 
/**
 * The form that every row must have.
 */
needs: string | null, has_omens: boolean, 
/**
 * No row can be added or taken out.
 */
is_fixed: boolean, };

export type Call = { 
/**
 * With none named, everyone.
 */
marines?: Array<MarineId> | null, stat: Stat, failure: Failure, };

export type CalledTotal = { count: number, sides: number, total: number, 
/**
 * The least and the most that it could have been.
 */
range: [number, number], 
/**
 * How many of its dice were then rolled again.
 */
rerolled: number, 
/**
 * The question that it answered.
 */
key: string, player: boolean, };

export type Campaign = { id: CampaignId, name: string, shelf: Shelf, marines: number, dives: number, 
/**
 * When it was last played, or else made.
 */
played: string, };

export type CampaignCommand = { "command": "campaign.create", name: string, } | { "command": "campaign.sample", } | { "command": "campaign.quick", name: string | null, marines: number | null, } | { "command": "campaign.open", campaign: CampaignId, } | { "command": "campaign.shelve", campaign: CampaignId, shelf: Shelf, } | { "command": "campaign.empty_trash", } | { "command": "prefer" } & Preferences;

export type CampaignId = number;

export type CareerDive = { id: DiveId, name: string, over: boolean, kills: number, fell: boolean, 
/**
 * The injuries taken on it, treated since or not.
 */
scars: Array<string>, 
/**
 * Those that this marine carried out.
 */
relics: Array<string>, 
/**
 * The named enemies that the squad slew.
 */
slain: Array<string>, };

export type Caster = { marine: MarineId, ability: string, };

export type CharterCommand = { "command": "campaign.rename", name: string, } | { "command": "campaign.ruling", setting: string, value: string, } | { "command": "dive.open", dive: DiveId, };

export type CheckChance = { stat: Stat, purpose: Purpose | null, chance: number, };

export type Choice = { value: string, label: string, text: string, 
/**
 * Among several that may be ticked, it is ticked already.
 */
ticked?: boolean, };

export type Class = "Slayer" | "Battle Witness" | "Metal Singer" | "Tome Keeper";

export type ClassView = { class: Class, role: string, key_item: RowView, 
/**
 * What each level brings, from the first.
 */
levels: Array<Array<RowView>>, };

export type ColumnRole = "rolls" | "high_rolls" | "weight" | "result" | "detail" | "unused";

export type Command = CampaignCommand | CharterCommand | HistoryCommand | RollCommand | EscapeCommand | SubwayCommand | NightCommand | LogCommand | NoteCommand | MissionCommand | PictureCommand | DraftCommand | HomebrewCommand | ImportCommand | MarineCommand | DiveCommand | ItemCommand | HulkCommand | SquadCommand | FightCommand | PowerCommand | Revise | MapEdit | RunCommand | RunAction | MapCommand | MoveCommand;

export type CommandJson = Command;

export type ConditionView = { id: number, name: string, text: string, lasts: Lasts, };

export type Correction = { "fix": "line", line: number, mark: LineMark, } | { "fix": "die", table: TableSpot, die: string, } | { "fix": "columns", table: TableSpot, roles: Array<ColumnRole>, };

export type CreatureFate = "absent" | "present" | "friendly" | "fled" | "disposed" | "dead";

export type CutOff = { die: string, explosions: number, text: string, };

export type Deed = "aim" | "charge" | "reload" | "put_out_fire" | "pass";

export type Destination = { table: TableSpot, placement: Placement, };

export type Dice = string;

export type DiceOdds = { 
/**
 * How the expression was read.
 */
reading: string, min: number, max: number, mean: number, 
/**
 * Every possible total, from the lowest up.
 */
distribution: Array<DiceTotal>, cut_off: Array<CutOff>, };

export type DiceTotal = { total: number, chance: number, at_least: number, at_most: number, };

export type Die = { sides: number, face: number, 
/**
 * False for a die that was dropped or rerolled.
 */
kept: boolean, 
/**
 * The question this die answered, and its place in that answer.
 */
key: string, index: number, };

export type DiveCommand = { "command": "dive.create", name: string, briefing?: string | null, squad?: Array<MarineId> | null, } | { "command": "dive.edit", name?: string | null, briefing?: string | null, } | { "command": "dive.join", marine: MarineId, } | { "command": "dive.leave", marine: MarineId, } | { "command": "dive.replace", marine: MarineId, with?: MarineId | null, class?: Class | null, } | { "command": "dive.launch", } | { "command": "dive.debrief", renown?: number | null, objective_met?: boolean | null, } | { "command": "dive.delete", };

export type DiveId = number;

export type DiveMap = { map: MapView, squad: RoomId | null, 
/**
 * Harm to the hulk that the GM has yet to place.
 */
wreckage: Wreckage | null, };

export type DiveMoment = { marine: MarineId | null, 
/**
 * That marine's.
 */
name: string | null, portrait: PictureKey | null, dice: Array<FallenDie>, } & ({ "moment": "launched", dive: string, } | { "moment": "room_found", bounds: Bounds, } | { "moment": "enemies_came", kind: string, number: number, } | { "moment": "wave_came", wave: number, bugs: number, } | { "moment": "checked", stat: string, against: number, passed: boolean, } | { "moment": "attacked", weapon: string, path: ShotPath | null, } | { "moment": "missed" } | { "moment": "wounded", kind: string | null, damage: number, } | { "moment": "bugs_killed", killed: number, } | { "moment": "slain", kind: string, named: boolean, } | { "moment": "enemy_used", power: string, } | { "moment": "used", power: string, } | { "moment": "hurt", damage: number, } | { "moment": "healed", healed: number, } | { "moment": "afflicted", condition: string, } | { "moment": "injured", injury: string, } | { "moment": "fell", cause: string, dead: boolean, } | { "moment": "ran_out", supply: string, } | { "moment": "fight_won" } | { "moment": "level_reached", level: number, });

export type DiveSummary = { id: DiveId, name: string, stage: Stage, squad: Array<string>, };

export type DiveView = { id: DiveId, name: string, briefing: string, stage: Stage, turn: number, fights: number, supplies: Array<SupplyView>, squad: Array<Diver>, hazards: Array<HazardView>, modifiers: Array<Modifier>, 
/**
 * The two columns of the encounter check under the standing modifiers.
 */
encounters: [Array<EncounterRow>, Array<EncounterRow>], 
/**
 * The mission’s own encounters that are still to come, in plain words.
 */
set_pieces: Array<SetPiece>, 
/**
 * None once it is slain.
 */
boss: Boss | null, pending: Array<PendingView>, monsters: Array<MonsterView>, 
/**
 * What a Mosquito could bottle now. None if it has no bottle to fill.
 */
to_bottle: Array<string> | null, limpets: Array<LimpetView>, dropped: Array<ItemCard>, 
/**
 * The GM’s last few calls, in words, to be made again.
 */
calls: Array<[string, Call]>, fight: FightView | null, 
/**
 * None unless the squad is on a map.
 */
board: BoardView | null, named_slain: Array<string>, relics: Array<string>, 
/**
 * For each survivor: earned so far, or given at the debrief.
 */
renown: number, };

export type Diver = { sheet: Sheet, 
/**
 * With what the songs add.
 */
armor: number, 
/**
 * What songs add to that against a horde alone.
 */
armor_against_hordes: number, checks: Array<CheckChance>, conditions: Array<ConditionView>, 
/**
 * Their room, if it is not the squad’s.
 */
apart: string | null, 
/**
 * Too far from the fight to take part.
 */
away: boolean, 
/**
 * Those that are this marine's alone, or that room’s.
 */
hazards: Array<Hazard>, breached: boolean, marked: boolean, arms: Array<Arm>, 
/**
 * What they had best do now, in a fight.
 */
suggestion: Suggestion | null, song: TalentView | null, songs: Array<TalentView>, choir: boolean, abilities: Array<AbilityView>, 
/**
 * What the next ability's disturbance would be rolled with.
 */
disturbance: number, modifiers: Array<Modifier>, skulls: Array<Skull>, 
/**
 * What the Autonomous Arm holds.
 */
arm: ItemId | null, powers: Array<Power>, band: Band | null, 
/**
 * Acts behind the rest of that band.
 */
last: boolean, turns: number, surprised: boolean, 
/**
 * On this dive.
 */
kills: number, fell: boolean, 
/**
 * Another marine has come for their player.
 */
replaced: boolean, carried: Array<string>, };

export type DoorKind = "open" | "door" | "locked" | "barred" | "airlock" | "archway" | "portcullis" | "steps" | "entrance" | "exit" | "breach";

export type DoorView = { at: Point, 
/**
 * It can stand in the way.
 */
shuts: boolean, 
/**
 * One room only, if it leads outside.
 */
rooms: Array<RoomId>, edge: WallEdge, kind: DoorKind, secret: boolean, };

export type DraftCommand = { "command": "draft", record: number, text: string | null, };

export type DraftView = { loadout: Loadout, 
/**
 * What has been taken from the armory.
 */
taken: Array<ItemId>, order: PickOrder | null, 
/**
 * Whose pick it is.
 */
pick: MarineId | null, needs: Array<SquadNeed>, 
/**
 * Those of the squad who have not fallen.
 */
pickers: Array<Picker>, };

export type Drawing = { 
/**
 * The part of the plane to show.
 */
bounds: Bounds, 
/**
 * Painted in order, so later marks cover earlier ones.
 */
marks: Array<Mark>, };

export type DroppedFile = { name: string, 
/**
 * In Base64.
 */
bytes: string, 
/**
 * Where on the page it fell.
 */
x: number, y: number, };

export type Dungeon = { 
/**
 * Runs are ranked against those with the same key.
 */
key: string, name: string, credit: string, text: string, goal: string, 
/**
 * The creature whose disposal ends the run. With none, the GM says when the goal is met.
 */
boss: string | null, 
/**
 * The name of the last split.
 */
finish: string, 
/**
 * What each dungeon turn adds to the score.
 */
turn_minutes: number, beginnings: Array<Beginning>, 
/**
 * The runners start in the first.
 */
rooms: Array<DungeonRoom>, alerts: Array<DungeonAlert>, achievements: Array<Achievement>, };

export type DungeonAlert = { key: string, name: string, text: string, action: string, turns: number | null, minutes: number | null, 
/**
 * The creatures in the room `from` go to the room `to`, all but `stay` of them.
 */
from: string | null, to: string | null, stay: number, };

export type DungeonCreature = { key: string, name: string, 
/**
 * Anything that is not a monster is an NPC.
 */
monster: boolean, fate: CreatureFate, hp: number | null, stats: string, stats_origin: Origin, 
/**
 * Our filler for what the game's own stats leave out.
 */
suggestion: string, };

export type DungeonRoom = { key: string, 
/**
 * What the map calls it, such as "B".
 */
label: string, name: string, text: string, prompts: Array<RoomPrompt>, creatures: Array<DungeonCreature>, features: Array<RoomFeature>, };

export type EarlierPlay = { from: number, entries: number, since: string, };

export type EffectField = { path: string, label: string, input: EffectInput, 
/**
 * What a new form holds. A field with none may be left empty.
 */
start: string | null, 
/**
 * It is shown only while the field with this path holds this.
 */
only: [string, string] | null, };

export type EffectForm = { id: string, label: string, fields: Array<EffectField>, };

export type EffectInput = { "number": [number, number] } | { "dice": [number, number] } | { "choice": Array<string> } | "text" | "flag" | "range" | "table" | "monster";

export type EncounterDie = "what" | "how";

export type EncounterRow = { key: string, name: string, 
/**
 * The faces of the die that land here.
 */
faces: Array<number>, chance: number, };

export type EncounterRuling = "nothing" | { what: string, how: Appearance, };

export type EnemyEdit = { enemy: number, 
/**
 * Naming an enemy makes it a named one.
 */
name?: string | null, hp?: number | null, damage?: Dice | null, presence?: Presence | null, 
/**
 * Lets go of the victim that it holds.
 */
releases?: boolean | null, };

export type EnemyView = { id: number, name: string, 
/**
 * The key of its kind.
 */
monster: string, hp: number, max_hp: number, damage: Dice | null, presence: Presence, acted: boolean, traits: Traits, marks: Marks, 
/**
 * Its Biohazard, traits and marks, a word or two each.
 */
words: Array<GameWord>, 
/**
 * How its kind and its Biohazard behave.
 */
rules: Array<string>, holds: MarineId | null, has_cloud: boolean, moves: Array<MoveView>, };

export type Errand = { caption: string, title: string, text: string, warnings: Array<string>, 
/**
 * The words on its button, and the screen that it opens.
 */
action: string, screen: string, };

export type EscapeArchetype = "engineer" | "pilot" | "gunner";

export type EscapeBeat = { 
/**
 * Counts up through the game.
 */
number: number, text: string, kind: LineKind, faces: Array<number>, };

export type EscapeChance = { archetype: EscapeArchetype, win: number, };

export type EscapeCommand = { "command": "escape.start", map: SubwayChoice, archetype?: EscapeArchetype | null, name?: string | null, } | { "command": "escape.roll", game?: number | null, } | { "command": "escape.go", game?: number | null, to: number, } | { "command": "escape.med_kit", game?: number | null, } | { "command": "escape.drop", game?: number | null, item: EscapeItem, } | { "command": "escape.play_out", game?: number | null, } | { "command": "escape.edit", game?: number | null, name?: string | null, hearts?: number | null, } | { "command": "escape.delete", game: number, };

export type EscapeDanger = { key: string, name: string, text: string, 
/**
 * Both are 0 for an obstacle.
 */
hearts: number, max_hearts: number, 
/**
 * It has been killed, or left behind.
 */
beaten: boolean, };

export type EscapeGame = { name: string, archetype: EscapeArchetype, archetype_name: string, archetype_text: string, hearts: number, max_hearts: number, items: Array<EscapeItemCard>, slots: number, 
/**
 * A Med Kit is carried, and would heal or free a slot that is needed.
 */
med_kit_helps: boolean, outcome: EscapeOutcome, 
/**
 * How the game ended, or where it stands.
 */
fate: string, kills: number, areas_entered: number, map_name: string, place: string, in_tunnel: boolean, 
/**
 * An alien is known to be here, but not yet which.
 */
lurking: boolean, drawing: Drawing, picture: SubwayPicture | null, marker: Point, 
/**
 * How large the marks of the drawing are, as a share of the usual.
 */
scale: number, danger: EscapeDanger | null, 
/**
 * The item that was found in this area.
 */
found: EscapeItemCard | null, next: EscapeNext, story: Array<EscapeBeat>, };

export type EscapeItem = "protective-vest" | "tinfoil-helmet" | "shock-stick" | "taze-ray" | "topical-cream" | "med-kit";

export type EscapeItemCard = { item: EscapeItem, name: string, text: string, 
/**
 * It has a part in the next roll.
 */
in_use: boolean, };

export type EscapeLevel = "easy" | "medium" | "hard";

export type EscapeMove = { "kind": "roll" } | { "kind": "med_kit" } | { "kind": "drop", item: EscapeItem, } | { "kind": "go", to: number, };

export type EscapeMoveOdds = { move: EscapeMove, win: number, };

export type EscapeNext = { "kind": "roll", prompt: string, dice: number, 
/**
 * Why there are two dice.
 */
edge: string | null, 
/**
 * What each face would mean.
 */
results: Array<EscapeRow>, 
/**
 * A bad roll would be the end.
 */
deadly: boolean, } | { "kind": "make_room" } | { "kind": "go", ways: Array<EscapeWay>, 
/**
 * The way to take if there is nothing to choose but going on or turning back.
 */
onward: number | null, } | { "kind": "over" };

export type EscapeOdds = { win: number, 
/**
 * Each thing that the player can do now.
 */
moves: Array<EscapeMoveOdds>, best: EscapeMove | null, };

export type EscapeOutcome = "playing" | "escaped" | "died";

export type EscapeRecord = { escapes: number, deaths: number, maps: Array<EscapeTally>, games: Array<EscapeSummary>, };

export type EscapeRow = { key: string, 
/**
 * "1" or "2–3".
 */
faces: string, name: string, text: string, 
/**
 * An alien's hearts, or else 0.
 */
hearts: number, 
/**
 * An encounter that calls for a Station roll.
 */
marked: boolean, };

export type EscapeRule = { name: string, text: string, };

export type EscapeRules = { premise: string, credit: string, rules: Array<EscapeRule>, rulings: Array<string>, archetypes: Array<EscapeRow>, encounters: Array<EscapeRow>, stations: Array<EscapeRow>, obstacles: Array<EscapeRow>, aliens: Array<EscapeRow>, items: Array<EscapeRow>, guards: Array<EscapeRow>, hearts: number, slots: number, };

export type EscapeSummary = { id: number, started: string, name: string, archetype: EscapeArchetype, map_name: string, outcome: EscapeOutcome, fate: string, };

export type EscapeTable = { id: number, 
/**
 * What it was started on.
 */
map: SubwayChoice, 
/**
 * False once that map has been deleted.
 */
can_play_again: boolean, game: EscapeGame, odds: EscapeOdds | null, };

export type EscapeTally = { map_name: string, escapes: number, deaths: number, };

export type EscapeWay = { to: number, name: string, at: Point, 
/**
 * The areas left to roll for by the shortest route, before the extraction.
 */
areas: number, back: boolean, };

export type Exported = { 
/**
 * The campaign’s.
 */
name: string, file: string, warnings: Array<string>, };

export type Failure = { "kind": "damage", dice: Dice, } | { "kind": "stat_damage", dice: Dice, stat?: Stat | null, } | { "kind": "condition", name: string, lasts: Lasts, cannot_act?: boolean | null, } | { "kind": "injury", };

export type Fallen = { id: MarineId, dead: boolean, on_roster: boolean, name: string, class: Class | null, level: number, background: string, player: string, kills: number, fate: string, };

export type FallenDie = { sides: number, face: number, kept: boolean, };

export type FateChange = { fate: CreatureFate, creatures: Array<string>, };

export type FeatureKind = "event" | "valuable" | "tactic" | "trap" | "device";

export type FightCommand = { "command": "fight.start", pending?: number | null, foe?: Foe | null, appearance?: Appearance | null, } | { "command": "fight.attack" } & Attack | { "command": "fight.act", marine: MarineId, action: Deed, weapon?: Held | null, } | { "command": "fight.monsters", enemy?: number | null, marine?: MarineId | null, } | { "command": "fight.move", enemy?: number | null, index?: number | null, marines?: Array<MarineId> | null, skip?: boolean | null, } | { "command": "fight.cloud", enemy: number, } | { "command": "fight.horde", shares?: Array<Share> | null, } | { "command": "fight.lose_horde", marine?: MarineId | null, } | { "command": "fight.round", } | { "command": "fight.end", } | { "command": "fight.order", marine: MarineId, band?: Band | null, turns?: number | null, } | { "command": "fight.hit", target: Target, amount: number, } | { "command": "fight.save", target: Target, } | { "command": "fight.mark", target: Target, traits?: Traits | null, marks?: Marks | null, } | { "command": "fight.edit_enemy" } & EnemyEdit | { "command": "fight.edit_horde", bugs?: number | null, waves?: number | null, delayed?: boolean | null, };

export type FightStep = "monsters" | "move" | "horde" | "round" | "end" | MarineId;

export type FightView = { round: number, next: FightStep, 
/**
 * The enemy whose move is due, and that move’s place among its own.
 */
move_due: [number, number] | null, enemies: Array<EnemyView>, horde: HordeView | null, 
/**
 * Packs on their way, in words.
 */
arrivals: Array<string>, };

export type FilledEffect = { form: string, values: { [key in string]: string }, };

export type Finding = { title: string, 
/**
 * What it is, or what it is part of.
 */
source: string, text: string, target: LinkTarget | null, 
/**
 * It is only a part of its target: a table's row, or a map's room.
 */
part: boolean, };

export type Findings = { 
/**
 * What was searched for.
 */
typed: string, 
/**
 * How it reads as dice, or why it does not though it looks like them.
 */
dice: string | null, dice_problem: string | null, 
/**
 * Best first.
 */
hits: Array<Finding>, 
/**
 * From the log, newest first.
 */
entries: Array<LogEntry>, };

export type Fittings = "bare" | "bunks" | "consoles" | "core" | "crates" | "engines" | "guns" | "lockers" | "machines" | "pews" | "plants" | "pods" | "shuttles" | "tables" | "tanks";

export type Foe = { "kind": "horde", } | { "kind": "monster", monster?: string | null, number?: number | null, name?: string | null, hidden?: boolean | null, } | { "kind": "invented", name: string, number?: number | null, hp: Dice, damage?: Dice | null, traits?: Traits | null, hidden?: boolean | null, };

export type Forecast = { against: string, fights: number, 
/**
 * A death counts as an injury too.
 */
any_injury: number, any_death: number, wipe: number, margins: ForecastMargins, 
/**
 * The chances that exactly 0, 1, … marines die.
 */
deaths: Array<number>, marines: Array<MarineRisk>, 
/**
 * The averages from now to the fight's end.
 */
rounds: number, ammo: number, tactic: string, notes: Array<string>, 
/**
 * What could matter in this fight, and is not played.
 */
left_out: Array<string>, };

export type ForecastMargins = { any_injury: number, any_death: number, wipe: number, };

export type Frame = { campaign: OpenCampaign | null, preferences: Preferences, };

export type FreeWall = { edge: WallEdge, side: RoomSide, 
/**
 * None for the outside.
 */
beyond: RoomId | null, };

export type GameWord = { term: string, text: string, };

export type Grade = "basic" | "ordinance";

export type Handout = { title: string, 
/**
 * Markdown.
 */
text: string, picture: PictureKey | null, };

export type Handouts = { on_show: Handout | null, 
/**
 * Those of the current dive’s mission.
 */
ready: Array<Handout>, };

export type HarmCause = "attack" | "trap" | "npc_trap" | "indirect";

export type Hazard = "vacuum" | "low_oxygen" | "radiation" | "extreme_radiation" | "microgravity" | "interference" | "fire_suppressant";

export type HazardView = { hazard: Hazard, name: string, text: string, 
/**
 * For the whole squad.
 */
on: boolean, };

export type Held = "sidearm" | "bfg" | "skull" | ItemId;

export type HistoryCommand = { "command": "undo", } | { "command": "redo", };

export type HomebrewCommand = { "command": "homebrew.table", table?: string | null, name: string, die?: string | null, text?: string | null, } | { "command": "homebrew.row", table: string, row?: string | null, form: RowForm, } | { "command": "homebrew.remove", table: string, row?: string | null, } | { "command": "homebrew.restore", table: string, row?: string | null, } | { "command": "homebrew.dungeon", dungeon: Dungeon, } | { "command": "homebrew.discard_dungeon", dungeon: string, };

export type HomebrewView = { faults: Array<string>, tables: Array<BrewLine>, dungeons: Array<BrewLine>, monsters: Array<BrewLine>, };

export type Honors = { renown: number, relics: Array<string>, named_slain: Array<string>, };

export type HordeView = { bugs: number, waves_arrived: number, waves_to_come: number, delayed: boolean, 
/**
 * It has damage to do this round.
 */
due: boolean, 
/**
 * It does that after every marine has acted.
 */
last: boolean, traits: Traits, marks: Marks, words: Array<GameWord>, shares: Array<ShareView>, 
/**
 * The damage beyond one injury roll for everyone.
 */
excess: number, };

export type HulkCommand = { "command": "hulk.turn", encounter?: EncounterRuling | null, } | { "command": "hulk.encounter", encounter?: EncounterRuling | null, } | { "command": "hulk.round", } | { "command": "hulk.pipe", contents?: string | null, room?: RoomId | null, } | { "command": "hulk.hazard", hazard: Hazard, marine?: MarineId | null, on: boolean, } | { "command": "hulk.modifier", die: EncounterDie, amount: number, source?: string | null, } | { "command": "hulk.countdown", pending: number, turns: number, } | { "command": "hulk.remove", id: number, } | { "command": "hulk.monster", monster: string, aboard: boolean, };

export type HulkView = { name: string, caption: string, rooms: Array<[RoomId, string]>, 
/**
 * "Thrope in Bridge (1)", for each room that has a monster.
 */
lairs: Array<string>, };

export type ImportColumn = { 
/**
 * Empty if there is no header.
 */
heading: string, 
/**
 * Its first cell.
 */
sample: string, role: ColumnRole, };

export type ImportCommand = { "command": "homebrew.import", source: ImportSource, placements?: Array<Placement | null> | null, corrections?: Array<Correction> | null, destinations?: Array<Destination> | null, };

export type ImportPreview = { is_pack: boolean, 
/**
 * Each with no more than a page of its rows.
 */
arrivals: Array<Arrival>, notes: Array<string>, lines: Array<LineFate>, 
/**
 * The text that `lines` counts in, if that is not the source.
 */
outline: string | null, 
/**
 * Why it cannot be imported with these placements.
 */
problem: string | null, };

export type ImportSource = { "file": string } | { "text": string } | { "edited": { name: string, text: string, } };

export type Initiative = "normal" | "first" | "last";

export type InjuryView = { key: string, name: string, text: string, 
/**
 * Its penalty is set aside for now.
 */
ignored: boolean, };

export type Ink = "line" | "soft" | "faint" | "tint" | "floor" | "paper" | "water" | "accent" | "harm" | "transit_blue" | "transit_green" | "transit_orange" | "transit_purple" | "transit_teal";

export type ItemCard = { id: ItemId, 
/**
 * A letter or two to call it by. Empty with no dive, and for what has only lain in the hulk.
 */
code: string, name: string, text: string, origin: Origin, place: Place, weapon: WeaponCard | null, supply: Supply | null, charges: number, capacity: number, bottled: boolean, relic: boolean, heat: boolean, };

export type ItemCommand = { "command": "item.roll_armory", } | { "command": "item.equip_squad", } | { "command": "item.add", gear: NewGear, to?: Place | null, } | { "command": "item.move", item: ItemId, to: Place, } | { "command": "item.swap", item: ItemId, with: ItemId, } | { "command": "item.take_turns", order?: PickOrder | null, } | { "command": "item.pass_pick", } | { "command": "item.last_kit", marine: MarineId, } | { "command": "item.reroll", item: ItemId, } | { "command": "item.refit", item: ItemId, part: Part, name?: string | null, } | { "command": "item.edit", item: ItemId, name?: string | null, text?: string | null, charges?: number | null, } | { "command": "item.delete", item: ItemId, };

export type ItemId = number;

export type JournalChapter = { night: NightId | null, name: string, day: string, entries: Array<LogEntry>, };

export type JournalPage = { 
/**
 * Oldest first.
 */
chapters: Array<JournalChapter>, 
/**
 * Earlier entries pass the filter too.
 */
more: boolean, };

export type Label = { text: string, 
/**
 * Across, the start, middle or end of the text. Down, the middle of a capital letter.
 */
at: Point, size: number, anchor: Anchor, bold: boolean, ink: Ink, };

export type Lasts = "dive" | "fight" | { "rounds": number } | { "turns": number };

export type Lead = { 
/**
 * Below zero is ahead.
 */
ms: number, words: string, };

export type LegendEntry = { name: string, 
/**
 * The key of the term that explains it, if its name is not enough.
 */
term: string | null, drawing: Drawing, };

export type LimpetView = { id: number, name: string, };

export type Line = { text: string, kind: LineKind, marine: MarineId | null, 
/**
 * The parts of the text that lead somewhere, in order.
 */
links?: Array<LogLink>, dice: Array<Die>, totals?: Array<CalledTotal>, children: Array<Line>, };

export type LineFate = { line: number, role: LineRole, 
/**
 * The place of the first table that took it, or of the nearest if none did.
 */
table: number, row: number | null, doubt: string | null, 
/**
 * The line itself, if it was left out.
 */
left_out: string | null, };

export type LineKind = "note" | "roll" | "warning" | "harm" | "injury" | "death" | "kill" | "renown" | "milestone" | "story" | "secret";

export type LineMark = "drop" | "row" | "join_row" | "title" | "header" | "split_table" | "join_table";

export type LineRole = "title" | "header" | "description" | "row" | "more" | "left_out";

export type LinkSuggestion = { name: string, 
/**
 * What goes between the brackets.
 */
spelling: string, target: LinkTarget, };

export type LinkTarget = { "kind": "note", "id": NoteId } | { "kind": "marine", "id": MarineId } | { "kind": "dive", "id": DiveId } | { "kind": "map", "id": MapId } | { "kind": "night", "id": NightId } | { "kind": "table", "id": string } | { "kind": "monster", "id": string } | { "kind": "mission", "id": MissionId };

export type Loadout = { id: DiveId, name: string, briefing: string, stage: Stage, squad: Array<Sheet>, supplies: Array<SupplyView>, 
/**
 * What is still unclaimed in the armory.
 */
ordinance: Array<ItemCard>, weapons: Array<ItemCard>, equipment: Array<ItemCard>, dropped: Array<ItemCard>, stash: Array<ItemCard>, warnings: Array<string>, };

export type LogCommand = { "command": "log.write", text: string, secret?: boolean | null, };

export type LogEntry = { id: number, 
/**
 * The undo step that it belongs to, if any.
 */
step: number | null, 
/**
 * The dive that was under way.
 */
dive: DiveId | null, time: string, undone: boolean, 
/**
 * All of its words, a line each.
 */
text: string, line: Line, };

export type LogFilter = { words: string, 
/**
 * The entry must have one line that is both about this marine and of one of these kinds.
 */
marine: MarineId | null, kinds: Array<LineKind>, dive: DiveId | null, with_undone: boolean, };

export type LogLink = { text: string, name: string, target: LinkTarget, };

export type LogPage = { 
/**
 * Only the latest so many.
 */
latest?: number | null, before?: number | null, dive?: DiveId | null, };

export type LooseEnd = { "kind": "enemy", dive: DiveId, name: string, } | { "kind": "marine", marine: MarineId, dive: DiveId | null, } | { "kind": "gear", dive: DiveId, };

export type LooseEndView = { end: LooseEnd, 
/**
 * Of the enemy, the marine, or the dive where the gear was left.
 */
name: string, text: string, 
/**
 * The key of an enemy’s kind.
 */
monster: string | null, };

export type MapAudience = "gm" | "players" | "explorers";

export type MapCommand = { "command": "map.generate", name?: string | null, rooms?: number | null, seed?: number | null, replace?: MapId | null, } | { "command": "map.import", file: string, } | { "command": "map.picture", picture: PictureKey, name: string, across?: number | null, feet?: number | null, } | { "command": "map.delete", map: MapId, } | { "command": "map.use", map?: MapId | null, } | { "command": "map.dive", map: MapId, } | { "command": "map.dismiss", };

export type MapEdit = { "command": "map.edit", map: MapId, name?: string | null, briefing?: string | null, notes?: string | null, } | { "command": "map.reveal", map: MapId, revealed: boolean, } | { "command": "map.scale", map: MapId, across: number, feet: number, } | { "command": "map.add_room", map: MapId, area: RoomArea, shape?: RoomShape | null, } | { "command": "map.place_room", map: MapId, room: RoomId, area: RoomArea, } | { "command": "map.edit_room" } & RoomEdit | { "command": "map.reroll_room", map: MapId, room: RoomId, } | { "command": "map.delete_room", map: MapId, room: RoomId, } | { "command": "map.wall", map: MapId, room: RoomId, side?: RoomSide | null, wall: Wall, } | { "command": "map.door", map: MapId, edge: WallEdge, kind?: DoorKind | null, secret?: boolean | null, } | { "command": "map.remove_door", map: MapId, edge: WallEdge, };

export type MapId = number;

export type MapLine = { id: MapId, name: string, built_in: boolean, 
/**
 * The current dive uses it.
 */
in_use: boolean, squad: RoomId | null, };

export type MapRoomView = { 
/**
 * Where it is in the drawing. The tower shows each room twice.
 */
spots: Array<Bounds>, heart: Point, 
/**
 * Its place in the pile of rooms, from the bottom.
 */
layer: number, 
/**
 * What a squad here is exposed to, by name.
 */
exposure: Array<string>, 
/**
 * The key of the term that explains each of those.
 */
exposure_terms: Array<string>, 
/**
 * The pack's words on what is in its pipes.
 */
pipes_text: string, 
/**
 * Its monster's key, if the pack has that monster.
 */
monster_key: string | null, 
/**
 * Its objective is one of the pack's named enemies, and not a thing to carry off.
 */
named_enemy: boolean, 
/**
 * A place for a new door in each of its walls that has room for one.
 */
walls_free: Array<FreeWall>, cut_off: boolean, 
/**
 * In the tower, its key in the dungeon that speedruns play.
 */
dungeon_room: string | null, id: RoomId, 
/**
 * Its number in the key. Empty for a place that has no entry there.
 */
key: string, name: string, description: string, notes: string, area: RoomArea, shape: RoomShape, 
/**
 * Clockwise from the top. Where two rooms meet, the stronger wall stands.
 */
walls: [Wall, Wall, Wall, Wall], fittings: Fittings, air: Air, gravity: boolean, 
/**
 * Those other than its air and gravity.
 */
hazards: Array<Hazard>, pipes: string, monster: string, find: RoomFind | null, objective: string, secret: boolean, revealed: boolean, 
/**
 * It has broken away from the hulk.
 */
lost: boolean, };

export type MapView = { id: MapId, name: string, 
/**
 * "Ore hauler · 14 rooms · seed 7".
 */
caption: string, is_hulk: boolean, backdrop: Backdrop | null, built_in: boolean, briefing: string, notes: string, feet_per_square: number, drawing: Drawing, legend: Array<LegendEntry>, 
/**
 * In the order of the key, then the places that it leaves out.
 */
rooms: Array<MapRoomView>, doors: Array<DoorView>, 
/**
 * The pack's names, to offer where the GM may also type their own.
 */
pipe_names: Array<string>, monster_names: Array<string>, };

export type MarineCommand = { "command": "marine.create" } & Recruit | { "command": "marine.roll", count?: number | null, } | { "command": "marine.edit" } & MarineEdit | { "command": "marine.swap", marine: MarineId, stats: [Stat, Stat], } | { "command": "marine.background", marine: MarineId, } | { "command": "marine.class", marine: MarineId, class?: Class | null, } | { "command": "marine.level", marine: MarineId, level?: number | null, } | { "command": "marine.learn", marine: MarineId, table: string, talent: string, } | { "command": "marine.forget", marine: MarineId, talent: string, } | { "command": "marine.bfg", marine: MarineId, parts?: Parts | null, } | { "command": "marine.bfg_part", marine: MarineId, part: Part, name?: string | null, } | { "command": "marine.hurt", marine: MarineId, amount: number, unstoppable?: boolean | null, } | { "command": "marine.heal", marine: MarineId, amount?: number | null, } | { "command": "marine.injure", marine: MarineId, injury?: string | null, } | { "command": "marine.drain", marine: MarineId, stat: Stat, amount: number, } | { "command": "marine.treat", marine: MarineId, injury?: string | null, } | { "command": "marine.downtime", marine: MarineId, activity?: string | null, } | { "command": "marine.status", marine: MarineId, status: Status, } | { "command": "marine.delete", marine: MarineId, };

export type MarineEdit = { marine: MarineId, name?: string | null, player?: string | null, background?: string | null, notes?: string | null, fate?: string | null, brawn?: number | null, doctrine?: number | null, faith?: number | null, hp?: number | null, max_hp?: number | null, armor?: number | null, renown?: number | null, kills?: number | null, suited?: boolean | null, };

export type MarineId = number;

export type MarineRisk = { id: MarineId, name: string, injury: number, death: number, };

export type Mark = { "kind": "path", path: string, paint: Paint, } | { "kind": "circle", center: Point, radius: number, paint: Paint, } | { "kind": "label" } & Label | { "kind": "picture", part: PicturePart, bounds: Bounds, };

export type MarkdownNode = { "node": "text", text: string, } | { "node": "code", text: string, } | { "node": "dice", text: string, } | { "node": "link", text: string, name: string, target: LinkTarget | null, } | { "node": "picture", picture: PictureKey, text: string, } | { "node": "task", done: boolean, } | { "node": "break" } | { "node": "rule" } | { "node": "group", shape: MarkdownShape, children: Array<MarkdownNode>, };

export type MarkdownShape = { "is": "paragraph" } | { "is": "heading", level: number, } | { "is": "quote" } | { "is": "listing" } | { "is": "bullets" } | { "is": "numbers", start: number, } | { "is": "item" } | { "is": "table" } | { "is": "head_row" } | { "is": "row" } | { "is": "cell" } | { "is": "strong" } | { "is": "emphasis" } | { "is": "struck" };

export type Marks = { burning: Dice | null, tags: number, knocked_down: boolean, blinded: boolean, };

export type Matchup = { foes: Array<Foe>, appearance?: Appearance | null, };

export type MissionCommand = { "command": "mission.create", name: string, map?: MapId | null, } | { "command": "mission.generate", mission?: MissionId | null, rooms?: number | null, seed?: number | null, loose_end?: LooseEnd | null, } | { "command": "mission.quick", marines?: number | null, } | { "command": "mission.edit" } & MissionEdit | { "command": "mission.map", mission: MissionId, map?: MapId | null, } | { "command": "mission.boss", mission: MissionId, boss?: Boss | null, } | { "command": "mission.monsters", mission: MissionId, monsters?: Array<string> | null, } | { "command": "mission.dive", mission: MissionId, } | { "command": "mission.copy", mission: MissionId, } | { "command": "mission.import", file: string, } | { "command": "mission.delete", mission: MissionId, } | { "command": "mission.let_go", loose_end: LooseEnd, };

export type MissionEdit = { mission: MissionId, name?: string | null, briefing?: string | null, objective?: string | null, secrets?: string | null, encounters?: Array<SetPiece> | null, handouts?: Array<Handout> | null, notes?: Array<NoteId> | null, squad?: Array<MarineId> | null, };

export type MissionId = number;

export type MissionLine = { id: MissionId, name: string, 
/**
 * Of its dive, if it has one.
 */
stage: Stage | null, current: boolean, };

export type MissionView = { stage: Stage | null, 
/**
 * Its dive is the current one.
 */
current: boolean, to_do: Array<string>, hulk: HulkView | null, boss_card: BossCard | null, 
/**
 * Every monster of the campaign.
 */
bestiary: Array<Beast>, 
/**
 * The rolls of the encounter die, each with what it usually gives.
 */
rolls: Array<[number, string]>, 
/**
 * Everyone who could go, and whether they do.
 */
marines: Array<[MarineId, string, boolean]>, 
/**
 * A forecast is for the current squad, so there is none while another dive is under way.
 */
can_forecast: boolean, id: MissionId, name: string, 
/**
 * These two are None while the map or the dive is deleted.
 */
map: MapId | null, dive: DiveId | null, briefing: string, objective: string, secrets: string, 
/**
 * The keys of the monsters that roam it. None for those of the campaign’s table.
 */
monsters: Array<string> | null, boss: Boss | null, encounters: Array<SetPiece>, handouts: Array<Handout>, notes: Array<NoteId>, 
/**
 * None for everyone on active duty.
 */
squad: Array<MarineId> | null, 
/**
 * The dive whose lost gear lies in this hulk, and the room that it is in.
 */
salvage: [DiveId, RoomId] | null, };

export type Modifier = { id: number, die: EncounterDie | null, amount: number, source: string, };

export type Moment = DiveMoment | RunMoment;

export type MonsterView = { key: string, name: string, aboard: boolean, friendly: boolean, };

export type MoveCommand = { "command": "map.walk", room: RoomId, who?: Array<Token> | null, encounter?: EncounterRuling | null, } | { "command": "map.place", token: Token, at: Point, encounter?: EncounterRuling | null, } | { "command": "map.enter", room?: RoomId | null, } | { "command": "map.open", edge: WallEdge, } | { "command": "map.take", marine: MarineId, find?: boolean | null, };

export type MoveView = { name: string, words: string, when: string, does: string, 
/**
 * Who it would catch now. None if it is at one marine, or at nobody.
 */
caught: Array<MarineId> | null, has_victims: boolean, };

export type NeedKind = "oxygen" | "ammo" | "hordes" | "armored_walls";

export type Needs = { answers: { [key in string]: Answer }, revision: number, 
/**
 * What has happened so far.
 */
lines: Array<Line>, 
/**
 * The same each time the command is run, so that answers stay with their questions.
 */
key: string, prompt: string, 
/**
 * Set when this is one of several rolls that can be made, and answered, at once.
 */
together?: Together, } & ({ "kind": "roll" } & AskedRoll | { "kind": "choice", options: Array<Choice>, } | { "kind": "choices", options: Array<Choice>, });

export type Network = { kind: NetworkKind, name: string, address: string, };

export type NetworkKind = "local" | "this_computer" | "open" | "virtual";

export type NewGear = { "kind": "weapon", grade: Grade, parts?: Parts | null, } | { "kind": "equipment", name?: string | null, } | { "kind": "one_off", name: string, text?: string | null, relic?: boolean | null, weapon?: OneOffWeapon | null, };

export type NewRunner = { name: string, class?: string | null, hp?: number | null, };

export type News = { 
/**
 * It goes up only when there is something to tell, so that no gap betrays a secret.
 */
number: number, moments: Array<Moment>, };

export type NightCommand = { "command": "night.start", date?: string | null, title?: string | null, came?: Array<string> | null, from?: number | null, } | { "command": "night.end", } | { "command": "night.edit", night: NightId, date?: string | null, title?: string | null, came?: Array<string> | null, recap?: string | null, } | { "command": "night.redraw", night: NightId, } | { "command": "night.delete", night: NightId, };

export type NightId = number;

export type NightPlan = { number: number, day: string, 
/**
 * Everyone who has played, and whether they are likely to be here.
 */
players: Array<[string, boolean]>, earlier: EarlierPlay | null, };

export type NightView = { id: NightId, number: number, name: string, title: string, 
/**
 * As 2026-03-07, and in words.
 */
date: string, day: string, came: Array<string>, open: boolean, };

export type NoteCommand = { "command": "note.create", title: string, kind?: NoteKind | null, text?: string | null, } | { "command": "note.edit", note: NoteId, title?: string | null, kind?: NoteKind | null, text?: string | null, } | { "command": "note.delete", note: NoteId, };

export type NoteId = number;

export type NoteKind = "mission" | "person" | "place" | "relic" | "other";

export type NoteLine = { id: NoteId, title: string, kind: NoteKind, edited: string, };

export type NoteView = { text: string, nodes: Array<MarkdownNode>, draft: string | null, linked_from: Array<NoteLine>, id: NoteId, title: string, kind: NoteKind, edited: string, };

export type NumberSource = "text" | "kept" | "made_up";

export type OneOffWeapon = { grade: Grade, damage: Dice, range: Range, shape?: Shape | null, radius?: number | null, pierces?: Pierces | null, };

export type OpenCampaign = { id: CampaignId, name: string, revision: number, dive: DiveId | null, underway: boolean, 
/**
 * The step that undo would take back, and its words.
 */
step: number | null, undo: string | null, redo: string | null, 
/**
 * That step made an encounter check, which can still be vetoed.
 */
encounter: boolean, };

export type Origin = "game" | "divemaster" | "gm";

export type Outcome = { 
/**
 * What happened, as the log has it.
 */
lines: Array<Line>, warnings: Array<string>, 
/**
 * Choices that were made for the user.
 */
decided: Array<string>, 
/**
 * The ids of new records, by kind.
 */
created: { [key in string]: Array<number> }, 
/**
 * The total, if the command was a roll.
 */
total?: number, 
/**
 * The picture, if the command took one in.
 */
picture?: StoredPicture, };

export type Paint = { fill: Ink | null, stroke: Stroke | null, };

export type Paper = "a4" | "letter";

export type Part = "base" | "ammunition" | "modifier";

export type PartCard = { part: Part, key: string, name: string, 
/**
 * What this part did to the numbers.
 */
working: string, };

export type Parts = { base?: string | null, ammunition?: string | null, modifier?: string | null, };

export type PendingView = { id: number, name: string, text: string, appearance: Appearance, turns: number, foe: boolean, };

export type PickOrder = "round" | "back_and_forth";

export type Picker = { id: MarineId, 
/**
 * The names of what they set out with on their last dive.
 */
last_kit: Array<string>, warnings: Array<string>, };

export type PictureCommand = { "command": "picture.add", file: string, purpose?: PictureUse | null, } | { "command": "picture.portrait", of: LinkTarget, picture?: PictureKey | null, } | { "command": "picture.show", handout?: Handout | null, };

export type PictureKey = string;

export type PicturePart = { picture: PictureKey, 
/**
 * Left, top, width and height, in pixels. None for the whole.
 */
crop: [number, number, number, number] | null, };

export type PictureUse = "portrait" | "page" | "map";

export type Pierces = "none" | "thin" | "thick" | "armored";

export type Place = "armory" | "dropped" | "stash" | MarineId;

export type Placement = { "as": "new", name: string, } | { "as": "replace", target: string, } | { "as": "extend", target: string, } | { "as": "skip", };

export type PlayersScene = { "scene": "blank" } | { "scene": "curtain" } | { "scene": "handout", title: string, nodes: Array<MarkdownNode>, picture: PictureKey | null, } | { "scene": "briefing", dive: PublicDive, briefing: string, } | { "scene": "armory", dive: PublicDive, } | { "scene": "dive", dive: PublicDive, board: PublicBoard | null, } | { "scene": "debrief", dive: PublicDive, honors: Honors, } | { "scene": "between", marines: Array<PublicMarine>, 
/**
 * Each with its bearer's name, unless it is in the stash.
 */
relics: Array<[string, string | null]>, 
/**
 * The name and the fate of each, the latest first.
 */
fallen: Array<[string, string]>, } | { "scene": "title", card: TitleCard, } | { "scene": "run", run: PublicRun, };

export type PlayersView = { campaign: string, light: boolean, scene: PlayersScene, 
/**
 * The revealed map, if the scene has a board.
 */
drawing: Drawing | null, 
/**
 * These three are for the players' phones, whatever the scene.
 */
sheets: Array<PublicSheet>, supplies: Array<[string, number]>, shelves: Array<PublicShelf>, news: News, };

export type PlayersWindowOrder = "open" | "fill" | "close";

export type Point = { x: number, y: number, };

export type PortraitToken = { portrait: PictureKey | null, token: Token, name: string, 
/**
 * A letter or two to draw on it.
 */
label: string, at: Point, 
/**
 * In squares.
 */
radius: number, 
/**
 * The floor that a horde covers.
 */
mass: Array<Point>, fallen: boolean, };

export type Power = "choir" | "scream" | "arm" | "flash" | "self_destruct" | "reroll_ones";

export type PowerCommand = { "command": "power.sing", marine: MarineId, song?: string | null, } | { "command": "power.choir", marine: MarineId, on: boolean, } | { "command": "power.use", marine: MarineId, ability: string, target?: Target | null, at?: Point | null, } | { "command": "power.rerolled", marine: MarineId, ability: string, } | { "command": "power.scream", marine: MarineId, } | { "command": "power.disturb", marine: MarineId, disturbance?: string | null, } | { "command": "power.arm", marine: MarineId, item?: ItemId | null, } | { "command": "power.hurt_skull", marine: MarineId, skull: number, amount: number, } | { "command": "power.flash", marine: MarineId, skull?: number | null, } | { "command": "power.self_destruct", marine: MarineId, skull: number, };

export type Preferences = { light?: boolean, paper?: Paper, table_dice?: RealDice, 
/**
 * The screen that the window showed last.
 */
screen?: string, players?: Showing, 
/**
 * The players are shown nothing at all, whatever else is chosen.
 */
blank?: boolean, 
/**
 * The key of the dungeon that the Speedrun screen is setting up, or empty.
 */
setting_up?: string, 
/**
 * The hints that teach a first dive are shown unless this is false.
 */
hints?: boolean, 
/**
 * The keys of those that were dismissed one by one.
 */
hints_read?: Array<string>, };

export type Presence = "fighting" | "hidden" | "fled" | "dead";

export type Preview = { 
/**
 * The first [`PREVIEWED`] of them.
 */
pages: Array<PreviewPage>, page_count: number, warnings: Array<string>, };

export type PreviewPage = { 
/**
 * The bookmark that it comes under.
 */
section: string, 
/**
 * In points.
 */
width: number, height: number, svg: string, };

export type PrintVersion = { label: string, printout: Printout, };

export type Printable = { group: string, title: string, text: string, 
/**
 * The GM chooses among these if there are several. With none, there is nothing to print yet.
 */
versions: Array<PrintVersion>, 
/**
 * The screen where what it shows is made.
 */
screen: string | null, };

export type Printed = { file: string, pages: number, warnings: Array<string>, };

export type Printout = { "print": "kit", players?: boolean | null, } | { "print": "briefing", } | { "print": "armory", } | { "print": "cards", } | { "print": "sheets", marines?: Array<MarineId> | null, } | { "print": "blank_sheet", class?: Class | null, every_class?: boolean | null, } | { "print": "ready_made", marines?: number | null, seed?: number | null, } | { "print": "memorial", } | { "print": "recap", night?: NightId | null, secrets?: boolean | null, } | { "print": "mission", mission: MissionId, } | { "print": "monsters", mission: MissionId, } | { "print": "screen", } | { "print": "map", map?: MapId | null, players?: boolean | null, } | { "print": "escape", map?: SubwayChoice | null, game?: number | null, } | { "print": "scorecard", run?: RunId | null, } | { "print": "blank_scorecard", dungeon?: string | null, };

export type PublicBadge = { key: string, name: string, standing: AchievementStanding, };

export type PublicBoard = { 
/**
 * The part of the map to fill the screen with. None for all of it.
 */
focus: Bounds | null, 
/**
 * The name of the squad's room, unless the players' map leaves that room out.
 */
room: string | null, tokens: Array<PortraitToken>, foam: Array<WallEdge>, };

export type PublicDive = { name: string, stage: Stage, turn: number, 
/**
 * Oxygen and Ammo.
 */
supplies: Array<[string, number]>, squad: Array<PublicMarine>, 
/**
 * Whose pick it is, if the squad takes turns in the draft.
 */
picking: MarineId | null, 
/**
 * None also while every enemy is hidden.
 */
fight: PublicFight | null, };

export type PublicEnemies = { kind: string, count: number, portrait: PictureKey | null, };

export type PublicFight = { round: number, order: Array<PublicTurn>, enemies: Array<PublicEnemies>, horde: PublicHorde | null, };

export type PublicHorde = { bugs: number, wave: number, };

export type PublicItem = { code: string, name: string, 
/**
 * These two are a weapon's.
 */
damage: Dice | null, reach: string, 
/**
 * What the numbers do not say.
 */
text: string, 
/**
 * What it holds, and what it can.
 */
charges: [number, number] | null, };

export type PublicMarine = { id: MarineId, name: string, portrait: PictureKey | null, class: Class | null, level: number, hp: number, max_hp: number, renown: number, 
/**
 * On this dive.
 */
kills: number, status: Status, fate: string, injuries: Array<string>, conditions: Array<string>, 
/**
 * Each item's code and name.
 */
carries: Array<[string, string]>, };

export type PublicRoom = { label: string, name: string, };

export type PublicRun = { dungeon: string, runners: Array<PublicRunner>, room: PublicRoom | null, 
/**
 * The boss's name, while the runners are in the same room.
 */
boss: string | null, real_ms: number, real: string, turns: number, turn_minutes: number, score: string, running: boolean, outcome: RunOutcome | null, 
/**
 * Against the best of the other runs.
 */
lead: Lead | null, best: string | null, splits: Array<PublicSplit>, badges: Array<PublicBadge>, 
/**
 * A finished run's place, and among how many.
 */
rank: [number, number] | null, };

export type PublicRunner = { name: string, 
/**
 * What they have, and the most.
 */
hp: [number, number] | null, dead: boolean, };

export type PublicSheet = { marine: PublicMarine, stats: Array<StatView>, armor: number, 
/**
 * The name and the effect of each injury and condition.
 */
troubles: Array<[string, string]>, 
/**
 * The injury rolls that would kill.
 */
fatal_faces: Array<number>, gear: Array<PublicItem>, 
/**
 * Under each heading, the names and the texts.
 */
talents: Array<[string, Array<[string, string]>]>, };

export type PublicShelf = { title: string, wares: Array<PublicItem>, };

export type PublicSplit = { name: string, score: string, lead: Lead | null, };

export type PublicTurn = { name: string, 
/**
 * None for the enemy's turns.
 */
marine: MarineId | null, now: boolean, next: boolean, done: boolean, };

export type Purpose = "initiative" | "morale" | "tracking";

export type QrCode = { 
/**
 * Its width and height, in squares.
 */
size: number, 
/**
 * The dark squares, as an SVG path.
 */
path: string, };

export type Query = { "query": "frame", } | { "query": "campaigns", } | { "query": "log", page: LogPage, } | { "query": "home", } | { "query": "nights", } | { "query": "night_plan", } | { "query": "journal", night: NightId | null, filter: LogFilter, latest: number, } | { "query": "recap", night: NightId | null, secrets: boolean | null, } | { "query": "notes", words: string, } | { "query": "note", note: NoteId, } | { "query": "prose", text: string, } | { "query": "links", typed: string, } | { "query": "missions", } | { "query": "mission", mission: MissionId, } | { "query": "between", } | { "query": "career", marine: MarineId, } | { "query": "portraits", } | { "query": "handouts", } | { "query": "find", typed: string, } | { "query": "tables", } | { "query": "homebrew", } | { "query": "homebrew_table", table: string, search: string, from: number, } | { "query": "homebrew_dungeon", dungeon: string, } | { "query": "import_preview", source: ImportSource, placements: Array<Placement | null>, corrections: Array<Correction> | null, destinations: Array<Destination> | null, } | { "query": "import_text", file: string, } | { "query": "classes", } | { "query": "rulings", } | { "query": "terms", keys: Array<string>, } | { "query": "term_at", before: string, after: string, } | { "query": "printables", } | { "query": "maps", } | { "query": "map", map: MapId, } | { "query": "map_drawing", map: MapId, audience: MapAudience, } | { "query": "dive_map", } | { "query": "way", room: RoomId | null, who: Array<Token> | null, } | { "query": "escape_game", game: number | null, odds: boolean, } | { "query": "escape_chances", map: SubwayChoice, archetype: EscapeArchetype | null, } | { "query": "escape_record", } | { "query": "escape_rules", } | { "query": "subways", } | { "query": "subway", map: SubwayChoice, } | { "query": "subway_picture", picture: number, } | { "query": "roster", } | { "query": "sheet", marine: MarineId, } | { "query": "draft", } | { "query": "loadout", } | { "query": "dive", dive: DiveId | null, } | { "query": "aim", attack: Attack | null, } | { "query": "just_now", } | { "query": "memorial", } | { "query": "stash", } | { "query": "dives", } | { "query": "dungeons", } | { "query": "run", run: RunId | null, } | { "query": "latest_run", } | { "query": "run_clocks", } | { "query": "run_records", pool: RunPool, filter: BoardFilter, };

export type Range = "grapple" | "melee" | number;

export type RealDice = "players" | boolean;

export type Recap = { 
/**
 * None for a campaign that has had no night: then it covers the whole log.
 */
night: NightId | null, campaign: string, title: string, 
/**
 * The date, and who came.
 */
byline: string, 
/**
 * Markdown, without the title and byline.
 */
text: string, nodes: Array<MarkdownNode>, 
/**
 * The text is the GM's, and no longer follows the log.
 */
edited: boolean, draft: string | null, 
/**
 * How many secret lines the GM’s copy has.
 */
secrets: number, };

export type Recruit = { name?: string | null, player?: string | null, class?: Class | null, background?: string | null, brawn?: number | null, doctrine?: number | null, faith?: number | null, hp?: number | null, };

export type Reply = { "ok": Outcome } | { "needs": Needs } | { "error": string };

export type Resting = { id: MarineId, name: string, class: Class | null, level: number, levels_due: number, 
/**
 * What treatment would cure.
 */
harm: Array<string>, 
/**
 * What they have done since the last debrief, and its text.
 */
downtime: [string, string] | null, };

export type Revise = { "command": "revise.die", key: string, index?: number | null, face?: number | null, by?: Caster | null, } | { "command": "revise.encounter", encounter?: EncounterRuling | null, };

export type RollCommand = { "command": "roll", expression: string, } | { "command": "roll.table", table: string, plus?: number | null, };

export type RollRow = { key: string, prompt: string, count: number, lowest: number, highest: number, 
/**
 * The least and the most of the one number that may stand for the faces. None if each face matters.
 */
total: [number, number] | null, };

export type RoomArea = { x: number, y: number, width: number, height: number, };

export type RoomEdit = { map: MapId, room: RoomId, name?: string | null, description?: string | null, notes?: string | null, shape?: RoomShape | null, fittings?: Fittings | null, air?: Air | null, gravity?: boolean | null, hazards?: Array<Hazard> | null, pipes?: string | null, monster?: string | null, 
/**
 * The name of something to pick up. An empty one takes it away.
 */
find?: string | null, objective?: string | null, secret?: boolean | null, revealed?: boolean | null, lost?: boolean | null, };

export type RoomFeature = { key: string, kind: FeatureKind, name: string, text: string, 
/**
 * Our filler for what the game leaves out.
 */
suggestion: string, 
/**
 * The words on its button, and those shown once it is done.
 */
action: string, done: string, 
/**
 * The turns it costs, on top of the room's.
 */
turns: number, 
/**
 * What a trap does to each one caught.
 */
damage: Dice | null, 
/**
 * The feature that makes a trap safe.
 */
stopped_by: string | null, 
/**
 * The creature that has it, so that it is in whichever room they are.
 */
carried_by?: string | null, 
/**
 * A table that is rolled each time.
 */
table: string | null, changes: Array<FateChange>, };

export type RoomFind = { name: string, 
/**
 * The key of the row of equipment that it is.
 */
equipment: string | null, 
/**
 * It is the key to this room’s locked doors.
 */
opens: RoomId | null, };

export type RoomId = number;

export type RoomPrompt = { name: string, text: string, };

export type RoomShape = "square" | "round" | "corridor";

export type RoomSide = "top" | "right" | "bottom" | "left";

export type RosterLine = { id: MarineId, name: string, player: string, background: string, class: Class | null, level: number, brawn: number, doctrine: number, faith: number, hp: number, max_hp: number, renown: number, kills: number, injuries: Array<string>, dead: boolean, status: Status, fate: string, };

export type RowForm = { name: string, text: string, omen: string, 
/**
 * Such as "7" or "1-3". Empty keeps a row's rolls, and gives a new row the next one.
 */
rolls: string, 
/**
 * It can be picked, but no roll lands on it.
 */
never_rolled: boolean, effects: Array<FilledEffect>, };

export type RowView = { key: string, totals: [number, number] | null, name: string, text: string, omen: string | null, origin: Origin, };

export type RulingView = { setting: Setting, value: string, };

export type RunAction = { "command": "run.turn", turns?: number | null, } | { "command": "run.enter", room: string, passing?: boolean | null, } | { "command": "run.fight", over?: boolean | null, } | { "command": "run.search", } | { "command": "run.use", feature: string, victims?: Victims | null, by_npc?: boolean | null, } | { "command": "run.reset", feature: string, } | { "command": "run.alert", alert: string, happens?: boolean | null, } | { "command": "run.hurt", victims: Victims, amount: number, cause?: HarmCause | null, } | { "command": "run.heal", victims: Victims, amount: number, } | { "command": "run.fate", victims: Victims, fate: CreatureFate, cause?: HarmCause | null, } | { "command": "run.creature", creature: string, room?: string | null, hp?: number | null, stats?: string | null, } | { "command": "run.runner", place?: number | null, runner: NewRunner, } | { "command": "run.rule", achievement: string, earned?: boolean | null, };

export type RunBoard = { 
/**
 * The runs that have ended and pass the filter: the finished ones, best first, then the rest.
 */
rows: Array<BoardRow>, best_segments: Array<BestSegment>, 
/**
 * The sizes of party that have run, whatever the filter.
 */
party_sizes: Array<number>, };

export type RunCard = { summary: RunSummary, 
/**
 * How many finished runs the rank is among.
 */
ranked: number, splits: Array<SplitView>, badges: Array<Badge>, 
/**
 * The keys of the beginnings taken.
 */
began: Array<string>, 
/**
 * The names of the valuables found.
 */
found: Array<string>, };

export type RunClocks = { run: RunId, real_ms: number, turns: number, score_ms: number, real: string, score: string, finished: boolean, 
/**
 * Begun and not yet ended, whether running or paused.
 */
live: boolean, running: boolean, pace: RunPace | null, 
/**
 * Time that passed with the app closed, for the GM to rule on.
 */
gap: string | null, 
/**
 * The alerts that are due.
 */
alerts: Array<DungeonAlert>, };

export type RunCommand = { "command": "run.count_down", } | { "command": "run.start", dungeon?: string | null, runners?: Array<NewRunner> | null, began?: Array<string> | null, } | { "command": "run.pause", } | { "command": "run.resume", } | { "command": "run.gap", counts: boolean, } | { "command": "run.finish", } | { "command": "run.abandon", } | { "command": "run.reopen", run: RunId, } | { "command": "run.record", dungeon?: string | null, date?: string | null, result: RunResult, } | { "command": "run.correct", run: RunId, date?: string | null, result: RunResult, } | { "command": "run.delete", run: RunId, };

export type RunDeed = "attacked" | "runner_damaged" | "runner_died" | "trap_set_off" | "trap_killed";

export type RunFormat = "lss" | "csv";

export type RunId = number;

export type RunMoment = { "moment": "countdown" } | { "moment": "started" } | { "moment": "room_reached", room: PublicRoom, } | { "moment": "turns_landed", minutes: number, } | { "moment": "fought" } | { "moment": "trapped", trap: string, } | { "moment": "runner_died", runner: string, } | { "moment": "badge_decided", badge: PublicBadge, } | { "moment": "boss_entered", boss: string, };

export type RunOutcome = "finished" | "abandoned" | "wiped";

export type RunPace = { 
/**
 * Below zero is ahead.
 */
lead_ms: number, lead: string, 
/**
 * The split where it was measured. None if against the best run's final score.
 */
at: string | null, best: string, };

export type RunPool = { 
/**
 * By default the latest run's.
 */
dungeon?: string | null, 
/**
 * Every campaign that is not in the trash, and not only this one.
 */
everywhere?: boolean | null, };

export type RunRecords = { dungeon: Dungeon, 
/**
 * The key and name of each dungeon that there could be records of.
 */
dungeons: Array<[string, string]>, board: RunBoard, };

export type RunResult = { time?: string | null, turns?: number | null, runners?: Array<NewRunner> | null, 
/**
 * Every achievement that was earned.
 */
earned?: Array<string> | null, splits?: Array<TypedSplit> | null, };

export type RunSummary = { id: RunId, dungeon: string, 
/**
 * Since 1970 in UTC.
 */
started_ms: number, real_ms: number, turns: number, score_ms: number, real: string, score: string, finished: boolean, 
/**
 * None while the run is on.
 */
outcome: RunOutcome | null, rank: number | null, paper: boolean, edited: boolean, runners: Array<RunnerView>, 
/**
 * The names of the achievements earned.
 */
earned: Array<string>, };

export type RunView = { 
/**
 * The run's own copy.
 */
dungeon: Dungeon, card: RunCard, tower: TowerView, clocks: RunClocks, };

export type RunnerView = { name: string, class: string, hp: number | null, max_hp: number | null, damage: number, dead: boolean, };

export type Sent = { reply: Reply, 
/**
 * One for each query, or none if the command stopped to ask something.
 */
views: Array<{ Ok : Answered } | { Err : string }>, };

export type SetPiece = { roll: number, text: string, 
/**
 * The key of a monster that comes with it.
 */
monster?: string | null, };

export type Setting = { key: string, name: string, text: string, 
/**
 * The default comes first. A setting with no options is typed: a number, or a list of them.
 */
options: Array<SettingOption>, };

export type SettingOption = { value: string, label: string, };

export type Shape = "line" | "cone" | "all_round";

export type Share = { marine: MarineId, skull?: number | null, damage: number, };

export type ShareOrder = { "order": "start", address: string, port: number, } | { "order": "new_key" } | { "order": "stop" };

export type ShareView = { suggested: Share, 
/**
 * A Choir of One keeps their share off them, if the GM agrees.
 */
shielded: boolean, 
/**
 * The hp left and the injury rolls for each share from 0 up.
 */
outcomes: Array<[number, number]>, };

export type Sharing = { url: string, code: QrCode, port: number, devices: number, 
/**
 * This computer is no longer on the network that was chosen.
 */
adrift: boolean, };

export type Sheet = { id: MarineId, name: string, player: string, background: string, notes: string, class: Class | null, level: number, stats: Array<StatView>, hp: number, 
/**
 * The maximum in force, after injuries.
 */
max_hp: number, true_max_hp: number, armor: number, renown: number, kills: number, suited: boolean, status: Status, fate: string, key_item: TalentView | null, features: Array<TalentView>, 
/**
 * Songs, abilities or upgrades.
 */
learned: Array<TalentGroup>, skulls: number, 
/**
 * What the next level brings.
 */
next_level: Array<string>, 
/**
 * Earned on dives, and not yet granted.
 */
levels_due: number, injuries: Array<InjuryView>, 
/**
 * The injury rolls that would kill.
 */
fatal_faces: Array<number>, sidearm: WeaponCard, bfg: WeaponCard | null, items: Array<ItemCard>, slots: number, };

export type Shelf = "active" | "archived" | "trash";

export type ShellEvent = "outside-change" | "players-change" | "audience-change" | "backup-failed" | "file-dropped" | "closing";

export type ShotPath = { from: Point, at: Point, shape: Shape | null, reach: number, blast: number, };

export type Showing = "play" | "briefing" | "squad" | "armory" | "map" | "clock" | "curtain";

export type Skull = { id: number, hp: number, max_hp: number, };

export type SplitView = { 
/**
 * None for the finish.
 */
room: string | null, name: string, real: string, turns: number, score: string, segment: string, 
/**
 * Against the best of the other runs at the same place. Below zero is ahead.
 */
lead_ms: number | null, lead: string | null, 
/**
 * The records credit this run with the segment: no other was shorter, or as short and earlier.
 */
best_segment: boolean, };

export type SquadCommand = { "command": "squad.check", marine?: MarineId | null, stat: Stat, purpose?: Purpose | null, bonus?: number | null, } | { "command": "squad.check_or" } & Call | { "command": "squad.supply", supply: Supply, change: number, } | { "command": "squad.heat", item: ItemId, supply: Supply, } | { "command": "squad.bottle", contents?: string | null, } | { "command": "squad.condition", marine: MarineId, name: string, lasts: Lasts, cannot_act?: boolean | null, damage?: Dice | null, } | { "command": "squad.prolong", condition: number, lasts: Lasts, } | { "command": "squad.breach", marine: MarineId, breached: boolean, } | { "command": "squad.wield", marine: MarineId, weapon: Held, } | { "command": "squad.limpet", marine: MarineId, weapon: Held, at?: AimAt | null, } | { "command": "squad.detonate", limpet: number, targets?: Array<Target> | null, };

export type SquadNeed = { kind: NeedKind, 
/**
 * Turns of Oxygen, fights of Ammo, or things that do the job. None if it never runs out.
 */
has: number | null, 
/**
 * The turns, fights or rooms with Armored walls that the map leads one to expect.
 */
expected: number | null, lacking: boolean, text: string, };

export type Stage = "preparing" | "underway" | "over";

export type Stat = "brawn" | "doctrine" | "faith";

export type StatView = { stat: Stat, name: string, score: number, 
/**
 * The score after stat damage.
 */
now: number, 
/**
 * The injury that makes its checks fail.
 */
fails: string | null, };

export type Status = "active" | "retired" | "lost" | "dead";

export type StoredPicture = { key: PictureKey, width: number, height: number, };

export type Stroke = { ink: Ink, width: number, 
/**
 * The lengths of a dash and of the gap after it.
 */
dash: [number, number] | null, 
/**
 * Round ends and corners. Otherwise ends are cut square at the point, and corners are sharp.
 */
round: boolean, };

export type Subway = { stations: Array<SubwayStation>, tunnels: Array<SubwayTunnel>, start: number | null, extraction: number | null, picture: SubwayPicture | null, };

export type SubwayChoice = EscapeLevel | number;

export type SubwayCommand = { "command": "subway.generate", name?: string | null, lines?: number | null, seed?: number | null, } | { "command": "subway.load", name?: string | null, 
/**
 * A PNG or JPEG file, in Base64.
 */
picture: string, } | { "command": "subway.edit", map: number, edit: SubwayEdit, } | { "command": "subway.rename", map: number, name: string, } | { "command": "subway.delete", map: number, };

export type SubwayEdit = { "kind": "add", at: Point, from?: number | null, } | { "kind": "move", station: number, at: Point, } | { "kind": "rename", station: number, name: string, } | { "kind": "remove", station: number, } | { "kind": "join", stations: [number, number], } | { "kind": "cut", stations: [number, number], } | { "kind": "start", station: number, } | { "kind": "extraction", station: number, };

export type SubwayLine = { map: SubwayChoice, name: string, };

export type SubwayList = { maps: Array<SubwayLine>, 
/**
 * In bytes.
 */
largest_picture: number, };

export type SubwayPicture = { id: number, width: number, height: number, };

export type SubwayStation = { name: string, at: Point, };

export type SubwayTunnel = { ends: [number, number], 
/**
 * Which line it is drawn as part of. The rules take no notice.
 */
line: number, };

export type SubwayView = { name: string, network: Subway, drawing: Drawing, scale: number, 
/**
 * The areas to roll for on the shortest way out.
 */
areas: number | null, 
/**
 * Why it cannot be played.
 */
problem: string | null, };

export type Suggestion = { weapon: Held, 
/**
 * It must be reloaded, and that is the thing to do.
 */
reload: boolean, 
/**
 * The Autonomous Arm or a skull does it, and the marine’s own turn is still to come.
 */
free: boolean, 
/**
 * A weapon that would do more than the one that the GM picked.
 */
better: Held | null, };

export type Supply = "oxygen" | "ammo";

export type SupplyView = { supply: Supply, name: string, amount: number, 
/**
 * The container that is always on offer.
 */
container: string | null, };

export type TableSpot = { 
/**
 * One of its lines.
 */
line: number, 
/**
 * Which of the tables that stand side by side there, from 0.
 */
part: number, };

export type TableView = { 
/**
 * The name to roll it by.
 */
name: string, title: string, group: string, die: string, text: string, origin: Origin, rows: Array<RowView>, };

export type TalentGroup = { table: string, name: string, talents: Array<TalentView>, };

export type TalentView = { key: string, name: string, text: string, level: number, };

export type Target = "horde" | { "marine": MarineId } | number;

export type Telling = { text: string, kind: LineKind, 
/**
 * For the GM alone, and not to be read aloud.
 */
secret: boolean, };

export type Term = { key: string, name: string, text: string, 
/**
 * How this campaign has settled it, where there is a choice.
 */
ruling: string | null, };

export type TitleCard = { name: string, goal: string, turn_minutes: number, 
/**
 * The score to beat, and whose it is.
 */
record: [string, string] | null, achievements: Array<string>, };

export type Together = { title: string, rolls: Array<RollRow>, };

export type Token = { "marine": MarineId } | { "skull": number } | { "enemy": number } | "horde" | { "omen": number } | { "limpet": number } | { "item": ItemId } | { "sphere": number };

export type TokenView = { room: RoomId | null, hidden: boolean, 
/**
 * For an enemy: the feet to each marine in the fight that it can get to.
 */
walks: Array<[MarineId, number]>, token: Token, name: string, 
/**
 * A letter or two to draw on it.
 */
label: string, at: Point, 
/**
 * In squares.
 */
radius: number, 
/**
 * The floor that a horde covers.
 */
mass: Array<Point>, fallen: boolean, };

export type TowerCreature = { key: string, name: string, boss: boolean, fate: CreatureFate, hp: number | null, max_hp: number | null, damage: number, stats: string, stats_origin: Origin, suggestion: string, };

export type TowerFeature = { key: string, kind: FeatureKind, name: string, text: string, suggestion: string, action: string, turns: number, damage: Dice | null, 
/**
 * Done, and cannot be done again.
 */
spent: boolean, 
/**
 * Such as "Found", "Safe" or "Set off ×2". Empty while untouched.
 */
state: string, };

export type TowerRoom = { key: string, label: string, name: string, text: string, prompts: Array<RoomPrompt>, entered: boolean, dealt_with: boolean, 
/**
 * What is going to happen here, and when.
 */
coming: Array<string>, creatures: Array<TowerCreature>, features: Array<TowerFeature>, };

export type TowerView = { 
/**
 * The key of the room that the runners are in.
 */
here: string, fighting: boolean, rooms: Array<TowerRoom>, };

export type Traits = { 
/**
 * Halves area damage.
 */
armored: boolean, 
/**
 * Taken off each hit.
 */
armor: number, 
/**
 * It saves on a d20 against this.
 */
save: number, named: boolean, demon: boolean, fast: boolean, animal: boolean, };

export type TypedSplit = { room: string, time: string, turns: number, };

export type Victims = { 
/**
 * Places in the party, from 0.
 */
runners: Array<number>, creatures: Array<string>, };

export type View = { "query": "frame", "view": Frame } | { "query": "campaigns", "view": Array<Campaign> } | { "query": "log", "view": Array<LogEntry> } | { "query": "home", "view": Array<Errand> } | { "query": "nights", "view": Array<NightView> } | { "query": "night_plan", "view": NightPlan } | { "query": "journal", "view": JournalPage } | { "query": "recap", "view": Recap | null } | { "query": "notes", "view": Array<NoteLine> } | { "query": "note", "view": NoteView | null } | { "query": "prose", "view": Array<MarkdownNode> } | { "query": "links", "view": Array<LinkSuggestion> } | { "query": "missions", "view": Array<MissionLine> } | { "query": "mission", "view": MissionView | null } | { "query": "between", "view": Between } | { "query": "career", "view": Array<CareerDive> } | { "query": "portraits", "view": Array<[LinkTarget, PictureKey]> } | { "query": "handouts", "view": Handouts } | { "query": "find", "view": Findings } | { "query": "tables", "view": Array<TableView> } | { "query": "homebrew", "view": HomebrewView } | { "query": "homebrew_table", "view": BrewTable | null } | { "query": "homebrew_dungeon", "view": Dungeon | null } | { "query": "import_preview", "view": ImportPreview } | { "query": "import_text", "view": string } | { "query": "classes", "view": Array<ClassView> } | { "query": "rulings", "view": Array<RulingView> } | { "query": "terms", "view": Array<Term> } | { "query": "term_at", "view": Term | null } | { "query": "printables", "view": Array<Printable> } | { "query": "maps", "view": Array<MapLine> } | { "query": "map", "view": MapView | null } | { "query": "map_drawing", "view": Drawing | null } | { "query": "dive_map", "view": DiveMap | null } | { "query": "way", "view": WayView | null } | { "query": "escape_game", "view": EscapeTable | null } | { "query": "escape_chances", "view": Array<EscapeChance> } | { "query": "escape_record", "view": EscapeRecord } | { "query": "escape_rules", "view": EscapeRules } | { "query": "subways", "view": SubwayList } | { "query": "subway", "view": SubwayView | null } | { "query": "subway_picture", "view": string | null } | { "query": "roster", "view": Array<RosterLine> } | { "query": "sheet", "view": Sheet | null } | { "query": "draft", "view": DraftView | null } | { "query": "loadout", "view": Loadout | null } | { "query": "dive", "view": DiveView | null } | { "query": "aim", "view": AimView | null } | { "query": "just_now", "view": Array<Telling> } | { "query": "memorial", "view": Array<Fallen> } | { "query": "stash", "view": Array<ItemCard> } | { "query": "dives", "view": Array<DiveSummary> } | { "query": "dungeons", "view": Array<Dungeon> } | { "query": "run", "view": RunView | null } | { "query": "latest_run", "view": RunView | null } | { "query": "run_clocks", "view": RunClocks | null } | { "query": "run_records", "view": RunRecords };

export type Wall = "thin" | "thick" | "armored";

export type WallEdge = { x: number, y: number, upright: boolean, };

export type Way = { points: Array<Point>, feet: number, };

export type WayView = { ways: Array<Way>, 
/**
 * Where each thing that must be forced is.
 */
barriers: Array<WallEdge>, 
/**
 * Such as "60 ft", "Locked Thick door" and "A turn passes".
 */
words: Array<string>, };

export type WeaponCard = { name: string, grade: Grade, damage: Dice, charged_damage: Dice | null, range: Range, charged_range: Range | null, shape: Shape | null, radius: number, area: boolean, pierces: Pierces, initiative: Initiative, 
/**
 * Range and shape in words.
 */
reach: string, 
/**
 * What the numbers do not say, a sentence each.
 */
rules: Array<string>, parts: Array<PartCard>, 
/**
 * It depends on the rulings, so only a card made `under` some has it.
 */
average: AverageDamage | null, };

export type Wreckage = "wall" | "hull" | "room";
