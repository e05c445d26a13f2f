//! What can be printed, and the views that each printout is made from.

use std::path::Path;

pub use divemaster_print::{Document, Paper};
use divemaster_rules::bugs::scene::{Scope, Status};
use divemaster_rules::bugs::view::{Loadout, Sheet};
use divemaster_rules::core::id::{MapId, MarineId};
use divemaster_rules::escape::network::MapChoice;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::campaign::Preferences;
use crate::journal::Recap;
use crate::query::Desk;
use crate::views::squad;
use crate::{Error, Result, files};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "print", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum Printout {
    /// All the paper for the current dive, in one file. The players' has no GM's map or screen.
    Kit {
        players: Option<bool>,
    },
    Briefing {},
    Cards {},
    Screen {},
    /// With none named: the current dive's squad, or else everyone on active duty.
    Sheets {
        marines: Option<Vec<MarineId>>,
    },
    /// With none named: the latest night, or the whole log if there has been none.
    Recap {
        night: Option<divemaster_rules::core::id::NightId>,
    },
    BlankSheet {},
    Armory {},
    /// With none named, the current dive's.
    Map {
        map: Option<MapId>,
        players: Option<bool>,
    },
    /// With a game’s map, or a chosen one, or else all three lines.
    Escape {
        map: Option<MapChoice>,
        game: Option<u32>,
    },
    /// With none named, the last run to end.
    Scorecard {
        run: Option<divemaster_rules::core::id::RunId>,
    },
    BlankScorecard {
        dungeon: Option<String>,
    },
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Printed {
    pub file: String,
    pub pages: usize,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Preview {
    /// The first [`PREVIEWED`] of them.
    pub pages: Vec<PreviewPage>,
    pub page_count: usize,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct PreviewPage {
    /// The bookmark that it comes under.
    pub section: String,
    /// In points.
    pub width: f32,
    pub height: f32,
    pub svg: String,
}

const PREVIEWED: usize = 40;

impl From<&Document> for Preview {
    fn from(document: &Document) -> Self {
        let pages = document.pages().iter().take(PREVIEWED).enumerate();
        let pages = pages.map(|(index, page)| PreviewPage {
            section: document.section(index).into(),
            width: page.format.width,
            height: page.format.height,
            svg: page.svg(),
        });
        Self {
            pages: pages.collect(),
            page_count: document.page_count(),
            warnings: document.warnings(),
        }
    }
}

impl Printout {
    /// With no paper given, the one that the GM prefers.
    pub fn document(&self, desk: &Desk, paper: Option<Paper>) -> Result<Document> {
        let paper = paper.or(desk.db.preferences::<Preferences>()?.paper).unwrap_or_default();
        let campaign = || Ok::<_, Error>(desk.records()?.charter()?.name);
        Ok(match self {
            Self::Kit { players } => kit(desk, paper, *players == Some(true))?,
            Self::Briefing {} => divemaster_print::briefing(&campaign()?, &loadout(desk)?, paper)?,
            Self::Cards {} => divemaster_print::weapon_cards(&loadout(desk)?, paper)?,
            Self::Screen {} => {
                let rulings = crate::query::rulings(desk.campaign()?)?;
                divemaster_print::screen(desk.pack, &rulings, paper)?
            }
            Self::Sheets { marines } => divemaster_print::sheets(
                desk.pack,
                &campaign()?,
                &sheets(desk, marines.as_deref())?,
                paper,
            )?,
            Self::Map { map, players } => {
                divemaster_print::map(&crate::views::maps::sheet(desk, *map, *players)?, paper)
            }
            Self::Escape { map, game } => crate::escape::page(desk, *map, *game, paper)?,
            Self::Scorecard { run } => crate::speedrun::export::scorecard(desk, *run, paper)?,
            Self::BlankScorecard { dungeon } => {
                divemaster_print::blank_scorecard(desk.pack.dungeon(dungeon.as_deref())?, paper)?
            }
            Self::BlankSheet {} => divemaster_print::blank_sheet(desk.pack, paper)?,
            Self::Recap { night } => {
                let Recap { campaign, title, byline, nodes, .. } = Recap::of(desk, *night)?;
                divemaster_print::recap(&campaign, &title, &byline, &nodes, paper)?
            }
            Self::Armory {} => divemaster_print::armory(&campaign()?, &loadout(desk)?, paper)?,
        })
    }
}

fn kit(desk: &Desk, paper: Paper, players: bool) -> Result<Document> {
    let dive = loadout(desk)?;
    let squad = dive.squad.iter().filter(|marine| marine.status == Status::Active);
    let marines: Vec<MarineId> = squad.map(|marine| marine.id).collect();
    let mut parts = vec![Printout::Briefing {}];
    let mut gaps = Vec::new();
    if crate::maps::whereabouts(desk.records()?)?.is_none() {
        gaps.push(format!("{} has no map, so the kit has none.", dive.name));
    } else {
        parts.extend((!players).then_some(Printout::Map { map: None, players: Some(false) }));
        parts.push(Printout::Map { map: None, players: Some(true) });
    }
    parts.push(Printout::Armory {});
    if marines.is_empty() {
        gaps.push(format!("Nobody is on {}, so the kit has no sheets.", dive.name));
    } else {
        parts.push(Printout::Sheets { marines: Some(marines) });
    }
    parts.extend((!players).then_some(Printout::Screen {}));

    let parts = parts.iter().map(|part| part.document(desk, Some(paper)));
    let title = format!("{} kit: {}", if players { "Players’" } else { "Table" }, dive.name);
    let mut kit = Document::join(&title, parts.collect::<Result<Vec<_>>>()?);
    gaps.into_iter().for_each(|gap| kit.warn(gap));
    Ok(kit)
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
    squad::loadout(desk)?.ok_or_else(|| Error::refused("There is no dive yet. Prepare one first."))
}

pub fn save(document: Document, path: &Path) -> Result<Printed> {
    let pdf = document.pdf();
    files::write(path, &pdf.bytes)?;
    Ok(Printed { file: path.display().to_string(), pages: pdf.pages, warnings: pdf.warnings })
}
