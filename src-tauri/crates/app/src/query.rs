//! Everything that a screen can ask for. A query changes nothing.

use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::bugs::view::{Loadout, Sheet, Viewer};
use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::Rulings;
use divemaster_rules::core::drawing::Drawing;
use divemaster_rules::core::id::{MapId, MarineId, NightId, NoteId};
use divemaster_rules::escape::book::Archetype;
use divemaster_rules::escape::network::MapChoice;
use divemaster_rules::map::Audience;
use divemaster_rules::map::view::MapView;
use divemaster_rules::speedrun::view::{BoardFilter, RunClocks};
use divemaster_store::LogFilter;
use divemaster_store::{CampaignId, Db, LogPage, Records};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::views::{escape, frame, homebrew, maps, reference, speedrun, squad};
use crate::views::{find, home, journal, notes};
use crate::{Error, Result, read};

/// Each line gives a query with its fields, the view that answers it, and the function that makes it.
macro_rules! queries {
    ($($name:ident { $($field:ident: $kind:ty),* } -> $view:ty = $answer:path;)*) => {
        #[derive(Debug, Clone, Deserialize, TS)]
        #[serde(tag = "query", rename_all = "snake_case", deny_unknown_fields)]
        pub enum Query { $($name { $($field: $kind),* }),* }

        #[derive(Debug, Serialize, TS)]
        #[serde(tag = "query", content = "view", rename_all = "snake_case")]
        pub enum View { $($name(Box<$view>)),* }

        impl Query {
            pub(crate) fn answer(self, desk: &Desk) -> Result<View> {
                Ok(match self { $(Self::$name { $($field),* } => View::$name(Box::new($answer(desk, $($field),*)?))),* })
            }
        }
    };
}

queries! {
    Frame {} -> frame::Frame = frame::frame;
    Campaigns {} -> Vec<divemaster_store::Campaign> = frame::campaigns;
    Log { page: LogPage } -> Vec<divemaster_store::Entry> = frame::log;
    Home {} -> Vec<home::Errand> = home::errands;
    Nights {} -> Vec<journal::NightView> = journal::nights;
    NightPlan {} -> journal::NightPlan = journal::plan;
    Journal { night: Option<NightId>, filter: LogFilter, latest: u16 } -> journal::JournalPage = journal::page;
    Recap { night: Option<NightId> } -> Option<crate::journal::Recap> = journal::recap;
    Notes { words: String } -> Vec<notes::NoteLine> = notes::list;
    Note { note: NoteId } -> Option<notes::NoteView> = notes::note;
    Links { typed: String } -> Vec<notes::LinkSuggestion> = notes::suggestions;
    Find { typed: String } -> find::Findings = find::find;
    Tables {} -> Vec<reference::TableView> = reference::tables;
    Homebrew {} -> homebrew::HomebrewView = homebrew::index;
    HomebrewTable { table: String, search: String, from: usize } -> Option<divemaster_rules::homebrew::view::BrewTable> = homebrew::table;
    HomebrewDungeon { dungeon: String } -> Option<divemaster_rules::content::dungeon::Dungeon> = homebrew::dungeon;
    ImportPreview { source: crate::homebrew::Source, placements: Vec<Option<divemaster_rules::homebrew::import::Placement>> } -> homebrew::ImportPreview = homebrew::preview;
    Classes {} -> Vec<reference::ClassView> = reference::classes;
    Rulings {} -> Vec<reference::RulingView> = reference::rulings;
    Printables {} -> Vec<crate::views::printables::Printable> = crate::views::printables::printables;
    Maps {} -> Vec<maps::MapLine> = maps::list;
    Map { map: MapId } -> Option<MapView> = maps::map;
    MapDrawing { map: MapId, audience: Audience } -> Option<Drawing> = maps::drawing;
    DiveMap {} -> Option<maps::DiveMap> = maps::dive_map;
    EscapeGame { game: Option<u32>, odds: bool } -> Option<escape::EscapeTable> = escape::game;
    EscapeChances { map: MapChoice, archetype: Option<Archetype> } -> Vec<escape::EscapeChance> = escape::chances;
    EscapeRecord {} -> escape::EscapeRecord = escape::record;
    EscapeRules {} -> divemaster_rules::escape::view::RulesView = escape::rules;
    Subways {} -> escape::SubwayList = escape::subways;
    Subway { map: MapChoice } -> Option<divemaster_rules::escape::view::MapView> = escape::subway;
    SubwayPicture { picture: u32 } -> Option<String> = escape::picture;
    Roster {} -> Vec<squad::RosterLine> = squad::roster;
    Sheet { marine: MarineId } -> Option<Sheet> = squad::sheet;
    Loadout {} -> Option<Loadout> = squad::loadout;
    Dive { dive: Option<divemaster_rules::core::id::DiveId> } -> Option<divemaster_rules::bugs::view::DiveView> = squad::dive;
    Stash {} -> Vec<divemaster_rules::bugs::view::ItemCard> = squad::stash;
    Dives {} -> Vec<divemaster_store::DiveSummary> = squad::dives;
    Dungeons {} -> Vec<Dungeon> = speedrun::dungeons;
    Run { run: Option<divemaster_rules::core::id::RunId> } -> Option<speedrun::RunView> = speedrun::run;
    RunClocks {} -> Option<RunClocks> = speedrun::clocks;
    RunRecords { pool: speedrun::RunPool, filter: BoardFilter } -> speedrun::RunRecords = speedrun::records;
}

impl TryFrom<Value> for Query {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        read(value.as_object().ok_or_else(|| Error::refused("A query is a JSON object."))?)
    }
}

/// What a query reads from.
pub struct Desk<'a> {
    pub db: Db<'a>,
    pub open: Option<CampaignId>,
    pub pack: &'a Pack,
    pub clock: &'a dyn crate::clock::Clock,
}

impl Desk<'_> {
    pub fn campaign(&self) -> Result<Option<Records<'_>>> {
        crate::app::campaign(self.db, self.open)
    }

    /// The open campaign, or a refusal if there is none.
    pub fn records(&self) -> Result<Records<'_>> {
        crate::app::records(self.db, self.open)
    }

    /// Looks at Bugs and Blasters around the current dive.
    pub fn view<T, E>(&self, scope: &Scope, view: impl FnOnce(Viewer) -> Result<T, E>) -> Result<T>
    where
        Error: From<E>,
    {
        let records = self.records()?;
        let charter = records.charter()?;
        let scene = records.scene_of(charter.dive, scope)?;
        Ok(view(Viewer { pack: self.pack, rulings: &charter.rulings, scene: &scene })?)
    }
}

/// A campaign's rulings, or with no campaign the defaults.
pub(crate) fn rulings(records: Option<Records>) -> Result<Rulings> {
    Ok(records
        .map(|records| records.charter())
        .transpose()?
        .map(|charter| charter.rulings)
        .unwrap_or_default())
}
