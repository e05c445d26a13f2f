//! The rules' only source of dice and decisions.
//!
//! The tape answers from the answers it was given, then from a seeded generator. Failing both, it
//! stops the command with a [`Question`]; the caller runs the command again with one more answer.
//! Keys and prompts are put into words only when they are needed, so `format_args!` costs nothing.

mod question;
mod roll;
mod ways;

pub use self::question::{Answer, Answers, Choice, Form, Question, ROLL_IT, Result, Stop};
pub use self::roll::{Rolled, RolledDie};
pub use self::ways::every_way;
use std::collections::{HashMap, VecDeque};
use std::fmt::Display;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::dice::Dice;
use super::log::{Die, Log};
use super::text::{count, list};

/// Where a campaign's dice have got to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Generator {
    pub seed: u64,
    pub position: u64,
}

#[derive(Debug)]
pub struct Tape {
    pub log: Log,
    /// Ask for every roll that has no answer yet.
    pub real_dice: bool,
    /// Never ask for a decision: decline offers and roll picks.
    pub unattended: bool,
    /// Faces to use first, in the order that rolls come up.
    pub faces: VecDeque<i32>,
    pub given: Answers,
    /// The answers of an action that is being run again. Those that no longer fit are passed over.
    pub earlier: Answers,
    /// Put before each key, so that one part of an action can be told from the rest.
    pub prefix: &'static str,
    /// The answers used so far.
    pub record: Answers,
    /// The decisions that an unattended tape made, in words.
    pub decided: Vec<String>,
    asked: HashMap<String, u32>,
    /// The answers that a quiet tape has left out of `record`.
    unrecorded: usize,
    seed: u64,
    rng: ChaCha8Rng,
}

