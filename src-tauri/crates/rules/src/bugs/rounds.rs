//! A fight from its start to its end: initiative, turns, rounds and the Ammo that it costs.

use super::check::{Check, Purpose};
use super::damage::Working;
use super::fight::{Band, Fight, Target};
use super::item::Supply;
use super::marine::Stat;
use super::monsters::Foe;
use super::play::{Appearance, Event, Lasts};
use super::weapon::Initiative;
use super::{Game, MONSTERS};
use crate::effect::Effect;
use crate::id::MarineId;
use crate::log::phrase::FIGHT_BEGINS;
use crate::{Result, text};

impl Game<'_> {
    /// Starts a fight, or adds to the one that is going on.
    pub(super) fn meet(
        &mut self,
        pending: Option<u32>,
        foe: Option<&Foe>,
        appearance: Option<Appearance>,
    ) -> Result<()> {
        let pending = pending.map(|id| self.pending_mut(id).cloned()).transpose()?;
        let play = self.scene.play_mut()?;
        let starts = play.fight.is_none();
        play.pending.retain(|other| Some(other.id) != pending.as_ref().map(|pending| pending.id));
        if starts {
            (play.fight, play.fights) =
                (Some(Fight { round: 1, ..Fight::default() }), play.fights + 1);
            say!(self.tape, Milestone, "{FIGHT_BEGINS}");
        } else {
            say!(self.tape, Note, "More enemies join the fight.");
        }
        self.beneath(|game| {
            match (pending.as_ref().map(|pending| &pending.event), foe) {
                (Some(Event::Horde), None) => game.add_horde()?,
                (Some(Event::Monster(row)), None) => game.add_monsters(row, None, None, false)?,
                (Some(Event::Deterioration { row, .. }), None) => {
                    refuse!("{} is not something to fight.", row.name)
                }
                (None, Some(foe)) => game.add_foe(foe)?,
                _ => refuse!("A fight needs either a pending event or a foe."),
            }
            let appearance = appearance.or(pending.map(|pending| pending.appearance));
            if starts { game.open_fight(appearance) } else { Ok(()) }
        })
    }

    fn open_fight(&mut self, appearance: Option<Appearance>) -> Result<()> {
        for id in self.scene.survivor_ids() {
            let conditions = &mut self.scene.standing_mut(id)?.conditions;
            if conditions
                .extract_if(.., |condition| condition.row.has(&Effect::StunnedNextFight))
                .count()
                > 0
            {
                self.afflict_with(id, "stunned", None)?;
            }
            self.roll_initiative(id, appearance)?;
        }
        if self.scene.fight()?.fighters.values().any(|fighter| fighter.surprised) {
            say!(self.tape, Note, "Surprised: the first round is the enemy’s.");
        }
        Ok(())
    }

    pub(super) fn roll_initiative(
        &mut self,
        id: MarineId,
        appearance: Option<Appearance>,
    ) -> Result<()> {
        let marine = self.scene.diver(id)?;
        let (name, horde) = (marine.name.clone(), self.scene.fight()?.horde.is_some());
        let senses = horde && marine.has(&Effect::SensesHordes);
        let surprised = appearance == Some(Appearance::Surprised) && !senses;
        if senses && appearance == Some(Appearance::Surprised) {
            say!(self.tape, Note, id, "{name} senses the horde, and is not surprised.");
        }
        let weapon = self.scene.weapon(self.pack, id, self.scene.in_hand(marine))?;
        let last = weapon.initiative() == Initiative::Last;
        let fixed = match weapon.initiative() {
            Initiative::Last => Some((Band::After, format!("last, with the {}", weapon.name()))),
            Initiative::First if !surprised => {
                Some((Band::Before, format!("first, with the {}", weapon.name())))
            }
            _ if horde && appearance == Some(Appearance::Ready) => {
                Some((Band::Before, "first, being ready for it".into()))
            }
            _ => None,
        };
        let check = Check {
            purpose: Some(Purpose::Initiative),
            ..Check::of(Stat::Doctrine, "for initiative")
        };
        let band = match fixed {
            Some((band, why)) => {
                say!(self.tape, Note, id, "{name} goes {why}.");
                band
            }
            None if self.check(id, check)? => Band::Before,
            None => Band::After,
        };
        let fighter = self.scene.fighter_mut(id)?;
        (fighter.band, fighter.last, fighter.surprised) = (band, last, surprised);
        Ok(())
    }

    pub(super) fn warn_if_unable(&mut self, id: MarineId) -> Result<bool> {
        let marine = self.scene.diver(id)?;
        let condition = self.scene.hindered_by(marine, &Effect::CannotAct);
        if let Some(condition) = condition {
            say!(
                self.tape,
                Warning,
                id,
                "{} should not be able to act: {}.",
                marine.name,
                condition.name
            );
        }
        Ok(condition.is_some())
    }

    /// Outside a fight there are no turns to take.
    pub(super) fn take_turn(&mut self, id: MarineId) -> Result<()> {
        let has_turn = self.scene.turns_left(self.scene.diver(id)?) > 0;
        if !has_turn && !self.warn_if_unable(id)? && self.scene.fighter(id).is_some() {
            say!(self.tape, Warning, id, "{} has no turn left this round.", self.scene.name(id)?);
        }
        if has_turn {
            self.scene.fighter_mut(id)?.turns_taken += 1;
        }
        Ok(())
    }

    pub(super) fn next_round(&mut self) -> Result<()> {
        let round = self.scene.fight()?.round + 1;
        let prompt = "The horde has not done its damage this round.";
        let due = self.scene.fight()?.horde_is_due() && self.scene.survivors().next().is_some();
        if due && !self.tape.agrees("skip-horde", prompt, "Skip it", "Share it out as suggested")? {
            self.horde_strikes(None)?;
        }
        say!(self.tape, Milestone, "Round {round}");
        self.beneath(|game| {
            game.burn()?;
            game.tick_round()?;
            let fight = game.scene.fight_mut()?;
            fight.round = round;
            fight.enemies.iter_mut().for_each(|enemy| enemy.acted = false);
            for fighter in fight.fighters.values_mut() {
                (fighter.turns_taken, fighter.turns_granted, fighter.arm_used, fighter.surprised) =
                    (0, 0, false, false);
            }
            fight.arrivals.iter_mut().for_each(|arrival| arrival.rounds -= 1);
            let arrived: Vec<_> =
                fight.arrivals.extract_if(.., |arrival| arrival.rounds <= 0).collect();
            for arrival in arrived {
                if let Ok(row) = game.pack.table(MONSTERS)?.row(&arrival.monster) {
                    game.add_monsters(row, None, None, false)?;
                }
            }
            game.next_waves()
        })
    }

    fn burn(&mut self) -> Result<()> {
        for target in self.enemies() {
            if let Some(fire) = self.marks_mut(target)?.0.burning {
                let amount = self
                    .tape
                    .roll("fire", format!("Fire damage to {}", self.name_of(target)?), fire)?
                    .max(0);
                self.wound(
                    None,
                    target,
                    Working { amount, steps: format!("{amount} from fire") },
                    true,
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn end_fight(&mut self) -> Result<()> {
        let fight = std::mem::take(self.scene.fight_mut()?);
        let rounds = text::count(fight.round, "round");
        match fight.has_foes() {
            _ if self.scene.survivors().next().is_none() => {
                say!(self.tape, Milestone, "The fight is lost after {rounds}.")
            }
            true => say!(self.tape, Milestone, "The fight is broken off after {rounds}."),
            false => say!(self.tape, Milestone, "The fight is won after {rounds}."),
        }
        self.scene.play_mut()?.fight = None;
        self.beneath(|game| {
            let mut ammo = 1;
            for (&id, fighter) in fight.fighters.iter() {
                for (_, weapon) in &fighter.fired {
                    let why = format!("to spare the {weapon}’s Ammo");
                    if !game.scene.is_active(id) {
                        say!(game.tape, Note, id, "{} is not there {why}.", game.scene.name(id)?);
                        ammo += 1;
                    } else if !game.check(id, Check::of(Stat::Doctrine, &why))? {
                        ammo += 1;
                    }
                }
            }
            game.change_supply(Supply::Ammo, -ammo, "")?;
            for id in game.scene.survivor_ids() {
                let standing = game.scene.standing_mut(id)?;
                standing.choir = false;
                standing.aimed.clear();
                game.choir_cost(id)?;
                game.count_down(id, |condition| condition.lasts == Lasts::Fight)?;
            }
            Ok(())
        })
    }

    /// Damage that the GM deals by hand. Nothing is halved.
    pub(super) fn hit_by_hand(&mut self, target: Target, amount: i32) -> Result<()> {
        self.body(target)?;
        self.wound(None, target, Working { amount, steps: "from the GM".into() }, false)
    }
}
