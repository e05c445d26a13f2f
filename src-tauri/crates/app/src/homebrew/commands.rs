//! Changing a campaign's own pack, and bringing tables and packs into it.

use std::path::PathBuf;

use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::text::count;
use divemaster_rules::homebrew::HomebrewCommand;
use divemaster_rules::homebrew::import::{Delivery, Destination, Placement};
use divemaster_rules::import::tables::{Correction, LARGEST_FILE};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Action;
use crate::error::Result;
use crate::files;

/// Where tables or a pack come from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ImportSource")]
pub enum Source {
    File(PathBuf),
    Text(String),
    /// A file's text as the GM has changed it in the preview. Its name still says how it is read.
    Edited {
        name: String,
        text: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum ImportCommand {
    /// The placements are in the order of the source's tables. One left out is the usual one.
    #[serde(rename = "homebrew.import")]
    Import {
        source: Source,
        placements: Option<Vec<Option<Placement>>>,
        corrections: Option<Vec<Correction>>,
        destinations: Option<Vec<Destination>>,
    },
}

impl Source {
    pub fn read(&self, pack: &Pack, corrections: &[Correction]) -> Result<Delivery> {
        let read = |name: &str, bytes: &[u8]| Delivery::corrected(name, bytes, pack, corrections);
        let path = match self {
            Self::Text(text) => return Ok(read("", text.as_bytes())?),
            Self::Edited { name, text } => return Ok(read(name, text.as_bytes())?),
            Self::File(path) => path,
        };
        let bytes = files::read(path, LARGEST_FILE as u64)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        read(&name, &bytes).map_err(|why| refusal!("{name}: {why}"))
    }
}

pub(crate) fn save(action: &Action, pack: &Pack) -> Result<()> {
    Ok(action.records.save_homebrew(&action.pack.homebrew(), &pack.homebrew())?)
}

pub(crate) fn edit(command: &HomebrewCommand, action: &mut Action) -> Result<()> {
    let pack = command.run(action.pack, action.tape)?;
    save(action, &pack)
}

impl ImportCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let Self::Import { source, placements, corrections, destinations } = self;
        let delivery = source.read(action.pack, corrections.as_deref().unwrap_or_default())?;
        let placements = delivery.placements(
            placements.as_deref().unwrap_or_default(),
            destinations.as_deref().unwrap_or_default(),
        );
        let placed = delivery.place(action.pack, &placements);
        let (pack, notes) = placed.result?;
        let taken = placed.arrivals.iter().filter(|one| one.placement != Placement::Skip {});
        let taken: Vec<_> = taken.collect();
        action.say(match (&delivery.pack_name, &taken[..]) {
            (_, []) => {
                refuse!("Everything is skipped, so nothing is imported.");
            }
            (Some(name), _) if name.is_empty() => "A pack is imported.".into(),
            (Some(name), _) => format!("The pack {name} is imported."),
            (None, [only]) => match &only.placement {
                Placement::New { name } => format!("The table “{}” is imported.", name.trim()),
                _ => "Rows are imported.".into(),
            },
            (None, _) => format!("{} are imported.", count(taken.len(), "table")),
        });
        action.tape.log.open();
        for arrival in taken {
            action.say(arrival.summary.clone());
        }
        notes.into_iter().for_each(|note| action.warn(note));
        action.tape.log.close();
        save(action, &pack)
    }
}
