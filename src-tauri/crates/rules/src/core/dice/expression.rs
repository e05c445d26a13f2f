//! A dice expression once read. Displaying it says how it was understood.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Dice, MOST_SIDES};
use crate::Refusal;

#[derive(Debug, Clone, PartialEq)]
pub struct Expression {
    pub(crate) root: Term,
    pub(crate) comment: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Term {
    Number(i64),
    Pool(Pool),
    Negative(Box<Term>),
    Brackets(Box<Term>),
    Labelled(Box<Term>, String),
    /// Operators of equal precedence, applied left to right.
    Chain(Box<Term>, Vec<Link>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Link {
    pub operator: Operator,
    pub term: Term,
    /// Which character of the expression the operator is, from 1.
    pub place: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pool {
    pub count: u32,
    pub die: Kind,
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Sides(u32),
    /// This many d6, read as digits: a d66 or a d666.
    Digits(u32),
    Fate,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Modifier {
    KeepHighest(u32),
    KeepLowest(u32),
    DropHighest(u32),
    DropLowest(u32),
    Reroll { once: bool, on: Comparison },
    Explode,
    AtLeast(i32),
    AtMost(i32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Comparison {
    pub sign: &'static str,
    pub number: i32,
}

impl Comparison {
    pub fn holds(self, face: i32) -> bool {
        match self.sign {
            "<" => face < self.number,
            "<=" => face <= self.number,
            ">" => face > self.number,
            ">=" => face >= self.number,
            _ => face == self.number,
        }
    }
}

impl Kind {
    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Sides(sides) => 1..=sides as i32,
            Self::Digits(2) => 11..=66,
            Self::Digits(_) => 111..=666,
            Self::Fate => -1..=1,
        }
    }

    /// Its faces from the lowest up. All are equally likely.
    pub fn faces(self) -> Vec<i32> {
        let is_d6 = |digit: i32| (1..=6).contains(&(digit % 10));
        let is_face =
            |&face: &i32| !matches!(self, Self::Digits(_)) || is_d6(face) && is_d6(face / 10);
        self.range().filter(is_face).collect()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fate => write!(f, "dF"),
            _ => write!(f, "d{}", self.range().end()),
        }
    }
}

impl Expression {
    /// The expression as [`Dice`], if it is no more than that.
    pub(crate) fn plain(&self) -> Option<Dice> {
        let small = |number: i64| (number <= MOST_SIDES.into()).then_some(number as i32);
        let dice = |term: &Term| match *term {
            Term::Number(number) => Some(Dice { count: 0, sides: 0, plus: small(number)? }),
            Term::Pool(Pool { count, die: Kind::Sides(sides), ref modifiers }) => {
                modifiers.is_empty().then_some(Dice::new(count, sides))
            }
            // Stored packs can hold a plain die of 666 sides.
            Term::Pool(Pool { count, die: Kind::Digits(3), ref modifiers }) => {
                modifiers.is_empty().then_some(Dice::new(count, 666))
            }
            _ => None,
        };
        let Term::Chain(first, links) = &self.root else { return dice(&self.root) };
        let plus = match links[..] {
            [Link { operator: Operator::Plus, term: Term::Number(number), .. }] => small(number)?,
            [Link { operator: Operator::Minus, term: Term::Number(number), .. }] => -small(number)?,
            _ => return None,
        };
        dice(first).filter(|dice| dice.count > 0).map(|dice| Dice { plus, ..dice })
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root.fmt(f)?;
        if self.comment.is_empty() { Ok(()) } else { write!(f, " # {}", self.comment) }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Pool(pool) => write!(f, "{pool}"),
            Self::Negative(term) => write!(f, "−{term}"),
            Self::Brackets(term) => write!(f, "({term})"),
            Self::Labelled(term, label) => write!(f, "{term} [{label}]"),
            Self::Chain(first, links) => {
                write!(f, "{first}")?;
                links.iter().try_for_each(|Link { operator, term, .. }| match operator {
                    Operator::Plus => write!(f, " + {term}"),
                    Operator::Minus => write!(f, " − {term}"),
                    Operator::Times => write!(f, " × {term}"),
                    Operator::Over => write!(f, " ÷ {term} (rounded down)"),
                })
            }
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, self.die)?;
        let mut notes = Vec::new();
        if let Kind::Digits(digits) = self.die {
            notes.push(format!("{} d6 as digits", if digits == 2 { "two" } else { "three" }));
        }
        notes.extend(self.modifiers.iter().map(|modifier| match *modifier {
            Modifier::KeepHighest(n) => format!("keep highest {n}"),
            Modifier::KeepLowest(n) => format!("keep lowest {n}"),
            Modifier::DropHighest(n) => format!("drop highest {n}"),
            Modifier::DropLowest(n) => format!("drop lowest {n}"),
            Modifier::Reroll { once, on: Comparison { sign, number } } => {
                format!("reroll {sign}{number} {}", if once { "once" } else { "until clear" })
            }
            Modifier::Explode => "exploding".to_owned(),
            Modifier::AtLeast(n) => format!("each at least {n}"),
            Modifier::AtMost(n) => format!("each at most {n}"),
        }));
        if notes.is_empty() { Ok(()) } else { write!(f, " ({})", notes.join(", ")) }
    }
}

/// The largest whole number that every JSON reader holds exactly.
pub(crate) const LARGEST_TOTAL: i64 = (1 << 53) - 1;

pub(crate) fn apply(left: i64, link: &Link, right: i64) -> Result<i64, Refusal> {
    let place = link.place;
    let result = match link.operator {
        Operator::Plus => left.checked_add(right),
        Operator::Minus => left.checked_sub(right),
        Operator::Times => left.checked_mul(right),
        Operator::Over if right == 0 => {
            refuse!("At character {place}: this is a division by zero.")
        }
        Operator::Over => Some((left * right.signum()).div_euclid(right.abs())),
    };
    let result = result.filter(|result| (-LARGEST_TOTAL..=LARGEST_TOTAL).contains(result));
    result.ok_or_else(|| refusal!("At character {place}: the result is too large."))
}
