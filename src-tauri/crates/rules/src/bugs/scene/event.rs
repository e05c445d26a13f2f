//! What can happen in Bugs and Blasters. The marine that an event is about is on its line.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::fight::Target;
use super::item::Place;
use super::marine::Marine;
use super::places::Token;
use crate::content::class::Class;
use crate::content::hulk::Hazard;
use crate::content::profile::Shape;
use crate::content::stat::{Stat, Supply};
use crate::core::drawing::Point;
use crate::core::id::{ItemId, MarineId, RoomId};
use crate::core::log::{PUBLIC, SECRET};
use crate::map::grid::Edge;

/// Tells the GM that the rules are against something, which is then done all the same.
macro_rules! warn {
    ($tape:expr, $warning:ident, $words:literal $($rest:tt)*) => {
        warn!($tape, None, $warning, $words $($rest)*)
    };
    ($tape:expr, $marine:expr, $warning:ident, $($words:tt)*) => {{
        use $crate::bugs::scene::{Event, Warning};
        tell!($tape, $marine, Event::Warned { of: Warning::$warning }, $($words)*)
    }};
}

events! {
    Warned { of: Warning } => Warning, SECRET;

    // The roster.
    MarineRecruited { name: String } => Note, PUBLIC;
    LevelReached { level: i32 } => Milestone, PUBLIC;
    LevelEarned {} => Note, PUBLIC;
    TalentLearned { talent: String } => Note, PUBLIC;
    DowntimeSpent { activity: String, text: String } => Milestone, PUBLIC;
    MarineRetired {} => Milestone, PUBLIC;
    MarineReturned {} => Milestone, PUBLIC;
    MarineDied { cause: String, epitaph: Epitaph } => Death, PUBLIC;
    MarineLost { cause: String, epitaph: Epitaph } => Death, PUBLIC;
    RenownChanged { change: i32, renown: i32 } => Renown, PUBLIC;
    RenownBorrowed { change: i32, renown: i32 } => Warning, PUBLIC;

    // A marine's fortunes.
    /// A check that fails without a roll has no face.
    CheckMade { stat: Stat, face: Option<i32>, against: i32, passed: bool } => Roll, PUBLIC;
    MarineHurt { damage: i32, hp: i32 } => Harm, PUBLIC;
    MarineShielded { damage: i32 } => Note, PUBLIC;
    MarineHealed { healed: i32, hp: i32 } => Note, PUBLIC;
    StatDrained { stat: Stat, amount: i32, now: i32 } => if *amount < 0 { Note } else { Harm }, PUBLIC;
    InjuryTaken { name: String, injury: String, again: bool } => Injury, PUBLIC;
    InjuryShrugged { injury: String } => Roll, PUBLIC;
    BurdenBorne { victim: MarineId } => Note, PUBLIC;
    MarineTreated { cured: Vec<String> } => Note, PUBLIC;
    ConditionGained { condition: String } => Harm, PUBLIC;
    ConditionEnded { condition: String } => Note, PUBLIC;
    AirRegained {} => Note, PUBLIC;

    // Gear and supplies.
    ItemAdded { item: ItemId, name: String, to: Place } => Note, *to != Place::Dropped;
    ItemMoved { item: ItemId, name: String, from: Place, to: Place } => Note, PUBLIC;
    ItemDestroyed { item: ItemId, name: String } => Harm, PUBLIC;
    ItemDeleted { item: ItemId } => Note, SECRET;
    GearLeft { items: Vec<ItemId> } => Note, PUBLIC;
    /// Gone for good, and no marine’s doing: left in the hulk, or cleared from the armory.
    GearLost { items: Vec<ItemId> } => Note, SECRET;
    SupplyChanged { supply: Supply, change: i32, left: i32 } => Note, PUBLIC;
    FallenAmmoSpent { item: ItemId, spent: i32 } => Note, PUBLIC;
    SupplyRanOut { supply: Supply } => Warning, PUBLIC;

    // The dive.
    DivePrepared { dive: String } => Milestone, SECRET;
    SquadJoined {} => Note, PUBLIC;
    SquadLeft {} => Note, PUBLIC;
    DiveLaunched { dive: String, squad: Option<Vec<(MarineId, String)>> } => Milestone, PUBLIC;
    DiveEnded { dive: String, turns: i32, survivors: usize, squad: usize } => Milestone, PUBLIC;
    RelicRecovered { relic: String } => Renown, PUBLIC;

    // The hulk.
    TurnPassed { turn: i32 } => Milestone, PUBLIC;
    RoomEntered { room: RoomId, name: String, first: bool } => Note, PUBLIC;
    RoomScouted { room: RoomId, name: String } => Note, PUBLIC;
    /// A monster, the objective or a find.
    RoomHeld { what: String } => Note, SECRET;
    TokenMoved { token: Token, feet: u32 } => Note, SECRET;
    WayForced { edge: Edge } => Note, PUBLIC;
    KeyFound { key: String } => Note, PUBLIC;
    HazardChanged { hazard: Hazard, on: bool } => Note, PUBLIC;
    EncounterRolled { what: String, how: String } => Roll, SECRET;
    OmenGiven { of: String, turns: i32 } => Roll, SECRET;
    FoeCameNear { name: String, friendly: bool } => Roll, SECRET;
    HulkGaveWay { how: String } => Roll, PUBLIC;
    DisturbanceSuffered { disturbance: String, total: Option<i32>, plus: i32 } => Roll, PUBLIC;

    // A fight.
    FightBegan {} => Milestone, PUBLIC;
    RoundBegan { round: i32 } => Milestone, PUBLIC;
    FightEnded { rounds: i32, ending: FightEnding } => Milestone, PUBLIC;
    MarineMustered { away: bool } => Note, PUBLIC;
    MonstersArrived { kind: String, number: i32, seen: bool } => Roll, *seen;
    WaveArrived { wave: i32, bugs: i32 } => Roll, PUBLIC;
    HordeStruck { damage: i32 } => Harm, PUBLIC;
    HordeLost { waves: i32 } => Milestone, SECRET;
    /// It has a path only on a map, and if the players could watch it.
    MarineAttacked { weapon: String, path: Option<ShotPath> } => Roll, PUBLIC;
    ShotMissed { target: Target, seen: bool } => Roll, *seen;
    PayloadDelivered { target: Target, payload: String, seen: bool } => Note, *seen;
    TargetThrown { target: Target, seen: bool } => Note, *seen;
    BugsKilled { killed: i32, left: i32 } => if *killed > 0 { Kill } else { Roll }, PUBLIC;
    EnemyWounded { enemy: u32, damage: i32, seen: bool } => Roll, *seen;
    /// `kind` is its name without the number that tells it from the rest of its pack.
    EnemySlain { name: String, kind: String, seen: bool, named: Option<bool> } => Kill, *seen;
    EnemyLeft { target: Target, seen: bool } => Note, *seen;
    MonsterUsedAbility { monster: String, ability: String } => Warning, PUBLIC;
    MonsterMadeMove { monster: String, name: String, words: String } => Harm, PUBLIC;
    MarineDraggedOff { enemy: u32 } => Harm, PUBLIC;
    MarineFreed { enemy: u32 } => Note, PUBLIC;

    // Powers.
    SongBegan { song: String } => Note, PUBLIC;
    SongEnded {} => Note, PUBLIC;
    AbilityUsed { ability: String } => Note, PUBLIC;
    VoiceTested { what: String, failed: bool } => Roll, PUBLIC;
    Screamed {} => Milestone, PUBLIC;
}

