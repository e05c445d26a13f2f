//! The part of a campaign that a command can touch, and what follows from it.

use super::dive::{Dive, Stage};
use super::item::{Item, Place, Supply};
use super::marine::{Marine, Status};
use super::play::{Play, Standing};
use crate::Refusal;
use crate::effect::Effect;
use crate::id::{ItemId, MarineId};
use crate::table::Row;

/// What a command needs loaded beside the current dive, its squad and its gear.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    pub marines: Vec<MarineId>,
    /// Whoever holds this item.
    pub item: Option<ItemId>,
    pub whole_roster: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub dive: Option<Dive>,
    pub marines: Vec<Marine>,
    /// The dive's gear, and all that the campaign owns.
    pub items: Vec<Item>,
    /// The marines who are in the middle of some other dive, with its name.
    pub elsewhere: Vec<(MarineId, String)>,
    pub last_id: u32,
}

impl Scope {
    pub fn marine(id: MarineId) -> Self {
        Self { marines: vec![id], ..Self::default() }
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
        self.dive.as_ref().filter(|_| self.is_underway())?.play.standings.get(&id)
    }

    pub fn standing_mut(&mut self, id: MarineId) -> Result<&mut Standing, Refusal> {
        self.play()?;
        if !self.is_aboard(id) {
            refuse!("{} is not on this dive.", self.marine(id)?.name);
        }
        Ok(self.dive_mut()?.play.standings.entry(id).or_default())
    }

    /// The songs that a marine hears. The same song from two singers counts once.
    pub fn songs(&self, listener: MarineId) -> Vec<&Row> {
        let mut songs: Vec<&Row> = Vec::new();
        let mut standings = self.dive.iter().flat_map(|dive| dive.play.standings.values());
        if standings.all(|standing| standing.song.is_none()) || self.standing(listener).is_none() {
            return songs;
        }
        let singers = self.survivors();
        for song in singers.filter_map(|singer| self.standing(singer.id)?.song.as_ref()) {
            if !songs.iter().any(|heard| heard.key == song.key) {
                songs.push(song);
            }
        }
        songs
    }

    pub fn hears(&self, listener: MarineId, effect: &Effect) -> Option<&Row> {
        self.songs(listener).into_iter().find(|song| song.has(effect))
    }

    /// Whether an injury's penalty is set aside. It would still kill if taken again.
    pub fn ignores(&self, marine: &Marine, injury: &Row) -> bool {
        let picked = self.standing(marine.id).and_then(|standing| standing.ignores.as_ref());
        let picked =
            marine.injuries.iter().find(|row| Some(&row.key) == picked).or(marine.injuries.first());
        marine.has(&Effect::IgnoresInjuries)
            || (picked.is_some_and(|row| row.key == injury.key)
                && self.hears(marine.id, &Effect::IgnoreOneInjury).is_some())
    }

    /// The injuries and conditions that are in force.
    pub fn hindrances<'a>(&'a self, marine: &'a Marine) -> impl Iterator<Item = &'a Row> {
        self.hindrances_that(marine, |_| true)
    }

    /// Few rows are `wanted`, and that is far quicker to ask than whether an injury is ignored.
    fn hindrances_that<'a>(
        &'a self,
        marine: &'a Marine,
        wanted: impl Fn(&Row) -> bool + Copy,
    ) -> impl Iterator<Item = &'a Row> {
        let injuries =
            marine.injuries.iter().filter(move |row| wanted(row) && !self.ignores(marine, row));
        let conditions =
            self.standing(marine.id).into_iter().flat_map(|standing| &standing.conditions);
        injuries.chain(conditions.map(|condition| &condition.row).filter(move |row| wanted(row)))
    }

    pub fn hindered_by<'a>(&'a self, marine: &'a Marine, effect: &Effect) -> Option<&'a Row> {
        self.hindrances_that(marine, |row| row.has(effect)).next()
    }

    pub fn max_hp(&self, marine: &Marine) -> i32 {
        let caps = |row: &Row| row.effects.iter().any(|effect| matches!(effect, Effect::MaxHp(_)));
        let effects = self.hindrances_that(marine, caps).flat_map(|row| &row.effects);
        let whole = if marine.suited { marine.true_max_hp() } else { 0 };
        picked!(effects, Effect::MaxHp(cap) => *cap).fold(whole, i32::min).max(0)
    }

    /// Brings everyone's hp within the maximum now in force.
    pub fn cap_hp(&mut self) {
        for place in 0..self.marines.len() {
            let marine = &self.marines[place];
            self.marines[place].hp = marine.hp.min(self.max_hp(marine));
        }
    }

    pub fn armor(&self, marine: &Marine, against_horde: bool) -> i32 {
        let songs = self.songs(marine.id);
        let sung = songs.iter().flat_map(|song| &song.effects).map(|effect| match *effect {
            Effect::Armor(armor) => armor,
            Effect::ArmorAgainstHordes(armor) if against_horde => armor,
            _ => 0,
        });
        marine.armor + sung.sum::<i32>()
    }

    /// The ally whose Choir of One keeps harm from this marine.
    pub fn shielded_by(&self, id: MarineId) -> Option<&Marine> {
        self.standing(id)?;
        self.survivors().find(|ally| {
            ally.id != id && self.standing(ally.id).is_some_and(|standing| standing.choir)
        })
    }

    /// The containers that the survivors carry.
    pub fn containers(&self, supply: Supply) -> impl Iterator<Item = &Item> {
        let carried = self.survivors().flat_map(|marine| self.carried(marine.id));
        carried.filter(move |item| item.supplies(supply))
    }

    pub fn supply(&self, supply: Supply) -> i32 {
        let loose = self.dive.as_ref().map_or(0, |dive| dive.play.loose[supply as usize]);
        loose + self.containers(supply).map(|item| item.charges).sum::<i32>()
    }
}

fn no_marine(id: MarineId) -> Refusal {
    refusal!("There is no marine number {id} in this campaign.")
}

fn no_item(id: ItemId) -> Refusal {
    refusal!("There is no item number {id} on this dive or in the stash.")
}
