//! `[[Links]]`, and what they lead to.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::dice::is_dice;
use super::{Node, parser};
use crate::core::id::{DiveId, MapId, MarineId, MissionId, NightId, NoteId};
use crate::core::search::fold;

/// Stands for the bar of `[[name|label]]` in a table’s row, where it would end the cell.
/// It is as long as a bar, so places in the text stay as they were.
pub(super) const BAR: char = '\u{1}';
const KINDS: [&str; 8] = ["note", "marine", "dive", "map", "night", "table", "monster", "mission"];

/// Something in a campaign that has a name and a place in the window.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[ts(rename = "LinkTarget")]
pub enum Target {
    Note(NoteId),
    Marine(MarineId),
    Dive(DiveId),
    Map(MapId),
    Night(NightId),
    Table(String),
    Monster(String),
    Mission(MissionId),
}

/// A link, with where it led when it was written.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "LogLink")]
pub struct Link {
    pub text: String,
    pub name: String,
    pub target: Target,
}

impl Link {
    /// Those among the nodes that lead somewhere.
    pub fn all_in(nodes: &[Node]) -> Vec<Self> {
        let each = nodes.iter().flat_map(|node| match node.clone() {
            Node::Link { text, name, target: Some(target) } => vec![Self { text, name, target }],
            Node::Group { children, .. } => Self::all_in(&children),
            _ => Vec::new(),
        });
        each.collect()
    }
}

impl Target {
    /// What goes before a colon to choose among things of one name: `[[map: The Widow]]`.
    fn word(&self) -> &'static str {
        match self {
            Self::Note(_) => "note",
            Self::Marine(_) => "marine",
            Self::Dive(_) => "dive",
            Self::Map(_) => "map",
            Self::Night(_) => "night",
            Self::Table(_) => "table",
            Self::Monster(_) => "monster",
            Self::Mission(_) => "mission",
        }
    }
}

/// Everything that can be linked to. Where names clash, the first given wins.
#[derive(Debug, Default)]
pub struct Directory(HashMap<String, Vec<Target>>);

impl Directory {
    pub fn new(names: &[(String, Target)]) -> Self {
        let mut directory = Self::default();
        for (name, target) in names {
            directory.0.entry(fold(name)).or_default().push(target.clone());
        }
        directory
    }

    pub fn find(&self, typed: &str) -> Option<&Target> {
        self.0.get(&fold(typed)).and_then(|targets| targets.first()).or_else(|| {
            let (word, name) = typed.split_once(':')?;
            self.0.get(&fold(name))?.iter().find(|target| target.word() == fold(word))
        })
    }

    /// What to type between the brackets to reach a target.
    pub fn spelling(&self, name: &str, target: &Target) -> String {
        if self.find(name) == Some(target) {
            name.into()
        } else {
            format!("{}: {name}", target.word())
        }
    }

    pub(super) fn link(&self, typed: &str, label: String) -> Node {
        let name = name_in(typed);
        let label = typed.split_once(BAR).map_or(label, |(_, label)| label.into());
        let target = self.find(name).cloned();
        if target.is_none() && is_dice(name) {
            return Node::Dice { text: name.into() };
        }
        let text = if target.is_some() && label.trim() == name { bare(name).into() } else { label };
        Node::Link { text, name: name.into(), target }
    }
}

/// Without the `map:` of `[[map: The Widow]]`.
fn bare(name: &str) -> &str {
    match name.split_once(':') {
        Some((word, bare)) if KINDS.contains(&fold(word).as_str()) => bare.trim(),
        _ => name,
    }
}

/// In a table's cell, the bar before a label may be written `\|`.
fn name_in(typed: &str) -> &str {
    typed.split(BAR).next().unwrap_or_default().trim_end_matches('\\').trim()
}

pub(super) fn guard_bars(source: &str) -> String {
    let guard = |line: &str| {
        let (mut guarded, mut in_link, mut last) = (String::new(), false, ' ');
        for character in line.chars() {
            match (last, character) {
                ('[', '[') => in_link = true,
                (']', ']') => in_link = false,
                _ => {}
            }
            guarded.push(if in_link && character == '|' { BAR } else { character });
            last = character;
        }
        if guarded.contains('|') && !in_link { guarded } else { line.into() }
    };
    source.split_inclusive('\n').map(guard).collect()
}

/// The name in each link, with the place of the whole link.
fn links(source: &str) -> impl Iterator<Item = (String, Range<usize>)> + use<> {
    let source = guard_bars(source);
    let all = parser(&source).into_offset_iter().filter_map(|(event, place)| match event {
        Event::Start(
            Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. }
            | Tag::Image { link_type: LinkType::WikiLink { .. }, dest_url, .. },
        ) => Some((name_in(&dest_url).to_owned(), place)),
        _ => None,
    });
    all.collect::<Vec<_>>().into_iter()
}

/// The text with each link as its words alone, for where no link can be followed.
pub fn unlink(source: &str) -> String {
    unlink_where(source, &|_| true)
}

/// The same, for only the links to some names.
pub fn unlink_where(source: &str, is_unwanted: &dyn Fn(&str) -> bool) -> String {
    let (mut plain, mut done) = (String::new(), 0);
    for (name, place) in links(source).filter(|(name, _)| is_unwanted(name)) {
        let Some((before, rest)) = source.get(done..place.start).zip(source.get(place.start..))
        else {
            continue;
        };
        let Some((link, _)) = rest.split_once("]]") else { continue };
        plain.extend([before, link.split_once('|').map_or(bare(&name), |(_, label)| label)]);
        done = place.start + link.len() + "]]".len();
    }
    plain + &source[done..]
}

pub fn linked_names(source: &str) -> impl Iterator<Item = String> {
    links(source).map(|(name, _)| name)
}

/// Rewrites the links to a target so that they hold its new name. Their labels stay.
pub fn relink(source: &str, directory: &Directory, target: &Target, new_name: &str) -> String {
    let (mut rewritten, mut done) = (String::new(), 0);
    for (name, place) in links(source).filter(|(name, _)| directory.find(name) == Some(target)) {
        let within = source.get(place.clone()).and_then(|link| link.find(&name));
        let Some(at) = within.map(|at| place.start + at).filter(|&at| at >= done) else { continue };
        rewritten.extend([&source[done..at], new_name]);
        done = at + name.len();
    }
    rewritten + &source[done..]
}
