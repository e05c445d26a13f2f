//! ESCAPE!: the game in hand, the maps, the record and the rules.

use divemaster_print::LARGEST_PICTURE;
use divemaster_rules::core::text;
use divemaster_rules::escape::book::{Archetype, Book, Listed};
use divemaster_rules::escape::network::{Level, MapChoice, Network};
use divemaster_rules::escape::odds::{Odds, Solver};
use divemaster_rules::escape::view::{GameView, MapView, RulesView};
use divemaster_store::{EscapeSummary, EscapeTally, Records, SavedEscape};
use serde::Serialize;
use ts_rs::TS;

use super::subway;
use crate::context::{QueryContext, campaign_pack, rulings};
use crate::error::{Error, Result};

const GAMES_LISTED: u32 = 200;

#[derive(Debug, Clone, Serialize, TS)]
pub struct EscapeTable {
    pub id: u32,
    /// What it was started on.
    pub map: MapChoice,
    /// False once that map has been deleted.
    pub can_play_again: bool,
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
pub fn book<'a>(context: &QueryContext<'a>) -> Result<Book<'a>> {
    Ok(Book::open(context.pack, &rulings(context.campaign()?)?)?)
}

pub fn rules(context: &QueryContext) -> Result<RulesView> {
    Ok(RulesView::new(&book(context)?)?)
}

/// The game asked for if it still exists, or else the one last started.
pub fn game(context: &QueryContext, game: Option<u32>, odds: bool) -> Result<Option<EscapeTable>> {
    let (records, book) = (context.records()?, book(context)?);
    let saved = match records.escape_game(game)? {
        None => records.escape_game(None)?,
        found => found,
    };
    Ok(saved.map(|SavedEscape { id, map, game }| EscapeTable {
        id,
        map,
        can_play_again: subway::chosen(|| Ok(records), map).is_ok(),
        odds: odds.then(|| Solver::new(&book, game.play.state.hero.archetype).odds(&game)),
        game: GameView::new(&book, &game),
    }))
}

pub fn record(context: &QueryContext) -> Result<EscapeRecord> {
    let records = context.records()?;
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
    context: &QueryContext,
    map: MapChoice,
    archetype: Option<Archetype>,
) -> Result<Vec<EscapeChance>> {
    let (_, network) = subway::chosen(|| context.records(), map)?;
    chances_on(&book(context)?, &network, archetype)
}

/// The same by names, and with no campaign if need be. Gives the map's name and each archetype's.
pub fn named_chances(
    records: Option<Records>,
    map: &str,
    archetype: Option<&str>,
) -> Result<(String, Vec<(String, EscapeChance)>)> {
    let loaded = campaign_pack(records)?;
    let book = Book::open(&loaded.pack, &rulings(records)?)?;
    let campaign = || records.ok_or_else(|| refusal!("There is no campaign yet."));
    let (name, network) = subway::chosen(campaign, find_map(records, map)?)?;
    let archetype = archetype.map(|name| book.archetypes.find("archetype", name)).transpose()?;
    let chances = chances_on(&book, &network, archetype)?.into_iter();
    let named = chances.map(|chance| (book.archetypes.name(chance.archetype).into(), chance));
    Ok((name, named.collect()))
}

fn chances_on(
    book: &Book,
    network: &Network,
    archetype: Option<Archetype>,
) -> Result<Vec<EscapeChance>> {
    let wanted = Archetype::ALL.iter().filter(|&&each| archetype.is_none_or(|one| one == each));
    let chance = |&archetype| {
        Ok(EscapeChance { archetype, win: Solver::new(book, archetype).fresh(network)? })
    };
    wanted.map(chance).collect()
}

pub fn subways(context: &QueryContext) -> Result<SubwayList> {
    Ok(SubwayList { maps: maps(context.campaign()?)?, largest_picture: LARGEST_PICTURE })
}

pub fn find_map(records: Option<Records>, name: &str) -> Result<MapChoice> {
    Ok(text::find("subway map", name, &maps(records)?, |map| vec![&map.name])?.map)
}

/// The three lines, then the campaign's own maps.
fn maps(records: Option<Records>) -> Result<Vec<SubwayLine>> {
    let saved = records.map(|records| records.subways()).transpose()?.unwrap_or_default();
    let lines = Level::ALL.map(|level| (MapChoice::Line(level), level.name().to_owned()));
    let maps =
        lines.into_iter().chain(saved.into_iter().map(|(id, name)| (MapChoice::Saved(id), name)));
    Ok(maps.map(|(map, name)| SubwayLine { map, name }).collect())
}

pub fn subway(context: &QueryContext, map: MapChoice) -> Result<Option<MapView>> {
    match subway::chosen(|| context.records(), map) {
        Err(Error::Stop(_)) => Ok(None),
        chosen => chosen.map(|(name, network)| Some(MapView::new(name, network))),
    }
}

/// As a `data:` address.
pub fn picture(context: &QueryContext, picture: u32) -> Result<Option<String>> {
    let stored = context.records()?.subway_picture(picture)?;
    Ok(stored.map(|stored| format!("data:image/jpeg;base64,{}", stored.jpeg)))
}
