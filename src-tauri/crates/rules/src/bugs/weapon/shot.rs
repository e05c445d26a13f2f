//! One shot's damage, in a fixed order: roll, rerolls, miss check, bonuses, halving, armor.

use std::fmt::{self, Display};

use super::Weapon;
use super::hand::Hand;
use crate::Result;
use crate::content::rulings::{ArmoredArea, Rulings};
use crate::content::stat_block::Traits;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::tape::Tape;
use crate::core::text;

/// What a shot needs to know of its target.
#[derive(Debug, Clone, Copy, Default)]
pub struct Body {
    pub horde: bool,
    pub traits: Traits,
    pub tags: i32,
}

#[derive(Debug, Clone)]
pub struct Bonus {
    pub source: String,
    pub amount: i32,
    pub hordes_only: bool,
}

#[derive(Debug, Clone)]
pub struct Shot<'a> {
    pub weapon: &'a Weapon,
    pub dice: Dice,
    /// Whose attack it is, for the keys of its questions, and who is named in their prompts.
    pub attacker: Option<MarineId>,
    pub wielder: Option<String>,
    pub maximum: bool,
    pub aimed: bool,
    pub rerolls_ones: bool,
    /// What makes it miss on an even total, and on an odd one.
    pub misses: [Option<String>; 2],
    pub bonuses: Vec<Bonus>,
}

/// The dice once they have stopped.
#[derive(Debug, Clone, Copy)]
pub struct Natural {
    total: i32,
    /// The total after the rerolls that only an unarmored target allows.
    unarmored: i32,
    /// What decides a miss where no damage die was rolled.
    parity: Option<i32>,
    /// Nobody will read its working.
    quiet: bool,
}

/// A number on its way to being damage, and how it came about.
#[derive(Debug, Clone, PartialEq)]
pub struct Working {
    pub amount: i32,
    /// Empty, and left so, when nobody will read it.
    pub steps: String,
}

impl Body {
    fn is_armored(&self) -> bool {
        self.traits.armored || self.traits.armor > 0
    }
}

impl Working {
    /// The steps in brackets, unless they would only repeat the number that is `shown`.
    pub(crate) fn aside(&self, shown: i32) -> String {
        if self.steps == shown.to_string() { String::new() } else { format!(" ({})", self.steps) }
    }

    pub fn of(amount: i32) -> Self {
        Self { amount, steps: amount.to_string() }
    }

    pub fn then(&mut self, amount: i32, step: std::fmt::Arguments) {
        use std::fmt::Write;
        self.amount = amount.max(0);
        if !self.steps.is_empty() {
            // Writing to a string cannot fail.
            let _ = self.steps.write_fmt(step);
        }
    }
}

impl<'a> Shot<'a> {
    pub fn plain(weapon: &'a Weapon) -> Self {
        Self {
            weapon,
            dice: weapon.profile().damage,
            attacker: None,
            wielder: None,
            maximum: false,
            aimed: false,
            rerolls_ones: false,
            misses: [None, None],
            bonuses: Vec::new(),
        }
    }

    fn key(&self) -> impl Display {
        fmt::from_fn(move |f| match self.attacker {
            Some(id) => write!(f, "attack.{id}"),
            None => f.write_str("attack"),
        })
    }

    fn prompt(&self) -> impl Display {
        fmt::from_fn(move |f| match &self.wielder {
            Some(name) => write!(f, "Damage for {name}’s {}", self.weapon.name()),
            None => write!(f, "Damage for the {}", self.weapon.name()),
        })
    }

    fn is_maximum(&self, body: &Body) -> bool {
        self.maximum || (body.traits.fast && self.weapon.handling().maximum_against_fast)
    }

    /// Rolls once for all of `bodies`. Each kind of reroll is allowed once for each die.
    pub fn roll(&self, tape: &mut Tape, bodies: &[Body]) -> Result<Natural> {
        tape.for_player(|tape| self.throw(tape, bodies))
    }

