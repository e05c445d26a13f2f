use super::*;
use crate::core::dice::Dice;

fn roll_decide_roll(tape: &mut Tape) -> Result<(i32, bool, i32)> {
    let first = tape.die("d", "A die", 10_000)?;
    let agreed = tape.agrees("offer", "Take it?", "Yes", "No")?;
    Ok((first, agreed, tape.die("d", "A die", 10_000)?))
}

#[test]
fn a_resumed_command_keeps_the_dice_seen_and_does_not_repeat_them() {
    let mut stopped = Tape::seeded(7);
    let Err(Stop::Needs(question)) = roll_decide_roll(&mut stopped) else { panic!() };

    let mut resumed = Tape::seeded(7);
    resumed.given = stopped.record.clone();
    resumed.given.insert(question.key, Answer::One("yes".into()));
    let (first, agreed, second) = roll_decide_roll(&mut resumed).unwrap();

    assert_eq!(stopped.record["d"], Answer::Faces(vec![first]));
    assert!(agreed);
    assert_ne!(first, second);
    assert_eq!(resumed.record["d#2"], Answer::Faces(vec![second]));
}

#[test]
fn real_dice_are_asked_for_and_checked() {
    let mut tape = Tape::seeded(1);
    tape.real_dice = RealDice::All(true);
    let Err(Stop::Needs(question)) = tape.roll("hp", "Hp", Dice::new(2, 6)) else { panic!() };
    assert_eq!(
        question.form,
        Form::Roll(Roll { count: 2, lowest: 1, highest: 6, total: Some([2, 12]) })
    );

    tape.faces = [7].into();
    let refusal = tape.die("other", "Hp", 6).unwrap_err();
    assert_eq!(refusal.to_string(), "Hp: a d6 shows 1 to 6, not 7.");
}

#[test]
fn an_unattended_tape_declines_offers_and_rolls_picks() {
    let mut tape = Tape::seeded(1);
    tape.unattended = true;
    tape.faces = [2].into();
    let options = vec![Choice::new("a", "Lure"), Choice::new("b", "Armament")];
    assert_eq!(tape.agrees("offer", "Take it?", "Yes", "No"), Ok(false));
    assert_eq!(tape.pick("pick", "Which?", options), Ok(1));
    assert_eq!(
        tape.decided,
        ["Take it? Declined for you: No.", "Which? Rolled for you: Armament."]
    );
}

#[test]
fn the_generator_goes_on_from_where_it_stopped() {
    let mut whole = Tape::seeded(3);
    whole.roll("a", "", Dice::new(5, 20)).unwrap();
    let mut resumed = Tape::new(whole.generator());
    assert_eq!(resumed.roll_faces("b", "", 9, 1..=20), whole.roll_faces("b", "", 9, 1..=20));
}

#[test]
fn a_quiet_tape_rolls_the_same_dice_and_keeps_nothing() {
    let (mut loud, mut quiet) = (Tape::seeded(7), Tape::quiet(Generator { seed: 7, position: 0 }));
    loud.unattended = true;
    assert_eq!(roll_decide_roll(&mut quiet), roll_decide_roll(&mut loud));
    assert_eq!(quiet.answered(), loud.answered());
    assert_eq!(quiet.log.unsaid().len(), 2);

    let mut worded = false;
    say!(quiet, Note, "{}", std::mem::replace(&mut worded, true));
    assert!(!worded && quiet.log.unsaid().is_empty());
    assert!(quiet.record.is_empty() && quiet.decided.is_empty() && quiet.log.finish().is_empty());
}
