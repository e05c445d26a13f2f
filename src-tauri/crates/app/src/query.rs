//! Everything that a screen can ask for. A query changes nothing.

use divemaster_rules::bugs::fight::attack::Attack;
use divemaster_rules::bugs::scene::Token;
use divemaster_rules::bugs::view::{AimView, Loadout, Sheet, WayView};
use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::core::drawing::Drawing;
use divemaster_rules::core::id::{MapId, MarineId, MissionId, NightId, NoteId, RoomId};
use divemaster_rules::core::markdown::{Node, Target};
use divemaster_rules::core::picture::PictureKey;
use divemaster_rules::escape::book::Archetype;
use divemaster_rules::escape::network::MapChoice;
use divemaster_rules::map::Audience;
use divemaster_rules::map::view::MapView;
use divemaster_rules::speedrun::view::{BoardFilter, RunClocks};
use divemaster_store::{LogFilter, LogPage};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::context::{Errand, QueryContext};
use crate::error::{Error, Result};
use crate::json::read;
use crate::{
    bugs, campaign, escape, find, home, homebrew, journal, maps, missions, pictures, printing,
    reference, speedrun,
};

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
            pub(crate) fn answer(self, context: &QueryContext) -> Result<View> {
                Ok(match self { $(Self::$name { $($field),* } => View::$name(Box::new($answer(context, $($field),*)?))),* })
            }
        }
    };
}

impl Query {
    /// For a view that is slow to make: a text that is quick to make, and changes whenever the view does.
    pub fn sources(&self, context: &QueryContext) -> Result<Option<String>> {
        matches!(self, Self::DiveMap {})
            .then(|| maps::queries::dive_map_sources(context))
            .transpose()
    }
}

