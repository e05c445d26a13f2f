//! What can be printed, and the views that each printout is made from.

use std::path::Path;

pub use divemaster_print::{Document, Paper};
use divemaster_rules::bugs::Scope;
use divemaster_rules::bugs::view::{Loadout, Sheet};
use divemaster_rules::id::MarineId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::campaign::Preferences;
use crate::query::Desk;
use crate::views::squad;
use crate::{Error, Result, files};

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "print", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum Printout {
    /// With none named: the current dive's squad, or else everyone on active duty.
    Sheets {
        marines: Option<Vec<MarineId>>,
    },
    BlankSheet {},
    Armory {},
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Printed {
    pub file: String,
    pub pages: usize,
    pub warnings: Vec<String>,
}

impl Printout {
    /// With no paper given, the one that the GM prefers.
    pub fn document(&self, desk: &Desk, paper: Option<Paper>) -> Result<Document> {
        let paper = paper.or(desk.db.preferences::<Preferences>()?.paper).unwrap_or_default();
        let campaign = || Ok::<_, Error>(desk.records()?.charter()?.name);
        Ok(match self {
            Self::Sheets { marines } => {
                divemaster_print::sheets(&campaign()?, &sheets(desk, marines.as_deref())?, paper)?
            }
            Self::BlankSheet {} => divemaster_print::blank_sheet(paper)?,
            Self::Armory {} => divemaster_print::armory(&campaign()?, &loadout(desk)?, paper)?,
        })
    }
}

fn sheets(desk: &Desk, named: Option<&[MarineId]>) -> Result<Vec<Sheet>> {
    desk.view(&Scope::roster(), |viewer| {
        let scene = viewer.scene;
        let mut marines = match named {
            Some(ids) => ids.iter().map(|&id| scene.marine(id)).collect::<Result<_, _>>()?,
            None => {
                scene.survivors().filter(|marine| scene.is_aboard(marine.id)).collect::<Vec<_>>()
            }
        };
        if marines.is_empty() {
            marines.extend(scene.marines.iter().filter(|marine| marine.is_active()));
        }
        marines.into_iter().map(|marine| viewer.sheet(marine)).collect::<Result<_, _>>()
    })
}

fn loadout(desk: &Desk) -> Result<Loadout> {
    squad::loadout(desk)?
        .ok_or_else(|| Error::refused("There is no dive yet, so there is no armory to print."))
}

pub fn save(document: Document, path: &Path) -> Result<Printed> {
    let pdf = document.pdf();
    files::write(path, &pdf.bytes)?;
    Ok(Printed { file: path.display().to_string(), pages: pdf.pages, warnings: pdf.warnings })
}
