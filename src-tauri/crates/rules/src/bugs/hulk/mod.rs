//! The hulk itself: time passing, hazards, and what is on its way.

mod disturbance;
pub mod encounter;
pub(crate) mod happening;
mod hazard;
mod omens;
mod rooms;
mod time;
mod wreckage;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::encounter::Encounter;
use super::scene::{Game, Modifier};
use crate::Result;
use crate::content::hulk::{EncounterDie, Hazard};
use crate::content::keys::MONSTERS;
use crate::core::id::{MarineId, RoomId};
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum HulkCommand {
    /// An exploration turn, with its encounter check.
    #[serde(rename = "hulk.turn")]
    Turn { encounter: Option<Encounter> },
    /// An encounter check with no time passing.
    #[serde(rename = "hulk.encounter")]
    Encounter { encounter: Option<Encounter> },
    /// A round outside any fight, for fire, vacuum and the like.
    #[serde(rename = "hulk.round")]
    Round {},
    /// On a map it bursts in `room`, or else the squad’s, and holds what that room’s pipes do.
    #[serde(rename = "hulk.pipe")]
    Pipe { contents: Option<String>, room: Option<RoomId> },
    #[serde(rename = "hulk.hazard")]
    Hazard { hazard: Hazard, marine: Option<MarineId>, on: bool },
    #[serde(rename = "hulk.modifier")]
    Modifier { die: EncounterDie, amount: i32, source: Option<String> },
    /// Sets the countdown of a pending event. At 0 it happens.
    #[serde(rename = "hulk.countdown")]
    Countdown { pending: u32, turns: i32 },
    /// Takes away a pending event, a modifier, a condition or a limpet.
    #[serde(rename = "hulk.remove")]
    Remove { id: u32 },
    #[serde(rename = "hulk.monster")]
    Monster { monster: String, aboard: bool },
}

impl HulkCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        game.scene.play()?;
        match *self {
            Self::Turn { ref encounter } => game.pass_turn(encounter.as_ref()),
            Self::Encounter { ref encounter } => game.encounter_check(encounter.as_ref()),
            Self::Round {} => {
                game.outside_a_fight()?;
                say!(game.tape, Milestone, "A round passes.");
                game.beneath(Game::tick_round)
            }
            Self::Pipe { ref contents, room } => {
                game.at_site(game.site_in(room)?, |game| game.burst_pipe(contents.as_deref()))
            }
            Self::Hazard { hazard, marine, on } => game.set_hazard(hazard, marine, on),
            Self::Modifier { die, amount, ref source } => {
                let source = text::line("The source", source.as_deref().unwrap_or_default())?;
                let source = if source.is_empty() { "the GM" } else { &source };
                game.modify_encounters(die, text::within("The modifier", amount, -6..=6)?, source)
            }
            Self::Countdown { pending, turns } => game.set_countdown(pending, turns),
            Self::Remove { id } => game.remove(id),
            Self::Monster { ref monster, aboard } => {
                let row = game.pack.table(MONSTERS)?.row(monster)?;
                let absent = &mut game.scene.play_mut()?.absent;
                absent.remove(&row.key);
                absent.extend((!aboard).then(|| row.key.clone()));
                say!(
                    game.tape,
                    Note,
                    "{} is {} this dive’s monster list.",
                    row.name,
                    if aboard { "on" } else { "off" }
                );
                Ok(())
            }
        }
    }
}

impl Game<'_> {
    fn remove(&mut self, id: u32) -> Result<()> {
        let play = self.scene.play_mut()?;
        let describe =
            |modifier: Modifier| format!("{:+} from {}", modifier.amount, modifier.source);
        let mut gone: Vec<String> =
            play.modifiers.extract_if(.., |each| each.id == id).map(describe).collect();
        gone.extend(
            play.pending
                .extract_if(.., |each| each.id == id)
                .map(|pending| pending.event.name().into()),
        );
        gone.extend(
            play.limpets.extract_if(.., |each| each.id == id).map(|_| "a limpet charge".into()),
        );
        for standing in play.standings.values_mut() {
            gone.extend(standing.modifiers.extract_if(.., |each| each.id == id).map(describe));
            gone.extend(
                standing
                    .conditions
                    .extract_if(.., |each| each.id == id)
                    .map(|condition| condition.row.name),
            );
        }
        let Some(gone) = gone.first() else { refuse!("Nothing on this dive has the number {id}.") };
        say!(self.tape, Note, "Removed: {gone}.");
        Ok(())
    }
}
