//! Can this marine do this now, and what does it cost? Attacks, checks, songs, abilities, rerolls,
//! the suggested action and the forecast all ask here.

use std::fmt;

use crate::Result;
use crate::bugs::scene::{Band, Event, Game, Held, Marine, Scene, Warning};
use crate::bugs::weapon::Weapon;
use crate::content::hulk::Hazard;
use crate::content::profile::Initiative;
use crate::content::stat::Supply;
use crate::content::table::Row;
use crate::content::word::Word;
use crate::core::id::MarineId;

/// Something that a marine might do.
#[derive(Clone, Copy)]
pub(crate) enum Doing<'a> {
    Attack(Held, &'a Weapon),
    /// Aiming, charging or reloading.
    Tend(Held),
    /// Using a skull for anything but its weapon.
    Pilot,
    Sing,
    /// Anything else that takes a turn.
    Act,
    /// Anything else that takes none: a check, a reroll, bearing a burden.
    React,
}

/// Whose action something takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cost {
    Turn,
    Arm,
    Skull,
    Nothing,
}

/// A rule that stands in the way. The GM is warned, and may go on.
#[derive(PartialEq)]
pub(crate) enum Obstacle {
    /// With the name of the condition.
    CannotAct(String),
    NoTurn,
    ArmUsed,
    SkullsUsed,
    SongFailed,
    Spent,
    Frozen,
    Unloaded,
    NoAmmo,
    NoAnchor,
    Interference,
    StrikesLast,
}

impl Obstacle {
    fn warning(&self) -> Option<Warning> {
        Some(match self {
            Self::CannotAct(_) => Warning::CannotAct,
            Self::NoTurn => Warning::NoTurnLeft,
            Self::ArmUsed | Self::SkullsUsed => Warning::ActsAgain,
            Self::SongFailed => Warning::TriedAgain,
            Self::Frozen => Warning::Frozen,
            Self::Unloaded => Warning::NotReloaded,
            Self::NoAmmo => Warning::NoAmmo,
            Self::NoAnchor => Warning::NoAnchor,
            Self::Interference => Warning::Interference,
            Self::StrikesLast => Warning::StrikesLast,
            // The GM is asked about this one instead.
            Self::Spent => return None,
        })
    }

    /// A word or two for a weapon’s card. None if it is the marine’s trouble, and not the weapon’s.
    pub fn label(&self) -> Option<Word> {
        Some(match self {
            Self::Spent => Word::new("spent", "Spent"),
            Self::Frozen => Word::new("frozen", "Frozen"),
            Self::Unloaded => Word::new("reload", "Unloaded"),
            Self::NoAmmo => Word::new("ammo", "No Ammo"),
            Self::NoAnchor => Word::new("microgravity", "Needs an anchor"),
            Self::Interference => Word::new("interference", "Jammed"),
            Self::SkullsUsed => Word::new("skull-fired", "Fired"),
            Self::StrikesLast => Word::new("acts-last", "Strikes last"),
            Self::CannotAct(_) | Self::NoTurn | Self::ArmUsed | Self::SongFailed => return None,
        })
    }

    fn sentence(&self, name: &str) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::CannotAct(why) => write!(f, "{name} should not be able to act: {why}."),
            Self::NoTurn => write!(f, "{name} has no turn left this round."),
            Self::ArmUsed => write!(f, "{name}’s Autonomous Arm has already acted this round."),
            Self::SkullsUsed => write!(f, "Each of {name}’s skulls has already acted this round."),
            Self::SongFailed => write!(f, "{name}’s song has already failed this round."),
            Self::Spent => f.write_str("It is spent for this dive."),
            Self::Frozen => f.write_str("It is frozen, and should not work."),
            Self::Unloaded => f.write_str("It had not been reloaded."),
            Self::NoAmmo => f.write_str("The squad has no Ammo for this shot."),
            Self::NoAnchor => f.write_str("In microgravity, melee needs a firm anchor."),
            Self::Interference => f.write_str("Skulls do not work in Interference."),
            Self::StrikesLast => write!(f, "It strikes last, so {name} goes last from now on."),
        })
    }
}

impl Scene {
    /// The condition that keeps a marine from acting at all.
    pub(crate) fn cannot_act<'a>(&'a self, marine: &'a Marine) -> Option<&'a Row> {
        self.hindrances(marine).cannot_act
    }

    pub fn turns_left(&self, marine: &Marine) -> i32 {
        let (Some(fighter), Ok(fight)) = (self.fighter(marine.id), self.fight()) else { return 0 };
        let named = || fight.enemies.iter().any(|enemy| enemy.is_present() && enemy.traits.named);
        let turns = match marine.powers().extra_turns {
            _ if !marine.is_active() => return 0,
            _ if fighter.surprised || self.cannot_act(marine).is_some() => 0,
            true if named() => 2,
            true => marine.level.max(2),
            false => 1,
        };
        (turns + fighter.turns_granted - fighter.turns_taken).max(0)
    }

