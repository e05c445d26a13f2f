//! A campaign's own pack: loading it, changing it, and bringing tables and packs into it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::log::LineKind;
use divemaster_rules::core::text::count;
use divemaster_rules::homebrew::import::{Delivery, Placement};
use divemaster_rules::homebrew::{HomebrewCommand, file};
use divemaster_rules::import::watabou::LARGEST_FILE;
use divemaster_store::Records;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::action::Action;
use crate::query::Desk;
use crate::{Error, Result, files};

/// A pack with a campaign's homebrew in it.
pub struct Brewed {
    pub pack: Pack,
    /// Why any of the homebrew was left out, as after a campaign's file was edited by hand.
    pub faults: Vec<String>,
    digest: String,
}

/// It is found by the digest of what it was made from, so every connection can share it.
static LATEST: Mutex<Option<Arc<Brewed>>> = Mutex::new(None);

/// The pack that a campaign plays with. With no campaign, the built-in one.
pub fn brewed(records: Option<Records>) -> Result<Arc<Brewed>> {
    let digest = records.map(|records| records.homebrew_digest()).transpose()?.unwrap_or_default();
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(brewed) = latest().clone().filter(|brewed| brewed.digest == digest) {
        return Ok(brewed);
    }
    let (mut brews, mut faults) = (Vec::new(), Vec::new());
    for stored in records.map(|records| records.homebrew()).transpose()?.unwrap_or_default() {
        match stored {
            Ok(brew) => brews.push(brew),
            Err(key) => faults.push(format!("What is stored as “{key}” cannot be read.")),
        }
    }
    let (pack, unsound) = Pack::with(brews)?;
    faults.extend(unsound.into_iter().map(|fault| fault.0));
    Ok(latest().insert(Arc::new(Brewed { pack, faults, digest })).clone())
}

/// Where tables or a pack come from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ImportSource")]
pub enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum ImportCommand {
    /// The placements are in the order of the source's tables. One left out is the usual one.
    #[serde(rename = "homebrew.import")]
    Import { source: Source, placements: Option<Vec<Option<Placement>>> },
}

impl Source {
    pub fn read(&self, pack: &Pack) -> Result<Delivery> {
        let path = match self {
            Self::Text(text) => return Ok(Delivery::read("", text.as_bytes(), pack)?),
            Self::File(path) => path,
        };
        let bytes = files::read(path, LARGEST_FILE as u64)?;
        let name = file_name(path);
        Delivery::read(&name, &bytes, pack).map_err(|why| Error::refused(format!("{name}: {why}")))
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn save(action: &Action, pack: &Pack) -> Result<()> {
    Ok(action.records.save_homebrew(&action.pack.homebrew(), &pack.homebrew())?)
}

pub(crate) fn edit(command: &HomebrewCommand, action: &mut Action) -> Result<()> {
    let pack = command.run(action.pack, action.tape)?;
    save(action, &pack)
}

impl ImportCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let Self::Import { source, placements } = self;
        let delivery = source.read(action.pack)?;
        let placed = delivery.place(action.pack, placements.as_deref().unwrap_or_default());
        let (pack, notes) = placed.result?;
        let taken = placed.arrivals.iter().filter(|one| one.placement != Placement::Skip {});
        let taken: Vec<_> = taken.collect();
        action.say(match (&delivery.pack_name, &taken[..]) {
            (_, []) => {
                return Err(Error::refused("Everything is skipped, so nothing is imported."));
            }
            (Some(name), _) if name.is_empty() => "A pack is imported.".into(),
            (Some(name), _) => format!("The pack {name} is imported."),
            (None, [only]) => format!("{} is imported.", only.name),
            (None, _) => format!("{} are imported.", count(taken.len(), "table")),
        });
        action.tape.log.open();
        for arrival in taken {
            action.say(arrival.summary.clone());
        }
        for note in notes {
            action.tape.log.write(LineKind::Warning, None, note);
        }
        action.tape.log.close();
        save(action, &pack)
    }
}

/// The open campaign's name, and its homebrew as a pack file.
pub fn export(desk: &Desk) -> Result<(String, String)> {
    let name = desk.records()?.charter()?.name;
    let written = file::write(&name, desk.pack)?;
    if written.len() > LARGEST_FILE {
        return Err(Error::refused("This pack would be over 10 MB, and could not be imported."));
    }
    Ok((name, written))
}
