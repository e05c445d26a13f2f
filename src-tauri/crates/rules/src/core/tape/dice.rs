//! Dice from the tape: thrown by the app, or called out at the table as faces or as a total.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Answer, Form, Question, ROLL_IT, Result, Roll, RollRow, Stop, Tape, Together, needs, nth_key,
};
use crate::core::dice::Dice;
use crate::core::log::{CalledTotal, Die};
use crate::core::text::count;

/// Which rolls are asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case", expecting = "it must be true, false or \"players\"")]
pub enum RealDice {
    /// The players roll their own, and the app rolls the GM’s.
    Players,
    #[serde(untagged)]
    All(bool),
}

impl Default for RealDice {
    fn default() -> Self {
        Self::All(false)
    }
}

/// Which of several dice counts.
#[derive(Clone, Copy)]
pub enum Keep {
    Lowest,
    Highest,
}

enum Fallen {
    Faces(Vec<i32>),
    Total(i32),
}

impl Roll {
    /// Dice of which only the sum matters.
    pub fn sum(Dice { count, sides, .. }: Dice) -> Self {
        Self::keeping(count, count, 1..=sides as i32)
    }

    /// Dice of which `kept` are added up.
    pub fn keeping(kept: u32, count: u32, faces: RangeInclusive<i32>) -> Self {
        let (lowest, highest) = faces.into_inner();
        let total = [lowest, highest].map(|face| face.saturating_mul(kept as i32));
        Self { count, lowest, highest, total: Some(total) }
    }

    fn sides(self) -> u32 {
        self.highest.abs_diff(self.lowest) + 1
    }

    fn is_empty(self) -> bool {
        self.count == 0 || self.highest < self.lowest
    }

    /// Refuses what these dice cannot show. None leaves the roll to the app.
    fn read(self, answer: &Answer, prompt: &dyn Display) -> Result<Option<Fallen>> {
        let Self { lowest, highest, .. } = self;
        match (answer, self.total) {
            (Answer::One(word), _) if word == ROLL_IT => Ok(None),
            (Answer::Faces(faces), _) if faces.len() == self.count as usize => {
                if let Some(wrong) = faces.iter().find(|face| !(lowest..=highest).contains(face)) {
                    let die = if lowest == 1 { format!("d{highest}") } else { "Fate die".into() };
                    refuse!("{prompt}: a {die} shows {lowest} to {highest}, not {wrong}.");
                }
                Ok(Some(Fallen::Faces(faces.clone())))
            }
            (&Answer::Total { total }, _) if self.count == 1 => {
                self.read(&Answer::Faces(vec![total]), prompt)
            }
            (&Answer::Total { total }, Some([least, most])) => {
                if !(least..=most).contains(&total) {
                    refuse!("{prompt}: {self} comes to {least} to {most} here, not {total}.");
                }
                Ok(Some(Fallen::Total(total)))
            }
            (_, Some(_)) if self.count > 1 => {
                refuse!("{prompt} takes {}, or a total.", count(self.count, "face"))
            }
            _ => refuse!("{prompt} takes {}.", count(self.count, "face")),
        }
    }
}

impl Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lowest {
            1 => write!(f, "{}d{}", self.count, self.highest),
            _ => write!(f, "{}dF", self.count),
        }
    }
}

