//! Vacuum, thin air, radiation and the rest: who is in them, and what they do.

use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::marine::hindrance::Hindrances;
use crate::bugs::scene::{Event, Game, Marine, Scene};
use crate::content::hulk::Hazard;
use crate::content::stat::{Stat, Supply};
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::id::MarineId;

pub(super) const RADIATION: Dice = Dice::new(1, 4);

const VACUUM_DAMAGE: i32 = 1;

impl Scene {
    /// Whether the squad is in a hazard. With no Oxygen left, it is in Low Oxygen.
    pub fn squad_in(&self, hazard: Hazard) -> bool {
        self.play().is_ok_and(|play| {
            play.hazards.contains(&hazard)
                || (hazard == Hazard::LowOxygen && self.supply(Supply::Oxygen) == 0)
        })
    }

    pub fn is_in(&self, id: MarineId, hazard: Hazard) -> bool {
        self.squad_in(hazard)
            || self.standing(id).is_some_and(|standing| standing.hazards.contains(&hazard))
    }

    pub fn is_sealed(&self, marine: &Marine) -> bool {
        marine.suited && !self.standing(marine.id).is_some_and(|standing| standing.breached)
    }

    pub(super) fn is_exposed(&self, marine: &Marine) -> bool {
        self.is_in(marine.id, Hazard::Vacuum) && !self.is_sealed(marine)
    }
}

impl Game<'_> {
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
            tell!(
                self.tape,
                marine,
                Event::HazardChanged { hazard, on },
                "{who} is in {}",
                row.in_full()
            );
        } else {
            hazards.remove(&hazard);
            if self.scene.squad_in(hazard) {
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

    /// Knocks out whoever vacuum has reached, and wakes whoever has air again.
    pub(crate) fn check_air(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let exposed = self.scene.is_exposed(marine);
        if exposed && !marine.suited && self.scene.hindrances(marine).exposed.is_none() {
            self.afflict_with(id, "exposed", None)?;
        }
        if self.scene.standing(id).is_none_or(|standing| standing.conditions.is_empty()) {
            return Ok(());
        }
        let airless = self.scene.is_in(id, Hazard::LowOxygen);
        let over = |row: &Row| {
            (Hindrances::of([row]).exposed.is_some() && !exposed)
                || (Hindrances::of([row]).suffocating.is_some() && !airless)
        };
        let conditions = &mut self.scene.standing_mut(id)?.conditions;
        if conditions.extract_if(.., |condition| over(&condition.row)).count() > 0 {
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
        let marine = self.scene.marine(id)?;
        if self.scene.is_exposed(marine) && self.scene.hindrances(marine).exposed.is_none() {
            let dealt = self.hurt(id, VACUUM_DAMAGE, Hit::Piercing, "vacuum")?;
            if dealt > 0 && self.scene.marine(id)?.hp == 0 {
                self.afflict_with(id, "exposed", None)?;
            }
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

    pub(super) fn low_oxygen(&mut self, id: MarineId) -> Result<()> {
        let awake = self.scene.hindrances(self.scene.marine(id)?).suffocating.is_none();
        if awake
            && self.scene.is_in(id, Hazard::LowOxygen)
            && !self.check(id, Check::of(Stat::Brawn, "to stay conscious"))?
        {
            self.afflict_with(id, "suffocating", None)?;
        }
        Ok(())
    }
}
