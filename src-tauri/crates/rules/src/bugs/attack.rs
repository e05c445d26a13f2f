//! A marine's attack: the weapon, the turn that it takes, and the shot.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::damage::{Body, Bonus, Shot, Working};
use super::fight::Target;
use super::item::Supply;
use super::marine::Marine;
use super::play::{Hazard, Held, Limpet};
use super::weapon::{Grade, Part, Weapon};
use super::{Game, Scene};
use crate::effect::Effect;
use crate::id::MarineId;
use crate::pack::Pack;
use crate::tape::Choice;
use crate::{Refusal, Result, text};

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

impl Scene {
    /// Everything that a marine could attack with.
    pub fn arms(&self, marine: &Marine) -> Vec<Held> {
        self.each_arm(marine).collect()
    }

    fn each_arm(&self, marine: &Marine) -> impl Iterator<Item = Held> {
        let carried = self
            .carried(marine.id)
            .filter(|item| item.gear.weapon().is_some())
            .map(|item| Held::Item(item.id));
        let flying = move |_: &Held| {
            self.standing(marine.id).is_some_and(|it| it.skulls.iter().any(|skull| skull.hp > 0))
        };
        let armed = picked!(marine.effects(), Effect::SkullWeapon(_) => Held::Skull).take(1);
        carried
            .chain(marine.bfg.as_ref().map(|_| Held::Bfg))
            .chain([Held::Sidearm])
            .chain(armed.filter(flying))
    }

    pub fn in_hand(&self, marine: &Marine) -> Held {
        let standing = self.standing(marine.id);
        let on_the_arm = standing.and_then(|standing| standing.arm).map(Held::Item);
        let mut usable = self.arms(marine);
        usable.retain(|&held| {
            held != Held::Skull && Some(held) != on_the_arm && !self.is_spent(marine.id, held)
        });
        let chosen =
            standing.and_then(|standing| standing.in_hand).filter(|held| usable.contains(held));
        chosen.or(usable.first().copied()).unwrap_or(Held::Sidearm)
    }

    /// An item stays spent when it changes hands.
    pub fn is_spent(&self, id: MarineId, held: Held) -> bool {
        let mut users = self.squad().filter(|user| user.id == id || matches!(held, Held::Item(_)));
        users.any(|user| {
            self.standing(user.id).is_some_and(|standing| standing.spent.contains(&held))
        })
    }

    pub fn weapon(&self, pack: &Pack, id: MarineId, held: Held) -> Result<Weapon, Refusal> {
        let marine = self.marine(id)?;
        let weapon = match held {
            _ if !self.each_arm(marine).any(|arm| arm == held) => None,
            Held::Sidearm => Some(Weapon::plain(Grade::Basic, pack.fixture("sidearm")?.clone())),
            Held::Bfg => marine.bfg.clone(),
            Held::Item(item) => self.item(item)?.gear.weapon().cloned(),
            Held::Skull => {
                let key = picked!(marine.effects(), Effect::SkullWeapon(key) => key.as_str())
                    .next()
                    .unwrap_or_default();
                Some(Weapon::plain(
                    Grade::Basic,
                    pack.table(Grade::Basic.table(Part::Base))?.row(key)?.clone(),
                ))
            }
        };
        weapon.ok_or_else(|| refusal!("{} has no such weapon.", marine.name))
    }

    /// The horde if it is here; or else all that a blast might catch, or the weakest enemy.
    pub fn suggested_targets(&self, weapon: &Weapon) -> Vec<Target> {
        let Ok(fight) = self.fight() else { return Vec::new() };
        if fight.bugs() > 0 {
            return vec![Target::Horde];
        }
        let mut enemies: Vec<_> =
            fight.fighting().map(|enemy| (enemy.hp + enemy.buffer, enemy.id)).collect();
        enemies.sort_unstable();
        let most = if weapon.reaches_many() { enemies.len() } else { 1 };
        enemies.into_iter().take(most).map(|(_, id)| Target::Enemy(id)).collect()
    }
}

impl Weapon {
    pub fn reaches_many(&self) -> bool {
        self.profile().is_area() || self.has(&Effect::SplitsDamage)
    }
}