impl Tape {
    /// Runs `work` with its dice counted as a player’s.
    pub fn for_player<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.by_player, true);
        let value = work(self);
        self.by_player = before;
        value
    }

    pub fn roll(&mut self, key: impl Display, prompt: impl Display, dice: Dice) -> Result<i32> {
        if self.rolls_freely() && dice.sides > 0 {
            let faces = (0..dice.count).map(|index| self.throw(index, 1..=dice.sides as i32));
            return Ok(faces.sum::<i32>() + dice.plus);
        }
        Ok(self.roll_dice(&key, &prompt, Roll::sum(dice))? + dice.plus)
    }

    pub fn die(&mut self, key: impl Display, prompt: impl Display, sides: u32) -> Result<i32> {
        self.roll(key, prompt, Dice::new(1, sides))
    }

    /// Rolls `count` dice, and gives the one that counts.
    pub fn roll_and_keep(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        count: u32,
        sides: u32,
        keep: Keep,
    ) -> Result<i32> {
        if count == 1 {
            return self.die(key, prompt, sides);
        }
        let (first, totals) = (self.log.unsaid().len(), self.log.unsaid_totals().len());
        self.roll_dice(&key, &prompt, Roll::keeping(1, count, 1..=sides as i32))?;
        // A number that was called is the face of the die that counts.
        if let Some(called) = self.log.unsaid_totals().split_off(totals).pop() {
            let CalledTotal { total: face, key, player, .. } = called;
            self.log.unsaid().push(Die { sides, face, kept: true, key, index: 0, player });
        }
        let dice = &mut self.log.unsaid()[first..];
        dice.iter_mut().for_each(|die| die.kept = false);
        let kept = match keep {
            Keep::Lowest => dice.iter_mut().min_by_key(|die| die.face),
            Keep::Highest => dice.iter_mut().max_by_key(|die| die.face),
        };
        Ok(kept.map_or(1, |die| {
            die.kept = true;
            die.face
        }))
    }

    /// For a roll in which each face matters.
    pub fn roll_faces(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        count: u32,
        range: RangeInclusive<i32>,
    ) -> Result<Vec<i32>> {
        let (first, (lowest, highest)) = (self.log.unsaid().len(), range.into_inner());
        self.roll_dice(&key, &prompt, Roll { count, lowest, highest, total: None })?;
        Ok(self.log.unsaid()[first..].iter().map(|die| die.face).collect())
    }

    /// Says which rolls come next, by their keys and prompts, so that the table can make them at
    /// once. They are then rolled one by one as usual.
    pub fn announce(
        &mut self,
        title: impl Display,
        rolls: impl IntoIterator<Item = (String, String, Roll)>,
    ) -> Result<()> {
        if !self.asks_for_dice() || self.log.is_quiet() || !self.faces.is_empty() {
            return Ok(());
        }
        let (mut times, mut open) = (HashMap::new(), Vec::new());
        for (key, prompt, roll) in rolls.into_iter().filter(|(.., roll)| !roll.is_empty()) {
            let key = format!("{}{key}", self.prefix);
            let times =
                times.entry(key.clone()).or_insert(self.asked.get(&key).copied().unwrap_or(0));
            *times += 1;
            let key = nth_key(key, *times);
            self.recall(&key, |answer| roll.read(answer, &"").is_ok());
            match self.given.get(&key) {
                // Checked now, while the form that it was typed in is still open.
                Some(answer) => drop(roll.read(answer, &prompt)?),
                None => open.push(RollRow { key, prompt, roll }),
            }
        }
        let [RollRow { key, prompt, roll }, _, ..] = &open[..] else { return Ok(()) };
        let (key, prompt, form) = (key.clone(), prompt.clone(), Form::Roll(*roll));
        let together = Some(Together { title: title.to_string(), rolls: open });
        Err(Stop::Needs(Box::new(Question { key, prompt, form, together })))
    }

    fn asks_for_dice(&self) -> bool {
        match self.real_dice {
            RealDice::Players => self.by_player,
            RealDice::All(all) => all,
        }
    }

    /// Whether a roll needs neither its key nor its prompt.
    fn rolls_freely(&self) -> bool {
        self.log.is_quiet() && !self.asks_for_dice() && self.faces.is_empty()
    }

    fn throw(&mut self, index: u32, range: RangeInclusive<i32>) -> i32 {
        let sides = range.end().abs_diff(*range.start()) + 1;
        let face = self.rng.random_range(range);
        self.unrecorded += usize::from(index == 0);
        self.log.unsaid().push(Die {
            sides,
            face,
            kept: true,
            key: String::new(),
            index,
            player: self.by_player,
        });
        face
    }

    /// Leaves the faces, or the total that was called, for the next line of the log. Gives their sum.
    pub(super) fn roll_dice(
        &mut self,
        key: &dyn Display,
        prompt: &dyn Display,
        roll: Roll,
    ) -> Result<i32> {
        let range = roll.lowest..=roll.highest;
        if roll.is_empty() {
            return Ok(0);
        } else if self.rolls_freely() {
            return Ok((0..roll.count).map(|index| self.throw(index, range.clone())).sum());
        }
        let key = self.unique(key);
        // Drawn even when answered: otherwise a resumed command would hand the numbers behind
        // the dice already seen to the rolls that follow them.
        let mut drawn: Vec<i32> =
            (0..roll.count).map(|_| self.rng.random_range(range.clone())).collect();
        self.recall(&key, |answer| roll.read(answer, &"").is_ok());
        let called = match self.given.get(&key) {
            Some(answer) => roll.read(answer, prompt)?,
            None if self.asks_for_dice() && self.faces.len() < drawn.len() => {
                return Err(needs(key, prompt, Form::Roll(roll)));
            }
            None => {
                for face in &mut drawn {
                    *face = self.faces.pop_front().unwrap_or(*face);
                }
                roll.read(&Answer::Faces(drawn.clone()), prompt)?
            }
        };
        let (sides, player) = (roll.sides(), self.by_player);
        match called.unwrap_or(Fallen::Faces(drawn)) {
            Fallen::Faces(faces) => {
                let dice = faces.iter().zip(0..).map(|(&face, index)| Die {
                    sides,
                    face,
                    kept: true,
                    key: key.clone(),
                    index,
                    player,
                });
                self.log.unsaid().extend(dice);
                let sum = faces.iter().sum();
                self.keep(key, || Answer::Faces(faces));
                Ok(sum)
            }
            Fallen::Total(total) => {
                let range = roll.total.unwrap_or_default();
                let called = CalledTotal {
                    count: roll.count,
                    sides,
                    total,
                    range,
                    rerolled: 0,
                    key: key.clone(),
                    player,
                };
                self.log.unsaid_totals().push(called);
                self.keep(key, || Answer::Total { total });
                Ok(total)
            }
        }
    }
}
