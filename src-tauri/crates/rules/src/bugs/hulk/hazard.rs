//! Vacuum, thin air, radiation and the rest: entering them, and what they do.

use std::collections::BTreeSet;

use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::marine::hindrance::Hindrances;
use crate::bugs::scene::{Event, Game, Marine, Scene};
use crate::content::hulk::Hazard;
use crate::content::stat::Stat;
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::tape::Choice;
use crate::core::text;

pub(super) const RADIATION: Dice = Dice::new(1, 4);

const VACUUM_DAMAGE: i32 = 1;
/// With “None”, as many as the digit keys can choose from.
const MOST_ROUNDS_ASKED: usize = 8;

impl Scene {
    /// Vacuum does damage only to the conscious.
    fn feels_vacuum(&self, marine: &Marine) -> bool {
        self.is_exposed(marine) && {
            let it = self.hindrances(marine);
            it.exposed.or(it.suffocating).or(it.unconscious).is_none()
        }
    }
}

impl Game<'_> {
    pub fn set_hazard(&mut self, hazard: Hazard, marine: Option<MarineId>, on: bool) -> Result<()> {
        let row = self.pack.fixture(hazard.key())?;
        let who = marine
            .map_or(Ok("The squad".into()), |id| self.scene.diver(id).map(|it| it.name.clone()))?;
        let set = |hazards: &mut BTreeSet<Hazard>| {
            if on { hazards.insert(hazard) } else { hazards.remove(&hazard) }
        };
        // For the squad it holds in every room that a marine is in. One marine may also be taken
        // out of a hazard of the room that they are in apart from the rest.
        let room = marine.and_then(|id| self.scene.room_of(id)).filter(|_| !on);
        let play = self.scene.play_mut()?;
        for apart in play.standings.values_mut().flat_map(|standing| &mut standing.apart) {
            if marine.is_none() || Some(apart.room) == room {
                set(&mut apart.hazards);
            }
        }
        match marine {
            Some(id) => set(&mut self.scene.standing_mut(id)?.hazards),
            None => set(&mut play.hazards),
        };
        if on {
            tell!(
                self.tape,
                marine,
                Event::HazardChanged { hazard, on },
                "{who} is in {}",
                row.in_full()
            );
        } else {
            if marine.map_or(self.scene.squad_in(hazard), |id| self.scene.is_around(id, hazard)) {
                let why = if marine.is_some() { "the whole squad is" } else { "it has no Oxygen" };
                warn!(
                    self.tape,
                    marine, StillInHazard, "{who} is still in {}, since {why}.", row.name
                );
            } else {
                tell!(
                    self.tape,
                    marine,
                    Event::HazardChanged { hazard, on },
                    "{who} is out of {}.",
                    row.name
                );
            }
        }
        if on && hazard == Hazard::FireSuppressant {
            self.smother_fires(marine.as_ref().map(std::slice::from_ref))?;
        }
        Ok(())
    }

    /// With no marines named, every fire goes out, the enemy’s too.
    pub(super) fn smother_fires(&mut self, marines: Option<&[MarineId]>) -> Result<()> {
        for id in marines.map_or_else(|| self.scene.survivor_ids(), <[_]>::to_vec) {
            self.count_down(id, |condition| condition.row.key == "burning")?;
        }
        if let Some(fight) = self.scene.play_mut()?.fight.as_mut().filter(|_| marines.is_none()) {
            let enemies = fight.enemies.iter_mut().map(|enemy| &mut enemy.marks);
            enemies
                .chain(fight.horde.as_mut().map(|horde| &mut horde.marks))
                .for_each(|marks| marks.burning = None);
        }
        Ok(())
    }

    /// Knocks out whoever vacuum has reached, and wakes whoever has air again.
    pub(crate) fn check_air(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let exposed = self.scene.is_exposed(marine);
        let helpless = || !marine.suited || self.scene.hindrances(marine).suffocating.is_some();
        if exposed && helpless() && self.scene.hindrances(marine).exposed.is_none() {
            self.afflict_with(id, "exposed", None)?;
        }
        if self.scene.standing(id).is_none_or(|standing| standing.conditions.is_empty()) {
            return Ok(());
        }
        let airless = exposed || self.scene.lacks_air(self.scene.marine(id)?);
        let over = |row: &Row| {
            (Hindrances::of([row]).exposed.is_some() && !exposed)
                || (Hindrances::of([row]).suffocating.is_some() && !airless)
        };
        let conditions = &mut self.scene.standing_mut(id)?.conditions;
        let ended = conditions.extract_if(.., |condition| over(&condition.row)).count();
        let still_out = Hindrances::of(conditions.iter().map(|it| &it.row)).suffocating.is_some();
        if ended > 0 && !still_out {
            tell!(
                self.tape,
                id,
                Event::AirRegained {},
                "{} has air again, and comes round.",
                self.scene.name(id)?
            );
        }
        Ok(())
    }

    pub(super) fn vacuum(&mut self, id: MarineId) -> Result<()> {
        if self.scene.feels_vacuum(self.scene.marine(id)?) {
            self.hurt_by_vacuum(id, VACUUM_DAMAGE)
        } else {
            Ok(())
        }
    }

    /// Ten minutes in a breached suit outlast anyone’s hp.
    pub(super) fn turn_in_vacuum(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let prompt = format_args!(
            "{} is in vacuum in a breached suit. Do they spend the whole turn in it?",
            marine.name
        );
        if self.scene.feels_vacuum(marine)
            && self.tape.confirms(
                format_args!("vacuum.{id}"),
                prompt,
                "Yes, until they pass out",
                "No, they keep out of it",
            )?
        {
            self.hurt_by_vacuum(id, marine.hp.max(VACUUM_DAMAGE))?;
        }
        Ok(())
    }

    fn hurt_by_vacuum(&mut self, id: MarineId, damage: i32) -> Result<()> {
        let dealt = self.hurt(id, damage, Hit::Piercing, "vacuum")?;
        if dealt > 0 && self.scene.marine(id)?.hp == 0 {
            self.afflict_with(id, "exposed", None)?;
        }
        Ok(())
    }

    /// A turn is far too long to spend in it, so the GM says how many rounds it was.
    pub(super) fn turn_in_extreme_radiation(&mut self) -> Result<()> {
        if !self
            .scene
            .survivors()
            .any(|marine| self.scene.is_in(marine.id, Hazard::ExtremeRadiation))
        {
            return Ok(());
        }
        let options =
            (1..=MOST_ROUNDS_ASKED).map(|rounds| Choice::new(rounds, text::count(rounds, "round")));
        let options = options.chain([Choice::new(0, "None")]).collect();
        let place = self.tape.suggest(
            "radiation-rounds",
            "How many rounds of this turn are spent in Extreme Radiation?",
            options,
        )?;
        for _ in 0..(place + 1) % (MOST_ROUNDS_ASKED + 1) {
            self.scene.survivor_ids().into_iter().try_for_each(|id| self.extreme_radiation(id))?;
        }
        Ok(())
    }

    pub(super) fn extreme_radiation(&mut self, id: MarineId) -> Result<()> {
        let irradiated = self.scene.is_in(id, Hazard::ExtremeRadiation);
        let burned = std::mem::replace(&mut self.scene.standing_mut(id)?.burned, irradiated);
        if irradiated && burned {
            self.drain_random(id, RADIATION, "radiation")?;
        } else if irradiated {
            say!(self.tape, Harm, id, "Radiation blisters {}’s skin.", self.scene.name(id)?);
        }
        Ok(())
    }

    pub(super) fn die_in_vacuum(&mut self, id: MarineId) -> Result<()> {
        match self.scene.hindrances(self.scene.marine(id)?).exposed {
            Some(_) => self.die(id, "Exposed to vacuum"),
            None => Ok(()),
        }
    }

    pub(super) fn low_oxygen(&mut self) -> Result<()> {
        let gasping = self.scene.survivors().filter(|marine| {
            let it = self.scene.hindrances(marine);
            self.scene.lacks_air(marine) && it.suffocating.or(it.exposed).is_none()
        });
        let gasping: Vec<MarineId> = gasping.map(|marine| marine.id).collect();
        let check = Check::save(Stat::Brawn, "to stay conscious");
        self.check_each(&gasping, check, |game, id| game.afflict_with(id, "suffocating", None))
            .map(drop)
    }
}
