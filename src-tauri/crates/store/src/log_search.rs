//! Searching the log.
//!
//! A full-text index would add to every commit, and reading the entries themselves is too slow.
//! So each full block of entries is written once more as one row of folded text, which a search
//! scans. Entries that are not yet in a block are read one by one.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use divemaster_rules::bugs::scene::Event;
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_rules::core::log::{Line, LineKind};
use divemaster_rules::core::search::{Terms, fold};
use memchr::memmem::Finder;
use memchr::{memchr, memrchr_iter};
use rusqlite::{Transaction, named_params};
use rusqlite_migration::HookResult;
use serde::Deserialize;
use ts_rs::TS;

use crate::db::Records;
use crate::error::Result;
use crate::log::{self, BLOCK, Entry, LogPage};

/// The tag of an entry that a recap reads.
const STORY: &str = "*";

/// With nothing set, every entry that has not been undone.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct LogFilter {
    pub words: String,
    /// The entry must have one line that is both about this marine and of one of these kinds.
    pub marine: Option<MarineId>,
    pub kinds: Vec<LineKind>,
    pub dive: Option<DiveId>,
    pub with_undone: bool,
    /// In place of `marine` and `kinds`: only entries that a recap reads.
    #[serde(skip)]
    #[ts(skip)]
    pub story: bool,
}

impl LogFilter {
    pub fn admits(&self, line: &Line) -> bool {
        self.marine.is_none_or(|marine| line.marine == Some(marine))
            && (self.kinds.is_empty() || self.kinds.contains(&line.kind))
    }
}

/// The index is stored with this in it, so a change here needs a migration that rebuilds it.
fn is_in_story(line: &Line) -> bool {
    let is_working = matches!(line.kind, LineKind::Note | LineKind::Roll | LineKind::Harm);
    match line.event() {
        _ if line.kind == LineKind::Warning => false,
        Some(Event::RoomEntered { first, .. }) => first,
        Some(Event::RoundBegan { .. }) => false,
        Some(
            Event::SquadJoined {}
            | Event::SquadLeft {}
            | Event::ItemAdded { .. }
            | Event::KeyFound { .. }
            | Event::MonstersArrived { .. }
            | Event::WaveArrived { .. }
            | Event::RenownChanged { .. },
        ) => true,
        Some(_) => !is_working,
        // Another game’s event, or the GM’s own words.
        None => line.event.is_some(),
    }
}

/// Writes each block of the index again. A block with an entry that cannot be read is left as it is.
pub(crate) fn rebuild_index(db: &Transaction) -> HookResult {
    let mut blocks = db.prepare("SELECT campaign_id, last_entry FROM log_index")?;
    let blocks = blocks.query_map([], |row| Ok((row.get("campaign_id")?, row.get("last_entry")?)));
    let blocks: Vec<(i64, i64)> = blocks?.collect::<rusqlite::Result<_>>()?;
    let sql = format!("{} AND id <= :last ORDER BY id DESC LIMIT {BLOCK}", log::SELECT);
    let mut entries = db.prepare(&sql)?;
    let mut update = db.prepare(
        "UPDATE log_index SET digests = :digests WHERE campaign_id = :campaign AND last_entry = :last",
    )?;
    for (campaign, last) in blocks {
        let block =
            entries.query_map(named_params! {":campaign": campaign, ":last": last}, log::read);
        let Ok(block) = block?.collect::<rusqlite::Result<Vec<_>>>() else { continue };
        let digests: String = block.iter().rev().map(digest).collect();
        update
            .execute(named_params! {":digests": digests, ":campaign": campaign, ":last": last})?;
    }
    Ok(())
}

/// An entry's id, tags and folded words, between tabs: `7⇥ Injury:12 Roll: dive=3 ⇥injury for…`.
fn digest(entry: &Entry) -> String {
    let lines = entry.line.flattened().into_iter().map(|line| {
        format!("{:?}:{} ", line.kind, line.marine.map(|id| id.to_string()).unwrap_or_default())
    });
    let dive = entry.dive.map(|id| format!("dive={id} "));
    let story = entry.line.flattened().into_iter().any(is_in_story).then(|| format!("{STORY} "));
    let tags: BTreeSet<String> = lines.chain(dive).chain(story).collect();
    format!("{}\t {}\t{}\n", entry.id, String::from_iter(tags), fold(&entry.text))
}

/// A filter in the form that digests are compared with: as bytes, since checking them as text takes longer than the search.
struct DigestFilter {
    terms: Vec<Finder<'static>>,
    any_tag: Vec<Finder<'static>>,
    dive: Finder<'static>,
}

