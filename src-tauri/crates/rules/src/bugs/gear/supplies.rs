//! Oxygen and Ammo, and the bottles and boxes that hold them.

use std::collections::BTreeSet;

use crate::bugs::scene::{Event, Game, Gear, Item, Place, Scene};
use crate::content::effect::HulkEffect;
use crate::content::keys::{EQUIPMENT, PIPES};
use crate::content::pack::Pack;
use crate::content::stat::Supply;
use crate::content::table::Row;
use crate::core::id::{DiveId, ItemId};
use crate::core::text::LARGEST;
use crate::{Refusal, Result};

/// The bottles and boxes, which are on offer whatever the armory rolled.
pub fn staples(pack: &Pack) -> Result<impl Iterator<Item = (Supply, &Row)>, Refusal> {
    let rows = pack.table(EQUIPMENT)?.rows.iter();
    Ok(rows.filter_map(|row| Some((Gear::Equipment(row.clone().into()).uses().holds?.0, row))))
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

    pub fn has(&self, supply: Supply) -> bool {
        let is_carried = |item: &Item| self.survivors().any(|it| item.holder() == Some(it.id));
        self.dive.as_ref().is_some_and(|dive| dive.play.loose[supply as usize] > 0)
            || self.items.iter().any(|it| it.charges > 0 && it.supplies(supply) && is_carried(it))
    }

    /// None unless a dive is under way.
    pub(crate) fn supplies_aboard(&self) -> Option<(DiveId, [i32; 2])> {
        let dive = self.dive.as_ref().filter(|_| self.is_underway())?;
        Some((dive.id, Supply::ALL.map(|supply| self.supply(supply))))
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
        self.tell_supplies();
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
        if let Some((_, told)) = &mut self.scene.supplies_told {
            told[supply as usize] = left;
        }
        if before > 0 && left == 0 {
            self.run_out(supply);
        }
        Ok(())
    }

    /// Says so if Oxygen or Ammo has come or gone with a container or its carrier.
    pub(crate) fn tell_supplies(&mut self) {
        let Some((dive, told)) = self.scene.supplies_told else { return };
        self.scene.supplies_told = self.scene.supplies_aboard().filter(|(same, _)| *same == dive);
        let Some((_, now)) = self.scene.supplies_told else { return };
        for supply in Supply::ALL {
            let (before, left) = (told[supply as usize], now[supply as usize]);
            if left != before {
                tell!(
                    self.tape,
                    Event::SupplyChanged { supply, change: left - before, left },
                    "The squad’s {supply} goes from {before} to {left}."
                );
            }
            if before > 0 && left == 0 {
                self.run_out(supply);
            }
        }
    }

    fn run_out(&mut self, supply: Supply) {
        let follows = match supply {
            Supply::Oxygen => "anyone who is not in a room with air is in Low Oxygen",
            Supply::Ammo => "only sidearms and melee weapons still work",
        };
        tell!(self.tape, Event::SupplyRanOut { supply }, "Out of {supply}: {follows}.");
    }

    /// What the squad cannot pay comes from the boxes that fell in the fight.
    pub(crate) fn pay_for_fight(&mut self, ammo: i32, fallen: &BTreeSet<ItemId>) -> Result<()> {
        let mut short = (ammo - self.scene.supply(Supply::Ammo)).max(0);
        let mut from_boxes = 0;
        let boxes = self.scene.items.iter_mut().filter(|item| {
            fallen.contains(&item.id) && item.place == Place::Dropped && item.supplies(Supply::Ammo)
        });
        for item in boxes {
            let taken = item.charges.min(short);
            (item.charges, short, from_boxes) =
                (item.charges - taken, short - taken, from_boxes + taken);
            if taken > 0 {
                let event = Event::FallenAmmoSpent { item: item.id, spent: taken };
                tell!(
                    self.tape,
                    event,
                    "{taken} Ammo came from the fallen {}, which has {} left.",
                    item.name(),
                    item.charges
                );
            }
        }
        if from_boxes < ammo {
            self.change_supply(Supply::Ammo, from_boxes - ammo, "")
        } else {
            Ok(())
        }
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
        let mut staples = staples(self.pack)?
            .filter_map(|(_, row)| Gear::Equipment(row.clone().into()).uses().holds);
        let full =
            staples.find(|(supply, _)| *supply == Supply::Oxygen).map_or(1, |(_, full)| full);
        let item = self.scene.item_mut(bottle)?;
        (item.bottled, item.charges) =
            match (row.has(HulkEffect::Breathable), item.gear.uses().holds) {
                (true, Some((_, full))) => (None, full),
                (true, None) => (Some(row.clone()), full),
                (false, _) => (Some(row.clone()), 0),
            };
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
