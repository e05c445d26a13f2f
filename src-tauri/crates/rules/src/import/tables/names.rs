//! The last stage: each table's name, and so where the calls between tables lead.

use std::collections::{HashMap, HashSet};

use super::draft::Draft;
use super::headings::is_plain_header;
use crate::content::pack::Pack;
use crate::core::text::{self, LONGEST_NAME, numbered};

/// A name for each table that no other has. Tables that share a title go by their columns.
pub(super) fn decide(drafts: &mut [Draft], stem: &str) -> Vec<String> {
    let stem = Some(stem.replace('_', " ")).filter(|stem| !stem.trim().is_empty());
    let title_line = |draft: &Draft| draft.caption.title.as_ref().map(|(line, _)| *line);
    let mut sharers: HashMap<Option<usize>, usize> = HashMap::new();
    drafts.iter().for_each(|draft| *sharers.entry(title_line(draft)).or_default() += 1);
    let mut taken = HashSet::new();
    let each = drafts.iter_mut().map(|draft| {
        let is_shared = sharers.get(&title_line(draft)) > Some(&1);
        let column = draft.caption.column.as_ref().filter(|column| !is_plain_header(column));
        if is_shared && column.is_some() {
            draft.caption.title = None;
        }
        let title = draft.caption.title.as_ref().map(|(_, title)| title);
        let name = title.or(column.filter(|_| is_shared)).or(stem.as_ref()).or(column);
        let name: String = name.map_or("", |name| name).chars().take(LONGEST_NAME - 10).collect();
        let name = text::name("", &name.replace("[[?", "").replace(['[', ']'], ""));
        let name = numbered(name.as_deref().unwrap_or("New table"), " ", |name| {
            taken.contains(&name.to_lowercase())
        });
        taken.insert(name.to_lowercase());
        name
    });
    each.collect()
}

/// What the `[[calls]]` in a file can lead to.
pub(super) struct Links {
    by_id: HashMap<String, String>,
    known: HashSet<String>,
}

impl Links {
    pub fn new(drafts: &[Draft], names: &[String], pack: &Pack) -> Self {
        let ids = drafts.iter().zip(names);
        let ids = ids.filter_map(|(draft, name)| Some((draft.caption.id.clone()?, name.clone())));
        let in_pack = pack.tables.iter().flat_map(|table| [&table.key, &table.name]);
        Self {
            by_id: ids.collect(),
            known: in_pack.chain(names).map(|name| name.to_lowercase()).collect(),
        }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.known.contains(&name.to_lowercase())
    }

    /// Readers write `[[^id]]` for a call by id, and `[[?name]]` for a link that may be a call.
    pub fn resolve(&self, words: &str) -> String {
        if !words.contains("[[") {
            return words.to_owned();
        }
        let resolved = |found: &regex_lite::Captures| match (&found[1], &found[2]) {
            ("^", id) => format!("[[{}]]", self.by_id.get(id).map_or(id, |name| name)),
            (_, name) if self.knows(name) => format!("[[{name}]]"),
            (_, name) => name.to_owned(),
        };
        pattern!(r"\[\[([\^?])([^\[\]]*)\]\]").replace_all(words, resolved).into()
    }
}