impl DigestFilter {
    fn new(filter: &LogFilter) -> Self {
        let marine = filter.marine.map(|id| format!("{id} ")).unwrap_or_default();
        let mut any_tag: Vec<_> =
            filter.kinds.iter().map(|kind| format!(" {kind:?}:{marine}")).collect();
        if any_tag.is_empty() {
            any_tag.push(if filter.story { STORY.into() } else { format!(":{marine}") });
        }
        let dive = filter.dive.map(|id| format!(" dive={id} ")).unwrap_or_default();
        let finder = |text: &String| Finder::new(text).into_owned();
        Self {
            terms: Terms::new(&filter.words).0.iter().map(finder).collect(),
            any_tag: any_tag.iter().map(finder).collect(),
            dive: finder(&dive),
        }
    }

    fn passes(&self, tags: &[u8], words: &[u8]) -> bool {
        self.terms.iter().all(|term| term.find(words).is_some())
            && self.any_tag.iter().any(|tag| tag.find(tags).is_some())
            && self.dive.find(tags).is_some()
    }

    /// The ids of the entries that pass, newest first.
    fn passing_ids(&self, digests: &[u8]) -> Vec<i64> {
        if !self.passes(digests, digests) {
            return Vec::new();
        }
        let starts = memrchr_iter(b'\n', digests).map(|end| end + 1).chain([0]);
        let mut end = digests.len();
        let ids = starts.filter_map(|start| {
            let (id, rest) = at_tab(&digests[start..std::mem::replace(&mut end, start)])?;
            let (tags, words) = at_tab(rest)?;
            self.passes(tags, words).then(|| str::from_utf8(id).ok()?.parse().ok())?
        });
        ids.collect()
    }
}

fn at_tab(text: &[u8]) -> Option<(&[u8], &[u8])> {
    memchr(b'\t', text).map(|tab| (&text[..tab], &text[tab + 1..]))
}

impl Records<'_> {
    /// The latest `most` entries within `span` that pass the filter, oldest first.
    pub fn search_log(
        &self,
        filter: &LogFilter,
        span: RangeInclusive<i64>,
        most: usize,
    ) -> Result<Vec<Entry>> {
        let digest_filter = DigestFilter::new(filter);
        let mut found = Vec::new();
        // Gives true once there is no need to look further back.
        let mut take = |digests: &[u8]| -> Result<bool> {
            for id in digest_filter.passing_ids(digests).into_iter().filter(|id| id <= span.end()) {
                if id < *span.start() || found.len() >= most {
                    return Ok(true);
                }
                found.extend(self.entry(id)?.filter(|entry| filter.with_undone || !entry.undone));
            }
            Ok(false)
        };

        let indexed = self.last_indexed()?;
        let (mut before, mut done) = (span.end().saturating_add(1), false);
        while !done && before.saturating_sub(1) > indexed {
            let page = LogPage { latest: Some(BLOCK), before: Some(before), dive: None };
            let entries = self.log(&page)?;
            before = entries.first().map_or(0, |entry| entry.id);
            let recent = entries.iter().filter(|entry| entry.id > indexed);
            done = take(recent.map(digest).collect::<String>().as_bytes())?;
        }

        let sql = "SELECT digests FROM log_index WHERE campaign_id = :campaign AND last_entry BETWEEN :first
                AND coalesce((SELECT min(last_entry) FROM log_index WHERE campaign_id = :campaign AND last_entry >= :last), :last)
            ORDER BY last_entry DESC";
        let mut statement = self.prepare(sql, values! { first: span.start(), last: span.end() })?;
        let mut blocks = statement.raw_query();
        while !done && let Some(block) = blocks.next()? {
            done = take(block.get_ref("digests")?.as_bytes().unwrap_or_default())?;
        }
        found.reverse();
        Ok(found)
    }

    /// Indexes every full block that is not yet indexed.
    pub(crate) fn index_log(&self) -> Result<()> {
        let sql = "SELECT id FROM log WHERE campaign_id = :campaign AND id > :after ORDER BY id LIMIT 1 OFFSET :skip";
        let end_of_block = |after: i64| {
            self.one(sql, values! { after, skip: BLOCK - 1 }, |row| row.get::<_, i64>("id"))
        };
        while let Some(last) = end_of_block(self.last_indexed()?)? {
            let page = LogPage { latest: Some(BLOCK), before: last.checked_add(1), dive: None };
            let digests: String = self.log(&page)?.iter().map(digest).collect();
            self.save("log_index", values! { last_entry: last }, values! { digests })?;
        }
        Ok(())
    }

    fn last_indexed(&self) -> Result<i64> {
        let sql =
            "SELECT coalesce(max(last_entry), 0) FROM log_index WHERE campaign_id = :campaign";
        self.value(sql, &[])
    }
}