impl Game<'_> {
    pub(super) fn attack(&mut self, attack: &Attack) -> Result<()> {
        let id = attack.marine;
        self.scene.fight()?;
        let marine = self.scene.diver(id)?;
        let (name, held) =
            (&marine.name, attack.weapon.unwrap_or_else(|| self.scene.in_hand(marine)));
        let weapon = self.scene.weapon(self.pack, id, held)?;
        let (twice, maximum) = (attack.twice == Some(true), attack.maximum == Some(true));
        for (wanted, effect, what) in
            [(twice, Effect::RapidFire, "fire twice"), (maximum, Effect::Bombardment, "bombard")]
        {
            if wanted && !weapon.has(&effect) {
                refuse!("The {} cannot {what}.", weapon.name());
            }
        }
        let mut targets = match &attack.targets {
            Some(targets) => self.checked_targets(targets)?,
            None => self.scene.suggested_targets(&weapon),
        };
        if targets.is_empty() {
            refuse!("There is nothing for {name} to attack.");
        }
        let skull = if held == Held::Skull { "’s skull" } else { "" };
        say!(self.tape, Roll, id, "{name}{skull} attacks with the {}.", text::noun(&weapon.name()));
        self.beneath(|game| {
            if targets.len() > 1 && !weapon.reaches_many() && !weapon.has(&Effect::OverPenetrates) {
                say!(game.tape, Warning, id, "The {} is made to hit one target.", weapon.name());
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
                targets.retain(|&target| game.body(target).is_ok());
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
            if weapon.has(&Effect::Backblast) { game.backblast(id) } else { Ok(()) }
        })
    }

    /// Takes the turn, warns of what stands in the way, and notes what the shot will cost.
    fn use_weapon(&mut self, id: MarineId, held: Held, weapon: &Weapon) -> Result<()> {
        let name = std::fmt::from_fn(|f| f.write_str(&weapon.name()));
        let prompt = format_args!("The {name} is spent for this dive. Fire it anyway?");
        if self.scene.is_spent(id, held) && !self.tape.agrees("spent", &prompt, "Fire it", "No")? {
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
        let by_itself = held == Held::Skull && self.scene.marine(id)?.has(&Effect::Autonomous);
        let fighter = self.scene.fighter_mut(id)?;
        fighter.unloaded.extend(weapon.has(&Effect::Reloads).then_some(held));
        if by_arm && !std::mem::replace(&mut fighter.arm_used, true) {
            say!(self.tape, Note, id, "The Autonomous Arm does it, and takes no action.");
        } else if !by_itself {
            self.take_turn(id)?;
        }
        if !by_arm && held != Held::Skull {
            self.scene.standing_mut(id)?.in_hand = Some(held);
        }
        if weapon.has(&Effect::TakesWholeTurn) { self.brace(id) } else { Ok(()) }
    }

    fn warn_of_troubles(&mut self, id: MarineId, held: Held, weapon: &Weapon) {
        let ranged = weapon.profile().is_ranged();
        let troubles = [
            (
                ranged && self.scene.supply(Supply::Ammo) == 0,
                "The squad has no Ammo for this shot.",
            ),
            (
                !ranged && self.scene.is_in(id, Hazard::Microgravity),
                "In microgravity, melee needs a firm anchor.",
            ),
            (
                held == Held::Skull && self.scene.is_in(id, Hazard::Interference),
                "Skulls do not work in Interference.",
            ),
            (
                self.scene.fighter(id).is_some_and(|fighter| fighter.unloaded.contains(&held)),
                "It had not been reloaded.",
            ),
        ];
        for (_, trouble) in troubles.iter().filter(|(applies, _)| *applies) {
            say!(self.tape, Warning, id, "{trouble}");
        }
    }

    /// Each Ordinance is tested once a fight, by the first to fire it.
    fn note_fired(&mut self, id: MarineId, held: Held, weapon: &Weapon) {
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
        shot.rerolls_ones = marine.has(&Effect::RerollsOnes) && attack.reroll_ones != Some(false);
        let shakes = self
            .scene
            .hindered_by(marine, &Effect::RangedMissesOnEven)
            .filter(|_| weapon.profile().is_ranged());
        shot.misses = [shakes, self.scene.hindered_by(marine, &Effect::MissesOnOdd)]
            .map(|row| row.map(|row| row.name.clone()));
        shot.bonuses = self.sung_bonuses(id);
        Ok(shot)
    }

    fn sung_bonuses(&self, id: MarineId) -> Vec<Bonus> {
        let mut bonuses = Vec::new();
        for song in self.scene.songs(id) {
            let each = song.effects.iter().filter_map(|effect| match *effect {
                Effect::Damage(amount) => Some((amount, false)),
                Effect::DamageAgainstHordes(amount) => Some((amount, true)),
                Effect::Lament => {
                    Some((self.scene.lament(id), false)).filter(|(amount, _)| *amount > 0)
                }
                _ => None,
            });
            bonuses.extend(each.map(|(amount, hordes_only)| Bonus {
                source: "song".into(),
                amount,
                hordes_only,
            }));
        }
        bonuses
    }

    /// One roll for all the targets. Halving and armor are then each target's own.
    pub(super) fn fire(
        &mut self,
        by: Option<MarineId>,
        shot: &Shot,
        targets: &[Target],
    ) -> Result<()> {
        let bodies =
            targets.iter().map(|&target| self.body(target)).collect::<Result<Vec<Body>>>()?;
        let natural = shot.roll(self.tape, &bodies)?;
        let mut powers: Vec<_> = bodies.iter().map(|body| shot.power(natural, body)).collect();
        if let Some(Ok(whole)) =
            powers.first().filter(|_| shot.weapon.has(&Effect::SplitsDamage) && targets.len() > 1)
        {
            say!(self.tape, Roll, by, "{} to share out.", whole.steps);
            powers = self
                .split(whole.amount, targets)?
                .into_iter()
                .map(|share| Ok(Working::of(share)))
                .collect();
        }
        for ((&target, body), power) in targets.iter().zip(bodies).zip(powers) {
            match power {
                // An ally hit earlier in the blast may have taken this one's life with theirs.
                _ if self.body(target).is_err() => {}
                Ok(Working { amount: 0, .. }) => {
                    say!(self.tape, Roll, by, "{} takes none of it.", self.name_of(target)?)
                }
                Ok(power) => {
                    self.wound(
                        by,
                        target,
                        shot.land(self.rulings, power, &body),
                        shot.weapon.has(&Effect::IgnoresArmor),
                    )?;
                    self.after_hit(by, shot.weapon, target)?;
                }
                Err(why) => {
                    say!(self.tape, Roll, by, "It misses {}: {why}.", self.name_of(target)?)
                }
            }
        }
        Ok(())
    }

    /// Suggests enough to kill each target in turn, with the rest on the last.
    fn split(&mut self, total: i32, targets: &[Target]) -> Result<Vec<i32>> {
        let names =
            targets.iter().map(|&target| self.name_of(target)).collect::<Result<Vec<_>>>()?;
        let share_out = |game: &mut Self, by_hand: bool| -> Result<Vec<i32>> {
            let (mut shares, mut left) = (Vec::new(), total);
            for (&target, name) in targets.iter().zip(&names).take(targets.len() - 1) {
                let options = (1..=left.min(99))
                    .chain([0])
                    .map(|share| Choice::new(share, share.to_string()));
                let share = match by_hand && left > 0 {
                    true => {
                        (game.tape.offer(
                            "split",
                            &format!("How much of the {left} goes to {name}?"),
                            options.collect(),
                        )? as i32
                            + 1)
                            % (left.min(99) + 1)
                    }
                    false => game.enough_to_kill(target)?.min(left),
                };
                shares.push(share);
                left -= share;
            }
            shares.push(left);
            Ok(shares)
        };
        let suggested = share_out(self, false)?;
        let words = text::list(
            suggested
                .iter()
                .zip(&names)
                .filter(|(share, _)| **share > 0)
                .map(|(share, name)| format!("{share} to {name}")),
        );
        let by_hand = self.tape.agrees(
            "split?",
            &format!("How is the {total} damage split?"),
            "Split it by hand",
            &words,
        )?;
        if by_hand { share_out(self, true) } else { Ok(suggested) }
    }

    fn backblast(&mut self, id: MarineId) -> Result<()> {
        let mut others = self.everyone_but(id);
        others.extend(self.scene.is_active(id).then_some(Target::Marine(id)));
        let prompt =
            "Backblast: who is thrown 30 ft? Tick the shooter if there is no room behind them.";
        for target in self.tick_targets("backblast", prompt, &others)? {
            say!(self.tape, Note, "The backblast throws {} 30 ft.", self.name_of(target)?);
        }
        Ok(())
    }

    pub(super) fn place_limpet(&mut self, id: MarineId, held: Held) -> Result<()> {
        let weapon = self.scene.weapon(self.pack, id, held)?;
        if !weapon.has(&Effect::Sticks) {
            refuse!("The {} has no charges to place.", weapon.name());
        }
        say!(self.tape, Note, id, "{} places a limpet charge.", self.scene.diver(id)?.name);
        self.beneath(|game| game.use_weapon(id, held, &weapon))?;
        let play = self.scene.play_mut()?;
        let limpet = Limpet { id: play.new_id(), marine: id, held, weapon };
        play.limpets.push(limpet);
        Ok(())
    }

    pub(super) fn detonate(&mut self, id: u32, targets: &[Target]) -> Result<()> {
        let targets = self.checked_targets(targets)?;
        let Some(limpet) =
            self.scene.play_mut()?.limpets.extract_if(.., |limpet| limpet.id == id).next()
        else {
            refuse!("There is no limpet charge number {id}.");
        };
        say!(
            self.tape,
            Roll,
            limpet.marine,
            "{}’s limpet charge goes off.",
            self.scene.name(limpet.marine)?
        );
        self.note_fired(limpet.marine, limpet.held, &limpet.weapon);
        let rerolls_ones = self.scene.marine(limpet.marine)?.has(&Effect::RerollsOnes);
        let shot = Shot {
            rerolls_ones,
            bonuses: self.sung_bonuses(limpet.marine),
            ..Shot::plain(&limpet.weapon)
        };
        self.beneath(|game| game.fire(Some(limpet.marine), &shot, &targets))
    }
}
