//! How far the squad’s gear will take it on this dive, in plain words.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::Refusal;
use crate::bugs::scene::{Dive, Marine};
use crate::content::effect::HulkEffect;
use crate::content::profile::Pierces;
use crate::content::rulings::Moving;
use crate::content::shipyard::Wall;
use crate::content::stat::{Stat, Supply};
use crate::core::text;
use crate::map::Room;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NeedKind {
    Oxygen,
    Ammo,
    Hordes,
    ArmoredWalls,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SquadNeed")]
pub struct Need {
    pub kind: NeedKind,
    /// Turns of Oxygen, fights of Ammo, or things that do the job. None if it never runs out.
    pub has: Option<u32>,
    /// The turns, fights or rooms with Armored walls that the map leads one to expect.
    pub expected: Option<u32>,
    pub lacking: bool,
    pub text: String,
}

impl Viewer<'_> {
    pub(super) fn needs(&self, dive: &Dive) -> Result<Vec<Need>, Refusal> {
        let is_ahead = |room: &&Room| {
            !room.lost && dive.play.entered.as_ref().is_none_or(|rooms| !rooms.contains(&room.id))
        };
        let rooms: Option<Vec<&Room>> =
            dive.map.as_ref().map(|map| map.rooms.iter().filter(is_ahead).collect());
        let count = |is: fn(&Room) -> bool| {
            rooms.as_ref().map(|rooms| rooms.iter().filter(|room| is(room)).count() as f64)
        };
        let per_turn = |effect| dive.play.encounters_per_turn(self.pack, effect);
        let turns = count(Room::is_keyed).filter(|_| self.rulings.moving == Moving::FirstEntry);
        let attacks = per_turn(HulkEffect::Monster)? + per_turn(HulkEffect::Horde)?;
        let lairs = count(|room| !room.monster.is_empty());
        let fights = turns.zip(lairs).map(|(turns, lairs)| turns * attacks + lairs);
        let ammo_per_fight =
            1.0 + self.scene.survivors().map(|marine| self.ordinance_ammo(marine)).sum::<f64>();
        Ok(vec![
            self.supply_need(dive, Supply::Oxygen, per_turn(HulkEffect::DepletesOxygen)?, turns),
            self.supply_need(dive, Supply::Ammo, ammo_per_fight, fights),
            self.horde_need(),
            self.wall_need(count(|room| room.walls.contains(&Wall::Armored)).map(whole)),
        ])
    }

    /// What a fight costs on average, beyond the usual 1, if all their Ordinance is fired.
    fn ordinance_ammo(&self, marine: &Marine) -> f64 {
        let carried = self.scene.carried(marine.id).filter(|item| item.gear.is_ordinance());
        let tests = carried.count() + usize::from(marine.bfg.is_some());
        tests as f64 * (1.0 - self.scene.check_chance(self.rulings, marine, Stat::Doctrine, None))
    }

    /// `rate` is how much of it goes in one turn or fight.
    fn supply_need(&self, dive: &Dive, supply: Supply, rate: f64, expected: Option<f64>) -> Need {
        let amount = self.scene.supply_for(self.rulings, dive, supply);
        let (kind, unit) = match supply {
            Supply::Oxygen => (NeedKind::Oxygen, "turn"),
            Supply::Ammo => (NeedKind::Ammo, "fight"),
        };
        // Even the last of it sees the squad through one.
        let lasts = (rate > 0.0).then(|| whole(f64::from(amount) / rate).max(1));
        let has = if amount == 0 { Some(0) } else { lasts };
        let expected = expected.map(whole).filter(|&expected| expected > 0);
        let text = match (has, expected) {
            (None, _) => format!("{amount} {supply}, which no encounter uses up."),
            (Some(0), None) => format!("The squad has no {supply}."),
            (Some(0), Some(expected)) => {
                format!("No {supply}. Expect {} here.", text::count(expected, unit))
            }
            (Some(has), _) => {
                let here = expected.map(|it| format!(" Expect {it} here.")).unwrap_or_default();
                format!("{amount} {supply}: about {}.{here}", text::count(has, unit))
            }
        };
        let lacking = has.is_some_and(|has| has < expected.unwrap_or(1));
        Need { kind, has, expected, lacking, text }
    }

    fn horde_need(&self) -> Need {
        let has = self.scene.squad_weapons().filter(|it| it.profile().is_area()).count() as u32;
        let text = match has {
            0 => "Nothing for hordes: no area weapon.".into(),
            _ => format!("{} for hordes.", text::count(has, "area weapon")),
        };
        Need { kind: NeedKind::Hordes, has: Some(has), expected: None, lacking: has == 0, text }
    }

    fn wall_need(&self, rooms: Option<u32>) -> Need {
        let scene = self.scene;
        let weapons = scene.squad_weapons().filter(|it| it.profile().pierces == Pierces::Armored);
        let carried = scene.survivors().flat_map(|marine| scene.carried(marine.id));
        let tools = carried.filter(|item| item.gear.uses().cuts == Some(Wall::Armored));
        let has = (weapons.count() + tools.count()) as u32;
        let text = match (has, rooms) {
            (_, Some(0)) => "No Armored walls lie ahead.".into(),
            (0, None) => "Nothing for Armored walls.".into(),
            (0, Some(rooms)) => {
                format!("Nothing for Armored walls ({}).", text::count(rooms, "room"))
            }
            _ => format!("{} through Armored walls.", text::count(has, "way")),
        };
        let lacking = has == 0 && rooms != Some(0);
        Need { kind: NeedKind::ArmoredWalls, has: Some(has), expected: rooms, lacking, text }
    }
}

fn whole(number: f64) -> u32 {
    number.round() as u32
}
