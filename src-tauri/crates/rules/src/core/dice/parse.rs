//! Reads dice notation. Every refusal names the place and the cause.

use std::str::FromStr;

use winnow::Parser;
use winnow::ascii::{Caseless, digit1};
use winnow::combinator::preceded;
use winnow::error::EmptyError;
use winnow::token::take_till;

use super::expression::{
    Comparison, Expression, Kind, LARGEST_TOTAL, Link, Modifier, Operator, Pool, Term,
};
use super::{MOST_DICE, MOST_SIDES, foreign};
use crate::Refusal;

const LONGEST: usize = 1_000;
const DEEPEST: usize = 32;
const ROLL: [&str; 2] = ["/roll", "/r"];
const MINUS: [&str; 3] = ["-", "−", "–"];

type Read<T> = Result<T, Refusal>;

impl FromStr for Expression {
    type Err = Refusal;

    /// Notation alone, so that `d20 Encounters` can be the name of a table.
    fn from_str(typed: &str) -> Read<Self> {
        Reader::read(typed, false)
    }
}

impl Expression {
    /// As the dice box reads it, where words may follow the dice: `1d20+5 attack`.
    pub fn with_words(typed: &str) -> Read<Self> {
        Reader::read(typed, true)
    }
}

/// `rest` never starts with a space: each token takes the spaces after it.
struct Reader<'a> {
    whole: &'a str,
    rest: &'a str,
    /// `rest` starts with a word such as "damage", whose d is no notation.
    is_at_word: bool,
    dice: i64,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn read(typed: &'a str, words_may_follow: bool) -> Read<Expression> {
        if typed.len() > LONGEST && typed.chars().nth(LONGEST).is_some() {
            refuse!("A roll can be at most 1,000 characters long.");
        }
        let rest = typed.trim_start();
        if rest.is_empty() {
            refuse!("There is nothing to roll. Try 2d6+1.");
        }
        let mut reader = Self { whole: typed, rest, is_at_word: false, dice: 0, depth: 0 };
        reader.take_any(&ROLL);
        let root = match reader.sum()? {
            Term::Brackets(inside) if rest.starts_with("[[") => *inside,
            root => root,
        };
        let comment = reader.comment(words_may_follow)?;
        Ok(Expression { root, comment: comment.split_whitespace().collect::<Vec<_>>().join(" ") })
    }

    /// What is left after the sum. It is refused if the GM may have meant it to change the roll.
    fn comment(&self, words_may_follow: bool) -> Read<&'a str> {
        let rest = self.rest;
        if let Some(comment) = rest.strip_prefix('#') {
            let is_joined = !self.whole[..self.whole.len() - rest.len()].ends_with(' ');
            return match (self.dice == 0 || is_joined) && foreign::starts_with_dice(comment) {
                true => self.fail(foreign::REPEATS),
                false => Ok(comment),
            };
        }
        if rest.is_empty() {
            Ok(rest)
        } else if rest.starts_with(')') {
            self.fail("this bracket was never opened")
        } else if words_may_follow && self.is_at_word && self.dice > 0 {
            foreign::in_words(rest).map_or(Ok(rest), |cause| self.fail(cause))
        } else {
            self.expected("+, −, × or ÷")
        }
    }

    fn sum(&mut self) -> Read<Term> {
        self.chain(&[(&["+"], Operator::Plus), (&MINUS, Operator::Minus)], Self::product)
    }

    fn product(&mut self) -> Read<Term> {
        self.chain(
            &[(&["*", "×", "x"], Operator::Times), (&["/", "÷"], Operator::Over)],
            Self::signed,
        )
    }

    fn chain(
        &mut self,
        operators: &[(&[&'static str], Operator)],
        operand: fn(&mut Self) -> Read<Term>,
    ) -> Read<Term> {
        let first = operand(self)?;
        let mut links = Vec::new();
        loop {
            let before = self.rest;
            let Some(&(_, operator)) = operators.iter().find(|(signs, _)| self.take_any(signs))
            else {
                break;
            };
            links.push(Link { operator, place: self.place(before), term: operand(self)? });
        }
        Ok(if links.is_empty() { first } else { Term::Chain(Box::new(first), links) })
    }

    fn signed(&mut self) -> Read<Term> {
        let mut negative = false;
        loop {
            if self.take_any(&MINUS) {
                negative = !negative;
            } else if !self.take("+") {
                break;
            }
        }
        let mut term = self.atom()?;
        let opened = self.rest;
        if self.take("[") {
            let label = self.token(take_till(0.., ']')).unwrap_or_default();
            if !self.take("]") {
                return self.fail_at(opened, "this label is never closed with ]");
            }
            term = Term::Labelled(
                Box::new(term),
                label.split_whitespace().collect::<Vec<_>>().join(" "),
            );
        }
        Ok(if negative { Term::Negative(Box::new(term)) } else { term })
    }

    fn atom(&mut self) -> Read<Term> {
        let start = self.rest;
        // Virtual tabletops put a roll in double square brackets.
        if let Some((_, close)) =
            [("(", ")"), ("[[", "]]")].into_iter().find(|(open, _)| self.take(open))
        {
            self.take_any(&ROLL);
            self.depth += 1;
            if self.depth > DEEPEST {
                return self.fail_at(start, "brackets can be nested at most 32 deep");
            }
            let inside = self.sum()?;
            self.depth -= 1;
            return match self.take(close) {
                true => Ok(Term::Brackets(Box::new(inside))),
                false if self.rest.is_empty() => {
                    self.fail_at(start, "this bracket is never closed")
                }
                false => self.expected("a closing bracket"),
            };
        }
        match (self.amount()?, self.take("d")) {
            (count, true) => self.pool(start, count.unwrap_or(1)).map(Term::Pool),
            (Some(number), false) => Ok(Term::Number(number)),
            (None, false) => self.expected("a number or dice such as 2d6"),
        }
    }

    fn pool(&mut self, start: &str, count: i64) -> Read<Pool> {
        self.dice += count;
        if self.dice > MOST_DICE.into() {
            return self.fail_at(start, "a roll can have at most 1,000 dice");
        }
        let die = self.die()?;
        let mut modifiers = Vec::new();
        loop {
            let before = self.rest;
            let Some(modifier) = self.modifier()? else { break };
            match modifier {
                Modifier::Explode if die == Kind::Sides(1) => {
                    return self
                        .fail_at(before, "a d1 always explodes, so this roll would never end");
                }
                Modifier::Reroll { once: false, on } if die.range().all(|face| on.holds(face)) => {
                    return self
                        .fail_at(before, "every face is rerolled, so this roll would never end");
                }
                // Most likely two rolls with the + left out, as in `2d6 d8`.
                Modifier::DropHighest(n) | Modifier::DropLowest(n)
                    if i64::from(n) > count && !modifiers.contains(&Modifier::Explode) =>
                {
                    return self.fail_at(before, &format!("this drops {n} dice out of {count}"));
                }
                _ => modifiers.push(modifier),
            }
        }
        Ok(Pool { count: count as u32, die, modifiers })
    }

    fn die(&mut self) -> Read<Kind> {
        let start = self.rest;
        if self.take("%") {
            return Ok(Kind::Sides(100));
        }
        if self.take("f") {
            return Ok(Kind::Fate);
        }
        match self.number()? {
            None => self.expected("the number of sides"),
            Some(0) => self.fail_at(start, "a die cannot have 0 sides"),
            Some(66) => Ok(Kind::Digits(2)),
            Some(666) => Ok(Kind::Digits(3)),
            Some(sides) if sides <= MOST_SIDES.into() => Ok(Kind::Sides(sides as u32)),
            Some(_) => self.fail_at(start, "a die can have at most 10,000 sides"),
        }
    }

    fn modifier(&mut self) -> Read<Option<Modifier>> {
        let start = self.rest;
        let words = ["kh", "kl", "k", "dh", "dl", "d", "ro", "rr", "r", "!", "min", "max"];
        let Some(word) = words.into_iter().find(|word| self.take(word)) else { return Ok(None) };
        Ok(Some(match word {
            "kh" | "k" => Modifier::KeepHighest(self.how_many()?),
            "kl" => Modifier::KeepLowest(self.how_many()?),
            "dh" => Modifier::DropHighest(self.how_many()?),
            "dl" | "d" => Modifier::DropLowest(self.how_many()?),
            "ro" | "rr" => Modifier::Reroll { once: word == "ro", on: self.comparison()? },
            "min" => Modifier::AtLeast(self.face()?),
            "max" => Modifier::AtMost(self.face()?),
            "!" if self.rest.starts_with('!') => return self.fail("one ! is enough to explode"),
            "!" => Modifier::Explode,
            _ => {
                let both = "a bare r could mean two things: write ro to reroll once, or rr to reroll until clear";
                return self.fail_at(start, both);
            }
        }))
    }

    fn how_many(&mut self) -> Read<u32> {
        Ok(self.number()?.map_or(1, |number| u32::try_from(number).unwrap_or(u32::MAX)))
    }

    fn comparison(&mut self) -> Read<Comparison> {
        let sign = ["<=", ">=", "<", ">", "="].into_iter().find(|sign| self.take(sign));
        Ok(Comparison {
            sign: sign.filter(|sign| *sign != "=").unwrap_or(""),
            number: self.face()?,
        })
    }

    fn face(&mut self) -> Read<i32> {
        let start = self.rest;
        let sign = if self.take_any(&MINUS) { -1 } else { 1 };
        match self.number()? {
            Some(face) if face <= MOST_SIDES.into() => Ok(sign * face as i32),
            Some(_) => self.fail_at(start, "no die has a face above 10,000"),
            None => self.expected("a face of the die"),
        }
    }

    fn number(&mut self) -> Read<Option<i64>> {
        let start = self.rest;
        match self.token(digit1).map(str::parse) {
            None => Ok(None),
            Some(Ok(number)) if number <= LARGEST_TOTAL => Ok(Some(number)),
            Some(_) => self.fail_at(start, "this number is too large"),
        }
    }

    /// A number that may be written as a book would: 1,000. Sides may not, since `d6,100` is no d6100.
    fn amount(&mut self) -> Read<Option<i64>> {
        let start = self.rest;
        let Some(mut amount) = self.number()? else { return Ok(None) };
        while let Some(group) = self.token(preceded(',', digit1.verify(|it: &str| it.len() == 3))) {
            amount = amount * 1000 + group.parse::<i64>().unwrap_or_default();
            if amount > LARGEST_TOTAL {
                return self.fail_at(start, "this number is too large");
            }
        }
        Ok(Some(amount))
    }

    fn token(&mut self, mut parser: impl Parser<&'a str, &'a str, EmptyError>) -> Option<&'a str> {
        let (rest, token) = parser.parse_peek(self.rest).ok()?;
        self.rest = rest.trim_start();
        self.is_at_word = self.rest.len() < rest.len() && starts_with_word(self.rest);
        Some(token)
    }

    fn take(&mut self, word: &'static str) -> bool {
        // Most words that are tried fail at their first byte.
        let first = |text: &str| text.bytes().next().map(|byte| byte.to_ascii_lowercase());
        first(self.rest) == first(word) && !self.is_at_word && self.token(Caseless(word)).is_some()
    }

    fn take_any(&mut self, words: &[&'static str]) -> bool {
        words.iter().any(|word| self.take(word))
    }

    fn place(&self, rest: &str) -> usize {
        self.whole.chars().count() - rest.chars().count() + 1
    }

    fn expected<T>(&self, what: &str) -> Read<T> {
        let read = &self.whole[..self.whole.len() - self.rest.len()];
        if let Some(cause) = foreign::named(read.trim_end(), self.rest) {
            return self.fail(cause);
        }
        match self.rest.chars().next() {
            Some(found) => self.fail(&format!("expected {what}, but found “{found}”")),
            None => self.fail(&format!("expected {what}, but the roll ends here")),
        }
    }

    fn fail<T>(&self, cause: &str) -> Read<T> {
        self.fail_at(self.rest, cause)
    }

    fn fail_at<T>(&self, rest: &str, cause: &str) -> Read<T> {
        Err(refusal!("At character {}: {cause}.", self.place(rest)))
    }
}

/// Letters that notation could not be made of, and that no number is joined to.
fn starts_with_word(text: &str) -> bool {
    let after = text.trim_start_matches(char::is_alphabetic);
    let letters = &text[..text.len() - after.len()];
    !after.starts_with(|next: char| next.is_ascii_digit())
        && !pattern!("(?i)^(?:[kd][hl]?|r[or]?|min|max|[xfhlo])*$").is_match(letters)
}