    fn throw(&self, tape: &mut Tape, bodies: &[Body]) -> Result<Natural> {
        let (key, quiet) = (self.key(), tape.log.is_quiet());
        let can_miss = self.misses.iter().any(Option::is_some);
        if bodies.iter().all(|body| self.is_maximum(body)) {
            let parity = can_miss.then(|| {
                tape.die(format_args!("{key}.parity"), "Odd or even, to see if it hits", 6)
            });
            let total = self.dice.highest();
            return Ok(Natural { total, unarmored: total, parity: parity.transpose()?, quiet });
        }
        let hand = &mut Hand::new(tape, self.dice.sides);
        let mut total = hand.roll(tape, &key, self.prompt(), self.dice.count)? + self.dice.plus;
        // Rerolling a 1 can only help, unless the new total might miss.
        let prompt = format_args!("The dice show {total}. Reroll the 1s?");
        if self.rerolls_ones
            && hand.shows(tape, &key, 1)?
            && (!can_miss || tape.agrees(format_args!("{key}.ones?"), prompt, "Reroll", "Keep")?)
        {
            total += self.reroll(tape, hand, 1, "ones")?;
        }
        let prompt = format_args!("The aimed shot shows {total}. Reroll it?");
        if self.aimed && tape.agrees(format_args!("{key}.aimed?"), prompt, "Reroll", "Keep")? {
            total += self.reroll(tape, hand, i32::MAX, "aimed")?;
        }
        let glass = self.weapon.handling().rerolls_unarmored;
        let glass = glass.filter(|_| bodies.iter().any(|body| !body.is_armored()));
        let unarmored =
            total + glass.map_or(Ok(0), |up_to| self.reroll(tape, hand, up_to, "unarmored"))?;
        Ok(Natural { total, unarmored, parity: None, quiet })
    }

    /// Rolls again each kept die that shows `up_to` or less. Gives the change in the total.
    fn reroll(&self, tape: &mut Tape, hand: &mut Hand, up_to: i32, why: &str) -> Result<i32> {
        let (count, dropped) = hand.set_aside(tape, self.key(), up_to)?;
        let prompt =
            fmt::from_fn(|f| write!(f, "{}: {}", self.prompt(), text::count(count, "reroll")));
        Ok(hand.roll(tape, format_args!("{}.{why}", self.key()), prompt, count)? - dropped)
    }

    /// The damage before the target's own defenses, or why the shot misses.
    pub fn power(&self, natural: Natural, body: &Body) -> Result<Working, String> {
        let rolled = if body.is_armored() { natural.total } else { natural.unarmored };
        let parity = natural.parity.unwrap_or(rolled);
        if let Some(cause) = &self.misses[parity.rem_euclid(2) as usize] {
            return Err(format!(
                "{parity} is {}, with {cause}",
                if parity % 2 == 0 { "even" } else { "odd" }
            ));
        }
        let amount = if self.is_maximum(body) { self.dice.highest() } else { rolled.max(0) };
        let mut working = if natural.quiet {
            Working { amount, steps: String::new() }
        } else {
            Working::of(amount)
        };
        if self.is_maximum(body) {
            working.then(working.amount, format_args!(" (maximum)"));
        }
        for Bonus { source, amount, .. } in
            self.bonuses.iter().filter(|bonus| body.horde || !bonus.hordes_only)
        {
            working.then(working.amount + amount, format_args!(" {amount:+} {source}"));
        }
        Ok(working)
    }

    /// Tags, halving and armor.
    pub fn land(&self, rulings: &Rulings, mut working: Working, body: &Body) -> Working {
        if body.tags > 0 {
            working.then(working.amount + body.tags, format_args!(" +{} tagged", body.tags));
        }
        let (area, handling) = (self.weapon.profile().is_area(), self.weapon.handling());
        let armor_counts = !handling.ignores_armor;
        let reasons = [
            (body.horde && !area && !handling.splits_damage, "not an area weapon"),
            (!body.horde && area, "area on one creature"),
            (area && body.traits.armored && armor_counts, "armored"),
        ];
        let most = if rulings.armored_area == ArmoredArea::Half { 1 } else { 2 };
        let reasons = || picked!(reasons, (true, why) => why).take(most);
        if let times @ 1.. = reasons().count() {
            let halved = rulings.halve(working.amount, times as u32);
            let verb = if times == 1 { "halved" } else { "quartered" };
            let why = fmt::from_fn(|f| f.write_str(&reasons().collect::<Vec<_>>().join(", ")));
            working.then(halved, format_args!(", {verb} to {halved}: {why}"));
        }
        if armor_counts && body.traits.armor > 0 {
            working.then(
                working.amount - body.traits.armor,
                format_args!(", less {} armor", body.traits.armor),
            );
        }
        working
    }

    /// Rolls a whole hit on one body.
    pub fn hit(&self, rulings: &Rulings, tape: &mut Tape, body: Body) -> Result<Working> {
        let power = self.power(self.roll(tape, &[body])?, &body);
        Ok(power.map_or_else(
            |steps| Working { amount: 0, steps },
            |power| self.land(rulings, power, &body),
        ))
    }
}
