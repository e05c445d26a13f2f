//! A fight from its start to its end, round by round, and the Ammo that it costs.

use super::arrival::Foe;
use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::hindrance::Hindrances;
use crate::bugs::scene::{Boss, Coming, Event, Fight, FightEnding, Game, Play, Presence, Token};
use crate::bugs::weapon::Working;
use crate::content::hulk::{Appearance, Lasts};
use crate::content::keys::MONSTERS;
use crate::content::stat::Stat;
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
        let omen = pending.as_ref().and_then(|pending| self.scene.place(Token::Omen(pending.id)));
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
            game.place_newcomers(omen, foe)?;
            let appearance = appearance.or(pending.map(|pending| pending.appearance));
            if starts { game.open_fight(appearance) } else { Ok(()) }
        })
    }

    fn open_fight(&mut self, appearance: Option<Appearance>) -> Result<()> {
        self.muster(&self.scene.survivor_ids())?;
        let squad: Vec<_> = self.scene.in_fight().map(|marine| marine.id).collect();
        self.roll_initiative(&squad, appearance)?;
        for id in squad {
            let standing = self.scene.standing_mut(id)?;
            standing.song_failed = false;
            let conditions = &mut standing.conditions;
            if conditions
                .extract_if(.., |condition| {
                    Hindrances::of([&condition.row]).stunned_next_fight.is_some()
                })
                .count()
                > 0
            {
                self.afflict_with(id, "stunned", None)?;
            }
        }
        if self.scene.fight()?.fighters.values().any(|fighter| fighter.surprised) {
            say!(self.tape, Note, "Surprised: the first round is the enemy’s.");
        }
        Ok(())
    }

    pub(crate) fn next_round(&mut self) -> Result<()> {
        let round = self.scene.fight()?.round + 1;
        self.let_monsters_finish()?;
        let prompt = "The horde has not done its damage this round.";
        let due = self.scene.fight()?.horde_is_due() && self.scene.in_fight().next().is_some();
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
                (fighter.skulls_used, fighter.moved) = (0, false);
                (fighter.turns_taken, fighter.turns_granted, fighter.arm_used, fighter.surprised) =
                    (0, 0, false, false);
            }
            fight.arrivals.iter_mut().for_each(|arrival| arrival.rounds -= 1);
            let arrived: Vec<_> =
                fight.arrivals.extract_if(.., |arrival| arrival.rounds <= 0).collect();
            for arrival in arrived {
                if let Ok(row) = game.pack.table(MONSTERS)?.row(&arrival.monster)
                    && !game.stays_friendly(row)?
                {
                    game.add_monsters(row, None, None, false)?;
                }
            }
            game.next_waves()
        })
    }

    fn let_monsters_finish(&mut self) -> Result<()> {
        let waiting = self.scene.fight()?.fighting().filter(|enemy| !enemy.acted).count();
        if waiting == 0 || self.scene.in_fight().next().is_none() {
            return Ok(());
        }
        let prompt = format!(
            "{} yet to act this round.",
            if waiting == 1 { "A monster has".into() } else { format!("{waiting} monsters have") }
        );
        if self.tape.agrees("skip-monsters", prompt, "Skip them", "Let them act")? {
            Ok(())
        } else {
            self.monsters_act(None, None)
        }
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
        let fight = self.scene.fight()?;
        let (ending, how) = match fight.has_foes() {
            _ if self.scene.survivors().next().is_none() => (FightEnding::Lost, "lost"),
            true => (FightEnding::BrokenOff, "broken off"),
            false => (FightEnding::Won, "won"),
        };
        tell!(
            self.tape,
            Event::FightEnded { rounds: fight.round, ending },
            "The fight is {how} after {}.",
            text::count(fight.round, "round")
        );
        let holders: Vec<u32> = fight
            .enemies
            .iter()
            .filter(|enemy| enemy.holds.is_some())
            .map(|enemy| enemy.id)
            .collect();
        self.beneath(|game| {
            holders.into_iter().try_for_each(|enemy| game.ask_after_victim(enemy))?;
            game.clear_lairs()?;
            let play = game.scene.play_mut()?;
            play.away.clear();
            play.alterations.opened.clear();
            let fight = play.fight.take().unwrap_or_default();
            note_escapes(play, &fight);
            let ammo = 1 + game.test_ordinance(&fight)?;
            game.pay_for_fight(ammo, &fight.dropped)?;
            for id in game.scene.survivor_ids() {
                let standing = game.scene.standing_mut(id)?;
                (standing.choir, standing.song_failed) = (false, false);
                standing.aimed.clear();
                game.choir_cost(id)?;
                game.count_down(id, |condition| condition.lasts == Lasts::Fight)?;
            }
            Ok(())
        })
    }

    /// Gives the Ammo that the Ordinance fired in this fight has cost.
    fn test_ordinance(&mut self, fight: &Fight) -> Result<i32> {
        let fired = fight.fighters.iter().flat_map(|(&id, fighter)| {
            fighter
                .fired
                .iter()
                .map(move |(_, weapon)| (id, format!("to spare the {weapon}’s Ammo")))
        });
        let (tests, absent): (Vec<_>, Vec<_>) =
            fired.partition(|&(id, _)| self.scene.diver(id).is_ok());
        let checks = tests.iter().map(|(id, why)| (*id, Check::save(Stat::Doctrine, why)));
        self.announce_checks("The Ordinance tests", checks.clone())?;
        let mut ammo = absent.len() as i32;
        for (id, why) in absent {
            let name = self.scene.name(id).unwrap_or_else(|_| "Whoever fired it".into());
            say!(self.tape, Note, id, "{name} is not there {why}.");
        }
        for (id, check) in checks {
            ammo += i32::from(!self.check(id, check)?);
        }
        Ok(ammo)
    }
}

fn note_escapes(play: &mut Play, fight: &Fight) {
    for enemy in &fight.enemies {
        let is_loose = enemy.presence == Presence::Fled || enemy.is_present() && enemy.traits.named;
        let name = enemy.kind();
        if let Some(kind) = enemy.rows.first().filter(|_| is_loose)
            && play.escaped.iter().all(|known| known.name != name)
        {
            play.escaped.push(Boss { name: name.into(), monster: kind.key.clone(), room: None });
        }
    }
}
