//! `[[Links]]`, and what they lead to.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag};
use serde::Serialize;
use ts_rs::TS;

use super::dice::is_dice;
use super::{Node, parser};
use crate::core::id::{DiveId, MapId, MarineId, NightId, NoteId};
use crate::core::search::fold;

/// Something in a campaign that has a name and a place in the window.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[ts(rename = "LinkTarget")]
pub enum Target {
    Note(NoteId),
    Marine(MarineId),
    Dive(DiveId),
    Map(MapId),
    Night(NightId),
    Table(String),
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
        let target = self.find(name).cloned();
        if target.is_none() && is_dice(name) {
            return Node::Dice { text: name.into() };
        }
        let is_prefixed = !self.0.contains_key(&fold(name)) && target.is_some();
        let text = match name.split_once(':') {
            Some((_, bare)) if is_prefixed && label.trim() == name => bare.trim().into(),
            _ => label,
        };
        Node::Link { text, name: name.into(), target }
    }
}

/// In a table's cell, the bar before a label is written `\|`.
fn name_in(typed: &str) -> &str {
    typed.trim_end_matches('\\').trim()
}

/// The name in each link, with the place of the whole link.
fn links(source: &str) -> impl Iterator<Item = (String, Range<usize>)> {
    parser(source).into_offset_iter().filter_map(|(event, place)| match event {
        Event::Start(
            Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. }
            | Tag::Image { link_type: LinkType::WikiLink { .. }, dest_url, .. },
        ) => Some((name_in(&dest_url).to_owned(), place)),
        _ => None,
    })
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
