//! All that the players' window is ever sent.

use divemaster_rules::bugs::scene::{Scope, Stage};
use divemaster_rules::bugs::view::{PublicDive, PublicMarine, PublicShelf, PublicToken, Viewer};
use divemaster_rules::core::drawing::{Bounds, Drawing, Mark};
use divemaster_rules::core::markdown::{self, Directory, Node};
use divemaster_rules::core::picture::{PictureKey, PicturePart};
use divemaster_rules::map::draw::PLAY_TEXT;
use divemaster_rules::map::grid::Edge;
use divemaster_rules::map::{Audience, Map, Room, Style};
use divemaster_rules::speedrun::view::RunClocks;
use divemaster_store::{Handout, Records};
use serde::Serialize;
use ts_rs::TS;

use crate::context::{Preferences, QueryContext, Showing};
use crate::error::{Error, Result};
use crate::speedrun;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlayersView {
    pub campaign: String,
    pub light: bool,
    pub scene: PlayersScene,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "scene", rename_all = "snake_case")]
pub enum PlayersScene {
    Curtain,
    Handout {
        title: String,
        nodes: Vec<Node>,
        picture: Option<PictureKey>,
    },
    /// Everyone on active duty, between dives.
    Roster {
        marines: Vec<PublicMarine>,
    },
    Armory {
        dive: PublicDive,
        shelves: Vec<PublicShelf>,
    },
    Dive {
        dive: PublicDive,
        map: Option<PublicMap>,
    },
    Run {
        run: PublicRun,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicMap {
    pub drawing: Drawing,
    /// The part of the drawing to fill the screen with.
    pub focus: Bounds,
    /// The name of the squad's room, unless the drawing leaves that room out.
    pub room: Option<String>,
    pub tokens: Vec<PublicToken>,
    pub foam: Vec<Edge>,
}

/// Not the alerts, which warn the GM of what is coming.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicRun {
    pub dungeon: String,
    pub party: String,
    pub real_ms: i64,
    pub real: String,
    pub turns: i32,
    pub score: String,
    pub running: bool,
    pub live: bool,
    pub finished: bool,
    /// The lead over the best run, below zero if ahead, and that run's score.
    pub lead: Option<(i64, String)>,
    pub best: Option<String>,
}

pub fn view(context: &QueryContext) -> Result<PlayersView> {
    let preferences: Preferences = context.db.preferences()?;
    let light = preferences.light.unwrap_or(false);
    let Some(records) = context.campaign()? else {
        let campaign = "Divemaster".into();
        return Ok(PlayersView { campaign, light, scene: PlayersScene::Curtain });
    };
    let showing = preferences.players.unwrap_or_default();
    let run = run(context, records)?.filter(|run| match showing {
        // A result stays up for as long as the GM is looking at it.
        Showing::Play if preferences.screen.as_deref() == Some("speedrun") => true,
        Showing::Play => run.running,
        other => other == Showing::Clock,
    });
    let handout = records.on_show()?.filter(|_| showing != Showing::Curtain);
    let scene = match (handout, run, showing) {
        (Some(Handout { title, text, picture }), ..) => {
            let nodes = markdown::parse(&markdown::unlink(&text), &Directory::default());
            PlayersScene::Handout { title, nodes, picture }
        }
        (_, Some(run), _) => PlayersScene::Run { run },
        (.., Showing::Curtain | Showing::Clock) => PlayersScene::Curtain,
        _ => marines(context, records, showing)?,
    };
    Ok(PlayersView { campaign: records.charter()?.name, light, scene })
}

impl PlayersView {
    /// Whether this part of a picture is on their screen now. They are sent no other.
    pub fn shows(&self, wanted: &PicturePart) -> bool {
        fn has(nodes: &[Node], wanted: &PictureKey) -> bool {
            nodes.iter().any(|node| match node {
                Node::Picture { picture, .. } => picture == wanted,
                Node::Group { children, .. } => has(children, wanted),
                _ => false,
            })
        }
        match &self.scene {
            PlayersScene::Handout { nodes, picture, .. } => {
                picture.as_ref() == Some(&wanted.picture) || has(nodes, &wanted.picture)
            }
            PlayersScene::Dive { map: Some(map), .. } => (map.drawing.marks.iter())
                .any(|mark| matches!(mark, Mark::Picture { part, .. } if part == wanted)),
            _ => false,
        }
    }
}

fn marines(context: &QueryContext, records: Records, showing: Showing) -> Result<PlayersScene> {
    let scope = if records.charter()?.dive.is_some() { Scope::default() } else { Scope::roster() };
    context.view(&scope, |viewer| {
        let Some(dive) = &viewer.scene.dive else {
            let active = viewer.scene.marines.iter().filter(|marine| marine.is_active());
            let marines: Vec<_> = active.map(|marine| viewer.public_marine(marine)).collect();
            return Ok(if marines.is_empty() {
                PlayersScene::Curtain
            } else {
                PlayersScene::Roster { marines }
            });
        };
        let (mut dive, shelves) = (viewer.public_dive(dive)?, viewer.public_armory());
        let showing = match (showing, dive.stage) {
            (Showing::Play, Stage::Preparing) => Showing::Armory,
            (Showing::Play, Stage::Over) => Showing::Squad,
            _ => showing,
        };
        if showing == Showing::Armory && !shelves.is_empty() {
            return Ok(PlayersScene::Armory { dive, shelves });
        }
        if showing != Showing::Play {
            dive.fight = None;
        }
        let wants_map = matches!(showing, Showing::Play | Showing::Map);
        let map = wants_map.then(|| map(viewer, dive.fight.is_some())).flatten();
        Ok::<_, Error>(PlayersScene::Dive { dive, map })
    })
}

fn map(viewer: Viewer, is_fighting: bool) -> Option<PublicMap> {
    let (map, (tokens, foam)) = (viewer.scene.dive.as_ref()?.map.as_ref()?, viewer.public_board());
    let room = viewer.scene.squad_room().filter(|room| is_seen(room));
    let rooms =
        viewer.scene.in_fight().filter_map(|it| map.room(viewer.scene.room_of(it.id)?).ok());
    let fight =
        rooms.filter(|_| is_fighting).map(|it| it.area.bounds().grown(1.5)).reduce(Bounds::union);
    let drawing = map.drawn(Audience::Explorers, PLAY_TEXT);
    Some(PublicMap {
        room: room.map(|room| room.name.clone()),
        focus: fight.or_else(|| explored(map)).unwrap_or(drawing.bounds),
        drawing,
        tokens,
        foam,
    })
}

/// The revealed rooms and a margin, since a whole hulk is too small to read across a table.
fn explored(map: &Map) -> Option<Bounds> {
    const LEAST_REACH: f64 = 9.0;
    // The tower is drawn twice over, in plan and in section.
    let seen = map.rooms.iter().filter(|room| is_seen(room) && map.style != Style::Tower);
    let rooms = seen.map(|room| room.area.bounds()).reduce(Bounds::union)?;
    Some(rooms.grown(2.0).union(Bounds::square(rooms.center(), LEAST_REACH)))
}

fn is_seen(room: &Room) -> bool {
    room.revealed && !room.secret
}

/// The run in progress, or else the last.
fn run(context: &QueryContext, records: Records) -> Result<Option<PublicRun>> {
    let Some(run) = speedrun::queries::latest_run(records)? else { return Ok(None) };
    let RunClocks { real_ms, real, turns, score, running, live, finished, pace, .. } =
        speedrun::queries::clocks_of(context, &run)?;
    let (lead, best) = pace.map(|pace| ((pace.lead_ms, pace.lead), pace.best)).unzip();
    Ok(Some(PublicRun {
        dungeon: run.dungeon.name.clone(),
        party: run.party(),
        real_ms,
        real,
        turns,
        score,
        running,
        live,
        finished,
        lead,
        best,
    }))
}
