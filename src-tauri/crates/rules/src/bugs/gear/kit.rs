//! Giving a marine last dive’s kit again, or the nearest that is on offer.

use super::armory::NewGear;
use super::supplies::staples;
use crate::Result;
use crate::bugs::scene::{Game, Gear, Item, ORDINANCE_RENOWN, Place, Scene};
use crate::bugs::weapon::{Part, Weapon};
use crate::core::id::{ItemId, MarineId};
use crate::core::text;

/// How well one thing stands in for another. A later kind is better, as is a higher rank.
#[derive(PartialEq, PartialOrd)]
enum Likeness {
    SameUse,
    Weapon(Rank),
    Same,
}

/// What a player would miss most comes first.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    same_base: bool,
    same_grade: bool,
    /// Of two: whether it hits an area, and whether it is fired from afar.
    same_ways: u8,
    same_parts: usize,
    /// The gap in average damage, below zero.
    damage: f64,
}

fn rank(wanted: &Weapon, offered: &Weapon) -> Rank {
    let is_same = |part: &Part| {
        wanted.part(*part).map(|row| &row.key) == offered.part(*part).map(|row| &row.key)
    };
    let (old, new) = (wanted.profile(), offered.profile());
    Rank {
        same_base: is_same(&Part::Base),
        same_grade: wanted.grade == offered.grade,
        same_ways: u8::from(old.is_area() == new.is_area())
            + u8::from(old.is_ranged() == new.is_ranged()),
        same_parts: Part::ALL.into_iter().filter(is_same).count(),
        damage: -(old.damage.mean() - new.damage.mean()).abs(),
    }
}

/// None if it would not do at all.
fn likeness(wanted: &Item, offered: &Item) -> Option<Likeness> {
    match (&wanted.gear, &offered.gear) {
        _ if wanted.id == offered.id => Some(Likeness::Same),
        (Gear::Weapon(old), Gear::Weapon(new)) => Some(Likeness::Weapon(rank(old, new))),
        (Gear::Equipment(old), Gear::Equipment(new)) if old.key == new.key => Some(Likeness::Same),
        (Gear::Equipment(_), Gear::Equipment(_)) => {
            let cuts = |item: &Item| item.gear.uses().cuts.is_some();
            let holds = |item: &Item| item.gear.uses().holds.map(|(supply, _)| supply);
            let holds_the_same = holds(wanted).is_some() && holds(wanted) == holds(offered);
            (holds_the_same || cuts(wanted) && cuts(offered)).then_some(Likeness::SameUse)
        }
        _ => None,
    }
}

/// The offer that comes closest to any wish, which is then struck off. Closest first, so that no
/// wish spoils a better match for another.
fn closest(
    wishes: &mut Vec<Item>,
    offers: &[Item],
    would_do: impl Fn(&Item, &Item) -> bool,
) -> Option<ItemId> {
    let pairs = wishes.iter().flat_map(|wish| offers.iter().map(move |offer| (wish, offer)));
    let (_, wish, offer) = pairs
        .filter(|(wish, offer)| would_do(wish, offer))
        .filter_map(|(wish, offer)| Some((likeness(wish, offer)?, wish.id, offer.id)))
        .reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    wishes.retain(|item| item.id != wish);
    Some(offer)
}

impl Scene {
    /// What a marine set out with on their last dive. It needs `Scope::last_kits`.
    pub fn last_kit(&self, id: MarineId) -> &[Item] {
        self.last_kits.get(&id).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn remember_kits(&mut self) -> Result<()> {
        let kit = |id| (id, self.carried(id).map(|item| item.id).collect());
        let kits = self.survivor_ids().into_iter().map(kit).collect();
        self.dive_mut()?.play.draft.kits = kits;
        Ok(())
    }
}

impl Game<'_> {
    /// It fills only empty slots, and nobody goes into debt.
    pub(super) fn give_last_kit(&mut self, id: MarineId) -> Result<()> {
        self.scene.open_dive()?;
        let (name, mut wishes) = (self.scene.name(id)?, self.scene.last_kit(id).to_vec());
        if !self.scene.is_aboard(id) {
            refuse!("{name} is not on this dive.");
        } else if wishes.is_empty() {
            refuse!("{name} has no kit from an earlier dive.");
        }
        let mut held: Vec<Item> = self.scene.carried(id).cloned().collect();
        while let Some(serves) = closest(&mut wishes, &held, |_, _| true) {
            held.retain(|item| item.id != serves);
        }
        let free = self.scene.free_slots(id);
        if wishes.is_empty() {
            refuse!("{name} already has the nearest to last dive’s kit.");
        } else if free == 0 {
            refuse!("{name} has no free slot.");
        }
        say!(self.tape, Note, id, "{name} asks for last dive’s kit.");
        self.beneath(|game| {
            game.take_nearest(id, &mut wishes)?;
            let missed = text::list(wishes.iter().map(|wish| wish.gear.name()));
            if game.scene.free_slots(id) == free {
                refuse!("Nothing on offer stands in for {name}’s {missed}.");
            } else if !wishes.is_empty() && game.scene.free_slots(id) > 0 {
                say!(game.tape, Note, id, "Nothing on offer stands in for the {missed}.");
            }
            Ok(())
        })
    }

    fn take_nearest(&mut self, id: MarineId, wishes: &mut Vec<Item>) -> Result<()> {
        let to = Place::Carried(id);
        // One at a time, since each may use up the Renown or the room for the next.
        while self.scene.free_slots(id) > 0 {
            let can_pay = self.scene.marine(id)?.renown >= ORDINANCE_RENOWN;
            let would_do = |wish: &Item, offer: &Item| {
                let is_offered = offer.place == Place::Armory
                    || offer.place == Place::Stash && offer.id == wish.id;
                is_offered && (!offer.gear.is_ordinance() || can_pay && wish.gear.is_ordinance())
            };
            if let Some(item) = closest(wishes, &self.scene.items, would_do) {
                self.move_item(item, to)?;
            } else if let Some(key) = self.staple_for(wishes)? {
                self.add_item(&NewGear::Equipment { name: Some(key) }, Some(to))?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// The key of a bottle or box that meets a wish, which is then struck off.
    fn staple_for(&self, wishes: &mut Vec<Item>) -> Result<Option<String>> {
        for (supply, row) in staples(self.pack)? {
            let holds = |wish: &Item| wish.gear.uses().holds.is_some_and(|(it, _)| it == supply);
            if let Some(place) = wishes.iter().position(holds) {
                wishes.remove(place);
                return Ok(Some(row.key.clone()));
            }
        }
        Ok(None)
    }
}
