use super::*;
use crate::Result;
use crate::core::tape::Rolled;
use crate::core::tape::Tape;

fn roll(typed: &str, faces: &[i32]) -> Result<Rolled> {
    let mut tape = Tape::seeded(1);
    tape.faces.extend(faces);
    let rolled = Expression::with_words(typed)?.roll(&mut tape)?;
    assert!(tape.faces.is_empty(), "{typed} left faces unused");
    Ok(rolled)
}

#[test]
fn notation_totals() {
    let cases: &[(&str, &[i32], i64)] = &[
        ("2d6+1", &[3, 5], 9),
        ("D20", &[17], 17),
        ("/roll 3d6", &[1, 2, 3], 6),
        (" 2 D 6 + 1 ", &[3, 5], 9),
        ("1d4 − 1", &[1], 0),
        ("1d10 × 10", &[7], 70),
        ("(1d4+1)*2", &[3], 8),
        ("1+2*3", &[], 7),
        ("10-2-3", &[], 5),
        ("-1d4 - -2", &[3], -1),
        ("7/2", &[], 3),
        ("-7/2", &[], -4),
        ("7/-2", &[], -4),
        ("-7/-2", &[], 3),
        ("d%", &[100], 100),
        ("d66", &[4, 2], 42),
        ("4dF", &[-1, 0, 1, 1], 1),
        ("4d6kh3", &[1, 5, 3, 6], 14),
        ("4d6k3", &[1, 5, 3, 6], 14),
        ("4d6d1", &[1, 5, 3, 6], 14),
        ("4d6dl1", &[1, 5, 3, 6], 14),
        ("4d6dh1", &[1, 5, 3, 6], 9),
        ("2d20kl", &[12, 4], 4),
        ("2d20KH", &[12, 4], 12),
        ("4d6dl1dh1", &[1, 5, 3, 6], 8),
        ("4d6kh3kl1", &[1, 5, 3, 6], 3),
        ("2d6kh5", &[2, 3], 5),
        ("2d6ro1", &[1, 4, 1], 5),
        ("2d6ro<3", &[2, 3, 6], 9),
        ("1d20rr<=2", &[2, 1, 9], 9),
        ("3d6!", &[6, 2, 3, 6, 1], 18),
        ("4d6min2", &[1, 1, 3, 6], 13),
        ("4d6max5", &[1, 6, 3, 6], 14),
        ("1d8[fire] + 2 # flank", &[5], 7),
        ("d666", &[4, 1, 6], 416),
        ("[[1d20+5]]", &[9], 14),
        ("[[/r 1d4]] + [[1d6[fire]]] × 2", &[3, 5], 13),
        ("2d6 × 1,000", &[3, 5], 8000),
        ("1d20+5 attack", &[9], 14),
        ("2d6 damage to bug 3", &[1, 5], 6),
        ("2d6 rounds", &[1, 5], 6),
        ("1d6+2 days", &[1], 3),
        ("2d20 kl knockback", &[12, 4], 4),
        ("1d6 xenos", &[4], 4),
        ("4 dF", &[1, 1, 1, 0], 3),
        ("1d20 # d6 more if it hits", &[7], 7),
    ];
    for (typed, faces, total) in cases {
        assert_eq!(roll(typed, faces).unwrap().total, *total, "{typed}");
    }
}

#[test]
fn dropped_and_rerolled_dice_are_shown_but_not_kept() {
    let rolled = roll("3d6ro1kh2", &[1, 5, 3, 4]).unwrap();
    let shown: Vec<_> = rolled.dice.iter().map(|die| (die.face, die.kept)).collect();
    assert_eq!(shown, [(1, false), (5, true), (3, false), (4, true)]);
}

