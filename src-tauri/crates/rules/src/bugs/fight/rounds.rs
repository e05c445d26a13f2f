//! A fight from its start to its end, round by round, and the Ammo that it costs.

use super::arrival::Foe;
use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::hindrance::Hindrances;
use crate::bugs::scene::{Coming, Event, Fight, FightEnding, Game};
use crate::bugs::weapon::Working;
use crate::content::hulk::{Appearance, Lasts};
use crate::content::keys::MONSTERS;
use crate::content::stat::{Stat, Supply};
use crate::core::text;

impl Game<'_> {
    /// Starts a fight, or adds to the one that is going on.
    pub(crate) fn meet(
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
            tell!(self.tape, Event::FightBegan {}, "A fight begins.");
        } else {
            say!(self.tape, Note, "More enemies join the fight.");
        }
        self.beneath(|game| {
            match (pending.as_ref().map(|pending| &pending.event), foe) {
                (Some(Coming::Horde), None) => game.add_horde()?,
                (Some(Coming::Monster(row)), None) => game.add_monsters(row, None, None, false)?,
                (Some(Coming::Deterioration { row, .. }), None) => {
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
                .extract_if(.., |condition| {
                    Hindrances::of([&condition.row]).stunned_next_fight.is_some()
                })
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

    pub(crate) fn next_round(&mut self) -> Result<()> {
        let round = self.scene.fight()?.round + 1;
        let prompt = "The horde has not done its damage this round.";
        let due = self.scene.fight()?.horde_is_due() && self.scene.survivors().next().is_some();
        if due && !self.tape.agrees("skip-horde", prompt, "Skip it", "Share it out as suggested")? {
            self.horde_strikes(None)?;
        }
        tell!(self.tape, Event::RoundBegan { round }, "Round {round}");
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
        for target in self.scene.enemies() {
            if let Some(fire) = self.scene.marks_mut(target)?.0.burning {
                let amount = self
                    .tape
                    .roll("fire", format!("Fire damage to {}", self.scene.name_of(target)?), fire)?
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

    pub(crate) fn end_fight(&mut self) -> Result<()> {
        let fight = std::mem::take(self.scene.fight_mut()?);
        let rounds = text::count(fight.round, "round");
        let (ending, how) = match fight.has_foes() {
            _ if self.scene.survivors().next().is_none() => (FightEnding::Lost, "lost"),
            true => (FightEnding::BrokenOff, "broken off"),
            false => (FightEnding::Won, "won"),
        };
        tell!(
            self.tape,
            Event::FightEnded { rounds: fight.round, ending },
            "The fight is {how} after {rounds}."
        );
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
}
