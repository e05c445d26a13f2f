//! Oxygen and Ammo, and the bottles and boxes that hold them.

use crate::bugs::scene::{Event, Game, Gear, Item, Scene};
use crate::content::effect::HulkEffect;
use crate::content::keys::{EQUIPMENT, PIPES};
use crate::content::pack::Pack;
use crate::content::stat::Supply;
use crate::content::table::Row;
use crate::core::text::LARGEST;
use crate::{Refusal, Result};

/// The bottles and boxes, which are on offer whatever the armory rolled.
pub fn staples(pack: &Pack) -> Result<impl Iterator<Item = (Supply, &Row)>, Refusal> {
    let rows = pack.table(EQUIPMENT)?.rows.iter();
    Ok(rows.filter_map(|row| Some((Gear::Equipment(row.clone()).uses().holds?.0, row))))
}

impl Scene {
    /// The containers that the survivors carry.
    pub fn containers(&self, supply: Supply) -> impl Iterator<Item = &Item> {
        let carried = self.survivors().flat_map(|marine| self.carried(marine.id));
        carried.filter(move |item| item.supplies(supply))
    }

    pub fn supply(&self, supply: Supply) -> i32 {
        let loose = self.dive.as_ref().map_or(0, |dive| dive.play.loose[supply as usize]);
        loose + self.containers(supply).map(|item| item.charges).sum::<i32>()
    }

    /// The bottle that a Mosquito would fill: an emptied Oxygen Bottle, or else its own.
    pub fn empty_bottle(&self) -> Option<&Item> {
        let carried = || self.survivors().flat_map(|marine| self.carried(marine.id));
        let mut mosquitoes = carried().filter(|item| item.gear.uses().bottles_pipes).peekable();
        mosquitoes.peek()?;
        self.containers(Supply::Oxygen)
            .find(|item| item.charges == 0)
            .or_else(|| mosquitoes.find(|item| item.bottled.is_none()))
    }
}

impl Game<'_> {
    /// Spends what is loose, then the emptiest container, so that bottles come free.
    pub(crate) fn change_supply(&mut self, supply: Supply, change: i32, cause: &str) -> Result<()> {
        let before = self.scene.supply(supply);
        let loose = &mut self.scene.play_mut()?.loose[supply as usize];
        let mut owed = (-change - *loose).max(0);
        *loose = (*loose + change).clamp(0, LARGEST);
        let mut containers: Vec<_> =
            self.scene.containers(supply).map(|item| (item.charges, item.id)).collect();
        containers.sort_unstable();
        for (charges, id) in containers {
            let taken = charges.min(owed);
            self.scene.item_mut(id)?.charges -= taken;
            owed -= taken;
        }
        let left = self.scene.supply(supply);
        match change {
            0.. => tell!(
                self.tape,
                Event::SupplyChanged { supply, change: left - before, left },
                "The squad gains {change} {supply}, and has {left}."
            ),
            _ if before == 0 => {
                warn!(self.tape, NothingToSpend, "The squad has no {supply} to spend{cause}.")
            }
            _ => tell!(
                self.tape,
                Event::SupplyChanged { supply, change: left - before, left },
                "The squad spends {} {supply}{cause}, and has {left}.",
                before - left
            ),
        }
        match supply {
            _ if before == 0 || left > 0 => {}
            Supply::Oxygen => {
                tell!(
                    self.tape,
                    Event::SupplyRanOut { supply },
                    "Out of Oxygen: the whole squad is in Low Oxygen."
                )
            }
            Supply::Ammo => tell!(
                self.tape,
                Event::SupplyRanOut { supply },
                "Out of Ammo: only melee weapons still work."
            ),
        }
        Ok(())
    }

    pub(crate) fn bottle(&mut self, contents: Option<&str>) -> Result<()> {
        let Some(bottle) = self.scene.empty_bottle().map(|item| item.id) else {
            refuse!("The squad needs a Mosquito and an empty bottle for that.");
        };
        let table = self.pack.table(PIPES)?;
        let row = contents.map_or_else(
            || table.roll(self.tape, PIPES, &table.name),
            |name| Ok(table.row(name)?),
        )?;
        let item = self.scene.item_mut(bottle)?;
        item.bottled = Some(row.clone());
        say!(self.tape, Note, item.holder(), "The Mosquito fills a bottle with {}.", row.name);
        if row.has(HulkEffect::Uncontainable) {
            warn!(
                self.tape,
                Uncontainable, "{} is not something that a bottle would hold.", row.name
            );
        }
        Ok(())
    }
}