impl Tape {
    pub fn new(generator: Generator) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(generator.seed);
        rng.set_word_pos(generator.position.into());
        Self {
            log: Log::default(),
            real_dice: false,
            unattended: false,
            faces: VecDeque::new(),
            given: Answers::new(),
            earlier: Answers::new(),
            prefix: "",
            record: Answers::new(),
            decided: Vec::new(),
            asked: HashMap::new(),
            unrecorded: 0,
            seed: generator.seed,
            rng,
        }
    }

    pub fn seeded(seed: u64) -> Self {
        Self::new(Generator { seed, position: 0 })
    }

    /// An unattended tape that writes no log and records no answers. Its dice fall as any tape's do.
    pub fn quiet(generator: Generator) -> Self {
        Self { log: Log::quiet(), unattended: true, ..Self::new(generator) }
    }

    pub fn generator(&self) -> Generator {
        Generator { seed: self.seed, position: self.rng.get_word_pos() as u64 }
    }

    /// How many questions this command has had answered.
    pub fn answered(&self) -> usize {
        self.record.len() + self.unrecorded
    }

    /// Readies a quiet tape for another command.
    pub fn next_command(&mut self) {
        self.unrecorded = 0;
        self.log.unsaid().clear();
    }

    pub fn roll(&mut self, key: impl Display, prompt: impl Display, dice: Dice) -> Result<i32> {
        let range = 1..=dice.sides as i32;
        if self.rolls_freely() && !range.is_empty() {
            let faces = (0..dice.count).map(|index| self.throw(index, range.clone()));
            return Ok(faces.sum::<i32>() + dice.plus);
        }
        Ok(self.ask_faces(&key, &prompt, dice.count, range)?.iter().sum::<i32>() + dice.plus)
    }

    pub fn die(&mut self, key: impl Display, prompt: impl Display, sides: u32) -> Result<i32> {
        self.roll(key, prompt, Dice::new(1, sides))
    }

    pub fn roll_faces(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        dice: u32,
        range: RangeInclusive<i32>,
    ) -> Result<Vec<i32>> {
        if self.rolls_freely() && !range.is_empty() {
            return Ok((0..dice).map(|index| self.throw(index, range.clone())).collect());
        }
        self.ask_faces(&key, &prompt, dice, range)
    }

    /// Whether a roll needs neither its key nor its prompt.
    fn rolls_freely(&self) -> bool {
        self.log.is_quiet() && !self.real_dice && self.faces.is_empty()
    }

    fn throw(&mut self, index: u32, range: RangeInclusive<i32>) -> i32 {
        let sides = range.end().abs_diff(*range.start()) + 1;
        let face = self.rng.random_range(range);
        self.unrecorded += usize::from(index == 0);
        self.log.unsaid().push(Die { sides, face, kept: true, key: String::new(), index });
        face
    }

    fn ask_faces(
        &mut self,
        key: &dyn Display,
        prompt: &dyn Display,
        dice: u32,
        range: RangeInclusive<i32>,
    ) -> Result<Vec<i32>> {
        if dice == 0 || range.is_empty() {
            return Ok(Vec::new());
        }
        let key = self.unique(key);
        let (lowest, highest) = (*range.start(), *range.end());
        // Drawn even when answered: otherwise a resumed command would hand the numbers behind
        // the dice already seen to the rolls that follow them.
        let mut faces: Vec<i32> = (0..dice).map(|_| self.rng.random_range(range.clone())).collect();
        self.recall(&key, |answer| {
            matches!(answer, Answer::Faces(old) if old.len() == faces.len() && old.iter().all(|face| range.contains(face)))
        });
        match self.given.get(&key) {
            Some(Answer::Faces(given)) if given.len() == faces.len() => faces.clone_from(given),
            Some(Answer::One(word)) if word == ROLL_IT => {}
            Some(_) => refuse!("{prompt} takes {}.", count(dice, "face")),
            None if self.real_dice && self.faces.len() < faces.len() => {
                return Err(needs(key, prompt, Form::Roll { count: dice, lowest, highest }));
            }
            None => {
                for face in &mut faces {
                    *face = self.faces.pop_front().unwrap_or(*face);
                }
            }
        }
        let sides = highest.abs_diff(lowest) + 1;
        if let Some(wrong) = faces.iter().find(|face| !range.contains(face)) {
            let die = if lowest == 1 { format!("d{sides}") } else { "Fate die".into() };
            refuse!("{prompt}: a {die} shows {lowest} to {highest}, not {wrong}.");
        }
        let shown = faces.iter().zip(0..);
        let shown =
            shown.map(|(&face, index)| Die { sides, face, kept: true, key: key.clone(), index });
        self.log.unsaid().extend(shown);
        self.keep(key, || Answer::Faces(faces.clone()));
        Ok(faces)
    }

    /// One of `things` at random, for what nobody rolls at a table, such as a name.
    pub fn draw<'a, T: ToString>(&mut self, key: impl Display, things: &'a [T]) -> Option<&'a T> {
        let key = self.unique(key);
        self.recall(&key, |_| true);
        let drawn = self.rng.random_range(0..things.len().max(1) as u32) as usize;
        let index = match self.given.get(&key) {
            Some(Answer::One(given)) => {
                things.iter().position(|thing| thing.to_string() == *given).unwrap_or(drawn)
            }
            _ => drawn,
        };
        self.keep(key, || Answer::One(things.get(index).map(T::to_string).unwrap_or_default()));
        things.get(index)
    }

    /// A decision whose first option is to decline. Gives the place of the option taken.
    pub fn offer(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        options: Vec<Choice>,
    ) -> Result<usize> {
        let key = self.unique(key);
        self.recall(&key, |answer| answer.is_among(&options));
        if self.unattended && !self.given.contains_key(&key) {
            let first = options.first().map_or("", |option| &option.label);
            self.decide(format_args!("{prompt} Declined for you: {first}."));
            return Ok(0);
        }
        self.choose(key, &prompt, options)
    }

    pub fn agrees(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        yes: &str,
        no: &str,
    ) -> Result<bool> {
        if self.log.is_quiet() {
            return Ok(false);
        }
        Ok(self.offer(key, prompt, vec![Choice::new("no", no), Choice::new("yes", yes)])? == 1)
    }

    /// A decision that must be made, and can be left to a die. Gives the place of the option taken.
    pub fn pick(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        options: Vec<Choice>,
    ) -> Result<usize> {
        let key = self.unique(key);
        if options.len() < 2 {
            return Ok(0);
        }
        self.recall(&key, |answer| answer.is_among(&options));
        let unasked = self.unattended && !self.given.contains_key(&key);
        if !unasked {
            let with_die = options.iter().cloned().chain([Choice::new(ROLL_IT, "Roll for it")]);
            let taken = self.choose(key.clone(), &prompt, with_die.collect())?;
            if taken < options.len() {
                return Ok(taken);
            }
        }
        let die = format!("{}.die", key.trim_start_matches(self.prefix));
        let taken = self.die(&die, &prompt, options.len() as u32)? as usize - 1;
        if let Some(option) = options.get(taken).filter(|_| unasked) {
            self.decide(format_args!("{prompt} Rolled for you: {}.", option.label));
        }
        Ok(taken)
    }

    /// Any number of the options, none included. Gives the places of those ticked.
    pub fn tick(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        options: Vec<Choice>,
    ) -> Result<Vec<usize>> {
        let key = self.unique(key);
        self.recall(&key, |answer| answer.is_among(&options));
        let values = match self.given.get(&key) {
            Some(Answer::Many(values)) => values.clone(),
            Some(Answer::One(value)) => vec![value.clone()],
            // Ids written as numbers, and the empty list, both read as faces.
            Some(Answer::Faces(ids)) => ids.iter().map(i32::to_string).collect(),
            None if options.is_empty() => Vec::new(),
            None if self.unattended => {
                self.decide(format_args!("{prompt} Declined for you: nobody."));
                Vec::new()
            }
            None => return Err(needs(key, &prompt, Form::Choices { options })),
        };
        let places = values.iter().map(|value| place_of(value, &prompt, &options));
        let mut places = places.collect::<Result<Vec<_>>>()?;
        places.sort_unstable();
        places.dedup();
        self.keep(key, || Answer::Many(values));
        Ok(places)
    }

    fn choose(&mut self, key: String, prompt: &dyn Display, options: Vec<Choice>) -> Result<usize> {
        let value = match self.given.get(&key) {
            Some(Answer::One(value)) => value.clone(),
            Some(_) => refuse!("{prompt} The answer must be one option, in quotes."),
            None => return Err(needs(key, prompt, Form::Choice { options })),
        };
        let place = place_of(&value, prompt, &options)?;
        self.keep(key, || Answer::One(value));
        Ok(place)
    }

    fn keep(&mut self, key: String, answer: impl FnOnce() -> Answer) {
        if self.log.is_quiet() {
            self.unrecorded += 1;
        } else {
            self.record.insert(key, answer());
        }
    }

    fn decide(&mut self, words: std::fmt::Arguments) {
        if !self.log.is_quiet() {
            self.decided.push(words.to_string());
        }
    }

    fn recall(&mut self, key: &str, fits: impl Fn(&Answer) -> bool) {
        if let Some(answer) = self.earlier.remove(key).filter(fits) {
            self.given.entry(key.to_owned()).or_insert(answer);
        }
    }

    /// A question asked again in the same command is `key#2`, `key#3` and so on.
    fn unique(&mut self, key: impl Display) -> String {
        if self.log.is_quiet() {
            return String::new();
        }
        let key = format!("{}{key}", self.prefix);
        let times = self.asked.entry(key.clone()).or_default();
        *times += 1;
        if *times == 1 { key } else { format!("{key}#{times}") }
    }
}

fn needs(key: String, prompt: &dyn Display, form: Form) -> Stop {
    Stop::Needs(Box::new(Question { key, prompt: prompt.to_string(), form }))
}

fn place_of(value: &str, prompt: &dyn Display, options: &[Choice]) -> Result<usize> {
    options.iter().position(|option| option.value == value).ok_or_else(|| {
        let values = list(options.iter().map(|option| format!("“{}”", option.value)));
        refusal!("{prompt} “{value}” is not an option: they are {values}.").into()
    })
}

#[cfg(test)]
mod tests;
