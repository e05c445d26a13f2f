//! Room numbers that the GM and the players share, and that give no secret away.
//!
//! A hulk's secret room takes no number. It is labeled after a room near it, as "7a", and keeps
//! that label once it is found.

use std::collections::BTreeMap;

use super::{Map, Room};

impl Room {
    fn number(&self) -> Option<u32> {
        self.key.parse().ok()
    }
}

impl Map {
    /// Whether a secret room's number is missing from a run that the players see, or could be once
    /// they have found another secret.
    pub(super) fn numbers_betray_a_secret(&self) -> bool {
        let last = self.rooms.iter().filter_map(Room::number).max();
        let mut secret = self.rooms.iter().filter(|room| room.secret).filter_map(Room::number);
        self.is_hulk() && secret.any(|number| Some(number) < last)
    }

    /// No two secrets share a room if that can be helped, since "7b" would tell of "7a".
    pub(super) fn secret_label(&self, secret: &Room) -> String {
        let center = |room: &Room| room.area.bounds().center();
        let away = |room: &Room| (center(room) - center(secret)).length();
        let mut near: Vec<&Room> =
            self.rooms.iter().filter(|room| !room.secret && room.number().is_some()).collect();
        near.sort_by(|a, b| away(a).total_cmp(&away(b)));
        let numbers =
            || near.iter().map(|room| room.key.as_str()).chain(near.is_empty().then_some("1"));
        let mut labels = (1..).flat_map(|length| {
            ('a'..='z').flat_map(move |letter| {
                numbers()
                    .map(move |number| format!("{number}{}", letter.to_string().repeat(length)))
            })
        });
        labels.find(|label| self.rooms.iter().all(|room| room.key != *label)).unwrap_or_default()
    }

    /// Takes the secret rooms out of the run of numbers, if they leave a gap in it. Gives the old
    /// number of each, and how it is known now.
    pub(super) fn renumber_round_secrets(&mut self) -> Vec<(String, String)> {
        if !self.numbers_betray_a_secret() {
            return Vec::new();
        }
        let freed: Vec<u32> =
            self.rooms.iter().filter(|room| room.secret).filter_map(Room::number).collect();
        let mut changes = BTreeMap::new();
        for room in self.rooms.iter_mut().filter(|room| !room.secret) {
            let Some(number) = room.number() else { continue };
            let gaps = freed.iter().filter(|&&gap| gap < number).count() as u32;
            let new = number.saturating_sub(gaps).to_string();
            changes.insert(std::mem::replace(&mut room.key, new.clone()), new);
        }
        let mut secrets = Vec::new();
        for place in 0..self.rooms.len() {
            if self.rooms[place].secret && self.rooms[place].number().is_some() {
                let label = self.secret_label(&self.rooms[place]);
                let old = std::mem::replace(&mut self.rooms[place].key, label.clone());
                changes.insert(old.clone(), label);
                secrets.push((old, self.rooms[place].to_string()));
            }
        }
        for notes in self.rooms.iter_mut().map(|room| &mut room.notes).chain([&mut self.notes]) {
            *notes = with_new_numbers(notes, &changes);
        }
        secrets
    }

    /// Whether any notes speak of a room, as "room 7".
    pub(super) fn notes_mention(&self, room: &Room) -> bool {
        let notes = self.rooms.iter().map(|room| &room.notes).chain([&self.notes]);
        let mut mentions = notes.flat_map(|notes| notes.split(MENTION).skip(1));
        room.is_keyed() && mentions.any(|rest| split_label(rest).0 == room.key)
    }
}

const MENTION: &str = " room ";

fn split_label(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(text.len()))
}

fn with_new_numbers(notes: &str, changes: &BTreeMap<String, String>) -> String {
    let mut parts = notes.split(MENTION);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.map(split_label).fold(start, |text, (label, rest)| {
        text + MENTION + changes.get(label).map_or(label, String::as_str) + rest
    })
}
