//! The letters by which a player calls for an item.

use std::collections::{BTreeMap, BTreeSet};

use super::{Item, Place, Scene};
use crate::core::id::ItemId;

/// Without I and O, which read as digits. That leaves one each for the armory of a squad of four.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
const SINGLES: u32 = LETTERS.len() as u32;

/// A to Z, then AA to ZZ, then the other pairs. No digits, since a digit stands for a marine.
fn spell(number: u32) -> String {
    let first = number % SINGLES;
    let letter = char::from(LETTERS[first as usize]);
    match (number / SINGLES).checked_sub(1) {
        None => letter.into(),
        Some(lap) => format!("{letter}{}", spell((first + lap) % SINGLES + lap - lap % SINGLES)),
    }
}

impl Scene {
    /// Empty with no dive, and for what has only ever lain in the hulk.
    pub fn code(&self, item: &Item) -> String {
        let kept = self.dive.as_ref().and_then(|dive| dive.play.codes.get(&item.id).copied());
        kept.or_else(|| self.codes().get(&item.id).copied()).map(spell).unwrap_or_default()
    }

    /// Keeps each item’s code, so that it outlasts whatever happens to the others.
    pub(crate) fn keep_codes(&mut self) {
        let codes = self.codes();
        if let Some(dive) = &mut self.dive {
            dive.play.codes = codes;
        }
    }

    /// Those already kept, and the first free one for each item that has none.
    fn codes(&self) -> BTreeMap<ItemId, u32> {
        let Some(dive) = &self.dive else { return BTreeMap::new() };
        let here = || self.items.iter().filter(|item| item.dive.is_none_or(|id| id == dive.id));
        let mut codes: BTreeMap<ItemId, u32> =
            here().filter_map(|item| Some((item.id, *dive.play.codes.get(&item.id)?))).collect();
        let mut taken: BTreeSet<u32> = codes.values().copied().collect();
        // The single letters are saved for the dive’s own gear.
        let (mut for_dive, mut for_campaign) = (0.., SINGLES..);
        // A gap in the letters would tell the players that something is hidden in the hulk.
        for item in here().filter(|item| item.place != Place::Dropped) {
            let free = if item.dive.is_some() { &mut for_dive } else { &mut for_campaign };
            codes
                .entry(item.id)
                .or_insert_with(|| free.find(|&number| taken.insert(number)).unwrap_or_default());
        }
        codes
    }
}
