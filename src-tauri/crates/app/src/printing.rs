//! Everything that can be printed, and its previews and files.

use std::path::Path;

use divemaster_rules::content::class::Class;
use divemaster_rules::core::id::{MapId, MarineId, MissionId, NightId, RunId};
use divemaster_rules::escape::network::MapChoice;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::{Preferences, QueryContext, Versions};
use crate::error::Result;
use crate::pictures::parts::{self, Parts};
use crate::{bugs, escape, files, journal, maps, missions, speedrun};

pub use divemaster_print::{Document, Paper};

/// Each entry gives a printout with its fields, the function that makes it, and the one that lists
/// its versions. Then, for the Print screen: its group, title, screen and description.
macro_rules! printouts {
    ($($name:ident { $($field:ident: $kind:ty),* } = $document:path, $versions:path,
        $group:literal, $title:literal, $screen:expr, $text:literal;)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
        #[serde(tag = "print", rename_all = "snake_case", deny_unknown_fields)]
        #[ts(optional_fields = nullable)]
        pub enum Printout { $($name { $($field: $kind),* }),* }

        impl Printout {
            /// With no paper given, the one that the GM prefers.
            pub fn document(&self, context: &QueryContext, paper: Option<Paper>) -> Result<Document> {
                let paper = paper.or(context.db.preferences::<Preferences>()?.paper).unwrap_or_default();
                let mut document = match self.clone() { $(Self::$name { $($field),* } => $document(context, paper, $($field),*)),* }?;
                fetch_pictures(context, &mut document);
                Ok(document)
            }
        }

        #[allow(unused_parens, reason = "a single field is no tuple")]
        pub fn printables(context: &QueryContext) -> Result<Vec<Printable>> {
            Ok(vec![$({
                let version = |(label, ($($field),*))| PrintVersion { label, printout: Printout::$name { $($field),* } };
                let versions = $versions(context)?.into_iter().map(version).collect();
                Printable { group: $group, title: $title, text: $text, versions, screen: $screen }
            }),*])
        }
    };
}

printouts! {
    Kit { players: Option<bool> } = missions::print::kit, bugs::print::kit_versions,
        "This dive", "Table kit", Some("loadout"), "The briefing, both maps, the armory, the squad’s sheets and the GM screen, in one PDF.";
    Briefing {} = bugs::print::briefing, one_version,
        "This dive", "Briefing", Some("loadout"), "The mission and the squad, with boxes for supplies and turns.";
    Armory {} = bugs::print::armory, one_version,
        "This dive", "Armory list", Some("loadout"), "What is on offer, for the players to choose from.";
    Cards {} = bugs::print::cards, one_version,
        "This dive", "Cards", Some("loadout"), "Every weapon, piece of equipment and relic, nine to a page, to cut out.";
    Sheets { marines: Option<Vec<MarineId>> } = bugs::sheets::sheets, bugs::sheets::sheet_versions,
        "Marines", "Character sheets", Some("roster"), "A page for each marine, with all that a player needs.";
    BlankSheet { class: Option<Class>, every_class: Option<bool> } = bugs::sheets::blank, bugs::sheets::blank_versions,
        "Marines", "Blank sheets", None, "For marines rolled at the table. A class’s sheet lists all that it can learn.";
    ReadyMade { marines: Option<i32>, seed: Option<u32> } = bugs::sheets::ready_made, bugs::sheets::ready_made_versions,
        "Marines", "Ready-made marines", None, "A squad for a one-shot, rolled and equipped. They do not join the roster.";
    Memorial {} = bugs::sheets::memorial, one_version,
        "Marines", "Memorial", None, "The fallen, to pin up.";
    Recap { night: Option<NightId>, secrets: Option<bool> } = journal::print::recap, journal::print::versions,
        "For the GM", "Recap", Some("journal"), "What happened on a game night.";
    Mission { mission: MissionId } = missions::print::mission, missions::print::versions,
        "For the GM", "Missions", Some("missions"), "A mission’s secrets and encounters, with its monsters, maps and handouts.";
    Monsters { mission: MissionId } = missions::print::monsters, missions::print::versions,
        "For the GM", "Monsters", Some("missions"), "A mission’s boss and monsters, with their moves and boxes for their hp.";
    Screen {} = bugs::print::screen, one_version,
        "For the GM", "GM screen", None, "The tables of play on two pages, with this campaign’s rulings.";
    Map { map: Option<MapId>, players: Option<bool> } = maps::print::map, maps::print::versions,
        "For the GM", "Maps", Some("maps"), "A map and its key. The players’ copy has no secrets.";
    Escape { map: Option<MapChoice>, game: Option<u32> } = escape::print::page, escape::print::versions,
        "Other games", "ESCAPE!", Some("escape"), "The whole solo game on one page, with a map.";
    Scorecard { run: Option<RunId> } = speedrun::print::scorecard, speedrun::print::scorecard_versions,
        "Other games", "Scorecard", Some("speedrun"), "One speedrun’s result, to pin up.";
    BlankScorecard { dungeon: Option<String> } = speedrun::print::blank, speedrun::print::blank_versions,
        "Other games", "Blank scorecard", None, "For a speedrun without a laptop.";
}

fn fetch_pictures(context: &QueryContext, document: &mut Document) {
    let mut cut = Parts::default();
    let whole = |key: &_| parts::whole(context.records()?, key);
    document.fetch_pictures(&mut |part| cut.get(part, &whole).map_err(|error| error.to_string()));
}

fn one_version(_: &QueryContext) -> Versions<()> {
    Ok(vec![(String::new(), ())])
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Printable {
    pub group: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// The GM chooses among these if there are several. With none, there is nothing to print yet.
    pub versions: Vec<PrintVersion>,
    /// The screen where what it shows is made.
    pub screen: Option<&'static str>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct PrintVersion {
    pub label: String,
    pub printout: Printout,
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
        let page_count = document.page_count();
        Self { pages: pages.collect(), page_count, warnings: document.warnings() }
    }
}

pub fn save(document: Document, path: &Path) -> Result<Printed> {
    let pdf = document.pdf()?;
    files::write(path, &pdf.bytes)?;
    Ok(Printed { file: path.display().to_string(), pages: pdf.pages, warnings: pdf.warnings })
}
