//! Changing one item by hand.

use std::sync::Arc;

use crate::Result;
use crate::bugs::scene::{Gear, Item};
use crate::bugs::weapon::Part;
use crate::content::pack::Pack;
use crate::core::tape::Tape;
use crate::core::text::{self, LARGEST};

impl Item {
    pub(super) fn refit(
        &mut self,
        pack: &Pack,
        tape: &mut Tape,
        part: Part,
        name: Option<&str>,
    ) -> Result<()> {
        let old = text::noun(&self.name());
        let Gear::Weapon(weapon) = &mut self.gear else {
            refuse!("The {old} is not a weapon, so it has no parts.")
        };
        Arc::make_mut(weapon).refit(pack, tape, part, name)?;
        say!(tape, Note, "The {old} is refitted: {}.", weapon.name());
        Ok(())
    }

    pub(super) fn edit(
        &mut self,
        tape: &mut Tape,
        name: Option<&str>,
        words: Option<&str>,
        charges: Option<i32>,
    ) -> Result<()> {
        let old = text::noun(&self.name());
        let row = match &mut self.gear {
            Gear::Weapon(weapon) => &mut Arc::make_mut(weapon).base,
            Gear::Equipment(row) => Arc::make_mut(row),
        };
        if let Some(words) = words {
            row.text = text::note("The description", words)?;
            say!(tape, Note, "The {old} has a new description.");
        }
        if let Some(name) = name {
            row.name = text::name("The item's name", name)?;
            say!(tape, Note, "The {old} is renamed {}.", self.name());
        }
        if charges == Some(0) && self.bottled.take().is_some() {
            self.charges = 0;
            say!(tape, Note, "The {old} is emptied.");
        } else if let Some(charges) = charges {
            let Some((supply, _)) = self.gear.uses().holds else {
                refuse!("The {old} holds no Oxygen or Ammo.")
            };
            (self.charges, self.bottled) =
                (text::within(&supply.to_string(), charges, 0..=LARGEST)?, None);
            say!(tape, Note, "The {} holds {charges} {supply}.", self.name());
        }
        Ok(())
    }
}
