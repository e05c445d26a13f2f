//! The armory, and moving gear between it, the squad, the floor and the stash.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::armory::{self, Parts};
use super::item::{Gear, Item, ORDINANCE_RENOWN, Place, SLOTS};
use super::weapon::{Grade, Part, Pierces, Profile, Range, Shape, Weapon};
use super::{EQUIPMENT, Game, LARGEST, Scope};
use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::{ItemId, MarineId};
use crate::table::Row;
use crate::{Result, text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum ItemCommand {
    /// Replaces whatever is unclaimed in the armory.
    #[serde(rename = "item.roll_armory")]
    RollArmory {},
    #[serde(rename = "item.equip_squad")]
    EquipSquad {},
    #[serde(rename = "item.add")]
    Add { gear: NewGear, to: Option<Place> },
    #[serde(rename = "item.move")]
    Move { item: ItemId, to: Place },
    #[serde(rename = "item.reroll")]
    Reroll { item: ItemId },
    /// Puts in the named part, or a rolled one.
    #[serde(rename = "item.refit")]
    Refit { item: ItemId, part: Part, name: Option<String> },
    #[serde(rename = "item.edit")]
    Edit { item: ItemId, name: Option<String>, text: Option<String>, charges: Option<i32> },
    #[serde(rename = "item.delete")]
    Delete { item: ItemId },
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

impl ItemCommand {
    pub fn scope(&self) -> Scope {
        let (item, to) = match *self {
            Self::RollArmory {} | Self::EquipSquad {} => (None, None),
            Self::Add { to, .. } => (None, to),
            Self::Move { item, to } => (Some(item), Some(to)),
            Self::Reroll { item }
            | Self::Refit { item, .. }
            | Self::Edit { item, .. }
            | Self::Delete { item } => (Some(item), None),
        };
        let marines = picked!(to, Place::Carried(marine) => marine).collect();
        Scope { marines, item, whole_roster: false }
    }

    pub fn run(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::RollArmory {} => game.roll_armory(),
            Self::EquipSquad {} => game.equip_squad(),
            Self::Add { ref gear, to } => game.add_item(gear, to),
            Self::Move { item, to } => game.move_item(item, to),
            Self::Reroll { item } => game.reroll_item(item),
            Self::Refit { item, part, ref name } => game.refit_item(item, part, name.as_deref()),
            Self::Edit { item, ref name, ref text, charges } => {
                game.edit_item(item, name.as_deref(), text.as_deref(), charges)
            }
            Self::Delete { item } => {
                say!(
                    game.tape,
                    Note,
                    "The {} is gone.",
                    text::noun(&game.scene.item(item)?.name())
                );
                game.refund(item)?;
                game.scene.items.retain(|other| other.id != item);
                Ok(())
            }
        }?;
        game.settle()
    }
}

impl Game<'_> {
    fn roll_armory(&mut self) -> Result<()> {
        let dive = self.scene.open_dive()?.id;
        let marines = self.scene.survivors().count() as i32;
        if marines == 0 {
            refuse!("The armory is rolled for the squad, and nobody is on this dive yet.");
        }
        say!(self.tape, Note, "The armory is rolled for {}.", text::count(marines, "marine"));
        self.tape.log.open();
        self.scene.items.retain(|item| item.place != Place::Armory);
        for gear in armory::roll(self.pack, self.tape, marines)? {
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
                Gear::Weapon(armory::make_weapon(self.pack, self.tape, *grade, &parts)?.into())
            }
            NewGear::Equipment { name: Some(name) } => {
                Gear::Equipment(equipment.row(name)?.clone())
            }
            NewGear::Equipment { name: None } => {
                Gear::Equipment(armory::roll_row(equipment, self.tape)?)
            }
            NewGear::OneOff { name, text: words, relic, weapon } => {
                let words = text::note("The description", words.as_deref().unwrap_or_default())?;
                let mut row = Row::made_up(text::name("The item's name", name)?, words, Vec::new());
                row.effects.extend((*relic == Some(true)).then_some(Effect::Relic));
                let Some(OneOffWeapon { grade, damage, range, shape, radius, pierces }) = *weapon
                else {
                    return Ok(Gear::Equipment(row));
                };
                let (radius, pierces) = (radius.unwrap_or_default(), pierces.unwrap_or_default());
                row.effects.push(Effect::Weapon(Profile {
                    damage,
                    range,
                    shape,
                    radius,
                    pierces,
                    charged: None,
                }));
                Gear::Weapon(Weapon::plain(grade, row).into())
            }
        })
    }

    pub(super) fn add_item(&mut self, new: &NewGear, to: Option<Place>) -> Result<()> {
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
        match to {
            Place::Carried(marine) => {
                say!(self.tape, Note, marine, "{} gets: {name}.", self.scene.name(marine)?)
            }
            Place::Armory => say!(self.tape, Note, "New in the armory: {name}."),
            Place::Dropped => say!(self.tape, Note, "Found lying about: {name}."),
            Place::Stash => say!(self.tape, Note, "New in the stash: {name}."),
        }
        self.put(id, to)
    }

    pub(super) fn move_item(&mut self, id: ItemId, to: Place) -> Result<()> {
        let item = self.scene.item(id)?;
        let (name, holder) = (text::noun(&item.name()), item.holder());
        if item.place == to {
            refuse!("The {name} is already there.");
        }
        let giver = holder.map(|holder| self.scene.name(holder)).transpose()?;
        match (to, giver) {
            (Place::Carried(taker), Some(giver)) => {
                say!(
                    self.tape,
                    Note,
                    taker,
                    "{giver} passes the {name} to {}.",
                    self.scene.name(taker)?
                );
            }
            (Place::Carried(taker), None) => {
                say!(self.tape, Note, taker, "{} takes the {name}.", self.scene.name(taker)?)
            }
            (Place::Dropped, Some(giver)) => {
                say!(self.tape, Note, holder, "{giver} drops the {name}.")
            }
            (Place::Dropped, None) => say!(self.tape, Note, "The {name} is left lying."),
            (Place::Armory, _) => say!(self.tape, Note, holder, "The {name} goes to the armory."),
            (Place::Stash, _) => say!(self.tape, Note, holder, "The {name} goes into the stash."),
        }
        self.put(id, to)
    }

    /// Moves an item, and settles the Renown for Ordinance.
    pub(super) fn put(&mut self, id: ItemId, to: Place) -> Result<()> {
        let signed_out = !self.scene.is_underway()
            || matches!(self.scene.item(id)?.place, Place::Armory | Place::Stash);
        self.refund(id)?;
        let dive = match to {
            Place::Stash => None,
            Place::Armory => Some(self.scene.open_dive()?.id),
            Place::Dropped => {
                self.scene.open_dive()?;
                self.scene.item(id)?.dive
            }
            Place::Carried(marine) => {
                let (taker, dive) = (self.scene.living(marine)?, self.scene.item(id)?.dive);
                if dive.is_some() && !self.scene.is_aboard(marine) {
                    self.scene.open_dive()?;
                    refuse!("{} is not on this dive.", taker.name);
                }
                dive
            }
        };
        let item = self.scene.item_mut(id)?;
        (item.place, item.dive) = (to, dive);
        let Place::Carried(marine) = to else { return Ok(()) };
        if item.gear.is_ordinance() && item.paid_by.is_none() && signed_out {
            item.paid_by = Some(marine);
            self.change_renown(marine, -ORDINANCE_RENOWN)?;
        }
        let carried = self.scene.carried(marine).count();
        if carried > SLOTS {
            say!(
                self.tape,
                Warning,
                marine,
                "{} has {carried} items in {SLOTS} slots.",
                self.scene.name(marine)?
            );
        }
        Ok(())
    }

    /// Renown comes back until the dive is launched.
    fn refund(&mut self, id: ItemId) -> Result<()> {
        let item = self.scene.item(id)?;
        if item.dive.is_none()
            && item.paid_by.is_some_and(|payer| self.scene.away_on(payer).is_some())
        {
            return Ok(());
        }
        let payer =
            item.paid_by.filter(|&payer| !self.scene.is_underway() && item.holder() == Some(payer));
        if !self.scene.is_underway() {
            self.scene.item_mut(id)?.paid_by = None;
        }
        payer.map_or(Ok(()), |payer| self.change_renown(payer, ORDINANCE_RENOWN))
    }

    fn change_renown(&mut self, id: MarineId, by: i32) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        marine.renown += by;
        let (name, renown) = (&marine.name, marine.renown);
        match by {
            ..0 if renown < 0 => say!(
                self.tape,
                Warning,
                id,
                "{name} takes Ordinance on credit, and has {renown} Renown."
            ),
            ..0 => say!(self.tape, Renown, id, "{name} spends {} Renown and has {renown}.", -by),
            _ => say!(self.tape, Renown, id, "{name} gets {by} Renown back and has {renown}."),
        }
        Ok(())
    }

    fn reroll_item(&mut self, id: ItemId) -> Result<()> {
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

    fn refit_item(&mut self, id: ItemId, part: Part, name: Option<&str>) -> Result<()> {
        let item = self.scene.item_mut(id)?;
        let old = text::noun(&item.name());
        let Gear::Weapon(weapon) = &mut item.gear else {
            refuse!("The {old} is not a weapon, so it has no parts.")
        };
        armory::refit(self.pack, self.tape, weapon, part, name)?;
        say!(self.tape, Note, "The {old} is refitted: {}.", weapon.name());
        Ok(())
    }

    fn edit_item(
        &mut self,
        id: ItemId,
        name: Option<&str>,
        words: Option<&str>,
        charges: Option<i32>,
    ) -> Result<()> {
        let item = self.scene.item_mut(id)?;
        let old = text::noun(&item.name());
        let row = match &mut item.gear {
            Gear::Weapon(weapon) => &mut weapon.base,
            Gear::Equipment(row) => row,
        };
        if let Some(words) = words {
            row.text = text::note("The description", words)?;
            say!(self.tape, Note, "The {old} has a new description.");
        }
        if let Some(name) = name {
            row.name = text::name("The item's name", name)?;
            say!(self.tape, Note, "The {old} is renamed {}.", item.name());
        }
        if charges == Some(0) && item.bottled.take().is_some() {
            say!(self.tape, Note, "The {old} is emptied.");
        } else if let Some(charges) = charges {
            let Some((supply, _)) = item.gear.holds() else {
                refuse!("The {old} holds no Oxygen or Ammo.")
            };
            (item.charges, item.bottled) =
                (text::within(&supply.to_string(), charges, 0..=LARGEST)?, None);
            say!(self.tape, Note, "The {} holds {charges} {supply}.", item.name());
        }
        Ok(())
    }
}
