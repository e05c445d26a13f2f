//! A marine's attack: the weapon, the turn that it takes, and the shot.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Event, Game, Held, Target, Warning};
use crate::bugs::weapon::{Grade, Shot, Weapon};
use crate::content::hulk::Hazard;
use crate::content::stat::Supply;
use crate::core::id::MarineId;
use crate::core::text;

/// With no weapon, the one in hand. With no targets, the ones that the fight suggests.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Attack {
    pub marine: MarineId,
    pub weapon: Option<Held>,
    pub targets: Option<Vec<Target>>,
    /// Rapid-fire.
    pub twice: Option<bool>,
    /// Bombardment.
    pub maximum: Option<bool>,
    /// False keeps a Slayer's 1s.
    pub reroll_ones: Option<bool>,
}

impl Game<'_> {
    pub(crate) fn attack(&mut self, attack: &Attack) -> Result<()> {
        let id = attack.marine;
        self.scene.fight()?;
        let marine = self.scene.diver(id)?;
        let (name, held) =
            (&marine.name, attack.weapon.unwrap_or_else(|| self.scene.in_hand(marine)));
        let weapon = self.scene.weapon(self.pack, id, held)?;
        let (twice, maximum) = (attack.twice == Some(true), attack.maximum == Some(true));
        if twice && !weapon.handling().rapid_fire {
            refuse!("The {} cannot fire twice.", weapon.name());
        } else if maximum && !weapon.handling().bombardment {
            refuse!("The {} cannot bombard.", weapon.name());
        }
        let mut targets = match &attack.targets {
            Some(targets) => self.scene.checked_targets(targets)?,
            None => self.scene.suggested_targets(&weapon),
        };
        if targets.is_empty() {
            refuse!("There is nothing for {name} to attack.");
        }
        let skull = if held == Held::Skull { "’s skull" } else { "" };
        tell!(
            self.tape,
            id,
            Event::MarineAttacked { weapon: weapon.name() },
            "{name}{skull} attacks with the {}.",
            text::noun(&weapon.name())
        );
        self.beneath(|game| {
            if targets.len() > 1 && !weapon.reaches_many() && !weapon.handling().over_penetrates {
                warn!(
                    game.tape,
                    id,
                    TooManyTargets,
                    "The {} is made to hit one target.",
                    weapon.name()
                );
            }
            if weapon.profile().radius > 0
                && !weapon.profile().is_ranged()
                && !targets.contains(&Target::Marine(id))
            {
                targets.push(Target::Marine(id));
            }
            game.use_weapon(id, held, &weapon)?;
            if twice {
                game.change_supply(Supply::Ammo, -1, " on Rapid-fire")?;
            }
            for again in [false].into_iter().chain(twice.then_some(true)) {
                targets.retain(|&target| game.scene.body(target).is_ok());
                if targets.iter().all(|target| *target == Target::Marine(id)) && again {
                    targets.splice(..0, game.scene.suggested_targets(&weapon));
                }
                if !targets.is_empty() && game.scene.is_active(id) {
                    let shot = game.shot(attack, held, &weapon)?;
                    game.fire(Some(id), &shot, &targets)?;
                }
            }
            if maximum {
                game.scene.standing_mut(id)?.spent.insert(held);
                say!(
                    game.tape,
                    Note,
                    id,
                    "The {} is spent for the rest of the dive.",
                    weapon.name()
                );
            }
            if weapon.handling().backblast { game.backblast(id) } else { Ok(()) }
        })
    }

    /// Takes the turn, warns of what stands in the way, and notes what the shot will cost.
    pub(crate) fn use_weapon(&mut self, id: MarineId, held: Held, weapon: &Weapon) -> Result<()> {
        let name = std::fmt::from_fn(|f| f.write_str(&weapon.name()));
        let prompt = format_args!("The {name} is spent for this dive. Fire it anyway?");
        if self.scene.is_spent(id, held) && !self.tape.agrees("spent", prompt, "Fire it", "No")? {
            refuse!("The {name} is spent for this dive.");
        }
        if !self.tape.log.is_quiet() {
            self.warn_of_troubles(id, held, weapon);
        }
        if self.scene.fight().is_err() {
            return Ok(());
        }
        self.note_fired(id, held, weapon);
        let by_arm =
            self.scene.standing(id).and_then(|standing| standing.arm).map(Held::Item) == Some(held);
        let by_itself = held == Held::Skull && self.scene.marine(id)?.powers().autonomous;
        let fighter = self.scene.fighter_mut(id)?;
        fighter.unloaded.extend(weapon.handling().reloads.then_some(held));
        if by_arm && !std::mem::replace(&mut fighter.arm_used, true) {
            say!(self.tape, Note, id, "The Autonomous Arm does it, and takes no action.");
        } else if !by_itself {
            self.take_turn(id)?;
        }
        if !by_arm && held != Held::Skull {
            self.scene.standing_mut(id)?.in_hand = Some(held);
        }
        if weapon.handling().takes_whole_turn { self.brace(id) } else { Ok(()) }
    }

    fn warn_of_troubles(&mut self, id: MarineId, held: Held, weapon: &Weapon) {
        let ranged = weapon.profile().is_ranged();
        let troubles = [
            (
                ranged && self.scene.supply(Supply::Ammo) == 0,
                Warning::NoAmmo,
                "The squad has no Ammo for this shot.",
            ),
            (
                !ranged && self.scene.is_in(id, Hazard::Microgravity),
                Warning::NoAnchor,
                "In microgravity, melee needs a firm anchor.",
            ),
            (
                held == Held::Skull && self.scene.is_in(id, Hazard::Interference),
                Warning::Interference,
                "Skulls do not work in Interference.",
            ),
            (
                self.scene.fighter(id).is_some_and(|fighter| fighter.unloaded.contains(&held)),
                Warning::NotReloaded,
                "It had not been reloaded.",
            ),
        ];
        for (of, words) in picked!(troubles, (true, of, words) => (of, words)) {
            tell!(self.tape, id, Event::Warned { of }, "{words}");
        }
    }

    /// Each Ordinance is tested once a fight, by the first to fire it.
    pub(crate) fn note_fired(&mut self, id: MarineId, held: Held, weapon: &Weapon) {
        let Ok(fight) = self.scene.fight_mut() else { return };
        let mut users =
            fight.fighters.iter().filter(|(user, _)| **user == id || matches!(held, Held::Item(_)));
        let counted =
            users.any(|(_, fighter)| fighter.fired.iter().any(|(fired, _)| *fired == held));
        if weapon.grade == Grade::Ordinance && !counted {
            fight.fighters.entry(id).or_default().fired.push((held, weapon.name()));
        }
    }

    /// A hardpoint allows no other action, and the GM says whether that means these too.
    fn brace(&mut self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let turns = self.scene.turns_left(marine);
        let arm = self.scene.standing(id).is_some_and(|standing| standing.arm.is_some())
            && self.scene.fighter(id).is_some_and(|fighter| !fighter.arm_used);
        let what = if turns > 0 { "their other turns" } else { "the Autonomous Arm’s action" };
        let prompt = format!(
            "A hardpoint allows no other action. Does {} keep {what} this round?",
            marine.name
        );
        if (turns > 0 || arm) && !self.tape.agrees("hardpoint", &prompt, "Yes", "No")? {
            let fighter = self.scene.fighter_mut(id)?;
            (fighter.turns_taken, fighter.arm_used) = (fighter.turns_taken + turns, true);
        }
        Ok(())
    }

    fn shot<'w>(&mut self, attack: &Attack, held: Held, weapon: &'w Weapon) -> Result<Shot<'w>> {
        let id = attack.marine;
        let standing = self.scene.standing_mut(id)?;
        let (aimed, charged) = (standing.aimed.remove(&held), standing.charged.remove(&held));
        let mut shot = Shot {
            aimed,
            maximum: attack.maximum == Some(true),
            attacker: Some(id),
            ..Shot::plain(weapon)
        };
        if charged && let Some(charged) = weapon.profile().charged {
            shot.dice = charged.damage;
        }
        if held == Held::Skull {
            return Ok(shot);
        }
        let marine = self.scene.marine(id)?;
        shot.wielder = Some(marine.name.clone());
        shot.rerolls_ones = marine.powers().rerolls_ones && attack.reroll_ones != Some(false);
        let shakes = self
            .scene
            .hindrances(marine)
            .ranged_misses_on_even
            .filter(|_| weapon.profile().is_ranged());
        shot.misses = [shakes, self.scene.hindrances(marine).misses_on_odd]
            .map(|row| row.map(|row| row.name.clone()));
        shot.bonuses = self.scene.sung_bonuses(id);
        Ok(shot)
    }

    fn backblast(&mut self, id: MarineId) -> Result<()> {
        let mut others = self.scene.everyone_but(id);
        others.extend(self.scene.is_active(id).then_some(Target::Marine(id)));
        let prompt =
            "Backblast: who is thrown 30 ft? Tick the shooter if there is no room behind them.";
        for target in self.tick_targets("backblast", prompt, &others)? {
            tell!(
                self.tape,
                Event::TargetThrown { target, seen: self.scene.is_seen(target) },
                "The backblast throws {} 30 ft.",
                self.scene.name_of(target)?
            );
        }
        Ok(())
    }
}
