//! What a marine gains from the songs that they hear.

use super::check::Purpose;
use crate::bugs::scene::{Marine, Scene};
use crate::bugs::weapon::Bonus;
use crate::content::effect::Effect;
use crate::content::table::Row;
use crate::core::id::MarineId;

impl Scene {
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

    /// What the Lament adds for its singer: 1 for each of this dive's dead.
    pub fn lament(&self, id: MarineId) -> i32 {
        let song = self.standing(id).and_then(|standing| standing.song.as_ref());
        let fallen = self
            .squad()
            .filter(|marine| self.standing(marine.id).is_some_and(|standing| standing.fell));
        if song.is_some_and(|song| song.has(&Effect::Lament)) { fallen.count() as i32 } else { 0 }
    }

    /// The song that lets this check be rolled twice.
    pub(crate) fn song_for(&self, id: MarineId, purpose: Option<Purpose>) -> Option<&Row> {
        let effect = match purpose? {
            Purpose::Initiative => Effect::InitiativeTwice,
            Purpose::Morale => Effect::MoraleTwice,
            Purpose::Tracking => Effect::TrackingTwice,
        };
        self.hears(id, &effect)
    }

    pub(crate) fn sung_bonuses(&self, id: MarineId) -> Vec<Bonus> {
        let mut bonuses = Vec::new();
        for song in self.songs(id) {
            let each = song.effects.iter().filter_map(|effect| match *effect {
                Effect::Damage(amount) => Some((amount, false)),
                Effect::DamageAgainstHordes(amount) => Some((amount, true)),
                Effect::Lament => Some((self.lament(id), false)).filter(|(amount, _)| *amount > 0),
                _ => None,
            });
            bonuses.extend(each.map(|(amount, hordes_only)| Bonus {
                source: "song".into(),
                amount,
                hordes_only,
            }));
        }
        bonuses
    }
}
