//! The encounter check, and the events that it leaves pending.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::happening::Occasion;
use crate::bugs::scene::{Coming, Event, Game, Modifier, Pending, Play, Site, Token};
use crate::bugs::weapon::load_payload;
use crate::content::effect::{Effect, HulkEffect, RowEffect};
use crate::content::hulk::{Appearance, EncounterDie};
use crate::content::keys::{MONSTERS, PIPES};
use crate::content::pack::Pack;
use crate::content::rulings::ModifiersLast;
use crate::content::table::Row;
use crate::core::markdown;
use crate::core::tape::Roll;
use crate::core::text::{self, LARGEST};
use crate::{Refusal, Result};

/// Begins the key of every question that an encounter check asks.
pub const ENCOUNTER_KEYS: &str = "encounter/";
const MOST_DOUBLES: usize = 10;
/// "A few turns", and "a turn or two". The GM can change either countdown.
const OMEN_TURNS: i32 = 3;
const READY_TURNS: i32 = 1;

/// The GM's word in place of the dice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EncounterRuling")]
#[serde(expecting = "it must be \"nothing\", or an object with what and how")]
pub enum Encounter {
    Nothing,
    #[serde(untagged)]
    Picked {
        what: String,
        how: Appearance,
    },
}

impl Play {
    /// How many encounters with this effect an exploration turn brings, on average.
    pub fn encounters_per_turn(&self, pack: &Pack, effect: HulkEffect) -> Result<f64, Refusal> {
        let (whats, hows) = (pack.table("encounter")?, pack.table("appearance")?.die.chances()?);
        let (mut each_roll, mut doubles) = (0.0, 0.0);
        for (total, chance) in whats.die.chances()? {
            let row = whats.row_at(total + self.encounter_plus(EncounterDie::What))?;
            if row.effects_of().any(|own: &HulkEffect| *own == effect) {
                each_roll += chance;
            }
            let same = hows.iter().find(|(how, _)| *how == total);
            doubles += same.map_or(0.0, |(_, also)| chance * also);
        }
        Ok((0..MOST_DOUBLES).map(|before| each_roll * f64::powi(doubles, before as i32)).sum())
    }
}