    pub(crate) fn cost(&self, marine: &Marine, doing: Doing) -> Cost {
        let arm_used = || self.fighter(marine.id).is_some_and(|fighter| fighter.arm_used);
        match doing {
            Doing::Attack(Held::Skull, _) | Doing::Pilot if marine.powers().autonomous => {
                Cost::Skull
            }
            // Once the Arm has fired, its owner may still spend a turn on the same weapon.
            Doing::Attack(held, _) if self.is_on_arm(marine.id, held) && !arm_used() => Cost::Arm,
            Doing::Tend(held) if self.is_on_arm(marine.id, held) => Cost::Arm,
            Doing::Attack(..) | Doing::Tend(_) | Doing::Pilot | Doing::Act => Cost::Turn,
            Doing::Sing | Doing::React => Cost::Nothing,
        }
    }

    pub(crate) fn obstacles(&self, marine: &Marine, doing: Doing) -> Vec<Obstacle> {
        let (cost, fighter) = (self.cost(marine, doing), self.fighter(marine.id));
        // A skull that flies by itself does not need its owner awake.
        let unable = self.cannot_act(marine).filter(|_| cost != Cost::Skull);
        let own = match (cost, fighter, unable) {
            // The GM may grant a turn to a marine who could not otherwise act.
            (Cost::Turn, ..) if self.turns_left(marine) > 0 => None,
            (.., Some(condition)) => Some(Obstacle::CannotAct(condition.name.clone())),
            (Cost::Nothing, ..) | (_, None, _) => None,
            (Cost::Turn, ..) => Some(Obstacle::NoTurn),
            (_, Some(fighter), _) if fighter.surprised => Some(Obstacle::NoTurn),
            (Cost::Arm, Some(fighter), _) => fighter.arm_used.then_some(Obstacle::ArmUsed),
            (Cost::Skull, Some(fighter), _) => (fighter.skulls_used
                >= self.skulls_flying(marine.id))
            .then_some(Obstacle::SkullsUsed),
        };
        let mut obstacles = self.obstacles_to_means(marine.id, doing);
        obstacles.extend(own);
        obstacles
    }

    /// What is wrong with the weapon, the skull or the voice, whoever’s turn it is.
    pub(crate) fn obstacles_to_means(&self, id: MarineId, doing: Doing) -> Vec<Obstacle> {
        let mut found = Vec::new();
        let mut note = |holds: bool, obstacle| found.extend(holds.then_some(obstacle));
        match doing {
            Doing::Attack(held, weapon) => {
                let ranged = || weapon.profile().is_ranged();
                let early =
                    self.fighter(id).is_some_and(|it| (it.band, it.last) != (Band::After, true));
                note(self.is_spent(id, held), Obstacle::Spent);
                note(self.is_frozen(id, held), Obstacle::Frozen);
                note(
                    held != Held::Sidearm && !self.has(Supply::Ammo) && ranged(),
                    Obstacle::NoAmmo,
                );
                note(self.is_in(id, Hazard::Microgravity) && !ranged(), Obstacle::NoAnchor);
                note(
                    held == Held::Skull && self.is_in(id, Hazard::Interference),
                    Obstacle::Interference,
                );
                note(self.is_unloaded(id, held), Obstacle::Unloaded);
                note(
                    early && weapon.handling().initiative == Initiative::Last,
                    Obstacle::StrikesLast,
                );
            }
            Doing::Tend(held) => note(self.is_frozen(id, held), Obstacle::Frozen),
            Doing::Pilot => note(self.is_in(id, Hazard::Interference), Obstacle::Interference),
            Doing::Sing => {
                note(self.standing(id).is_some_and(|it| it.song_failed), Obstacle::SongFailed)
            }
            Doing::Act | Doing::React => {}
        }
        found
    }
}

impl Game<'_> {
    /// Warns of whatever stands in the way, and takes the action that it costs.
    pub(crate) fn attempt(&mut self, id: MarineId, doing: Doing) -> Result<Cost> {
        let marine = self.scene.diver(id)?;
        if !self.tape.log.is_quiet() {
            for obstacle in self.scene.obstacles(marine, doing) {
                if let Some(of) = obstacle.warning() {
                    tell!(
                        self.tape,
                        id,
                        Event::Warned { of },
                        "{}",
                        obstacle.sentence(&marine.name)
                    );
                }
            }
        }
        let (cost, has_turn) = (self.scene.cost(marine, doing), self.scene.turns_left(marine) > 0);
        // Outside a fight there are no turns to take.
        if self.scene.fighter(id).is_none() {
            return Ok(cost);
        }
        let fighter = self.scene.fighter_mut(id)?;
        match cost {
            Cost::Turn => fighter.turns_taken += i32::from(has_turn),
            Cost::Skull => fighter.skulls_used += 1,
            Cost::Arm => {
                fighter.arm_used = true;
                say!(self.tape, Note, id, "The Autonomous Arm does it, and takes no action.");
            }
            Cost::Nothing => {}
        }
        Ok(cost)
    }
}
