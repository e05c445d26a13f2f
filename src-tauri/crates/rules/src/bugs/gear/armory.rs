//! New gear: the list that a dive begins with, and whatever the GM adds.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Event, Game, Gear, Item, LARGEST_SQUAD, Place};
use crate::bugs::weapon::{Grade, Parts, Weapon, make_weapon};
use crate::content::effect::{EquipmentEffect, RowEffect};
use crate::content::keys::EQUIPMENT;
use crate::content::pack::Pack;
use crate::content::profile::{Pierces, Profile, Range, Shape};
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::id::ItemId;
use crate::core::tape::Tape;
use crate::core::text;

/// One Ordinance, two weapons and three pieces of equipment for each marine.
pub fn roll(pack: &Pack, tape: &mut Tape, marines: i32) -> Result<Vec<Gear>> {
    text::within("The number of marines", marines, 1..=LARGEST_SQUAD)?;
    let mut list = Vec::new();
    for (grade, each) in [(Grade::Ordinance, 1), (Grade::Basic, 2)] {
        for _ in 0..marines * each {
            let weapon = make_weapon(pack, tape, grade, &Parts::default())?;
            say!(tape, Roll, "{}", weapon.name());
            list.push(Gear::Weapon(weapon.into()));
        }
    }
    for _ in 0..marines * 3 {
        let row = pack.table(EQUIPMENT)?.roll_row(tape)?;
        say!(tape, Roll, "{}", row.name);
        list.push(Gear::Equipment(row.into()));
    }
    Ok(list)
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum NewGear {
    Weapon {
        grade: Grade,
        parts: Option<Parts>,
    },
    /// From the equipment table, rolled if it is not named.
    Equipment {
        name: Option<String>,
    },
    OneOff {
        name: String,
        text: Option<String>,
        relic: Option<bool>,
        weapon: Option<OneOffWeapon>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct OneOffWeapon {
    pub grade: Grade,
    pub damage: Dice,
    pub range: Range,
    pub shape: Option<Shape>,
    pub radius: Option<u32>,
    pub pierces: Option<Pierces>,
}

impl Game<'_> {
    pub(super) fn roll_armory(&mut self) -> Result<()> {
        let dive = self.scene.open_dive()?.id;
        let marines = self.scene.survivors().count() as i32;
        if marines == 0 {
            refuse!("The armory is rolled for the squad, and nobody is on this dive yet.");
        }
        say!(self.tape, Note, "The armory is rolled for {}.", text::count(marines, "marine"));
        self.tape.log.open();
        self.tell_lost("Cleared away", |item| item.place == Place::Armory);
        self.scene.items.retain(|item| item.place != Place::Armory);
        let draft = &mut self.scene.dive_mut()?.play.draft;
        (draft.taken, draft.passes) = Default::default();
        for gear in roll(self.pack, self.tape, marines)? {
            let id = ItemId(self.scene.new_id());
            self.scene.items.push(Item::new(id, Some(dive), Place::Armory, gear));
        }
        self.tape.log.close();
        Ok(())
    }

    fn make_gear(&mut self, new: &NewGear) -> Result<Gear> {
        let equipment = self.pack.table(EQUIPMENT)?;
        Ok(match new {
            NewGear::Weapon { grade, parts } => {
                let parts = parts.clone().unwrap_or_default();
                Gear::Weapon(make_weapon(self.pack, self.tape, *grade, &parts)?.into())
            }
            NewGear::Equipment { name: Some(name) } => {
                Gear::Equipment(equipment.row(name)?.clone().into())
            }
            NewGear::Equipment { name: None } => {
                Gear::Equipment(equipment.roll_row(self.tape)?.into())
            }
            NewGear::OneOff { name, text: words, relic, weapon } => {
                let words = text::note("The description", words.as_deref().unwrap_or_default())?;
                let mut row = Row::made_up(text::name("The item's name", name)?, words, Vec::new());
                row.effects.extend((*relic == Some(true)).then_some(EquipmentEffect::Relic.into()));
                let Some(OneOffWeapon { grade, damage, range, shape, radius, pierces }) = *weapon
                else {
                    return Ok(Gear::Equipment(row.into()));
                };
                let (radius, pierces) = (radius.unwrap_or_default(), pierces.unwrap_or_default());
                row.effects.push(
                    RowEffect::Weapon(Profile {
                        damage,
                        range,
                        shape,
                        radius,
                        pierces,
                        charged: None,
                    })
                    .into(),
                );
                Gear::Weapon(Weapon::plain(grade, row).into())
            }
        })
    }

    pub(crate) fn add_item(&mut self, new: &NewGear, to: Option<Place>) -> Result<()> {
        let gear = self.make_gear(new)?;
        let dive = self.scene.open_dive().ok().map(|dive| dive.id);
        let to = to.unwrap_or(if dive.is_some() { Place::Armory } else { Place::Stash });
        let dive =
            dive.filter(|_| !matches!(to, Place::Carried(marine) if !self.scene.is_aboard(marine)));
        // Gear that turns up in the hulk was never signed out, so it costs no Renown.
        let from = if self.scene.is_underway() { Place::Dropped } else { Place::Armory };
        let id = ItemId(self.scene.new_id());
        self.scene.items.push(Item::new(id, dive, from, gear));
        let name = self.scene.item(id)?.name();
        let lead = match to {
            Place::Carried(marine) => format!("{} gets", self.scene.name(marine)?),
            Place::Armory => "New in the armory".into(),
            Place::Dropped => "Found lying about".into(),
            Place::Stash => "New in the stash".into(),
        };
        tell!(
            self.tape,
            to.holder(),
            Event::ItemAdded { item: id, name: name.clone(), to },
            "{lead}: {name}."
        );
        self.put(id, to)?;
        // It only passed through the armory, and has no line there to keep.
        if let Some(dive) = &mut self.scene.dive {
            dive.play.draft.taken.remove(&id);
        }
        Ok(())
    }

    pub(super) fn reroll_item(&mut self, id: ItemId) -> Result<()> {
        let old = self.scene.item(id)?.clone();
        let gear = self.make_gear(&match old.gear.weapon() {
            Some(weapon) => NewGear::Weapon { grade: weapon.grade, parts: None },
            None => NewGear::Equipment { name: None },
        })?;
        say!(self.tape, Roll, "The {} is rerolled: {}.", old.name(), gear.name());
        *self.scene.item_mut(id)? =
            Item { paid_by: old.paid_by, ..Item::new(id, old.dive, old.place, gear) };
        Ok(())
    }
}