impl Game<'_> {
    pub(crate) fn encounter_check(&mut self, ruling: Option<&Encounter>) -> Result<()> {
        self.tape.prefix = ENCOUNTER_KEYS;
        match ruling {
            None => self.roll_encounters()?,
            Some(Encounter::Nothing) => say!(self.tape, Note, "No encounter."),
            Some(Encounter::Picked { what, how }) => {
                let rows = &self.pack.table("appearance")?.rows;
                let appears = rows.iter().find(|row| row.has(RowEffect::Appears(*how)));
                let (what, name) =
                    (self.pack.table("encounter")?.row(what)?, appears.map_or("", |row| &row.name));
                say!(self.tape, Note, "Encounter: {} · {name}", what.name);
                self.beneath(|game| game.encounter(what, *how))?;
            }
        }
        self.tape.prefix = "";
        Ok(())
    }

    fn roll_encounters(&mut self) -> Result<()> {
        let (whats, hows) = (self.pack.table("encounter")?, self.pack.table("appearance")?);
        let play = self.scene.play_mut()?;
        // Read once: a modifier that one of these encounters leaves is for later checks.
        let plus = [EncounterDie::What, EncounterDie::How].map(|die| play.encounter_plus(die));
        if self.rulings.modifiers_last == ModifiersLast::NextRoll {
            play.modifiers.clear();
        }
        for _ in 0..MOST_DOUBLES {
            let dice = [("what", whats), ("how", hows)].into_iter();
            self.tape.announce(
                "The encounter check",
                dice.map(|(key, table)| (key.into(), table.name.clone(), Roll::sum(table.die))),
            )?;
            let natural = [
                self.tape.roll("what", &whats.name, whats.die)?,
                self.tape.roll("how", &hows.name, hows.die)?,
            ];
            let (what, how) =
                (whats.row_at(natural[0] + plus[0])?, hows.row_at(natural[1] + plus[1])?);
            let [what_plus, how_plus] =
                plus.map(|plus| if plus == 0 { String::new() } else { format!(" ({plus:+})") });
            let doubles = if natural[0] == natural[1] { " · doubles" } else { "" };
            let piece = self.scene.play()?.set_piece_on(natural[0] + plus[0]);
            tell!(
                self.tape,
                Event::EncounterRolled { what: what.key.clone(), how: how.key.clone() },
                "Encounter: {}{what_plus} · {}{how_plus}{doubles}",
                if piece.is_some() { "The mission’s own" } else { &what.name },
                how.name
            );
            let appearance =
                picked!(how.effects_of(), RowEffect::Appears(appearance) => *appearance).next();
            let appearance = appearance.unwrap_or(Appearance::Ready);
            self.beneath(|game| match piece {
                Some(place) => game.set_piece(place, appearance),
                None => game.encounter(what, appearance),
            })?;
            if doubles.is_empty() {
                return Ok(());
            }
        }
        warn!(self.tape, TooManyDoubles, "The doubles stop here.");
        Ok(())
    }

    fn set_piece(&mut self, place: usize, appearance: Appearance) -> Result<()> {
        let play = self.scene.play_mut()?;
        play.pieces_met.insert(place);
        let Some(piece) = play.set_pieces.get(place).cloned() else { return Ok(()) };
        say!(self.tape, Note, "{}", markdown::plain(&piece.text));
        match piece.monster.and_then(|key| self.pack.monster(&key)) {
            Some(row) => self.expect(Coming::Monster(row.clone()), appearance),
            None => Ok(()),
        }
    }

    fn encounter(&mut self, what: &Row, appearance: Appearance) -> Result<()> {
        self.apply_all(what, Occasion { victim: None, appearance })
    }

    pub(super) fn expect_deterioration(
        &mut self,
        table: &str,
        appearance: Appearance,
    ) -> Result<()> {
        let row = self.pack.table(table)?.roll_row(self.tape)?;
        let is_pipe = row.follow_ups().any(|table| table == PIPES);
        let known = self.scene.squad_room().and_then(|room| self.pipes_of(room));
        let mut contents = Vec::from_iter(known.filter(|_| is_pipe));
        if is_pipe && contents.is_empty() && appearance != Appearance::Surprised {
            load_payload(self.pack.table(PIPES)?, self.tape, &mut contents)?;
        }
        self.expect(Coming::Deterioration { row, contents }, appearance)
    }

    /// Equal odds over the dive's list.
    pub(crate) fn roll_monster(&mut self) -> Result<Option<Row>> {
        let Play { absent, guests, .. } = self.scene.play()?;
        let aboard: Vec<&Row> = self
            .pack
            .table(MONSTERS)?
            .rows
            .iter()
            .filter(|row| row.totals.is_some() || guests.contains(&row.key))
            .filter(|row| !absent.contains(&row.key))
            .collect();
        let numbered =
            aboard.iter().zip(1..).take(8).map(|(row, number)| format!("{number} {}", row.name));
        let prompt = format!("Which monster? {}", numbered.collect::<Vec<_>>().join(", "));
        let place = if aboard.len() > 1 {
            self.tape.die("monster", &prompt, aboard.len() as u32)? - 1
        } else {
            0
        };
        if aboard.is_empty() {
            say!(self.tape, Note, "This dive’s monster list is empty, so nothing comes.");
        }
        Ok(aboard.get(place as usize).map(|&row| row.clone()))
    }

    pub(crate) fn expect_monster(&mut self, appearance: Appearance) -> Result<()> {
        self.roll_monster()?.map_or(Ok(()), |row| self.expect(Coming::Monster(row), appearance))
    }

    /// Whatever comes through a Gateway is a demon.
    pub(super) fn expect_demon(&mut self) -> Result<()> {
        let Some(mut row) = self.roll_monster()? else { return Ok(()) };
        for block in picked!(&mut row.effects, Effect::Row(RowEffect::StatBlock(block)) => block) {
            (block.traits.demon, block.traits.animal) = (true, false);
        }
        self.expect(Coming::Monster(row), Appearance::Surprised)
    }

    pub(crate) fn expect(&mut self, event: Coming, appearance: Appearance) -> Result<()> {
        let turns = match appearance {
            Appearance::Omen => OMEN_TURNS,
            Appearance::Ready => READY_TURNS,
            Appearance::Surprised => 0,
        };
        let play = self.scene.play_mut()?;
        let (name, away) = (event.name(), text::count(turns, "turn"));
        match &event {
            _ if turns == 0 => {}
            Coming::Deterioration { row, contents } => {
                tell!(
                    self.tape,
                    Event::OmenGiven { of: name.into(), turns },
                    "{} {name} in {away}.",
                    row.omen.as_deref().unwrap_or_default()
                );
                if !contents.is_empty() {
                    say!(
                        self.tape,
                        Note,
                        "It holds {}.",
                        text::list(contents.iter().map(|row| &row.name))
                    );
                }
            }
            _ => tell!(
                self.tape,
                Event::OmenGiven { of: name.into(), turns },
                "{name}, {away} away."
            ),
        }
        let id = play.new_id();
        play.pending.push(Pending { id, event, appearance, turns });
        self.arrive_if_due(id)
    }

    pub(crate) fn pending_mut(&mut self, id: u32) -> Result<&mut Pending> {
        let pending = self.scene.play_mut()?.pending.iter_mut().find(|pending| pending.id == id);
        Ok(pending.ok_or_else(|| refusal!("There is no pending event number {id}."))?)
    }

    /// The hulk gives way by itself. Enemies wait for the GM to start the fight.
    pub(crate) fn arrive_if_due(&mut self, id: u32) -> Result<()> {
        let pending = self.pending_mut(id)?.clone();
        let play = self.scene.play_mut()?;
        match pending.event {
            _ if pending.turns > 0 => {}
            Coming::Deterioration { row, contents } => {
                play.pending.retain(|other| other.id != id);
                let foretold =
                    play.places.get(Token::Omen(id)).map(|at| Site { at, foretold: true });
                let site = foretold.or(self.site_in(None)?);
                self.at_site(site, |game| game.deteriorate(&row, &contents))?;
            }
            Coming::Monster(row) if play.friendly.contains(&row.key) => {
                tell!(
                    self.tape,
                    Event::FoeCameNear { name: row.name.clone(), friendly: true },
                    "{} is here, and takes the squad for friends.",
                    row.name
                );
            }
            event => tell!(
                self.tape,
                Event::FoeCameNear { name: event.name().into(), friendly: false },
                "{} is here.",
                event.name()
            ),
        }
        Ok(())
    }

    pub(crate) fn modify_encounters(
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

    pub(super) fn set_countdown(&mut self, id: u32, turns: i32) -> Result<()> {
        let pending = self.pending_mut(id)?;
        let before = pending.turns;
        pending.turns = text::within("The countdown", turns, 0..=LARGEST)?;
        let pending = pending.clone();
        let name = pending.event.name();
        self.scene.come_nearer(&pending, before);
        if turns > 0 {
            say!(self.tape, Note, "{name} is now {} away.", text::count(turns, "turn"));
        }
        self.arrive_if_due(id)
    }
}
