//! ESCAPE!: the game in hand, the maps, the record and the rules.

use divemaster_rules::escape::book::{Archetype, Book, Listed};
use divemaster_rules::escape::network::{Level, MapChoice};
use divemaster_rules::escape::odds::{Odds, Solver};
use divemaster_rules::escape::view::{GameView, MapView, RulesView};
use divemaster_rules::rulings::Rulings;
use divemaster_store::{EscapeSummary, EscapeTally};
use serde::Serialize;
use ts_rs::TS;

use crate::escape::{LARGEST_PICTURE, subway};
use crate::printing::Printout;
use crate::query::Desk;
use crate::views::printables::PrintVersion;
use crate::{Error, Result};

const GAMES_LISTED: u32 = 200;

#[derive(Debug, Clone, Serialize, TS)]
pub struct EscapeTable {
    pub id: u32,
    /// What it was started on.
    pub map: MapChoice,
    pub game: GameView,
    pub odds: Option<Odds>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct EscapeRecord {
    pub escapes: u32,
    pub deaths: u32,
    pub maps: Vec<EscapeTally>,
    pub games: Vec<EscapeSummary>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct SubwayList {
    pub maps: Vec<SubwayLine>,
    /// In bytes.
    pub largest_picture: usize,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct SubwayLine {
    pub map: MapChoice,
    pub name: String,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct EscapeChance {
    pub archetype: Archetype,
    pub win: f64,
}

/// Under the open campaign's settings, or the defaults if there is none.
pub fn book<'a>(desk: &Desk<'a>) -> Result<Book<'a>> {
    let rulings = match desk.records() {
        Err(Error::Stop(_)) => Rulings::default(),
        records => records?.charter()?.rulings,
    };
    Ok(Book::open(desk.pack, &rulings)?)
}

pub fn rules(desk: &Desk) -> Result<RulesView> {
    Ok(RulesView::new(&book(desk)?)?)
}

/// The game asked for if it still exists, or else the one last started.
pub fn game(desk: &Desk, game: Option<u32>, odds: bool) -> Result<Option<EscapeTable>> {
    let (records, book) = (desk.records()?, book(desk)?);
    let saved = records
        .escape_game(game)?
        .map_or_else(|| records.escape_game(None), |saved| Ok(Some(saved)))?;
    Ok(saved.map(|(id, map, game)| EscapeTable {
        id,
        map,
        odds: odds.then(|| Solver::new(&book, game.play.state.hero.archetype).odds(&game)),
        game: GameView::new(&book, &game),
    }))
}

pub fn record(desk: &Desk) -> Result<EscapeRecord> {
    let records = desk.records()?;
    let maps = records.escape_tallies()?;
    Ok(EscapeRecord {
        escapes: maps.iter().map(|tally| tally.escapes).sum(),
        deaths: maps.iter().map(|tally| tally.deaths).sum(),
        maps,
        games: records.escape_games(GAMES_LISTED)?,
    })
}

/// A new character's chance on a map, for one archetype or for each.
pub fn chances(
    desk: &Desk,
    map: MapChoice,
    archetype: Option<Archetype>,
) -> Result<Vec<EscapeChance>> {
    let (book, (_, network)) = (book(desk)?, subway::chosen(|| desk.records(), map)?);
    let wanted = Archetype::ALL.iter().filter(|&&each| archetype.is_none_or(|one| one == each));
    let chance = |&archetype| {
        Ok(EscapeChance { archetype, win: Solver::new(&book, archetype).fresh(&network)? })
    };
    wanted.map(chance).collect()
}

/// The three lines, then the campaign's own maps.
pub fn subways(desk: &Desk) -> Result<SubwayList> {
    let saved = match desk.records() {
        Err(Error::Stop(_)) => Vec::new(),
        records => records?.subways()?,
    };
    let lines = Level::ALL.map(|level| (MapChoice::Line(level), level.name().to_owned()));
    let maps =
        lines.into_iter().chain(saved.into_iter().map(|(id, name)| (MapChoice::Saved(id), name)));
    let maps = maps.map(|(map, name)| SubwayLine { map, name }).collect();
    Ok(SubwayList { maps, largest_picture: LARGEST_PICTURE })
}

pub fn subway(desk: &Desk, map: MapChoice) -> Result<Option<MapView>> {
    match subway::chosen(|| desk.records(), map) {
        Err(Error::Stop(_)) => Ok(None),
        chosen => chosen.map(|(name, network)| Some(MapView::new(name, network))),
    }
}

/// As a `data:` address.
pub fn picture(desk: &Desk, picture: u32) -> Result<Option<String>> {
    let stored = desk.records()?.subway_picture(picture)?;
    Ok(stored.map(|stored| format!("data:image/jpeg;base64,{}", stored.jpeg)))
}

pub fn print_versions(desk: &Desk) -> Result<Vec<PrintVersion>> {
    let maps = subways(desk)?.maps.into_iter().map(|line| (line.name, Some(line.map)));
    let versions = [("All three lines".to_owned(), None)].into_iter().chain(maps);
    let version =
        |(label, map)| PrintVersion { label, printout: Printout::Escape { map, game: None } };
    Ok(versions.map(version).collect())
}