queries! {
    Frame {} -> campaign::queries::Frame = campaign::queries::frame;
    Campaigns {} -> Vec<divemaster_store::Campaign> = campaign::queries::campaigns;
    Log { page: LogPage } -> Vec<divemaster_store::Entry> = campaign::queries::log;
    Home {} -> Vec<Errand> = home::errands;
    Nights {} -> Vec<journal::queries::NightView> = journal::queries::nights;
    NightPlan {} -> journal::queries::NightPlan = journal::queries::plan;
    Journal { night: Option<NightId>, filter: LogFilter, latest: u16 } -> journal::queries::JournalPage = journal::queries::page;
    Recap { night: Option<NightId>, secrets: Option<bool> } -> Option<journal::recap::Recap> = journal::queries::recap;
    Notes { words: String } -> Vec<journal::queries::NoteLine> = journal::queries::notes;
    Note { note: NoteId } -> Option<journal::queries::NoteView> = journal::queries::note;
    Prose { text: String } -> Vec<Node> = journal::queries::prose;
    Links { typed: String } -> Vec<journal::queries::LinkSuggestion> = journal::queries::suggestions;
    Missions {} -> Vec<missions::queries::MissionLine> = missions::queries::missions;
    Mission { mission: MissionId } -> Option<missions::queries::MissionView> = missions::queries::mission;
    Between {} -> missions::between::Between = missions::between::between;
    Career { marine: MarineId } -> Vec<bugs::career::CareerDive> = bugs::career::career;
    Portraits {} -> Vec<(Target, PictureKey)> = pictures::queries::portraits;
    Handouts {} -> pictures::queries::Handouts = pictures::queries::handouts;
    Find { typed: String } -> find::Findings = find::find;
    Tables {} -> Vec<reference::queries::TableView> = reference::queries::tables;
    Homebrew {} -> homebrew::queries::HomebrewView = homebrew::queries::index;
    HomebrewTable { table: String, search: String, from: usize } -> Option<divemaster_rules::homebrew::view::BrewTable> = homebrew::queries::table;
    HomebrewDungeon { dungeon: String } -> Option<divemaster_rules::content::dungeon::Dungeon> = homebrew::queries::dungeon;
    ImportPreview { source: homebrew::commands::Source, placements: Vec<Option<divemaster_rules::homebrew::import::Placement>>, corrections: Option<Vec<divemaster_rules::import::tables::Correction>>, destinations: Option<Vec<divemaster_rules::homebrew::import::Destination>> } -> homebrew::queries::ImportPreview = homebrew::queries::preview;
    ImportText { file: std::path::PathBuf } -> String = homebrew::queries::text;
    Classes {} -> Vec<reference::queries::ClassView> = reference::queries::classes;
    Rulings {} -> Vec<reference::queries::RulingView> = reference::queries::rulings;
    Terms { keys: Vec<String> } -> Vec<divemaster_rules::content::glossary::Term> = reference::queries::terms;
    TermAt { before: String, after: String } -> Option<divemaster_rules::content::glossary::Term> = reference::queries::term_at;
    Printables {} -> Vec<printing::Printable> = printing::printables;
    Maps {} -> Vec<maps::queries::MapLine> = maps::queries::list;
    Map { map: MapId } -> Option<MapView> = maps::queries::map;
    MapDrawing { map: MapId, audience: Audience } -> Option<Drawing> = maps::queries::drawing;
    DiveMap {} -> Option<maps::queries::DiveMap> = maps::queries::dive_map;
    Way { room: Option<RoomId>, who: Option<Vec<Token>> } -> Option<WayView> = maps::queries::way;
    EscapeGame { game: Option<u32>, odds: bool } -> Option<escape::queries::EscapeTable> = escape::queries::game;
    EscapeChances { map: MapChoice, archetype: Option<Archetype> } -> Vec<escape::queries::EscapeChance> = escape::queries::chances;
    EscapeRecord {} -> escape::queries::EscapeRecord = escape::queries::record;
    EscapeRules {} -> divemaster_rules::escape::view::RulesView = escape::queries::rules;
    Subways {} -> escape::queries::SubwayList = escape::queries::subways;
    Subway { map: MapChoice } -> Option<divemaster_rules::escape::view::MapView> = escape::queries::subway;
    SubwayPicture { picture: u32 } -> Option<String> = escape::queries::picture;
    Roster {} -> Vec<bugs::queries::RosterLine> = bugs::queries::roster;
    Sheet { marine: MarineId } -> Option<Sheet> = bugs::queries::sheet;
    Draft {} -> Option<divemaster_rules::bugs::view::DraftView> = bugs::queries::draft;
    Loadout {} -> Option<Loadout> = bugs::queries::loadout;
    Dive { dive: Option<divemaster_rules::core::id::DiveId> } -> Option<divemaster_rules::bugs::view::DiveView> = bugs::queries::dive;
    Aim { attack: Option<Attack> } -> Option<AimView> = bugs::queries::aim;
    JustNow {} -> Vec<bugs::just_now::Telling> = bugs::just_now::just_now;
    Memorial {} -> Vec<bugs::memorial::Fallen> = bugs::memorial::memorial;
    Stash {} -> Vec<divemaster_rules::bugs::view::ItemCard> = bugs::queries::stash;
    Dives {} -> Vec<divemaster_store::DiveSummary> = bugs::queries::dives;
    Dungeons {} -> Vec<Dungeon> = speedrun::queries::dungeons;
    Run { run: Option<divemaster_rules::core::id::RunId> } -> Option<speedrun::queries::RunView> = speedrun::queries::run;
    LatestRun {} -> Option<speedrun::queries::RunView> = speedrun::queries::latest;
    RunClocks {} -> Option<RunClocks> = speedrun::queries::clocks;
    RunRecords { pool: speedrun::queries::RunPool, filter: BoardFilter } -> speedrun::queries::RunRecords = speedrun::queries::records;
}

impl TryFrom<Value> for Query {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        read(value.as_object().ok_or_else(|| refusal!("A query is a JSON object."))?)
    }
}
