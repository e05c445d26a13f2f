//! Joining the squad, and every way of leaving it: retiring, being lost, dying.

use crate::Result;
use crate::bugs::scene::{Event, Game, LARGEST_SQUAD, Place, Status};
use crate::core::id::MarineId;
use crate::core::text;

impl Game<'_> {
    pub(crate) fn join_squad(&mut self, id: MarineId) -> Result<()> {
        let dive = self.scene.open_dive()?;
        let marine = self.scene.living(id)?;
        if !marine.is_active() {
            refuse!("{} has retired, and must return to active duty first.", marine.name);
        } else if dive.squad.contains(&id) {
            refuse!("{} is already on this dive.", marine.name);
        } else if self.scene.survivors().count() >= LARGEST_SQUAD as usize {
            refuse!("A squad can have at most {LARGEST_SQUAD} marines.");
        }
        tell!(self.tape, id, Event::SquadJoined {}, "{} joins the squad.", marine.name);
        if let Some(other) = self.scene.away_on(id) {
            warn!(
                self.tape,
                id,
                OnAnotherDive,
                "{} is still aboard {other}. Any harm counts on both dives.",
                marine.name
            );
        }
        self.scene.dive_mut()?.squad.push(id);
        Ok(())
    }

    pub(crate) fn leave_squad(&mut self, id: MarineId) -> Result<()> {
        self.scene.open_dive()?;
        if !self.scene.is_aboard(id) {
            refuse!("That marine is not on this dive.");
        }
        tell!(self.tape, id, Event::SquadLeft {}, "{} leaves the squad.", self.scene.name(id)?);
        self.leave_gear(id)?;
        self.step_out(id);
        // Their standing is kept, so that leaving and joining again resets nothing.
        let dive = self.scene.dive_mut()?;
        dive.squad.retain(|&marine| marine != id);
        let limpets = dive.play.limpets.extract_if(.., |limpet| limpet.marine == id).count();
        if limpets > 0 {
            say!(self.tape, Note, id, "That disarms {}.", text::count(limpets, "limpet charge"));
        }
        Ok(())
    }

    pub(crate) fn set_status(&mut self, id: MarineId, status: Status) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let name = marine.name.clone();
        match status {
            _ if marine.status == status => {
                refuse!("{name} is already {}.", format!("{status:?}").to_lowercase())
            }
            Status::Dead => return self.die(id, "Declared dead by the GM"),
            Status::Lost => return self.lose(id, "Missing in action"),
            Status::Retired => {
                tell!(self.tape, id, Event::MarineRetired {}, "{name} retires.");
                self.leave_gear(id)?;
                self.step_out(id);
            }
            Status::Active => {
                tell!(self.tape, id, Event::MarineReturned {}, "{name} is back on active duty.")
            }
        }
        let marine = self.scene.marine_mut(id)?;
        marine.status = status;
        marine.fate.clear();
        if let Ok(standing) = self.scene.standing_mut(id) {
            (standing.fell, standing.replaced) = (false, false);
        }
        if status == Status::Active { self.rest(id) } else { Ok(()) }
    }

    pub(crate) fn delete_marine(&mut self, id: MarineId) -> Result<()> {
        let name = self.scene.name(id)?;
        say!(self.tape, Note, "{name} is deleted from the roster.");
        self.tape.log.open();
        if self.scene.is_aboard(id) {
            self.leave_squad(id)?;
        }
        for item in self.scene.items.iter_mut().filter(|item| item.holder() == Some(id)) {
            (item.place, item.dive, item.paid_by) = (Place::Stash, None, None);
        }
        if let Some(dive) = &mut self.scene.dive {
            dive.play.standings.remove(&id);
            dive.play.fight.as_mut().map(|fight| fight.fighters.remove(&id));
        }
        self.scene.marines.retain(|marine| marine.id != id);
        self.tape.log.close();
        Ok(())
    }

    pub(crate) fn die(&mut self, id: MarineId, cause: &str) -> Result<()> {
        self.leave_play(id, Status::Dead, cause)?;
        self.scene.marine_mut(id)?.hp = 0;
        tell!(
            self.tape,
            id,
            Event::MarineDied { cause: cause.into(), epitaph: self.scene.marine(id)?.into() },
            "{} dies. {cause}.",
            self.scene.name(id)?
        );
        if let Ok(standing) = self.scene.standing_mut(id) {
            standing.fell = true;
        }
        self.leave_gear(id)
    }

    /// Takes a marine out of the dive along with all that they carry.
    pub(crate) fn lose(&mut self, id: MarineId, cause: &str) -> Result<()> {
        self.leave_play(id, Status::Lost, cause)?;
        tell!(
            self.tape,
            id,
            Event::MarineLost { cause: cause.into(), epitaph: self.scene.marine(id)?.into() },
            "{} is lost. {cause}.",
            self.scene.name(id)?
        );
        Ok(())
    }

    fn leave_play(&mut self, id: MarineId, status: Status, cause: &str) -> Result<()> {
        let dive = self.scene.dive.as_ref().filter(|_| self.scene.standing(id).is_some());
        let fate = dive.map_or(cause.to_owned(), |dive| format!("{cause}, on {}", dive.name));
        let marine = self.scene.marine_mut(id)?;
        (marine.status, marine.fate) = (status, fate.chars().take(text::LONGEST_NAME).collect());
        self.step_out(id);
        if let Ok(standing) = self.scene.standing_mut(id) {
            standing.conditions.clear();
        }
        Ok(())
    }

    /// Ends whatever needs the marine to be there: songs, aim, their own hazards and a monster’s grip.
    pub(crate) fn step_out(&mut self, id: MarineId) {
        if let Ok(standing) = self.scene.standing_mut(id) {
            (standing.song, standing.choir, standing.choir_owed) = (None, false, false);
            (standing.arm, standing.burned) = (None, false);
            standing.hazards.clear();
            standing.aimed.clear();
        }
        if let Ok(fight) = self.scene.fight_mut() {
            for enemy in &mut fight.enemies {
                enemy.holds.take_if(|held| *held == id);
            }
        }
    }
}
