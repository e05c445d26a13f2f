//! `map`.

use std::path::PathBuf;

use clap::Subcommand;
use divemaster_app::maps::commands::MapCommand;
use divemaster_app::maps::queries;
use divemaster_app::rules::core::id::MapId;
use divemaster_app::rules::core::text;
use divemaster_app::rules::map::{Audience, Map, Room, Style};
use divemaster_app::{Error, QueryContext, Result};
use serde::Serialize;

use crate::options::Options;
use crate::report::{Report, columns};

#[derive(Subcommand)]
pub enum Verb {
    /// Generate a hulk. With --seed, it is the hulk that the app makes from that seed.
    Generate {
        name: String,
        /// 6 to 30 [default: 14]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        rooms: Option<i32>,
    },
    /// Import a JSON export of Watabou's One Page Dungeon
    Import { file: PathBuf },
    /// List the campaign's maps, then the built-in tower
    List,
}

/// The JSON that scripts rely on.
#[derive(Serialize)]
struct Listing<'a> {
    id: MapId,
    name: &'a str,
    built_in: bool,
    seed: Option<u32>,
    briefing: &'a str,
    notes: &'a str,
    rooms: Vec<&'a Room>,
}

fn listing(map: &Map) -> Listing<'_> {
    Listing {
        id: map.id,
        name: &map.name,
        built_in: map.style == Style::Tower,
        seed: if let Style::Hulk { seed, .. } = map.style { Some(seed) } else { None },
        briefing: &map.briefing,
        notes: &map.notes,
        rooms: map.listed(),
    }
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        let mut app = options.app()?;
        let command = match self {
            Self::Generate { name, rooms } => {
                let seed = options.seed.and_then(|seed| seed.try_into().ok());
                MapCommand::Generate { name: Some(name), rooms, seed, replace: None }
            }
            Self::Import { file } => MapCommand::Import { file },
            Self::List => return app.look(list),
        };
        let outcome = app.run(command)?;
        let id = outcome.created.get("maps").and_then(|ids| ids.first());
        let id = MapId(*id.ok_or_else(|| Error::refused("No map was made."))?);
        let map = app.look(|context| queries::load(context.records()?, context.pack, id))?;

        let entry = |room: &Room| {
            vec![room.key.clone(), room.name.clone(), room.description.replace('\n', " ")]
        };
        let key = columns(&map.keyed().into_iter().map(entry).collect::<Vec<_>>());
        let text =
            format!("{} ({})\n{}\n\n{key}", map.name, map.caption(Audience::Gm), map.briefing);
        Ok(Report::new(listing(&map), text)?.noting(&outcome))
    }
}

fn list(context: &QueryContext) -> Result<Report> {
    let records = context.records()?;
    let all = queries::names(records, context.pack)?
        .into_iter()
        .map(|(id, _)| queries::load(records, context.pack, id));
    let all = all.collect::<Result<Vec<Map>>>()?;
    let rows: Vec<_> =
        all.iter().map(|map| vec![map.name.clone(), map.caption(Audience::Gm)]).collect();
    Report::new(all.iter().map(listing).collect::<Vec<_>>(), columns(&rows))
}

/// The map with this name, in any letter case.
pub fn named(context: &QueryContext, name: &str) -> Result<MapId> {
    let names = queries::names(context.records()?, context.pack)?;
    Ok(text::find("map", name, &names, |(_, name)| vec![name])?.0)
}
