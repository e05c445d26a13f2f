//! Counting how the fights ended, and the chances that follow.

use serde::Serialize;
use ts_rs::TS;

use super::tactic::{Ending, IN_WORDS, MOST_ROUNDS};
use crate::bugs::scene::Scene;
use crate::content::stat::Supply;
use crate::core::id::MarineId;

/// Standard deviations for 95% confidence.
const Z: f64 = 1.96;
/// The work that a forecast is allowed for each fight asked of it: 50 monsters for 10 rounds.
const MONSTER_ROUNDS_A_FIGHT: u64 = 500;

/// Also what the CLI's `forecast` gives. A marine who is lost counts as dead.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Forecast {
    pub against: String,
    pub fights: u32,
    /// A death counts as an injury too.
    pub any_injury: f64,
    pub any_death: f64,
    pub wipe: f64,
    pub margins: Margins,
    /// The chances that exactly 0, 1, … marines die.
    pub deaths: Vec<f64>,
    pub marines: Vec<Risk>,
    /// The averages from now to the fight's end.
    pub rounds: f64,
    pub ammo: f64,
    pub tactic: String,
    pub notes: Vec<String>,
    /// What could matter in this fight, and is not played.
    pub left_out: Vec<String>,
}

/// How far each chance may be from the true one, at 95% confidence.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ForecastMargins")]
pub struct Margins {
    pub any_injury: f64,
    pub any_death: f64,
    pub wipe: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "MarineRisk")]
pub struct Risk {
    pub id: MarineId,
    pub name: String,
    pub injury: f64,
    pub death: f64,
}

/// Whole numbers only, so that tallies add up to the same in any order.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    fights: u64,
    any_injury: u64,
    broken_off: u64,
    rounds: u64,
    /// Each fight’s monsters times its rounds, which is what playing it costs.
    monster_rounds: u64,
    ammo: u64,
    by_deaths: Vec<u64>,
    /// For each marine who began the fight.
    injured: Vec<u64>,
    dead: Vec<u64>,
}

impl Tally {
    pub(super) fn count(&mut self, before: &Scene, after: &Scene, ending: Ending) {
        let (mut deaths, mut any_injury) = (0, false);
        for (place, marine) in before.in_fight().enumerate() {
            let survivor = after.marine(marine.id).ok().filter(|now| now.is_active());
            let injured = survivor.is_none_or(|now| now.injuries.len() > marine.injuries.len());
            add(&mut self.injured, place, injured.into());
            add(&mut self.dead, place, survivor.is_none().into());
            deaths += usize::from(survivor.is_none());
            any_injury |= injured;
        }
        add(&mut self.by_deaths, deaths, 1);
        self.fights += 1;
        self.any_injury += u64::from(any_injury);
        self.broken_off += u64::from(ending.broken_off);
        self.rounds += u64::from(ending.rounds.unsigned_abs());
        self.monster_rounds += u64::from(ending.rounds.unsigned_abs()) * ending.enemies as u64;
        self.ammo += u64::from((all_ammo(before) - all_ammo(after)).unsigned_abs());
    }

    /// How many fights like these to play in all: as many as were asked for, unless they are huge.
    pub fn affordable(&self, asked: u32) -> u32 {
        let allowed = u64::from(asked) * MONSTER_ROUNDS_A_FIGHT * self.fights;
        let fights = allowed.checked_div(self.monster_rounds).unwrap_or(u64::MAX);
        fights.max(self.fights).min(asked.into()) as u32
    }

    pub fn merged(mut self, other: &Self) -> Self {
        self.fights += other.fights;
        self.any_injury += other.any_injury;
        self.broken_off += other.broken_off;
        self.rounds += other.rounds;
        self.monster_rounds += other.monster_rounds;
        self.ammo += other.ammo;
        for (own, more) in [
            (&mut self.by_deaths, &other.by_deaths),
            (&mut self.injured, &other.injured),
            (&mut self.dead, &other.dead),
        ] {
            more.iter().enumerate().for_each(|(place, &count)| add(own, place, count));
        }
        self
    }

    pub(super) fn forecast(
        &self,
        start: &Scene,
        against: String,
        mut notes: Vec<String>,
    ) -> Forecast {
        let fights = self.fights.max(1) as f64;
        let share = |count: u64| count as f64 / fights;
        let at = |counts: &[u64], place: usize| share(counts.get(place).copied().unwrap_or(0));
        let marines = start.in_fight().enumerate().map(|(place, marine)| Risk {
            id: marine.id,
            name: marine.name.clone(),
            injury: at(&self.injured, place),
            death: at(&self.dead, place),
        });
        let marines: Vec<Risk> = marines.collect();
        let (any_injury, wipe) = (share(self.any_injury), at(&self.by_deaths, marines.len()));
        let any_death = share(self.by_deaths.iter().skip(1).sum());
        if self.broken_off > 0 {
            let count = self.broken_off;
            notes
                .push(format!("{count} of the fights were broken off after {MOST_ROUNDS} rounds."));
        }
        Forecast {
            against,
            fights: self.fights as u32,
            any_injury,
            any_death,
            wipe,
            margins: Margins {
                any_injury: margin(any_injury, fights),
                any_death: margin(any_death, fights),
                wipe: margin(wipe, fights),
            },
            deaths: (0..=marines.len()).map(|count| at(&self.by_deaths, count)).collect(),
            marines,
            rounds: share(self.rounds),
            ammo: share(self.ammo),
            tactic: IN_WORDS.into(),
            notes,
            left_out: Vec::new(),
        }
    }
}

fn add(counts: &mut Vec<u64>, place: usize, count: u64) {
    counts.resize(counts.len().max(place + 1), 0);
    counts[place] += count;
}

/// Ammo that the dead have dropped is counted, since it can be picked up.
fn all_ammo(scene: &Scene) -> i32 {
    let packed = scene.items.iter().filter(|item| item.supplies(Supply::Ammo));
    packed.map(|item| item.charges).sum::<i32>()
        + scene.play().map_or(0, |play| play.loose[Supply::Ammo as usize])
}

/// The longer side of the Wilson interval, which stays honest for a chance near 0 or 1.
fn margin(chance: f64, fights: f64) -> f64 {
    let pull = Z * Z / fights;
    let middle = (chance + pull / 2.0) / (1.0 + pull);
    let reach = Z * ((chance * (1.0 - chance) + pull / 4.0) / fights).sqrt() / (1.0 + pull);
    reach + (middle - chance).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_the_wilson_interval() {
        // 50 of 100 lies in 0.4038 to 0.5962, and 0 of 100 in 0 to 0.0370.
        assert!((margin(0.5, 100.0) - 0.0962).abs() < 1e-4);
        assert!((margin(0.0, 100.0) - 0.0370).abs() < 1e-4);
    }
}
