//! The dice of one shot, some of which may be rolled again. Where the table called only a total,
//! it is asked no more than a reroll needs to know.

use std::fmt::Display;

use crate::core::dice::Dice;
use crate::core::tape::{Choice, Result, Tape};

pub(super) struct Hand {
    sides: i32,
    /// Where its dice begin among those that the log has yet to show.
    first: usize,
    called: Vec<Called>,
}

/// What is known of the dice behind one total.
struct Called {
    /// Its place among the totals that the log has yet to show.
    place: usize,
    known: Vec<i32>,
    /// The other dice: how many, what they come to, and the least that each shows.
    count: i32,
    total: i32,
    least: i32,
}

impl Hand {
    pub fn new(tape: &mut Tape, sides: u32) -> Self {
        Self { sides: sides as i32, first: tape.log.unsaid().len(), called: Vec::new() }
    }

    pub fn roll(
        &mut self,
        tape: &mut Tape,
        key: impl Display,
        prompt: impl Display,
        count: u32,
    ) -> Result<i32> {
        let place = tape.log.unsaid_totals().len();
        let total = tape.roll(key, prompt, Dice::new(count, self.sides as u32))?;
        if tape.log.unsaid_totals().len() > place {
            self.called.push(Called {
                place,
                known: Vec::new(),
                count: count as i32,
                total,
                least: 1,
            });
        }
        Ok(total)
    }

    /// Whether any kept die shows `up_to` or less.
    pub fn shows(&mut self, tape: &mut Tape, key: impl Display, up_to: i32) -> Result<bool> {
        for called in self.called.iter_mut().filter(|_| up_to < self.sides) {
            called.learn(tape, &key, up_to, self.sides)?;
        }
        let rolled =
            tape.log.unsaid()[self.first..].iter().any(|die| die.kept && die.face <= up_to);
        Ok(rolled || self.called.iter().flat_map(|called| &called.known).any(|&face| face <= up_to))
    }

    /// Sets aside each kept die that shows `up_to` or less. Gives how many, and what they came to.
    pub fn set_aside(
        &mut self,
        tape: &mut Tape,
        key: impl Display,
        up_to: i32,
    ) -> Result<(u32, i32)> {
        self.shows(tape, key, up_to)?;
        let (mut count, mut sum) = (0, 0);
        for die in
            tape.log.unsaid()[self.first..].iter_mut().filter(|die| die.kept && die.face <= up_to)
        {
            die.kept = false;
            (count, sum) = (count + 1, sum + die.face);
        }
        for called in &mut self.called {
            let mut low = 0;
            for face in called.known.extract_if(.., |face| *face <= up_to) {
                (low, sum) = (low + 1, sum + face);
            }
            if up_to >= self.sides {
                low += std::mem::take(&mut called.count) as u32;
                sum += std::mem::take(&mut called.total);
            }
            count += low;
            if let Some(total) = tape.log.unsaid_totals().get_mut(called.place) {
                total.rerolled += low;
            }
        }
        Ok((count, sum))
    }
}

impl Called {
    /// Finds how many dice show each face up to `up_to`, asking only where the total leaves a doubt.
    fn learn(&mut self, tape: &mut Tape, key: &dyn Display, up_to: i32, sides: i32) -> Result<()> {
        for face in self.least..=up_to {
            let rest_fit = |&many: &i32| {
                let rest = self.count - many;
                (rest * (face + 1)..=rest * sides).contains(&(self.total - many * face))
            };
            let possible: Vec<i32> = (0..=self.count).filter(rest_fit).collect();
            let label = |many: i32| if many == 0 { "None".into() } else { many.to_string() };
            let options: Vec<Choice> =
                possible.iter().map(|&many| Choice::new(many, label(many))).collect();
            let place = match options.len() {
                ..=1 => 0,
                _ => tape.suggest(
                    format_args!("{key}.shows-{face}"),
                    format_args!("How many of the dice show a {face}?"),
                    options,
                )?,
            };
            let many = possible.get(place).copied().unwrap_or(0);
            self.known.extend(std::iter::repeat_n(face, many as usize));
            (self.count, self.total, self.least) =
                (self.count - many, self.total - many * face, face + 1);
        }
        Ok(())
    }
}
