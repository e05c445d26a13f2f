//! Any modifiers in any order, by following every hand that the pool can hold. It is for one die,
//! or for a small pool that no quicker method fits.

use std::collections::BTreeMap;

use super::spread::{Budget, FLOOR, Spread};
use crate::Refusal;
use crate::core::dice::expression::Modifier;

/// An exploding die is followed until going on is this rare.
const ONE_IN: f64 = 1e9;
/// The steps that it takes to file a hand, and to copy and compare each of its dice.
const FILING: f64 = 600.0;
const EACH_DIE: f64 = 100.0;

/// The kept dice in rising order, each as its value and then its natural face.
type Hand = Vec<(i32, i32)>;
type Hands = BTreeMap<Hand, f64>;

pub fn most_explosions(faces: usize) -> u32 {
    (1..64).find(|&count| (faces as f64).powi(count as i32 + 1) >= ONE_IN).unwrap_or(64)
}

/// The chances that a die explodes 0, 1, … times, and then at least `most` times.
pub fn runs(faces: usize, most: u32) -> Vec<f64> {
    let again = 1.0 / faces as f64;
    (0..=most)
        .map(|run| again.powi(run as i32) * if run < most { 1.0 - again } else { 1.0 })
        .collect()
}

pub fn spread(
    faces: &[i32],
    count: u32,
    modifiers: &[Modifier],
    budget: &mut Budget,
) -> Result<Spread, Refusal> {
    let start = Hands::from([(Hand::new(), 1.0)]);
    let mut hands = deal(start, |_| count as usize, &throws(faces.iter()), budget)?;
    for &modifier in modifiers {
        hands = match modifier {
            Modifier::Reroll { once, on } => {
                let fresh = throws(faces.iter().filter(|&&face| once || !on.holds(face)));
                let rerolled = |hand: &mut Hand| hand.extract_if(.., |die| on.holds(die.1)).count();
                deal(hands, rerolled, &fresh, budget)?
            }
            Modifier::Explode => {
                let highest = |hand: &mut Hand| {
                    hand.iter().filter(|die| Some(&die.1) == faces.last()).count()
                };
                deal(hands, highest, &explosions(faces), budget)?
            }
            _ => deal(hands, |hand| adjust(hand, modifier), &[], budget)?,
        };
    }
    let sum = |hand: &Hand| hand.iter().map(|die| i64::from(die.0)).sum();
    Ok(Spread::gathered(hands.iter().map(|(hand, &chance)| (sum(hand), chance)).collect()))
}

/// Applies a modifier that throws nothing, and so owes the hand no dice.
fn adjust(hand: &mut Hand, modifier: Modifier) -> usize {
    match modifier {
        Modifier::AtLeast(least) => hand.iter_mut().for_each(|die| die.0 = die.0.max(least)),
        Modifier::AtMost(most) => hand.iter_mut().for_each(|die| die.0 = die.0.min(most)),
        _ => *hand = hand[modifier.narrow(0..hand.len())].to_vec(),
    }
    hand.sort_unstable();
    0
}

fn throws<'a>(faces: impl Iterator<Item = &'a i32> + Clone) -> Vec<(Hand, f64)> {
    let chance = 1.0 / faces.clone().count() as f64;
    faces.map(|&face| (vec![(face, face)], chance)).collect()
}

/// What a die that has exploded once can go on to add.
fn explosions(faces: &[i32]) -> Vec<(Hand, f64)> {
    let Some((&highest, lower)) = faces.split_last() else { return Vec::new() };
    let runs = runs(faces.len(), most_explosions(faces.len()) - 1).into_iter().enumerate();
    let chains = runs.flat_map(|(run, weight)| {
        throws(lower.iter()).into_iter().map(move |(mut hand, chance)| {
            hand.resize(run + 1, (highest, highest));
            (hand, weight * chance)
        })
    });
    chains.collect()
}

/// `owed` changes a hand and says how many of `draws` it takes. They are dealt one at a time, so
/// that like hands merge as early as they can.
fn deal(
    hands: Hands,
    owed: impl Fn(&mut Hand) -> usize,
    draws: &[(Hand, f64)],
    budget: &mut Budget,
) -> Result<Hands, Refusal> {
    let cost =
        |hands: &Hands| hands.keys().map(|hand| FILING + EACH_DIE * hand.len() as f64).sum::<f64>();
    budget.spend(cost(&hands))?;
    let mut waiting: BTreeMap<usize, Hands> = BTreeMap::new();
    for (mut hand, chance) in hands {
        *waiting.entry(owed(&mut hand)).or_default().entry(hand).or_default() += chance;
    }
    while let Some((owed, hands)) = waiting.pop_last() {
        if owed == 0 {
            return Ok(hands);
        }
        budget.spend(cost(&hands) * draws.len() as f64)?;
        let next = waiting.entry(owed - 1).or_default();
        for (hand, chance) in hands {
            for (draw, weight) in draws {
                let mut dealt = [&hand[..], draw].concat();
                dealt.sort_unstable();
                *next.entry(dealt).or_default() += (chance * weight).max(FLOOR);
            }
        }
    }
    Ok(Hands::new())
}
