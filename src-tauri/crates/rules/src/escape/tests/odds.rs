use super::*;
use crate::escape::book::Archetype::{Engineer, Gunner, Pilot};
use crate::escape::book::Item::{
    MedKit, ProtectiveVest, ShockStick, TazeRay, TinfoilHelmet, TopicalCream,
};
use crate::escape::game::Outcome;
use crate::escape::odds::{Odds, Solver};

fn odds(solo: &Solo) -> Odds {
    Solver::new(&solo.book, solo.game.play.state.hero.archetype).odds(&solo.game)
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-8, "{found} is not {expected}");
}

/// The figures are from a separate calculation: a plain recursion over every bag of items.
#[test]
fn each_archetype_has_its_chance_on_each_line() {
    let book = book(&[]);
    let expected = [
        (Engineer, [0.410_965_15, 0.335_626_49, 0.277_288_62]),
        (Pilot, [0.508_714_34, 0.403_877_78, 0.324_262_85]),
        (Gunner, [0.514_770_63, 0.409_065_98, 0.328_496_58]),
    ];
    for (archetype, chances) in expected {
        let mut solver = Solver::new(&book, archetype);
        for (level, chance) in Level::ALL.into_iter().zip(chances) {
            assert_near(solver.fresh(&level.network().unwrap()).unwrap(), chance);
        }
    }
}

#[test]
fn the_odds_follow_the_settings() {
    assert_near(odds(&Solo::easy(Engineer).under("station_mark", "all")).win, 0.426_541_23);
    assert_near(odds(&Solo::easy(Pilot).under("alien_hearts", "1 1 1 1 1 1")).win, 0.581_003_94);
    assert_near(odds(&Solo::easy(Gunner).under("alien_hearts", "4 3 3 1 5 3")).win, 0.349_277_16);
}

#[test]
fn the_last_fight_can_be_worked_out_by_hand() {
    let last_fight = |hearts, items: &[Item]| {
        let mut solo = Solo::easy(Engineer).with(hearts, items);
        odds(solo.roll(&[1, 1, 1, 1, 6]))
    };
    // Three hits before four misses is three or more heads in six tosses.
    assert_near(last_fight(4, &[]).win, 42.0 / 64.0);
    assert_near(last_fight(1, &[TinfoilHelmet]).win, 0.75_f64.powi(3));
    // With a vest a hit is twice as likely as a wound.
    assert_near(last_fight(1, &[ProtectiveVest]).win, 8.0 / 27.0);
    // A Med Kit kept until it cannot be wasted is two more hearts: three heads in eight.
    let kept = last_fight(4, &[MedKit]);
    assert_near(kept.win, 219.0 / 256.0);
    assert_eq!(kept.best, Some(Move::Roll));
    assert_eq!(last_fight(1, &[MedKit]).best, Some(Move::MedKit));
}

#[test]
fn the_item_to_drop_is_the_one_that_does_nothing() {
    let mut solo = Solo::easy(Gunner).with(4, &[ProtectiveVest, ShockStick, TazeRay, TopicalCream]);
    let odds = odds(solo.roll(&[6, 2]));
    assert_eq!((odds.moves.len(), odds.best), (5, Some(Move::Drop { item: TinfoilHelmet })));
}

#[test]
fn each_way_out_of_a_junction_is_worth_the_line_that_it_amounts_to() {
    let two_ways = network(&[[0, 1], [1, 2], [2, 3], [3, 5], [0, 4], [4, 5]]);
    let mut solo = Solo::on(two_ways, Engineer);
    assert_near(odds(&solo).win, 0.410_965_15);

    let at_junction = odds(solo.roll(&[1]));
    let steps: Vec<Move> = at_junction.moves.iter().map(|odds| odds.step).collect();
    assert_eq!(steps, [Move::Go { to: 4 }, Move::Go { to: 1 }]);
    assert_near(at_junction.moves[0].win, odds(Solo::easy(Engineer).roll(&[1])).win);
    // From the wrong way, turning back is no longer than going on.
    assert!(at_junction.moves[1].win < at_junction.moves[0].win);
    assert_near(odds(solo.go(1)).win, at_junction.moves[1].win);
}

#[test]
fn games_played_by_the_rules_are_won_as_often_as_the_odds_say() {
    const GAMES: u32 = 4_000;
    let book = book(&[]);
    let mut tape = Tape::seeded(6);
    for (archetype, level) in [(Engineer, Level::Easy), (Gunner, Level::Hard)] {
        let (mut solver, network) = (Solver::new(&book, archetype), level.network().unwrap());
        let chance = solver.fresh(&network).unwrap();
        let mut won = 0;
        for _ in 0..GAMES {
            let mut game = Solo::on(network.clone(), archetype).game;
            tape = Tape::new(tape.generator());
            game.play_out(&mut solver, &mut tape).unwrap();
            won += u32::from(game.outcome() == Outcome::Escaped);
        }
        let (games, share) = (f64::from(GAMES), f64::from(won) / f64::from(GAMES));
        let deviation = (chance * (1.0 - chance) / games).sqrt();
        assert!((share - chance).abs() < 3.0 * deviation, "{share} won, against {chance}");
    }
}

#[test]
fn best_play_on_a_network_comes_to_an_end() {
    let book = book(&[("station_mark", "all"), ("alien_hearts", "1 1 1 1 1 9")]);
    let mut solver = Solver::new(&book, Engineer);
    for seed in 0..10 {
        let mut game = Solo::on(super::super::generate(seed, 4).unwrap(), Engineer).game;
        game.play_out(&mut solver, &mut Tape::seeded(seed)).unwrap();
        assert_ne!(game.outcome(), Outcome::Playing);
    }
}
