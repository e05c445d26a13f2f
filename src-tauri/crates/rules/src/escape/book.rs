//! The game's tables, read from the pack and joined with the campaign's settings.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;
use crate::content::effect::RowEffect;
use crate::content::pack::Pack;
use crate::content::rulings::{AlienHearts, Rulings, StationMark};
use crate::content::table::Row;
use crate::core::text;

/// The least that the alien at the extraction has.
const GUARD_HEARTS: u8 = 3;

/// A result of one of the six tables.
pub trait Listed: Copy + PartialEq + 'static {
    const TABLE: &str;
    const ALL: &[Self];
    fn key(self) -> &'static str;
    fn place(self) -> usize;
}

macro_rules! listed {
    ($($name:ident as $shown:literal in $table:literal { $($variant:ident $key:literal),+ })*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = "kebab-case")]
        #[ts(rename = $shown)]
        pub enum $name { $($variant),+ }

        impl Listed for $name {
            const TABLE: &str = $table;
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),+ }
            }

            fn place(self) -> usize {
                self as usize
            }
        }
    )*};
}

listed! {
    Archetype as "EscapeArchetype" in "escape-archetype" {
        Engineer "engineer", Pilot "pilot", Gunner "gunner"
    }
    Encounter as "EscapeEncounter" in "escape-encounter" {
        Nothing "nothing", Obstacle "obstacle", Alien "alien", Item "item"
    }
    Twist as "EscapeTwist" in "escape-station" {
        Shelter "shelter", Nest "nest", Cache "cache", Ruin "ruin"
    }
    Obstacle as "EscapeObstacle" in "escape-obstacle" {
        ElectricalExplosion "electrical-explosion", BurstPipe "burst-pipe",
        CrumblingCeiling "crumbling-ceiling"
    }
    Alien as "EscapeAlien" in "escape-alien" {
        FaceHugger "face-hugger", LongArms "long-arms", Quickling "quickling", BigHead "big-head",
        TentacleFace "tentacle-face", MindMelter "mind-melter"
    }
    Item as "EscapeItem" in "escape-item" {
        ProtectiveVest "protective-vest", TinfoilHelmet "tinfoil-helmet", ShockStick "shock-stick",
        TazeRay "taze-ray", TopicalCream "topical-cream", MedKit "med-kit"
    }
}

/// A d6 table that has a row for every result, and a result for every face.
#[derive(Debug, Clone)]
pub struct D6<'a, T> {
    faces: Vec<T>,
    rows: Vec<&'a Row>,
}

impl<'a, T: Listed> D6<'a, T> {
    fn read(pack: &'a Pack) -> Result<Self, Refusal> {
        let table = pack.table(T::TABLE)?;
        let result = |face| {
            let row = table.row_at(face)?;
            let known = T::ALL.iter().copied().find(|result| result.key() == row.key);
            known.ok_or_else(|| refusal!("ESCAPE! has no rule for “{}”.", row.name))
        };
        Ok(Self {
            faces: (1..=6).map(result).collect::<Result<_, _>>()?,
            rows: T::ALL.iter().map(|result| table.row(result.key())).collect::<Result<_, _>>()?,
        })
    }

    pub fn at(&self, face: u8) -> T {
        self.faces[usize::from(face.clamp(1, 6)) - 1]
    }

    pub fn row(&self, result: T) -> &'a Row {
        self.rows[result.place()]
    }

    pub fn name(&self, result: T) -> &'a str {
        &self.row(result).name
    }

    pub fn find(&self, what: &str, typed: &str) -> Result<T, Refusal> {
        text::find(what, typed, T::ALL.iter().copied(), |&result| vec![self.name(result)])
    }

    /// Whether this archetype or item gives +1d against the alien or obstacle with the given key.
    pub fn helps(&self, result: T, against: &str) -> bool {
        picked!(self.row(result).effects_of(), RowEffect::ExtraDieAgainst(key) => key)
            .any(|key| key == against)
    }
}

#[derive(Debug, Clone)]
pub struct Book<'a> {
    pub archetypes: D6<'a, Archetype>,
    pub encounters: D6<'a, Encounter>,
    pub twists: D6<'a, Twist>,
    pub obstacles: D6<'a, Obstacle>,
    pub aliens: D6<'a, Alien>,
    pub items: D6<'a, Item>,
    pub names: &'a [String],
    hearts: AlienHearts,
    mark: StationMark,
}

impl<'a> Book<'a> {
    pub fn open(pack: &'a Pack, rulings: &Rulings) -> Result<Self, Refusal> {
        Ok(Self {
            archetypes: D6::read(pack)?,
            encounters: D6::read(pack)?,
            twists: D6::read(pack)?,
            obstacles: D6::read(pack)?,
            aliens: D6::read(pack)?,
            items: D6::read(pack)?,
            names: &pack.given_names,
            hearts: rulings.alien_hearts,
            mark: rulings.station_mark,
        })
    }

    pub fn hearts(&self, alien: Alien) -> u8 {
        self.hearts.0[alien.place()]
    }

    pub fn is_marked(&self, encounter: Encounter) -> bool {
        self.mark == StationMark::All || matches!(encounter, Encounter::Obstacle | Encounter::Alien)
    }

    /// The alien at the extraction and its hearts, for a face of a d6. The faces are shared evenly
    /// among those tough enough, or among all if none is. A face left over is rolled again.
    pub fn guard(&self, face: u8) -> Option<(Alien, u8)> {
        let tough = |&alien: &Alien| self.hearts(alien) >= GUARD_HEARTS;
        let mut guards: Vec<Alien> = Alien::ALL.iter().copied().filter(tough).collect();
        if guards.is_empty() {
            guards.extend(Alien::ALL);
        }
        let guard = *guards.get(usize::from(face.saturating_sub(1)) / (6 / guards.len()))?;
        Some((guard, self.hearts(guard).max(GUARD_HEARTS)))
    }
}

/// The pack's words that belong to no table.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leaflet {
    pub premise: String,
    pub credit: String,
    pub rules: Vec<Rule>,
    pub rulings: Vec<String>,
    pub first_stop: String,
    pub middle_stops: Vec<String>,
    pub last_stop: String,
    pub station_names: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "EscapeRule")]
pub struct Rule {
    pub name: String,
    pub text: String,
}

impl Leaflet {
    pub fn built_in() -> Result<&'static Self, Refusal> {
        static LEAFLET: LazyLock<Result<Leaflet, Refusal>> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../../../templates/packs/escape/leaflet.toml"))
                .map_err(|error| refusal!("escape/leaflet.toml: {error}"))
        });
        LEAFLET.as_ref().map_err(Clone::clone)
    }
}
