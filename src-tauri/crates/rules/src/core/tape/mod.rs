//! The rules' only source of dice and decisions.
//!
//! The tape answers from the answers it was given, then from a seeded generator. Failing both, it
//! stops the command with a [`Question`]; the caller runs the command again with one more answer.
//! Keys and prompts are put into words only when they are needed, so `format_args!` costs nothing.

mod dice;
mod question;
mod roll;
mod ways;

pub use self::dice::{Keep, RealDice};
pub use self::question::{
    Answer, Answers, Choice, Form, Question, ROLL_IT, Result, Roll, RollRow, Stop, Together,
};
pub use self::roll::{Rolled, RolledDie};
pub use self::ways::every_way;
use std::collections::{HashMap, VecDeque};
use std::fmt::Display;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::log::Log;
use super::text::list;

/// Where a campaign's dice have got to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Generator {
    pub seed: u64,
    pub position: u64,
}

#[derive(Debug)]
pub struct Tape {
    pub log: Log,
    pub real_dice: RealDice,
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
    /// The dice now being rolled are a player’s, and not the GM’s.
    by_player: bool,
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
            real_dice: RealDice::default(),
            unattended: false,
            faces: VecDeque::new(),
            given: Answers::new(),
            earlier: Answers::new(),
            prefix: "",
            record: Answers::new(),
            decided: Vec::new(),
            asked: HashMap::new(),
            by_player: false,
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
        self.log.forget_dice();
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
        self.first_unless_asked(key, &prompt, options, "Declined")
    }

    /// A decision whose first option is the suggested one. Gives the place of the option taken.
    pub fn suggest(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        options: Vec<Choice>,
    ) -> Result<usize> {
        self.first_unless_asked(key, &prompt, options, "Chosen")
    }

    fn first_unless_asked(
        &mut self,
        key: impl Display,
        prompt: &dyn Display,
        options: Vec<Choice>,
        verb: &str,
    ) -> Result<usize> {
        let key = self.unique(key);
        self.recall(&key, |answer| answer.is_among(&options));
        if self.unattended && !self.given.contains_key(&key) {
            let first = options.first().map_or("", |option| &option.label);
            self.decide(format_args!("{prompt} {verb} for you: {first}."));
            return Ok(0);
        }
        self.choose(key, prompt, options)
    }

    /// A yes or no where yes is suggested.
    pub fn confirms(
        &mut self,
        key: impl Display,
        prompt: impl Display,
        yes: &str,
        no: &str,
    ) -> Result<bool> {
        if self.log.is_quiet() {
            return Ok(true);
        }
        Ok(self.suggest(key, prompt, vec![Choice::new("yes", yes), Choice::new("no", no)])? == 0)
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
            Some(Answer::Total { .. }) => refuse!("{prompt} The answer must be a list of options."),
            None if options.is_empty() => Vec::new(),
            None if self.unattended => {
                let ticked = options.iter().filter(|option| option.ticked);
                match list(ticked.clone().map(|option| &option.label)).as_str() {
                    "" => self.decide(format_args!("{prompt} Declined for you: nobody.")),
                    names => self.decide(format_args!("{prompt} Chosen for you: {names}.")),
                }
                ticked.map(|option| option.value.clone()).collect()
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
        nth_key(key, *times)
    }
}

fn nth_key(key: String, times: u32) -> String {
    if times == 1 { key } else { format!("{key}#{times}") }
}

fn needs(key: String, prompt: &dyn Display, form: Form) -> Stop {
    Stop::Needs(Box::new(Question { key, prompt: prompt.to_string(), form, together: None }))
}

fn place_of(value: &str, prompt: &dyn Display, options: &[Choice]) -> Result<usize> {
    options.iter().position(|option| option.value == value).ok_or_else(|| {
        let values = list(options.iter().map(|option| format!("“{}”", option.value)));
        refusal!("{prompt} “{value}” is not an option: they are {values}.").into()
    })
}

#[cfg(test)]
mod tests;
