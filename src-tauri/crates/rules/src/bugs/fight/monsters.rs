//! What a monster does on its turn.

use super::abilities::Abilities;
use crate::Result;
use crate::bugs::hulk::happening::Occasion;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Enemy, Event, Game, Marine, Presence, Scene, Target, Token};
use crate::content::effect::{Effect, Hindrance, PsychicEffect, VictimEffect};
use crate::content::keys::ABILITIES;
use crate::content::stat::Stat;
use crate::content::table::Row;
use crate::core::id::MarineId;
use crate::core::tape::Choice;

impl Scene {
    /// Those in the fight as victims, with anyone Marked for Death first.
    pub fn victims(&self) -> Vec<&Marine> {
        let mut victims: Vec<&Marine> = self.in_fight().collect();
        victims.sort_by_key(|marine| self.hindrances(marine).marked.is_none());
        victims
    }
}

impl Game<'_> {
    /// A monster's disturbance is a bare roll, on a victim of the GM's choice.
    pub(super) fn disturb_a_victim(
        &mut self,
        victim: Option<MarineId>,
    ) -> Result<Option<MarineId>> {
        let victim = match victim {
            Some(victim) => Some(victim),
            None => {
                let (ids, options): (Vec<_>, _) =
                    self.scene.victims().iter().map(|marine| (marine.id, marine.choice())).unzip();
                ids.get(self.tape.pick(
                    "victim",
                    "Who suffers the Psychic Disturbance?",
                    options,
                )?)
                .copied()
            }
        };
        victim.map(|victim| self.disturb(victim, None)).transpose()?;
        Ok(victim)
    }

    /// One monster, or with none named all that have yet to act.
    pub(crate) fn monsters_act(
        &mut self,
        enemy: Option<u32>,
        victim: Option<MarineId>,
    ) -> Result<()> {
        victim.map(|victim| self.scene.diver(victim)).transpose()?;
        let fight = self.scene.fight()?;
        let actors: Vec<u32> = match enemy {
            Some(id) => vec![fight.present(id)?.id],
            None => fight.fighting().filter(|enemy| !enemy.acted).map(|enemy| enemy.id).collect(),
        };
        match actors[..] {
            _ if self.scene.in_fight().next().is_none() => refuse!("Nobody is left to attack."),
            [] => refuse!("No monster is waiting to act this round."),
            [id] => say!(self.tape, Note, "{} acts.", fight.enemy(id)?.name),
            _ => say!(self.tape, Note, "The monsters act."),
        }
        self.beneath(|game| actors.into_iter().try_for_each(|id| game.monster_acts(id, victim)))
    }

    fn monster_acts(&mut self, id: u32, victim: Option<MarineId>) -> Result<()> {
        let actor = self.scene.fight_mut()?.enemy_mut(id)?;
        let enemy = actor.clone();
        (actor.acted, actor.presence, actor.marks.blinded, actor.marks.knocked_down) =
            (true, Presence::Fighting, false, false);
        let (name, victim) = (&enemy.name, victim.filter(|&victim| self.scene.is_active(victim)));
        if enemy.acted {
            warn!(self.tape, ActsAgain, "{name} has already acted this round.");
        }
        if enemy.marks.knocked_down {
            say!(self.tape, Note, "{name} spends its move getting up.");
        }
        if enemy.marks.blinded {
            say!(self.tape, Note, "{name} is blinded, and hits nothing.");
            return Ok(());
        }
        let abilities = Abilities::of(&enemy.rows);
        for one_in in abilities.manifests {
            self.manifest(&enemy, one_in, victim)?;
        }
        // What it manifested may have killed its victim.
        let victim = victim.filter(|&victim| self.scene.is_active(victim));
        let held = enemy.holds.filter(|&held| self.scene.is_active(held));
        let Some(damage) = enemy.damage else { return Ok(()) };
        let Some(victim) = held.or(victim).or_else(|| self.random_victim(id)) else {
            say!(self.tape, Note, "{name} can reach nobody.");
            return Ok(());
        };
        self.close_in(Token::Enemy(id), victim)?;
        if held.is_none() && abilities.grabs {
            return self.grab(id, name, victim);
        }
        let bonus = abilities.added_damage;
        let prompt = format!("Damage from {name} to {}", self.scene.name(victim)?);
        let amount = self.tape.roll(format!("strike.{id}"), &prompt, damage)? + bonus;
        let cause = if enemy.attack.is_empty() {
            name.clone()
        } else {
            format!("{name}’s {}", enemy.attack)
        };
        let cause = if bonus == 0 { cause } else { format!("{cause} ({bonus:+})") };
        if self.hurt(victim, amount, Hit::Blow, &cause)? > 0 {
            for toxin in abilities.toxins {
                self.afflict_with(victim, "poisoned", Some(Hindrance::DamageEachRound(toxin)))?;
            }
        }
        Ok(())
    }

    pub(super) fn random_victim(&mut self, enemy: u32) -> Option<MarineId> {
        let mut victims = self.scene.prey(enemy);
        if victims.iter().any(|&id| self.scene.is_marked(id)) {
            victims.retain(|&id| self.scene.is_marked(id));
        }
        self.tape.draw(format!("victim.{enemy}"), &victims).copied()
    }

    fn manifest(&mut self, enemy: &Enemy, one_in: u32, victim: Option<MarineId>) -> Result<()> {
        let (name, victim) = (&enemy.name, self.disturb_a_victim(victim)?);
        if self.tape.die("manifests", format!("{name} uses an ability on a 1"), one_in.max(1))? == 1
        {
            let ability = self.pack.table(ABILITIES)?.roll_row(self.tape)?;
            tell!(
                self.tape,
                Event::MonsterUsedAbility { monster: name.into(), ability: ability.name.clone() },
                "{name} uses {}",
                ability.in_full()
            );
            if let Some(victim) = victim.filter(|&victim| self.scene.is_active(victim)) {
                self.beneath(|game| game.turn_ability_on(victim, enemy.kind(), &ability))?;
            }
        } else {
            say!(self.tape, Roll, "{name} uses no ability.");
        }
        Ok(())
    }

    /// Carries out as much of a monster’s ability as has mechanics against a marine.
    fn turn_ability_on(&mut self, victim: MarineId, monster: &str, ability: &Row) -> Result<()> {
        if ability.has(PsychicEffect::Vaporizes)
            && !self.check(victim, Check::save(Stat::Faith, "against Vaporize"))?
        {
            return self.die(victim, &format!("Vaporized by {monster}"));
        }
        // A condition that hinders nothing only reminds a Tome Keeper that the ability is in force.
        let mut harm = ability.clone();
        if ability.effects_of::<Hindrance>().next().is_none() {
            harm.effects
                .retain(|effect| !matches!(effect, Effect::Victim(VictimEffect::Condition(_))));
        }
        self.apply_all(&harm, Occasion { victim: Some(victim), ..Occasion::SUDDEN })
    }

    /// An enemy that goes, or that the squad leaves, may take its victim with it.
    pub(super) fn ask_after_victim(&mut self, id: u32) -> Result<()> {
        let enemy = self.scene.fight()?.enemy(id)?;
        let Some(victim) = enemy.holds.filter(|&held| self.scene.is_active(held)) else {
            return Ok(());
        };
        let (monster, name) = (enemy.name.clone(), self.scene.name(victim)?);
        // The players read this, and its number would tell them of any that are hidden.
        let fate = format!("Carried off by {}", enemy.kind());
        let options = vec![
            Choice::new("back", "They find their way back"),
            Choice::new("lost", "They are lost"),
            Choice::new("dead", "They are killed"),
        ];
        let prompt = format_args!("{monster} still has {name}. What becomes of them?");
        match self.tape.suggest(format_args!("held.{victim}.fate"), prompt, options)? {
            0 => {
                if let (Some(deck), Some(room)) = (self.scene.deck(), self.scene.squad_room()) {
                    self.scene.gather(
                        &deck,
                        &[Token::Marine(victim)],
                        self.scene.gathering(&deck, room),
                    );
                    self.regroup()?;
                }
                self.free_victim(id)
            }
            1 => self.lose(victim, &fate),
            _ => self.die(victim, &fate),
        }
    }

    pub(super) fn free_victim(&mut self, enemy: u32) -> Result<()> {
        if let Some(victim) = self.scene.fight_mut()?.enemy_mut(enemy)?.holds.take() {
            let is_apart = self.scene.standing(victim).is_some_and(|it| it.apart.is_some());
            let now = if is_apart { "free" } else { "back with the squad" };
            tell!(
                self.tape,
                victim,
                Event::MarineFreed { enemy },
                "{} is {now}.",
                self.scene.name(victim)?
            );
        }
        Ok(())
    }

    fn grab(&mut self, id: u32, name: &str, victim: MarineId) -> Result<()> {
        if !self.check(victim, Check::of(Stat::Brawn, &format!("to fend off {name}")))? {
            tell!(
                self.tape,
                victim,
                Event::MarineDraggedOff { enemy: id },
                "{name} drags {} away from the squad.",
                self.scene.name(victim)?
            );
            self.scene.fight_mut()?.enemy_mut(id)?.holds = Some(victim);
            self.drag_off(id, victim)?;
        }
        Ok(())
    }

    pub(crate) fn escape_in_a_cloud(&mut self, id: u32) -> Result<()> {
        say!(self.tape, Note, "{} lets out a toxic cloud.", self.scene.fight()?.present(id)?.name);
        self.beneath(|game| {
            game.toxic_gas("toxic cloud", None)?;
            game.drive_off(Target::Enemy(id), "escapes")
        })
    }
}
