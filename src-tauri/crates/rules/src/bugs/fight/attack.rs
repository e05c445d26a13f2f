//! A marine's attack: the weapon, the turn that it takes, and the shot.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::aim::{Aim, AimAt};
use crate::Result;
use crate::bugs::marine::able::{Cost, Doing};
use crate::bugs::scene::{Band, Event, Game, Held, Scene, ShotPath, Target};
use crate::bugs::weapon::{Grade, Shot, Weapon};
use crate::content::profile::Initiative;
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
    /// On a map: what it is aimed at. With no targets, those that it then catches.
    pub at: Option<AimAt>,
    /// On a map: the marine does not move, even if the target is out of reach.
    pub stay: Option<bool>,
    /// Rapid-fire.
    pub twice: Option<bool>,
    /// Bombardment.
    pub maximum: Option<bool>,
    /// False keeps a Slayer's 1s.
    pub reroll_ones: Option<bool>,
    /// Makes this the weapon that is suggested for the rest of the fight.
    pub prefer: Option<bool>,
}

impl Scene {
    /// None off a map, or if nothing is in reach. Targets that the GM has ticked keep the suggested
    /// aim if it catches them all.
    fn aim_of(
        &self,
        attack: &Attack,
        held: Held,
        weapon: &Weapon,
        given: Option<&[Target]>,
    ) -> Result<Option<Aim>> {
        let Some(field) = self.field() else { return Ok(None) };
        let Some(mut shooter) = self.shooter(attack.marine, held, weapon) else { return Ok(None) };
        attack.at.map(|at| at.check(self, &field)).transpose()?;
        shooter.may_move &= attack.stay != Some(true);
        let aim = field.aim(&shooter, attack.at);
        let is_missed =
            |target: &&Target| aim.as_ref().is_none_or(|it| !it.targets.contains(target));
        Ok(match given.into_iter().flatten().find(is_missed).filter(|_| attack.at.is_none()) {
            Some(&target) => field.aim(&shooter, Some(AimAt::Target(target))),
            None => aim,
        })
    }

    /// None if it would point at something that the players have not seen.
    fn shot_path(&self, id: MarineId, held: Held, weapon: &Weapon, aim: &Aim) -> Option<ShotPath> {
        let (deck, reach) = (self.deck()?, self.shooter(id, held, weapon)?.reach);
        let is_at_the_hidden = aim.targets.iter().any(|&target| !self.is_seen(target));
        let is_in_view = [aim.from, aim.at].iter().all(|&end| deck.is_seen(end));
        (is_in_view && !is_at_the_hidden).then(|| ShotPath {
            from: aim.from,
            at: aim.at,
            shape: reach.shape,
            reach: deck.squares(reach.feet),
            blast: deck.squares(reach.radius),
        })
    }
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
        let handling = weapon.handling();
        if twice && !handling.rapid_fire {
            refuse!("The {} cannot fire twice.", weapon.name());
        } else if maximum && !handling.bombardment {
            refuse!("The {} cannot bombard.", weapon.name());
        }
        let given = attack.targets.as_ref().map(|it| self.scene.checked_targets(it)).transpose()?;
        let aim = self.scene.aim_of(attack, held, &weapon, given.as_deref())?;
        let mut targets =
            given.unwrap_or_else(|| self.scene.targets_of(aim.as_ref(), attack.at, &weapon));
        if targets.is_empty() {
            refuse!("There is nothing for {name} to attack.");
        }
        let skull = if held == Held::Skull { "’s skull" } else { "" };
        tell!(
            self.tape,
            id,
            Event::MarineAttacked {
                weapon: weapon.name(),
                path: aim.as_ref().and_then(|aim| self.scene.shot_path(id, held, &weapon, aim))
            },
            "{name}{skull} attacks with the {}.",
            text::noun(&weapon.name())
        );
        self.beneath(|game| {
            game.take_aim(id, held, &weapon, aim.as_ref(), &targets)?;
            if targets.len() > 1 && !weapon.reaches_many() && !handling.over_penetrates {
                warn!(
                    game.tape,
                    id,
                    TooManyTargets,
                    "The {} is made to hit one target.",
                    weapon.name()
                );
            }
            if weapon.catches_wielder() && !targets.contains(&Target::Marine(id)) {
                targets.push(Target::Marine(id));
            }
            if game.use_weapon(id, held, &weapon)? == Cost::Turn && attack.prefer == Some(true) {
                game.scene.fighter_mut(id)?.prefers = Some(held);
            }
            let shot = game.shot(attack, held, &weapon)?;
            game.fire(Some(id), &shot, &targets)?;
            if twice {
                game.fire_again(attack, held, &weapon, targets)?;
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
            let toward = aim.map(|aim| (aim.at - aim.from).unit());
            if handling.backblast { game.backblast(id, toward) } else { Ok(()) }
        })
    }

