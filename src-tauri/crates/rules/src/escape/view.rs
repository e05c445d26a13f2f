//! A game, a map and the rules, as the window, the terminal and paper show them.

use serde::Serialize;
use ts_rs::TS;

use super::book::{Alien, Archetype, Book, D6, Encounter, Item, Leaflet, Listed, Rule};
use super::game::{Beat, Game, Outcome};
use super::hero::{HEARTS, SLOTS};
use super::network::{Network, Picture};
use super::turn::{Danger, Phase, TARGET};
use super::{chart, story};
use crate::Refusal;
use crate::core::drawing::{Drawing, Point};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeGame")]
pub struct GameView {
    pub name: String,
    pub archetype: Archetype,
    pub archetype_name: String,
    pub archetype_text: String,
    pub hearts: u8,
    pub max_hearts: u8,
    pub items: Vec<ItemView>,
    pub slots: usize,
    /// A Med Kit is carried, and would heal or free a slot that is needed.
    pub med_kit_helps: bool,
    pub outcome: Outcome,
    /// How the game ended, or where it stands.
    pub fate: String,
    pub kills: u32,
    pub areas_entered: usize,
    pub map_name: String,
    pub place: String,
    pub in_tunnel: bool,
    /// An alien is known to be here, but not yet which.
    pub lurking: bool,
    pub drawing: Drawing,
    pub picture: Option<Picture>,
    pub marker: Point,
    /// How large the marks of the drawing are, as a share of the usual.
    pub scale: f64,
    pub danger: Option<DangerView>,
    /// The item that was found in this area.
    pub found: Option<ItemView>,
    pub next: Next,
    pub story: Vec<Beat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeItemCard")]
pub struct ItemView {
    pub item: Item,
    pub name: String,
    pub text: String,
    /// It has a part in the next roll.
    pub in_use: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeDanger")]
pub struct DangerView {
    pub key: &'static str,
    pub name: String,
    pub text: String,
    /// Both are 0 for an obstacle.
    pub hearts: u8,
    pub max_hearts: u8,
    /// It has been killed, or left behind.
    pub beaten: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "EscapeNext")]
pub enum Next {
    Roll {
        prompt: String,
        dice: u32,
        /// Why there are two dice.
        edge: Option<String>,
        /// What each face would mean.
        results: Vec<RowView>,
        /// A bad roll would be the end.
        deadly: bool,
    },
    MakeRoom,
    Go {
        ways: Vec<WayView>,
        /// The way to take if there is nothing to choose but going on or turning back.
        onward: Option<usize>,
    },
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeWay")]
pub struct WayView {
    pub to: usize,
    pub name: String,
    pub at: Point,
    /// The areas left to roll for by the shortest route, before the extraction.
    pub areas: usize,
    pub back: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeRow")]
pub struct RowView {
    pub key: String,
    /// "1" or "2–3".
    pub faces: String,
    pub name: String,
    pub text: String,
    /// An alien's hearts, or else 0.
    pub hearts: u8,
    /// An encounter that calls for a Station roll.
    pub marked: bool,
}

impl RowView {
    fn new(key: &str, [low, high]: [u8; 2], name: &str, text: &str) -> Self {
        let faces = if low == high { low.to_string() } else { format!("{low}–{high}") };
        let (key, name, text) = (key.into(), name.into(), text.into());
        Self { key, faces, name, text, hearts: 0, marked: false }
    }
}

/// One row for each run of faces with the same result.
fn runs<T: PartialEq>(at: impl Fn(u8) -> T, row: impl Fn(T, [u8; 2]) -> RowView) -> Vec<RowView> {
    let runs = [1, 2, 3, 4, 5, 6].chunk_by(|&a, &b| at(a) == at(b));
    runs.map(|faces| row(at(faces[0]), [faces[0], faces[faces.len() - 1]])).collect()
}

fn rows<T: Listed>(table: &D6<T>, finish: impl Fn(T, RowView) -> RowView) -> Vec<RowView> {
    runs(
        |face| table.at(face),
        |result, faces| {
            let row = table.row(result);
            finish(result, RowView::new(&row.key, faces, &row.name, &row.text))
        },
    )
}

/// The whole game on one page, under the campaign's settings.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeRules")]
pub struct RulesView {
    pub premise: String,
    pub credit: String,
    pub rules: Vec<Rule>,
    pub rulings: Vec<String>,
    pub archetypes: Vec<RowView>,
    pub encounters: Vec<RowView>,
    pub stations: Vec<RowView>,
    pub obstacles: Vec<RowView>,
    pub aliens: Vec<RowView>,
    pub items: Vec<RowView>,
    pub guards: Vec<RowView>,
    pub hearts: u8,
    pub slots: usize,
}

impl RulesView {
    pub fn new(book: &Book) -> Result<Self, Refusal> {
        let Leaflet { premise, credit, rules, rulings, .. } = Leaflet::built_in()?.clone();
        Ok(Self {
            premise,
            credit,
            rules,
            rulings,
            archetypes: rows(&book.archetypes, |_, row| row),
            encounters: encounters(book, true),
            stations: rows(&book.twists, |_, row| row),
            obstacles: rows(&book.obstacles, |_, row| row),
            aliens: aliens(book, 0),
            items: rows(&book.items, |_, row| row),
            guards: guards(book),
            hearts: HEARTS,
            slots: SLOTS,
        })
    }
}

fn encounters(book: &Book, in_station: bool) -> Vec<RowView> {
    rows(&book.encounters, |met, row| RowView { marked: in_station && book.is_marked(met), ..row })
}

fn aliens(book: &Book, extra: u8) -> Vec<RowView> {
    rows(&book.aliens, |alien, row| RowView { hearts: book.hearts(alien) + extra, ..row })
}

fn guards(book: &Book) -> Vec<RowView> {
    let row = |guard: Option<(Alien, u8)>, faces| match guard {
        Some((alien, hearts)) => {
            RowView { hearts, ..RowView::new(alien.key(), faces, book.aliens.name(alien), "") }
        }
        None => RowView::new("again", faces, "Roll again", ""),
    };
    runs(|face| book.guard(face), row)
}

/// A map with nobody on it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SubwayView")]
pub struct MapView {
    pub name: String,
    pub network: Network,
    pub drawing: Drawing,
    pub scale: f64,
    /// The areas to roll for on the shortest way out.
    pub areas: Option<usize>,
    /// Why it cannot be played.
    pub problem: Option<String>,
}

impl MapView {
    pub fn new(name: String, network: Network) -> Self {
        let shortest = network.shortest();
        Self {
            name,
            drawing: chart::blank(&network, chart::NAME_SIZE),
            scale: chart::scale(&network),
            areas: shortest.clone().ok(),
            problem: shortest.err().map(|refusal| refusal.0),
            network,
        }
    }
}

impl GameView {
    pub fn new(book: &Book, game: &Game) -> Self {
        let (play, network) = (&game.play, &game.network);
        let hero = play.state.hero;
        let item = |item| ItemView {
            item,
            name: book.items.name(item).into(),
            text: book.items.row(item).text.clone(),
            in_use: match play.state.phase {
                Phase::Facing { danger, .. } => book.items.helps(item, danger.key()),
                Phase::Vest { .. } => item == Item::ProtectiveVest,
                _ => false,
            },
        };
        let tunnel = play.tunnel.filter(|_| play.in_tunnel);
        Self {
            name: game.name.clone(),
            archetype: hero.archetype,
            archetype_name: book.archetypes.name(hero.archetype).into(),
            archetype_text: book.archetypes.row(hero.archetype).text.clone(),
            hearts: hero.hearts,
            max_hearts: HEARTS,
            items: hero.items.items().map(item).collect(),
            slots: SLOTS,
            med_kit_helps: game.outcome() == Outcome::Playing
                && hero.items.has(Item::MedKit)
                && (hero.hearts < HEARTS || hero.items.items().count() > SLOTS),
            outcome: game.outcome(),
            fate: game.fate(book),
            kills: play.kills,
            areas_entered: play.entered.stations.len() + play.entered.tunnels.len(),
            map_name: game.map_name.clone(),
            place: game.place(),
            in_tunnel: play.in_tunnel,
            lurking: matches!(
                play.state.phase,
                Phase::WhichAlien { .. }
                    | Phase::WhichGuard
                    | Phase::Station { encounter: Encounter::Alien }
            ),
            drawing: chart::in_play(network, &play.entered),
            picture: network.picture,
            marker: tunnel.map_or(network.point(play.station), |tunnel| network.middle(tunnel)),
            scale: chart::scale(network),
            danger: play.met.map(|met| danger(book, met, play.state.phase)),
            found: play.found.map(item),
            next: next(book, game),
            story: play.story.clone(),
        }
    }
}

fn danger(book: &Book, met: Danger, phase: Phase) -> DangerView {
    let hearts = |danger| match danger {
        Danger::Alien { hearts, .. } => hearts,
        Danger::Obstacle(_) => 0,
    };
    let row = story::row(book, met);
    DangerView {
        key: met.key(),
        name: row.name.clone(),
        text: row.text.clone(),
        hearts: phase.danger().map_or(0, hearts),
        max_hearts: if phase == Phase::Dead { 0 } else { hearts(met) },
        beaten: phase.danger().is_none() && phase != Phase::Dead,
    }
}

fn next(book: &Book, game: &Game) -> Next {
    let state = game.play.state;
    let test = |fail, pass| {
        vec![
            RowView::new("fail", [1, TARGET - 1], fail, ""),
            RowView::new("pass", [TARGET, 6], pass, ""),
        ]
    };
    let results = match state.phase {
        Phase::Escaped | Phase::Dead => return Next::Over,
        _ if state.hero.items.overflows() => return Next::MakeRoom,
        Phase::Clear => return Next::Go { ways: ways(game), onward: game.onward() },
        Phase::Encounter { in_station } => encounters(book, in_station),
        Phase::Station { .. } => rows(&book.twists, |_, row| row),
        Phase::WhichObstacle { .. } => rows(&book.obstacles, |_, row| row),
        Phase::WhichAlien { in_nest, .. } => aliens(book, in_nest.into()),
        Phase::WhichItem { .. } => rows(&book.items, |_, row| row),
        Phase::WhichGuard => guards(book),
        Phase::Facing { danger: Danger::Obstacle(_), .. } => test("Take a wound", "Get by unhurt"),
        Phase::Facing { .. } => test("Take a wound", "Wound it"),
        Phase::Vest { .. } => test("Take the wound", "The vest holds"),
    };
    let doubled = |danger: Danger| state.hero.edges(book, danger.key()).count() > 1;
    let limit =
        if state.phase.danger().is_some_and(doubled) { " (never more than two dice)" } else { "" };
    Next::Roll {
        prompt: story::prompt(book, state),
        dice: state.dice(book),
        edge: story::edge(book, state).map(|edge| edge + limit),
        results,
        deadly: state.after(book, 1).phase == Phase::Dead,
    }
}

fn ways(game: &Game) -> Vec<WayView> {
    let ways = game.ways().into_iter().map(|way| WayView {
        to: way.to,
        name: game.network.name(way.to).into(),
        at: game.network.point(way.to),
        areas: way.route.areas.len().saturating_sub(1),
        back: !game.play.in_tunnel && game.play.entered.tunnels.contains(&way.tunnel),
    });
    ways.collect()
}