#[test]
fn the_result_says_how_it_was_read() {
    let reading = |typed: &str| Expression::with_words(typed).unwrap().to_string();
    assert_eq!(reading("[[1d20+5]]  attack"), "1d20 + 5 # attack");
    assert_eq!(reading("d666"), "1d666 (three d6 as digits)");
    assert_eq!(reading("4d6d1+2"), "4d6 (drop lowest 1) + 2");
    assert_eq!(reading("d%[loot]#why"), "1d100 [loot] # why");
    assert_eq!(reading("2d6ro<3/2"), "2d6 (reroll <3 once) ÷ 2 (rounded down)");
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let deep = format!("{}1{}", "(".repeat(33), ")".repeat(33));
    let long = "1+".repeat(500) + "1";
    let cases = [
        ("", "nothing to roll"),
        ("2d", "character 3: expected the number of sides"),
        ("2d6+", "character 5: expected a number or dice"),
        ("2d6 − é", "character 7: expected a number or dice such as 2d6, but found “é”"),
        ("2d6 3", "character 5"),
        ("2d6 d8", "drops 8 dice out of 2"),
        ("(2d6", "character 1: this bracket is never closed"),
        ("2d6)", "character 4: this bracket was never opened"),
        ("1d8[fire", "label is never closed"),
        ("2d6r1", "ro to reroll once, or rr"),
        ("d0", "0 sides"),
        ("6#4d6kh3", "character 2: repeats"),
        ("6 # d20", "repeats"),
        ("1d4#1d6", "repeats"),
        ("6d6>=5", "character 4: counting successes"),
        ("6d10 cs>7", "counting successes"),
        ("{1d8,1d6}kh1", "groups"),
        ("floor(1d6/2)", "functions"),
        ("1 + ceil(1d6/2)", "functions"),
        ("(1d4)d6", "rolled counts"),
        ("2d(1d6)", "rolled counts"),
        ("1d20+@might", "attributes"),
        ("1d6 fire + 1d4 cold", "character 5: what follows this word would not be rolled"),
        ("1d20 attack -1", "would not be rolled"),
        ("4d6 drop lowest", "would not change the roll"),
        ("1d20 with advantage", "would not change the roll"),
        ("1d20 + might", "character 8: expected a number"),
        ("3 goblins", "character 3"),
        ("d6,100", "character 3"),
        ("2d6 × 1,5", "character 8"),
        ("9,999,999,999,999,999,999", "too large"),
        ("[[1d6", "never closed"),
        ("1001d6", "at most 1,000 dice"),
        ("600d6+401d6", "character 7: a roll can have at most 1,000 dice"),
        ("d10001", "10,000 sides"),
        ("1/(2-2)", "character 2: this is a division by zero"),
        ("d1!", "never end"),
        ("1d6rr<7", "never end"),
        ("1000d10000rr<10000", "had not ended"),
        ("99999999999999999999", "too large"),
        ("9999999999*9999999999", "character 11: the result is too large"),
        (&deep, "at most 32 deep"),
        (&long, "1,000 characters"),
    ];
    for (typed, cause) in cases {
        let refusal = roll(typed, &[]).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    assert_eq!(roll("1000d10000", &[]).unwrap().dice.len(), 1000);
    assert_eq!(roll(&format!("{}1{}", "(".repeat(32), ")".repeat(32)), &[]).unwrap().total, 1);
    assert_eq!(roll(&("-".repeat(999) + "1"), &[]).unwrap().total, -1);
}

#[test]
fn plain_dice_are_read_and_written_alike() {
    for typed in ["8", "2d6", "1d4+2", "1d6-1", "2d666"] {
        assert_eq!(typed.parse::<Dice>().unwrap().to_string(), typed);
    }
    assert!("4d6kh3".parse::<Dice>().unwrap_err().0.contains("plain dice"));
}

#[test]
fn a_d666_has_216_totals() {
    let totals = "d666".parse::<Expression>().unwrap().totals().unwrap();
    assert_eq!((totals.len(), totals[5], totals[6], totals[36]), (216, 116, 121, 211));
}