    /// On a map: takes the steps that the aim needs, and warns of friends and of targets out of reach.
    fn take_aim(
        &mut self,
        id: MarineId,
        held: Held,
        weapon: &Weapon,
        aim: Option<&Aim>,
        targets: &[Target],
    ) -> Result<()> {
        let Some(field) = self.scene.field() else { return Ok(()) };
        let Some(shooter) = self.scene.shooter(id, held, weapon) else { return Ok(()) };
        self.scene.play_mut()?.away.remove(&id);
        if let Some(Aim { from, way: Some(way), .. }) = aim {
            self.step_to(&field.deck, shooter.token, *from, Some(way))?;
        }
        let range = shooter.reach.range(aim.map_or(shooter.from, |aim| aim.from));
        for &target in targets {
            let name = self.scene.name_of(target)?;
            let is_caught = aim.is_some_and(|aim| aim.targets.contains(&target));
            let miss = field.figure(target).and_then(|figure| field.miss(&range, figure));
            if let Some(miss) = miss.filter(|_| !is_caught) {
                warn!(self.tape, id, OutOfReach, "The shot should not reach {name}: {miss}.");
            } else if matches!(target, Target::Marine(_)) {
                warn!(self.tape, id, FriendlyFire, "The shot catches {name}.");
            }
        }
        Ok(())
    }

    /// Rapid-fire’s second shot, which moves on if the first has left no enemy among its targets.
    fn fire_again(
        &mut self,
        attack: &Attack,
        held: Held,
        weapon: &Weapon,
        mut targets: Vec<Target>,
    ) -> Result<()> {
        let is_enemy = |target: &Target| !matches!(target, Target::Marine(_));
        let was_at_enemies = targets.iter().any(is_enemy);
        targets.retain(|&target| self.scene.body(target).is_ok());
        if was_at_enemies && !targets.iter().any(is_enemy) {
            let again = Attack { at: None, stay: Some(true), ..attack.clone() };
            targets = match self.scene.aim_of(&again, held, weapon, None)? {
                Some(aim) if !aim.catches_friends() => aim.targets,
                _ if self.scene.deck().is_some() => Vec::new(),
                _ => match self.scene.suggested_targets(weapon) {
                    next if next.is_empty() => next,
                    next => [next, targets].concat(),
                },
            };
        }
        if targets.is_empty() || !self.scene.is_active(attack.marine) {
            say!(self.tape, Note, "There is no second shot, and no Ammo is spent on one.");
            return Ok(());
        }
        self.change_supply(Supply::Ammo, -1, " on Rapid-fire")?;
        let shot = self.shot(attack, held, weapon)?;
        self.fire(Some(attack.marine), &shot, &targets)
    }

    /// Takes the action, warns of what stands in the way, and notes what the shot will cost.
    pub(crate) fn use_weapon(&mut self, id: MarineId, held: Held, weapon: &Weapon) -> Result<Cost> {
        let name = std::fmt::from_fn(|f| f.write_str(&weapon.name()));
        let prompt = format_args!("The {name} is spent for this dive. Fire it anyway?");
        if self.scene.is_spent(id, held) && !self.tape.agrees("spent", prompt, "Fire it", "No")? {
            refuse!("The {name} is spent for this dive.");
        }
        let (cost, handling) = (self.attempt(id, Doing::Attack(held, weapon))?, weapon.handling());
        if self.scene.fight().is_err() {
            return Ok(cost);
        }
        self.note_fired(id, held, weapon);
        let fighter = self.scene.fighter_mut(id)?;
        fighter.unloaded.extend(handling.reloads.then_some(held));
        if handling.initiative == Initiative::Last {
            (fighter.band, fighter.last) = (Band::After, true);
        }
        if held != Held::Skull && !self.scene.is_on_arm(id, held) {
            self.scene.standing_mut(id)?.in_hand = Some(held);
        }
        if handling.takes_whole_turn {
            self.brace(id)?;
        }
        Ok(cost)
    }

    /// Each Ordinance is tested once a fight, by the first to fire it.
    pub(crate) fn note_fired(&mut self, id: MarineId, held: Held, weapon: &Weapon) {
        if weapon.grade == Grade::Ordinance
            && !self.scene.was_fired(id, held)
            && let Ok(fight) = self.scene.fight_mut()
        {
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
        let hindrances = self.scene.hindrances(marine);
        let shakes = hindrances.ranged_misses_on_even.filter(|_| weapon.profile().is_ranged());
        shot.misses = [shakes, hindrances.misses_on_odd].map(|row| row.map(|row| row.name.clone()));
        shot.bonuses = self.scene.sung_bonuses(id);
        Ok(shot)
    }
}
