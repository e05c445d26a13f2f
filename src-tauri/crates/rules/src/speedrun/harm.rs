//! What becomes of runners and creatures: damage, traps, death and changes of heart.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::event::Event;
use super::play::Attempt;
use super::run::{CreatureState, NewRunner, Runner};
use crate::content::dungeon::{Creature, Deed, Fate, FateChange, RoomFeature};
use crate::core::text::{self, LARGEST};
use crate::{Refusal, Result};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Victims {
    /// Places in the party, from 0.
    pub runners: Vec<usize>,
    pub creatures: Vec<String>,
}

/// How a creature came to harm, which is what several achievements turn on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HarmCause")]
pub enum Cause {
    /// An attack roll or a targeted spell, a runner's or a creature's.
    #[default]
    Attack,
    /// A trap that a runner set off.
    Trap,
    /// A trap that someone else set off.
    NpcTrap,
    /// A fire, a fall, an ally: anything else.
    Indirect,
}

impl Attempt<'_> {
    pub(super) fn hurt(&mut self, victims: &Victims, amount: i32, cause: Cause) -> Result<()> {
        text::within("The damage", amount, 0..=LARGEST)?;
        let (runners, creatures) = self.someone(victims)?;
        for place in runners {
            self.suffer(cause)?;
            self.hurt_runner(place, amount)?;
            self.blame_runner(place, cause)?;
        }
        for creature in &creatures {
            self.confront(creature, Some(cause))?;
            self.hurt_creature(creature, amount, cause)?;
        }
        self.end_fight_if_won(&creatures);
        Ok(())
    }

    pub(super) fn heal(&mut self, victims: &Victims, amount: i32) -> Result<()> {
        text::within("The healing", amount, 0..=LARGEST)?;
        let (runners, creatures) = self.someone(victims)?;
        for place in runners {
            let runner = self.runner(place)?;
            runner.health.take(-amount);
            let (name, health) = (runner.name.clone(), runner.health.in_words());
            say!(self.tape, Note, "{name} heals {amount}: {health}.");
        }
        for Creature { key, name, .. } in &creatures {
            let state = self.creature_state(key)?;
            state.health.take(-amount);
            let health = state.health.in_words();
            say!(self.tape, Note, "{name} heals {amount}: {health}.");
        }
        Ok(())
    }

    pub(super) fn set_fates(&mut self, victims: &Victims, fate: Fate, cause: Cause) -> Result<()> {
        let (runners, creatures) = self.someone(victims)?;
        for place in runners {
            if fate == Fate::Dead {
                self.suffer(cause)?;
            }
            self.set_runner_fate(place, fate)?;
            if fate == Fate::Dead {
                self.blame_runner(place, cause)?;
            }
        }
        for creature in &creatures {
            if self.creature_state(&creature.key)?.fate == fate {
                refuse!("{}: already {}.", creature.name, fate.in_words());
            }
            if !matches!(fate, Fate::Present | Fate::Absent) {
                self.confront(creature, (fate == Fate::Dead).then_some(cause))?;
            }
            if fate == Fate::Dead {
                self.blame(creature, cause);
            }
            self.set_fate(creature, fate, cause)?;
        }
        self.end_fight_if_won(&creatures);
        Ok(())
    }

    pub(super) fn spring(
        &mut self,
        trap: &RoomFeature,
        victims: &Victims,
        by_npc: bool,
        cost: &str,
    ) -> Result<()> {
        let (runners, creatures) = self.named(victims)?;
        let by = if by_npc { "an NPC" } else { "the runners" };
        tell!(
            self.tape,
            Event::TrapSetOff { trap: trap.name.clone() },
            "{}: set off by {by}{cost}.",
            trap.name
        );
        if !by_npc {
            self.note(Deed::TrapSetOff, format!("{}: set off.", trap.name));
        }
        self.tape.log.open();
        if let Some(key) = trap.stopped_by.as_ref().filter(|key| self.run.progress.has_done(key)) {
            let guard = &self.run.dungeon.feature(key)?.1.name;
            say!(self.tape, Warning, "{guard} should have made it safe.");
        }
        if let Some(dice) = trap.damage {
            for place in runners {
                let prompt = format!("Damage to {}", self.runner(place)?.name);
                let amount = self.tape.roll("trap", &prompt, dice)?;
                self.hurt_runner(place, amount.clamp(0, LARGEST))?;
            }
            let cause = if by_npc { Cause::NpcTrap } else { Cause::Trap };
            for creature in &creatures {
                self.confront(creature, Some(cause))?;
                let amount =
                    self.tape.roll("trap", format!("Damage to {}", creature.name), dice)?;
                self.hurt_creature(creature, amount.clamp(0, LARGEST), cause)?;
            }
            self.end_fight_if_won(&creatures);
        }
        self.tape.log.close();
        Ok(())
    }

    /// A feature leaves alone those whose fate is settled, but can let out a fresh swarm.
    pub(super) fn change_fates(&mut self, change: &FateChange) -> Result<()> {
        let dungeon = Arc::clone(&self.run.dungeon);
        for key in &change.creatures {
            let creature = dungeon.creature(key)?;
            let state = self.creature_state(key)?;
            let released = creature.fate == Fate::Absent && change.fate == Fate::Present;
            if released {
                state.health.damage = 0;
            }
            if state.fate != change.fate && (released || state.fate == Fate::Present) {
                self.set_fate(creature, change.fate, Cause::Indirect)?;
            } else if state.fate == Fate::Dead && change.fate == Fate::Friendly {
                say!(self.tape, Warning, "{}: already dead, and past helping.", creature.name);
            }
        }
        Ok(())
    }

    pub(super) fn edit_creature(
        &mut self,
        name: &str,
        room: Option<&str>,
        hp: Option<i32>,
        stats: Option<&str>,
    ) -> Result<()> {
        let dungeon = Arc::clone(&self.run.dungeon);
        let creature = dungeon.creature(name)?;
        let state = self.creature_state(&creature.key)?;
        let mut changes = Vec::new();
        if let Some(room) = room {
            let room = dungeon.room(room)?;
            state.room.clone_from(&room.key);
            changes.push(format!("now in {}", room.title()));
        }
        if let Some(hp) = hp {
            state.health.max_hp = Some(text::within("The hp", hp, 1..=LARGEST)?);
            state.health.damage = state.health.damage.min(hp - i32::from(state.fate != Fate::Dead));
            changes.push(state.health.in_words());
        }
        if let Some(stats) = stats {
            state.stats = Some(text::line("The line of stats", stats)?);
            changes.push("new stats".into());
        }
        if changes.is_empty() {
            refuse!("There is nothing to change.");
        }
        say!(self.tape, Note, "{}: {}.", creature.name, changes.join(", "));
        Ok(())
    }

    pub(super) fn edit_runner(&mut self, place: Option<usize>, typed: &NewRunner) -> Result<()> {
        let Runner { name, class, health, .. } = typed.checked()?;
        let Some(place) = place else {
            self.run.progress.add_runner(typed)?;
            say!(self.tape, Note, "{name} joins the run.");
            return Ok(());
        };
        say!(self.tape, Note, "{name}’s details are changed.");
        let runner = self.runner(place)?;
        (runner.name, runner.class, runner.health.max_hp) = (name, class, health.max_hp);
        runner.health.take(0);
        Ok(())
    }

    pub(super) fn creature_state(&mut self, key: &str) -> Result<&mut CreatureState, Refusal> {
        let state = self.run.progress.creatures.get_mut(key);
        state.ok_or_else(|| refusal!("There is no creature “{key}” in this run."))
    }

    fn runner(&mut self, place: usize) -> Result<&mut Runner, Refusal> {
        let size = self.run.progress.runners.len();
        self.run.progress.runners.get_mut(place).ok_or_else(|| {
            refusal!("There is no runner in place {place}: the party has {size}, counted from 0.")
        })
    }

    /// The victims, each once.
    fn named(&self, victims: &Victims) -> Result<(Vec<usize>, Vec<Creature>)> {
        let mut runners = victims.runners.clone();
        runners.sort_unstable();
        runners.dedup();
        let mut creatures: Vec<Creature> = Vec::new();
        for name in &victims.creatures {
            let creature = self.run.dungeon.creature(name)?;
            if !creatures.contains(creature) {
                creatures.push(creature.clone());
            }
        }
        Ok((runners, creatures))
    }

    fn someone(&self, victims: &Victims) -> Result<(Vec<usize>, Vec<Creature>)> {
        if victims.runners.is_empty() && victims.creatures.is_empty() {
            refuse!("Name at least one runner or creature.");
        }
        self.named(victims)
    }

    fn note(&mut self, deed: Deed, words: String) {
        self.run.progress.deeds.entry(deed).or_insert(words);
    }

    /// Charges what dealing with a creature costs. An attack is a fight in its room. Anything
    /// else can reach it from afar, though the boss's room always counts.
    fn confront(&mut self, creature: &Creature, harm: Option<Cause>) -> Result<()> {
        let dungeon = Arc::clone(&self.run.dungeon);
        let room = dungeon.room(&self.creature_state(&creature.key)?.room)?;
        let here = self.run.progress.here == room.key;
        if harm == Some(Cause::Attack) && !(here && self.run.progress.fighting) {
            self.fight(room)
        } else if here || dungeon.boss.as_ref() == Some(&creature.key) {
            self.visit(room, true)
        } else {
            Ok(())
        }
    }

    /// An attack on a runner is a fight too, if the room holds anything that could have made it.
    fn suffer(&mut self, cause: Cause) -> Result<()> {
        let (dungeon, progress) = (Arc::clone(&self.run.dungeon), &self.run.progress);
        let has_foes = !self.run.present_in(&progress.here).is_empty();
        if cause == Cause::Attack && has_foes && !progress.fighting {
            self.fight(dungeon.room(&progress.here)?)?;
        }
        Ok(())
    }

    fn end_fight_if_won(&mut self, foes: &[Creature]) {
        if !foes.is_empty() && self.run.present_in(&self.run.progress.here).is_empty() {
            self.run.progress.fighting = false;
        }
    }

    /// No system is assumed, so a runner at 0 hp lives until the GM says otherwise.
    fn hurt_runner(&mut self, place: usize, amount: i32) -> Result<()> {
        let runner = self.runner(place)?;
        runner.health.take(amount);
        let (name, health) = (runner.name.clone(), runner.health.in_words());
        tell!(
            self.tape,
            Event::RunnerHurt { name: name.to_string(), damage: amount },
            "{name} takes {amount}: {health}."
        );
        if amount > 0 {
            self.note(Deed::RunnerDamaged, format!("{name} took {amount} damage."));
        }
        Ok(())
    }

    fn set_runner_fate(&mut self, place: usize, fate: Fate) -> Result<()> {
        let runner = self.runner(place)?;
        let name = runner.name.clone();
        match (fate, runner.dead) {
            (Fate::Dead, true) => refuse!("{name} is already dead."),
            (Fate::Present, false) => refuse!("{name} is already alive."),
            (Fate::Dead, false) => {
                runner.dead = true;
                tell!(self.tape, Event::RunnerDied { name: name.to_string() }, "{name} dies.");
                self.note(Deed::RunnerDied, format!("{name} died."));
            }
            (Fate::Present, true) => {
                runner.dead = false;
                say!(self.tape, Note, "{name} lives again.");
            }
            _ => refuse!("A runner can only be dead or present, not {}.", fate.in_words()),
        }
        Ok(())
    }

    fn hurt_creature(&mut self, creature: &Creature, amount: i32, cause: Cause) -> Result<()> {
        let state = self.creature_state(&creature.key)?;
        if matches!(state.fate, Fate::Dead | Fate::Absent) {
            refuse!("{} cannot be hurt: {}.", creature.name, state.fate.in_words());
        }
        state.health.take(amount);
        let health = state.health;
        say!(self.tape, Harm, "{}: {amount} damage, {}.", creature.name, health.in_words());
        if amount > 0 {
            self.blame(creature, cause);
        }
        if health.hp() == Some(0) { self.set_fate(creature, Fate::Dead, cause) } else { Ok(()) }
    }

    fn blame(&mut self, creature: &Creature, cause: Cause) {
        let name = &creature.name;
        match cause {
            Cause::Attack => self.note(Deed::Attacked, format!("They attacked {name}.")),
            Cause::Trap => self.note(Deed::TrapSetOff, format!("They set off a trap on {name}.")),
            Cause::NpcTrap | Cause::Indirect => {}
        }
    }

    fn blame_runner(&mut self, place: usize, cause: Cause) -> Result<()> {
        if cause == Cause::Trap {
            let said = format!("They set off a trap on {}.", self.runner(place)?.name);
            self.note(Deed::TrapSetOff, said);
        }
        Ok(())
    }

    fn set_fate(&mut self, creature: &Creature, fate: Fate, cause: Cause) -> Result<()> {
        let name = &creature.name;
        let state = self.creature_state(&creature.key)?;
        state.fate = fate;
        if fate != Fate::Dead {
            if state.health.hp() == Some(0) {
                state.health.take(-1);
            }
            say!(self.tape, Note, "{name}: {}.", fate.in_words());
        } else if matches!(cause, Cause::Trap | Cause::NpcTrap) {
            say!(self.tape, Note, "{name}: killed by a trap.");
            self.note(Deed::TrapKilled, format!("A trap killed {name}."));
        } else {
            say!(self.tape, Note, "{name}: dead.");
        }
        Ok(())
    }
}

impl Fate {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Absent => "not in the dungeon",
            Self::Present => "in play",
            Self::Friendly => "friendly",
            Self::Fled => "fled",
            Self::Disposed => "disposed of",
            Self::Dead => "dead",
        }
    }
}
