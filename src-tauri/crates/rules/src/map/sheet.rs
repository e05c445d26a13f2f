//! A map as it is printed, with its key.

use super::draw::symbol::Symbol;
use super::draw::{LegendEntry, legend};
use super::players::Audience;
use super::{Air, Map, Room, Style, tower};
use crate::content::effect::{Effect, RowEffect};
use crate::content::hulk::Hazard;
use crate::content::pack::Pack;
use crate::core::drawing::Drawing;
use crate::core::markdown::plain;

/// All that one printed copy says. The players' has had its secrets taken out.
pub struct MapSheet {
    pub title: String,
    pub caption: String,
    pub audience: Audience,
    pub briefing: String,
    pub notes: String,
    pub key: Vec<KeyEntry>,
    /// What holds wherever the key is silent.
    pub key_note: &'static str,
    pub legend: Vec<LegendEntry>,
    pub credit: String,
    pub feet_per_square: u32,
    /// A ship may point up the page, but a dungeon's notes speak of north.
    pub may_turn: bool,
    map: Map,
}

#[derive(Debug, Clone, PartialEq)]
pub struct KeyEntry {
    pub key: String,
    pub phrases: Vec<Phrase>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Phrase {
    Plain(String),
    Strong(String),
    Sign(Symbol),
    Break,
}

impl Map {
    pub fn sheet(&self, pack: &Pack, audience: Audience) -> MapSheet {
        let seen = self.seen_by(audience).map;
        let tower = pack.dungeon(Some(tower::DUNGEON));
        let is_gm = audience == Audience::Gm;
        let rooms = seen.keyed();
        let airless = rooms.iter().filter(|room| room.air == Air::Vacuum).count();
        let mostly_vacuum = self.is_hulk() && 2 * airless > rooms.len();
        MapSheet {
            title: seen.name.clone(),
            caption: seen.caption(audience),
            audience,
            briefing: plain(&seen.briefing),
            notes: plain(&seen.notes),
            key: (rooms.into_iter())
                .filter(|_| is_gm || self.style != Style::Tower)
                .map(|room| key_entry(pack, &seen, room, mostly_vacuum))
                .collect(),
            key_note: match is_gm && self.is_hulk() {
                // Short enough for the narrowest key, which could not be read without it.
                true if mostly_vacuum => "Vacuum unless noted",
                true => "Air and gravity unless noted",
                false => "",
            },
            legend: legend(&seen, audience),
            credit: match self.style {
                Style::Hulk { .. } => "For Bugs and Blasters (lichesgetstitches.blogspot.com), from Divemaster’s own tables".into(),
                Style::Dungeon => "From One Page Dungeon by Watabou".into(),
                Style::Picture(_) => String::new(),
                Style::Tower => tower.map(|tower| tower.credit.clone()).unwrap_or_default(),
            },
            feet_per_square: self.feet_per_square(),
            may_turn: self.is_hulk(),
            map: self.clone(),
        }
    }
}

impl MapSheet {
    /// With lettering of `text` squares.
    pub fn drawing(&self, text: f64) -> Drawing {
        self.map.drawn(self.audience, text)
    }
}

/// Free text as phrases. A line that starts with a short "Label:" has it in bold.
pub fn prose(text: &str) -> Vec<Phrase> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| {
        match line.split_once(": ").filter(|(label, _)| label.len() <= 36 && !label.contains(". "))
        {
            Some((label, rest)) => {
                vec![Phrase::Break, Phrase::Strong(format!("{label}:")), Phrase::Plain(rest.into())]
            }
            None => vec![Phrase::Break, Phrase::Plain(line.into())],
        }
    });
    lines.skip(1).collect()
}

/// How a room differs from what the key's note says.
fn exceptions<'a>(pack: &'a Pack, room: &Room, mostly_vacuum: bool) -> Vec<&'a str> {
    let has_air = room.air == Air::Breathable && !room.lost;
    let states =
        [(room.lost, "Broken away"), (room.secret, "Secret"), (mostly_vacuum && has_air, "Air")];
    let states = states.into_iter().filter_map(|(holds, state)| holds.then_some(state));
    let hazards = (room.exposure().into_iter())
        .filter(|&hazard| !(mostly_vacuum && hazard == Hazard::Vacuum))
        .filter_map(|hazard| Some(pack.fixture(hazard.key()).ok()?.name.as_str()));
    states.chain(hazards).collect()
}

fn key_entry(pack: &Pack, map: &Map, room: &Room, mostly_vacuum: bool) -> KeyEntry {
    let mut phrases = Vec::new();
    let facts = exceptions(pack, room, mostly_vacuum);
    let bare = room.description.is_empty()
        || !facts.is_empty()
        || room.name.ends_with(['.', '!', '?', ':']);
    phrases.push(Phrase::Strong(format!("{}{}", room.name, if bare { "" } else { "." })));
    if !facts.is_empty() {
        phrases.push(Phrase::Plain(format!("({}).", facts.join(", ").to_lowercase())));
    }
    let description = plain(&room.description);
    let lines = description.lines().flat_map(|line| [Phrase::Break, Phrase::Plain(line.into())]);
    phrases.extend(lines.skip(1));
    if !room.pipes.is_empty() {
        phrases.push(Phrase::Plain(format!("Pipes: {}.", room.pipes)));
    }
    if let Some(find) = &room.find {
        let locked = find.opens.and_then(|id| map.room(id).ok()).filter(|room| room.is_keyed());
        let opens = locked.map(|room| format!(" (opens\u{A0}{})", room.key)).unwrap_or_default();
        let words = format!("{}{opens}.", find.name);
        phrases.extend([Phrase::Strong("Find:".into()), Phrase::Plain(words)]);
    }
    if !room.objective.is_empty() {
        phrases.extend([Phrase::Sign(Symbol::Objective), Phrase::Strong(room.objective.clone())]);
    }
    if !room.monster.is_empty() {
        let effects = room.monster_row(pack).into_iter().flat_map(|row| &row.effects);
        let number = picked!(effects, Effect::Row(RowEffect::StatBlock(block)) => format!("\u{A0}({})", block.appearing));
        let words = format!("{}{}", room.monster_name(pack), number.collect::<String>());
        phrases.extend([Phrase::Sign(Symbol::Monster), Phrase::Strong(words)]);
    }
    if !room.notes.is_empty() {
        phrases.push(Phrase::Break);
        phrases.extend(prose(&plain(&room.notes)));
    }
    KeyEntry { key: room.key.clone(), phrases }
}
