//! What a marine gains from the songs that they hear.

use super::check::Purpose;
use crate::bugs::scene::{Marine, Scene};
use crate::bugs::weapon::Bonus;
use crate::content::effect::SongEffect;
use crate::content::table::Row;
use crate::core::id::MarineId;

/// What one song gives to each who hears it.
#[derive(Default)]
pub(crate) struct Song {
    armor: i32,
    armor_against_hordes: i32,
    damage: i32,
    damage_against_hordes: i32,
    pub ignores_one_injury: bool,
    /// The checks that are rolled twice, by `Purpose`.
    twice: [bool; 3],
    lament: bool,
}

impl Song {
    pub fn of(row: &Row) -> Self {
        let mut song = Self { damage: row.added_damage(), ..Self::default() };
        for effect in row.effects_of() {
            match *effect {
                SongEffect::Armor(armor) => song.armor += armor,
                SongEffect::ArmorAgainstHordes(armor) => song.armor_against_hordes += armor,
                SongEffect::DamageAgainstHordes(damage) => song.damage_against_hordes += damage,
                SongEffect::IgnoreOneInjury => song.ignores_one_injury = true,
                SongEffect::InitiativeTwice => song.twice[Purpose::Initiative as usize] = true,
                SongEffect::MoraleTwice => song.twice[Purpose::Morale as usize] = true,
                SongEffect::TrackingTwice => song.twice[Purpose::Tracking as usize] = true,
                SongEffect::Lament => song.lament = true,
            }
        }
        song
    }
}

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

    pub(super) fn heard_by(&self, listener: MarineId) -> impl Iterator<Item = Song> {
        self.songs(listener).into_iter().map(Song::of)
    }

    pub fn armor(&self, marine: &Marine, against_horde: bool) -> i32 {
        let armor =
            |song: Song| song.armor + if against_horde { song.armor_against_hordes } else { 0 };
        marine.armor + self.heard_by(marine.id).map(armor).sum::<i32>()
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
        if song.is_some_and(|song| Song::of(song).lament) { fallen.count() as i32 } else { 0 }
    }

    /// The song that lets this check be rolled twice.
    pub(crate) fn song_for(&self, id: MarineId, purpose: Option<Purpose>) -> Option<&Row> {
        let purpose = purpose?;
        self.songs(id).into_iter().find(|row| Song::of(row).twice[purpose as usize])
    }

    pub(crate) fn sung_bonuses(&self, id: MarineId) -> Vec<Bonus> {
        let amounts = self.heard_by(id).flat_map(|song| {
            let lament = if song.lament { self.lament(id) } else { 0 };
            [(song.damage + lament, false), (song.damage_against_hordes, true)]
        });
        amounts
            .filter(|&(amount, _)| amount != 0)
            .map(|(amount, hordes_only)| Bonus { source: "song".into(), amount, hordes_only })
            .collect()
    }
}
