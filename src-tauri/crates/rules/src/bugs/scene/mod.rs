//! The part of a campaign that a command can touch: plain state, and ways to look things up in it.

#[macro_use]
mod event;

mod call;
mod codes;
mod dive;
mod draft;
mod enemy;
mod fight;
mod game;
mod item;
mod marine;
mod places;
mod placing;
mod plan;
mod play;

pub use self::call::{Call, Failure};
pub use self::dive::{Dive, LARGEST_SQUAD, Stage};
pub use self::draft::{Draft, PickOrder};
pub use self::enemy::{Enemy, Horde, KnownMove, Marks, Presence};
pub use self::event::{Epitaph, Event, FightEnding, ShotPath, Warning};
pub use self::fight::{Arrival, Band, Fight, Fighter, Target};
pub use self::game::Game;
pub use self::item::{Gear, Item, ORDINANCE_RENOWN, Place, SLOTS};
pub use self::marine::{Marine, Stats, Status, Talent};
pub use self::places::{Apart, Places, Site, Token};
pub use self::plan::{Boss, SetPiece};
pub use self::play::{Coming, Condition, Held, Limpet, Modifier, Pending, Play, Skull, Standing};

use std::collections::BTreeMap;

use crate::Refusal;
use crate::core::id::{DiveId, ItemId, MarineId};

/// What a command needs loaded beside the current dive, its squad and its gear.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    pub marines: Vec<MarineId>,
    /// Whoever holds this item.
    pub item: Option<ItemId>,
    pub whole_roster: bool,
    /// What each of the squad set out with on their last dive.
    pub last_kits: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub dive: Option<Dive>,
    pub marines: Vec<Marine>,
    /// The dive's gear, and all that the campaign owns.
    pub items: Vec<Item>,
    /// The marines who are in the middle of some other dive, with its name.
    pub elsewhere: Vec<(MarineId, String)>,
    /// Empty unless the scope asks for them.
    pub last_kits: BTreeMap<MarineId, Vec<Item>>,
    pub last_id: u32,
    /// The Oxygen and Ammo that the log last gave for this dive. It lasts for one command.
    pub supplies_told: Option<(DiveId, [i32; 2])>,
    /// Set while something happens at a place on the map.
    pub site: Option<Site>,
}

impl Scope {
    pub fn marine(id: MarineId) -> Self {
        Self { marines: vec![id], ..Self::default() }
    }

    pub fn last_kits() -> Self {
        Self { last_kits: true, ..Self::default() }
    }

    pub fn roster() -> Self {
        Self { whole_roster: true, ..Self::default() }
    }
}

impl Scene {
    pub fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub fn marine(&self, id: MarineId) -> Result<&Marine, Refusal> {
        self.marines.iter().find(|marine| marine.id == id).ok_or_else(|| no_marine(id))
    }

    pub fn marine_mut(&mut self, id: MarineId) -> Result<&mut Marine, Refusal> {
        self.marines.iter_mut().find(|marine| marine.id == id).ok_or_else(|| no_marine(id))
    }

    pub fn name(&self, id: MarineId) -> Result<String, Refusal> {
        Ok(self.marine(id)?.name.clone())
    }

    /// A marine who is neither dead nor lost.
    pub fn living(&self, id: MarineId) -> Result<&Marine, Refusal> {
        let marine = self.marine(id)?;
        match marine.status {
            Status::Dead => refuse!("{} is dead.", marine.name),
            Status::Lost => refuse!("{} is lost, and must be brought back first.", marine.name),
            Status::Active | Status::Retired => Ok(marine),
        }
    }

    /// A living marine on the dive that is under way.
    pub fn diver(&self, id: MarineId) -> Result<&Marine, Refusal> {
        self.play()?;
        let marine = self.living(id)?;
        if !self.is_aboard(id) || !marine.is_active() {
            refuse!("{} is not on this dive.", marine.name);
        }
        Ok(marine)
    }

    pub fn item(&self, id: ItemId) -> Result<&Item, Refusal> {
        self.items.iter().find(|item| item.id == id).ok_or_else(|| no_item(id))
    }

    pub fn item_mut(&mut self, id: ItemId) -> Result<&mut Item, Refusal> {
        self.items.iter_mut().find(|item| item.id == id).ok_or_else(|| no_item(id))
    }

    pub fn carried(&self, marine: MarineId) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.place == Place::Carried(marine))
    }

    /// The current dive, unless it is over.
    pub fn open_dive(&self) -> Result<&Dive, Refusal> {
        match &self.dive {
            Some(dive) if dive.stage == Stage::Over => {
                refuse!("{} is over. Prepare a new dive.", dive.name)
            }
            Some(dive) => Ok(dive),
            None => refuse!("There is no dive yet. Prepare one first."),
        }
    }

    pub fn dive_mut(&mut self) -> Result<&mut Dive, Refusal> {
        self.dive.as_mut().ok_or_else(|| refusal!("There is no dive yet. Prepare one first."))
    }

    pub fn is_underway(&self) -> bool {
        self.dive.as_ref().is_some_and(|dive| dive.stage == Stage::Underway)
    }

    pub fn play(&self) -> Result<&Play, Refusal> {
        let dive = self.open_dive()?;
        if dive.stage == Stage::Preparing {
            refuse!("{} has not been launched yet.", dive.name);
        }
        Ok(&dive.play)
    }

    pub fn play_mut(&mut self) -> Result<&mut Play, Refusal> {
        self.play()?;
        Ok(&mut self.dive_mut()?.play)
    }

    /// Everyone on the current dive, the fallen included.
    pub fn squad(&self) -> impl Iterator<Item = &Marine> {
        let ids = self.dive.iter().flat_map(|dive| &dive.squad);
        ids.filter_map(|&id| self.marine(id).ok())
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Marine> {
        self.squad().filter(|marine| marine.is_active())
    }

    pub fn survivor_ids(&self) -> Vec<MarineId> {
        self.survivors().map(|marine| marine.id).collect()
    }

    /// Whether they belong to the current dive, and it is not over.
    pub fn is_aboard(&self, id: MarineId) -> bool {
        let open = self.dive.as_ref().filter(|dive| dive.stage != Stage::Over);
        open.is_some_and(|dive| dive.squad.contains(&id))
    }

    /// The other dive that still has this marine's health and the campaign's gear in their hands.
    pub fn away_on(&self, id: MarineId) -> Option<&str> {
        self.elsewhere.iter().find(|(marine, _)| *marine == id).map(|(_, dive)| dive.as_str())
    }

    /// None unless they are on a dive that is under way.
    pub fn standing(&self, id: MarineId) -> Option<&Standing> {
        self.dive
            .as_ref()
            .filter(|dive| dive.stage == Stage::Underway && dive.squad.contains(&id))?
            .play
            .standings
            .get(&id)
    }

    pub fn standing_mut(&mut self, id: MarineId) -> Result<&mut Standing, Refusal> {
        self.play()?;
        if !self.is_aboard(id) {
            refuse!("{} is not on this dive.", self.marine(id)?.name);
        }
        Ok(self.dive_mut()?.play.standings.entry(id).or_default())
    }

    pub(crate) fn is_active(&self, id: MarineId) -> bool {
        self.marine(id).is_ok_and(Marine::is_active)
    }
}

fn no_marine(id: MarineId) -> Refusal {
    refusal!("There is no marine number {id} in this campaign.")
}

fn no_item(id: ItemId) -> Refusal {
    refusal!("There is no item number {id} on this dive or in the stash.")
}
