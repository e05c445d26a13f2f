use super::*;
use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::core::tape::every_way;

fn odds(typed: &str) -> Odds {
    typed.parse::<Expression>().unwrap().odds().unwrap()
}

fn refusal(typed: &str) -> String {
    typed.parse::<Expression>().unwrap().odds().unwrap_err().to_string()
}

#[track_caller]
fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() <= wanted.abs() * 1e-9, "{found} is not {wanted}");
}

/// Rolls the expression in every way that it can fall. Where that has no end, each chance may be
/// above the count by no more than the ways left out.
#[track_caller]
fn assert_matches_every_roll(typed: &str, rarest: f64) {
    let expression: Expression = typed.parse().unwrap();
    let mut counted: BTreeMap<i64, f64> = BTreeMap::new();
    for (total, chance) in every_way(rarest, |tape| Ok(expression.roll(tape)?.total)).unwrap() {
        *counted.entry(total).or_default() += chance;
    }
    let left_out = 1.0 - counted.values().sum::<f64>();
    assert!(left_out < 0.02, "{typed}: {left_out} of the ways were left out");
    let worked = odds(typed).distribution;
    assert_near(worked.iter().map(|each| each.chance).sum(), 1.0);
    for Total { total, chance, .. } in worked {
        let count = counted.remove(&total);
        assert!(count.is_some() || left_out > 1e-9, "{typed} cannot give {total}");
        let over = chance - count.unwrap_or(0.0);
        assert!((-1e-9..left_out + 1e-9).contains(&over), "{typed}: {total} is off by {over}");
    }
    assert!(counted.is_empty(), "{typed} can also give {counted:?}");
}

#[test]
fn finite_rolls_match_brute_force() {
    let all = "7; 0d6; 3d6; 4d6kh3+2; 4d6kl2; 5d4dh1dl1; 5d4kh3kl2; 2d20kl1; 3d6kh0; 2d6kh5; 4dF; \
        4dFkh2; d66; 2d66kh1; d%; 2d6ro<3; 3d4ro1kh2; 3d4kh2ro1; 4d3kh3ro1kh2; 3d6min3; 3d6max4kl2; \
        3d4min3kh2ro2; 2d4min2ro1; 2d6-1d8; -2d4; 1d6*1d6; (2d6-7)/2; 1d20/(1d3-4); 1d4*1000+1d4; \
        2d6*2+2d6; 3d6min9kh2; 2d6[fire]+1";
    all.split(';').for_each(|typed| assert_matches_every_roll(typed, 0.0));
}

#[test]
fn endless_rolls_match_brute_force() {
    let all = "d6!; 2d4!; dF!; 2d4!kh2; 2d4!kl1; 2d4!dl1; 2d4!dh1; 2d4kh1!; 2d4rr1; 2d4rr<2kh1; \
        2d4ro1!kh2; d4!min2; d4!ro1; d4max2!";
    all.split(';').for_each(|typed| assert_matches_every_roll(typed, 1e-5));
}

#[test]
fn modifiers_in_any_order_match_brute_force() {
    let modifiers = ["kh2", "kl2", "kh1", "dh1", "dl1", "ro1", "ro>2", "min2", "max2"];
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    for _ in 0..80 {
        let chosen = (0..3).map(|_| *modifiers.choose(&mut rng).unwrap()).collect::<Vec<_>>();
        let typed = format!("{}d3 {}", rng.random_range(1..=3), chosen.join(" "));
        assert_matches_every_roll(&typed, 0.0);
    }
}

#[test]
fn tails_are_summed_both_ways() {
    let eight = odds("2d6").distribution[6];
    assert_eq!(eight.total, 8);
    assert_near(eight.chance, 5.0 / 36.0);
    assert_near(eight.at_least, 15.0 / 36.0);
    assert_near(eight.at_most, 26.0 / 36.0);
}

#[test]
fn large_pools_keep_their_ends_and_their_small_chances() {
    assert_near(odds("4d6kh3").mean, 15869.0 / 1296.0);
    assert_near(odds("100d6").distribution[1].chance, 100.0 * 6_f64.powi(-100));
    assert_near(odds("20d20kh10").distribution[0].chance, 20_f64.powi(-20));
    assert_near(odds("8d100kl1").distribution[99].chance, 1e-16);
    let Odds { min, max, mean, distribution, .. } = odds("1000d2");
    assert_eq!((min, max, distribution.len(), distribution[0].chance), (1000, 2000, 1001, 0.0));
    assert_near(mean, 1500.0);
    let best = odds("1000d20kh3");
    assert_eq!((best.min, best.max, best.distribution.len()), (3, 60, 58));
}

#[test]
fn exploding_dice_say_where_they_were_cut_off() {
    let Odds { mean, max, cut_off, distribution, .. } = odds("d6!");
    assert!((mean - 4.2).abs() < 1e-7);
    // 6 to the 12th is the first power past a billion.
    assert_eq!((cut_off[0].explosions, max), (11, 11 * 6 + 5));
    assert!(distribution.iter().all(|each| each.total % 6 != 0));
    assert_eq!(odds("2d6! + d6! + d10!").cut_off.len(), 2);
    assert_eq!(odds("10d10!kh5").max, 50);
    assert!(odds("2d6rr1").cut_off.is_empty());
}

#[test]
fn what_cannot_be_worked_out_says_why() {
    for typed in ["1000d10000", "1000d1000kh500", "d10000*d10000", "500d100!", "50d100kh9ro1"] {
        assert!(refusal(typed).contains("too large to work out"), "{typed}");
    }
    assert_eq!(refusal("6/(d2-1)"), "At character 2: this can be a division by zero.");
    assert!(refusal("9007199254740980+d6+d6").contains("the result is too large"));
}
