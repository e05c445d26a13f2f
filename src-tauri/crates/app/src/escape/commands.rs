//! The commands for playing ESCAPE!

use divemaster_rules::escape::book::{Archetype, Book, Item};
use divemaster_rules::escape::game::Game;
use divemaster_rules::escape::network::MapChoice;
use divemaster_rules::escape::odds::Solver;
use divemaster_rules::escape::turn::Move;
use divemaster_store::{Records, SavedEscape};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::subway;
use crate::context::Action;
use crate::error::Result;

/// With no `game`, the one last started.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum EscapeCommand {
    #[serde(rename = "escape.start")]
    Start { map: MapChoice, archetype: Option<Archetype>, name: Option<String> },
    /// The next roll or, in a clear area, the only way on.
    #[serde(rename = "escape.roll")]
    Roll { game: Option<u32> },
    #[serde(rename = "escape.go")]
    Go { game: Option<u32>, to: usize },
    #[serde(rename = "escape.med_kit")]
    MedKit { game: Option<u32> },
    #[serde(rename = "escape.drop")]
    Drop { game: Option<u32>, item: Item },
    #[serde(rename = "escape.play_out")]
    PlayOut { game: Option<u32> },
    #[serde(rename = "escape.edit")]
    Edit { game: Option<u32>, name: Option<String>, hearts: Option<i32> },
    #[serde(rename = "escape.delete")]
    Delete { game: u32 },
}

impl EscapeCommand {
    pub fn making(game: u32, step: Move) -> Self {
        let game = Some(game);
        match step {
            Move::Roll => Self::Roll { game },
            Move::MedKit => Self::MedKit { game },
            Move::Drop { item } => Self::Drop { game, item },
            Move::Go { to } => Self::Go { game, to },
        }
    }

    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let (records, book) = (action.records, Book::open(action.pack, &action.rulings)?);
        let tape = &mut *action.tape;
        let mut saved = match *self {
            Self::Start { map, archetype, ref name } => {
                let named = subway::chosen(|| Ok(records), map)?;
                let game = Game::start(&book, tape, named, name.as_deref(), archetype)?;
                SavedEscape { id: records.new_id()?, map, game }
            }
            Self::Delete { game } => {
                let SavedEscape { id, game, .. } = saved_game(records, Some(game))?;
                action.say(format!("{}’s game of ESCAPE! is deleted.", game.name));
                return Ok(records.delete_escape_game(id)?);
            }
            Self::Roll { game }
            | Self::Go { game, .. }
            | Self::MedKit { game }
            | Self::Drop { game, .. }
            | Self::PlayOut { game }
            | Self::Edit { game, .. } => saved_game(records, game)?,
        };
        let game = &mut saved.game;
        match *self {
            Self::Start { .. } | Self::Delete { .. } => {}
            Self::Roll { .. } => game.make(&book, tape, game.next()?)?,
            Self::Go { to, .. } => game.make(&book, tape, Move::Go { to })?,
            Self::MedKit { .. } => game.make(&book, tape, Move::MedKit)?,
            Self::Drop { item, .. } => game.make(&book, tape, Move::Drop { item })?,
            Self::PlayOut { .. } => {
                game.play_out(&mut Solver::new(&book, game.play.state.hero.archetype), tape)?;
            }
            Self::Edit { ref name, hearts, .. } => game.edit(tape, name.as_deref(), hearts)?,
        }
        Ok(records.save_escape_game(&saved, &saved.game.fate(&book), action.now)?)
    }
}

pub(super) fn saved_game(records: Records, id: Option<u32>) -> Result<SavedEscape> {
    records.escape_game(id)?.ok_or_else(|| match id {
        Some(id) => refusal!("There is no game of ESCAPE! with the id {id}."),
        None => refusal!("There is no game of ESCAPE! yet. Start one first."),
    })
}
