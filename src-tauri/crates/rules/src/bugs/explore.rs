//! What the GM does to the hulk: time passing, hazards, and what is on its way.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use super::encounter::{ENCOUNTER_KEYS, Encounter};
use super::play::{EncounterDie, Hazard, Modifier};
use super::{Game, LARGEST, MONSTERS, PIPES};
use crate::id::MarineId;
use crate::{Result, text};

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
    #[serde(rename = "hulk.pipe")]
    Pipe { contents: Option<String> },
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
            Self::Pipe { ref contents } => game.burst_pipe(contents.as_deref()),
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
        }?;
        game.settle()
    }
}

impl Game<'_> {
    /// Writes what `work` says beneath the latest line.
    pub(super) fn beneath<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.tape.log.open();
        let value = work(self)?;
        self.tape.log.close();
        Ok(value)
    }

    fn outside_a_fight(&self) -> Result<()> {
        if self.scene.fight().is_ok() {
            refuse!("A fight is going on. End it first.");
        }
        Ok(())
    }

    fn pass_turn(&mut self, encounter: Option<&Encounter>) -> Result<()> {
        self.outside_a_fight()?;
        let play = self.scene.play_mut()?;
        play.turn += 1;
        play.leaking.clear();
        say!(self.tape, Milestone, "Exploration turn {}", play.turn);
        let waiting: Vec<u32> = play
            .pending
            .iter()
            .filter(|pending| pending.turns > 0)
            .map(|pending| pending.id)
            .collect();
        self.beneath(|game| {
            game.tick_turn()?;
            for id in waiting {
                let pending = game.pending_mut(id)?;
                pending.turns -= 1;
                game.arrive_if_due(id)?;
            }
            game.encounter_check(encounter)
        })
    }

    fn burst_pipe(&mut self, contents: Option<&str>) -> Result<()> {
        let table = self.pack.table(PIPES)?;
        say!(self.tape, Note, "A pipe bursts.");
        self.scene.play_mut()?.leaking.clear();
        self.beneath(|game| match contents {
            Some(name) => game.happen(table, table.row(name)?),
            None => game.roll_and_happen(table),
        })
    }

    pub fn set_hazard(&mut self, hazard: Hazard, marine: Option<MarineId>, on: bool) -> Result<()> {
        let row = self.pack.fixture(hazard.key())?;
        let (who, hazards) = match marine {
            Some(id) => {
                (self.scene.diver(id)?.name.clone(), &mut self.scene.standing_mut(id)?.hazards)
            }
            None => ("The squad".into(), &mut self.scene.play_mut()?.hazards),
        };
        if on {
            hazards.insert(hazard);
            say!(self.tape, Note, marine, "{who} is in {}", row.in_full());
        } else {
            hazards.remove(&hazard);
            if self.scene.squad_in(hazard) {
                let why = if marine.is_some() { "the whole squad is" } else { "it has no Oxygen" };
                say!(self.tape, Warning, marine, "{who} is still in {}, since {why}.", row.name);
            } else {
                say!(self.tape, Note, marine, "{who} is out of {}.", row.name);
            }
        }
        if on && hazard == Hazard::FireSuppressant {
            self.smother_fires(marine)?;
        }
        Ok(())
    }

    fn smother_fires(&mut self, marine: Option<MarineId>) -> Result<()> {
        for id in marine.map_or_else(|| self.scene.survivor_ids(), |id| vec![id]) {
            self.count_down(id, |condition| condition.row.key == "burning")?;
        }
        if let Some(fight) = self.scene.play_mut()?.fight.as_mut().filter(|_| marine.is_none()) {
            let enemies = fight.enemies.iter_mut().map(|enemy| &mut enemy.marks);
            enemies
                .chain(fight.horde.as_mut().map(|horde| &mut horde.marks))
                .for_each(|marks| marks.burning = None);
        }
        Ok(())
    }

    pub(super) fn modify_encounters(
        &mut self,
        die: EncounterDie,
        amount: i32,
        source: &str,
    ) -> Result<()> {
        let play = self.scene.play_mut()?;
        let modifier =
            Modifier { id: play.new_id(), die: Some(die), amount, source: source.into() };
        play.modifiers.push(modifier);
        say!(self.tape, Note, "{amount:+} to {die}, from {source}.");
        Ok(())
    }

    fn set_countdown(&mut self, id: u32, turns: i32) -> Result<()> {
        let pending = self.pending_mut(id)?;
        pending.turns = text::within("The countdown", turns, 0..=LARGEST)?;
        let name = pending.event.name().to_owned();
        if turns > 0 {
            say!(self.tape, Note, "{name} is now {} away.", text::count(turns, "turn"));
        }
        self.arrive_if_due(id)
    }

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
