//! Makes sure that the screens can show every record of an imported campaign, before it is stored.

use std::panic::{AssertUnwindSafe, catch_unwind};

use divemaster_rules::core::id::{DiveId, MapId, MarineId, RunId};
use divemaster_rules::escape::network::MapChoice;
use divemaster_rules::map::Audience;
use divemaster_store::{Arrival, LogPage, StoreError};

use crate::query::Desk;
use crate::{Error, Query, Result};

/// Reads the record with this id, as its screen would.
type Reader = fn(&Desk, u32) -> Result<()>;

/// The tables whose records hold JSON that [`WHOLES`] do not read.
const RECORDS: &[(&str, Reader)] = &[
    ("marines", |desk, id| ask(desk, Query::Sheet { marine: MarineId(id) })),
    ("dives", |desk, id| ask(desk, Query::Dive { dive: Some(DiveId(id)) })),
    ("maps", |desk, id| {
        ask(desk, Query::Map { map: MapId(id) })?;
        ask(desk, Query::MapDrawing { map: MapId(id), audience: Audience::Gm })
    }),
    ("runs", |desk, id| ask(desk, Query::Run { run: Some(RunId(id)) })),
    ("subways", |desk, id| ask(desk, Query::Subway { map: MapChoice::Saved(id) })),
    ("subway_pictures", |desk, picture| ask(desk, Query::SubwayPicture { picture })),
    ("escape_games", |desk, id| ask(desk, Query::EscapeGame { game: Some(id), odds: false })),
];

const WHOLES: &[Query] = &[
    Query::Frame {},
    Query::Campaigns {},
    Query::Rulings {},
    Query::Tables {},
    Query::Roster {},
    Query::Loadout {},
    Query::Stash {},
    Query::Dives {},
    Query::DiveMap {},
    Query::EscapeRecord {},
    Query::Dungeons {},
    Query::Home {},
    Query::Nights {},
    Query::Notes { words: String::new() },
];

pub fn campaign(desk: &Desk, arrival: &Arrival) -> Result<()> {
    for table in ["items", "nights", "notes", "run_dungeons"] {
        arrival.ids(table)?;
    }
    for (table, read) in RECORDS {
        for id in arrival.ids(table)? {
            readable(&format!("record {id} of {table}"), || read(desk, id))?;
        }
    }
    if let Some(key) = desk.records()?.homebrew()?.into_iter().find_map(Result::err) {
        return Err(Error::refused(format!(
            "The file is damaged: the homebrew “{key}” cannot be read."
        )));
    }
    readable("its log", || log(desk))?;
    readable("a record", || WHOLES.iter().try_for_each(|query| ask(desk, query.clone())))
}

fn ask(desk: &Desk, query: Query) -> Result<()> {
    query.answer(desk).map(drop)
}

fn log(desk: &Desk) -> Result<()> {
    let mut page = LogPage { latest: Some(1000), ..LogPage::default() };
    while let Some(oldest) = desk.records()?.log(&page)?.first() {
        page.before = Some(oldest.id);
    }
    Ok(())
}

/// The rules trust what they stored themselves, so values that they never store may trip them.
fn readable(what: &str, read: impl FnOnce() -> Result<()>) -> Result<()> {
    let cause = match catch_unwind(AssertUnwindSafe(read)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(Error::Store(StoreError::Sql(error)))) => error.to_string(),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "its values are out of range".into(),
    };
    let cause = cause.trim_end_matches('.');
    Err(Error::refused(format!("The file is damaged: {what} cannot be read ({cause}).")))
}
