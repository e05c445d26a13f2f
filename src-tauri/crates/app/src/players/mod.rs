//! All that the players are ever sent, in their window or on their own devices.

mod dive;
mod run;
mod show;

use divemaster_rules::bugs::view::public::{
    Honors, PublicBoard, PublicDive, PublicMarine, PublicSheet, PublicShelf,
};
use divemaster_rules::core::drawing::{Drawing, Mark};
use divemaster_rules::core::markdown::{self, Directory, Node};
use divemaster_rules::core::picture::{PictureKey, PicturePart};
use divemaster_rules::speedrun::view::public::{PublicRun, TitleCard};
use divemaster_store::Handout;
use serde::Serialize;
use ts_rs::TS;

pub use self::show::{Moment, News, Show};
use crate::context::{Preferences, QueryContext, Showing};
use crate::error::Result;

/// A device is sent a field only when that has changed, so what is large and seldom changes has a
/// field of its own.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct PlayersView {
    pub campaign: String,
    pub light: bool,
    pub scene: PlayersScene,
    /// The revealed map, if the scene has a board.
    pub drawing: Option<Drawing>,
    /// These three are for the players' phones, whatever the scene.
    pub sheets: Vec<PublicSheet>,
    pub supplies: Vec<(String, i32)>,
    pub shelves: Vec<PublicShelf>,
    pub news: News,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(tag = "scene", rename_all = "snake_case")]
pub enum PlayersScene {
    #[default]
    Blank,
    Curtain,
    Handout {
        title: String,
        nodes: Vec<Node>,
        picture: Option<PictureKey>,
    },
    Briefing {
        dive: PublicDive,
        briefing: String,
    },
    Armory {
        dive: PublicDive,
    },
    Dive {
        dive: PublicDive,
        board: Option<PublicBoard>,
    },
    Debrief {
        dive: PublicDive,
        honors: Honors,
    },
    Between {
        marines: Vec<PublicMarine>,
        /// Each with its bearer's name, unless it is in the stash.
        relics: Vec<(String, Option<String>)>,
        /// The name and the fate of each, the latest first.
        fallen: Vec<(String, String)>,
    },
    Title {
        card: TitleCard,
    },
    Run {
        run: PublicRun,
    },
}

/// Without its news, which a [`Show`] adds.
pub fn view(context: &QueryContext) -> Result<PlayersView> {
    let preferences: Preferences = context.db.preferences()?;
    let blank = PlayersView { light: preferences.light == Some(true), ..PlayersView::default() };
    if preferences.blank == Some(true) {
        return Ok(blank);
    }
    let mut view =
        PlayersView { campaign: "Divemaster".into(), scene: PlayersScene::Curtain, ..blank };
    let Some(records) = context.campaign()? else { return Ok(view) };
    view.campaign = records.charter()?.name;
    let showing = preferences.players.unwrap_or_default();
    let handout = records.on_show()?.map(|Handout { title, text, picture }| {
        let nodes = markdown::parse(&markdown::unlink(&text), &Directory::default());
        PlayersScene::Handout { title, nodes, picture }
    });
    let instead = match handout {
        Some(handout) => Some(handout),
        None if showing == Showing::Curtain => Some(PlayersScene::Curtain),
        None => run::scene(context, &preferences)?,
    };
    dive::look(context, |onlooker| {
        dive::fill_pockets(onlooker, &mut view)?;
        view.scene = instead.map_or_else(|| dive::scene(context, onlooker, &preferences), Ok)?;
        if matches!(view.scene, PlayersScene::Dive { board: Some(_), .. }) {
            view.drawing = dive::drawing(onlooker);
        }
        Ok(())
    })?;
    Ok(view)
}

impl PlayersView {
    /// Whether this part of a picture is in their view now. They are sent no other.
    pub fn shows(&self, wanted: &PicturePart) -> bool {
        let mut marks = self.drawing.iter().flat_map(|drawing| &drawing.marks);
        marks.any(|mark| matches!(mark, Mark::Picture { part, .. } if part == wanted))
            || (wanted.crop.is_none() && self.whole_pictures().contains(&&wanted.picture))
    }

    fn whole_pictures(&self) -> Vec<&PictureKey> {
        let mut keys: Vec<_> = self.sheets.iter().flat_map(|it| &it.marine.portrait).collect();
        keys.extend(self.news.moments.iter().filter_map(Moment::portrait));
        match &self.scene {
            PlayersScene::Handout { nodes, picture, .. } => {
                keys.extend(picture.iter().chain(pictures_in(nodes)));
            }
            PlayersScene::Briefing { dive, .. }
            | PlayersScene::Armory { dive }
            | PlayersScene::Dive { dive, .. }
            | PlayersScene::Debrief { dive, .. } => {
                let enemies = dive.fight.iter().flat_map(|fight| &fight.enemies);
                keys.extend(enemies.flat_map(|it| &it.portrait));
                keys.extend(dive.squad.iter().flat_map(|it| &it.portrait));
            }
            _ => {}
        }
        if let PlayersScene::Dive { board: Some(board), .. } = &self.scene {
            keys.extend(board.tokens.iter().flat_map(|it| &it.portrait));
        }
        keys
    }

    /// While a clock runs: the time until it next shows another second.
    pub fn next_tick(&self) -> Option<std::time::Duration> {
        let PlayersScene::Run { run } = &self.scene else { return None };
        let into_the_second = run.real_ms.unsigned_abs() % 1000;
        run.running.then(|| std::time::Duration::from_millis(1005 - into_the_second))
    }
}

fn pictures_in(nodes: &[Node]) -> Vec<&PictureKey> {
    let each = nodes.iter().flat_map(|node| match node {
        Node::Picture { picture, .. } => vec![picture],
        Node::Group { children, .. } => pictures_in(children),
        _ => Vec::new(),
    });
    each.collect()
}