/// Where a shot went. Its lengths are in squares.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct ShotPath {
    pub from: Point,
    pub at: Point,
    pub shape: Option<Shape>,
    pub reach: f64,
    pub blast: f64,
}

/// Who a marine was when they fell.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Epitaph {
    pub name: String,
    pub class: Option<Class>,
    pub level: i32,
    pub background: String,
    pub player: String,
    pub kills: i32,
    pub fate: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FightEnding {
    Won,
    Lost,
    BrokenOff,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    ActsAgain,
    BugsRemain,
    CannotAct,
    FightIsFull,
    Fire,
    FriendlyFire,
    Frozen,
    HarmedByTheRound,
    Interference,
    NoAmmo,
    NoAnchor,
    NoTurnLeft,
    NotADemon,
    NotReloaded,
    NothingToLearn,
    NothingToSpend,
    OnAnotherDive,
    OutOfReach,
    Overwhelmed,
    RoomIsLost,
    SphereCrossed,
    StatIsZero,
    StillInHazard,
    StrikesLast,
    TooManyDoubles,
    TooManyItems,
    TooManyRolls,
    TooManyTargets,
    TriedAgain,
    Uncontainable,
    Unprepared,
    WrongDie,
}

impl From<&Marine> for Epitaph {
    fn from(marine: &Marine) -> Self {
        Self {
            name: marine.name.clone(),
            class: marine.class,
            level: marine.level,
            background: marine.background.clone(),
            player: marine.player.clone(),
            kills: marine.kills,
            fate: marine.fate.clone(),
        }
    }
}
