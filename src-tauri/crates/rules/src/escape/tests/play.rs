use super::*;
use crate::content::rulings::AlienHearts;
use crate::escape::book::Archetype::{Engineer, Gunner, Pilot};
use crate::escape::book::Item::{MedKit, ProtectiveVest, ShockStick, TazeRay, TinfoilHelmet};
use crate::escape::book::{Alien, Encounter, Obstacle, Twist};
use crate::escape::game::Outcome;
use crate::escape::turn::{Danger, Then};
use crate::escape::view::{GameView, Next};

const FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];
/// Nothing in any of the Easy line's four areas.
const QUIET: [i32; 4] = [1; 4];

fn alien(solo: &Solo) -> (Alien, u8) {
    let Some(Danger::Alien { alien, hearts }) = solo.phase().danger() else { panic!() };
    (alien, hearts)
}

#[test]
fn the_tables_are_uneven() {
    use {Encounter as E, Obstacle as O, Twist as T};
    let book = book(&[]);
    assert_eq!(
        FACES.map(|face| book.encounters.at(face)),
        [E::Nothing, E::Obstacle, E::Obstacle, E::Alien, E::Alien, E::Item]
    );
    let (bang, pipe) = (O::ElectricalExplosion, O::BurstPipe);
    assert_eq!(
        FACES.map(|face| book.obstacles.at(face)),
        [bang, bang, bang, pipe, pipe, O::CrumblingCeiling]
    );
    assert_eq!(
        FACES.map(|face| book.twists.at(face)),
        [T::Shelter, T::Nest, T::Nest, T::Cache, T::Ruin, T::Ruin]
    );
    assert_eq!(
        FACES.map(|face| book.archetypes.at(face)),
        [Engineer, Engineer, Pilot, Pilot, Gunner, Gunner]
    );
    assert_eq!(FACES.map(|face| book.hearts(book.aliens.at(face))), [1, 1, 2, 2, 3, 3]);
}

#[test]
fn archetype_and_item_together_are_still_two_dice() {
    let mut solo = Solo::easy(Engineer).with(4, &[TazeRay]);
    solo.roll(&[4, 5, 4]);
    assert_eq!(alien(&solo), (Alien::BigHead, 2));
    let hit: f64 = solo.game.play.state.chances(&solo.book)[3..].iter().map(|face| face.1).sum();
    assert!((hit - 0.75).abs() < 1e-12);
    let Next::Roll { dice, edge, .. } = GameView::new(&solo.book, &solo.game).next else {
        panic!()
    };
    assert_eq!(dice, 2);
    assert_eq!(edge.unwrap(), "+1d from Engineer and Taze Ray (never more than two dice)");

    let mut tape = Tape::seeded(0);
    tape.faces = [1, 4].into();
    solo.game.make(&solo.book, &mut tape, Move::Roll).unwrap();
    assert_eq!((alien(&solo).1, solo.hearts()), (1, 4));
    let dice: Vec<_> = tape.log.finish()[0].dice.iter().map(|die| (die.face, die.kept)).collect();
    assert_eq!(dice, [(1, false), (4, true)]);
}

#[test]
fn vests_roll_one_die_and_a_save_does_not_wound_the_alien() {
    let mut solo = Solo::easy(Engineer).with(4, &[ProtectiveVest, ProtectiveVest]);
    solo.roll(&[4, 5, 4]).roll(&[3, 3]);
    assert_eq!(solo.game.play.state.dice(&solo.book), 1);
    solo.roll(&[4]);
    assert_eq!((alien(&solo).1, solo.hearts()), (2, 4));
    solo.roll(&[3, 3]).roll(&[3]);
    assert_eq!((alien(&solo).1, solo.hearts(), solo.items().len()), (2, 3, 2));
}

#[test]
fn only_marked_encounters_in_stations_take_a_station_roll() {
    assert_eq!(Solo::easy(Pilot).roll(&[1]).phase(), Phase::Clear);
    assert_eq!(Solo::easy(Pilot).roll(&[6]).phase(), Phase::WhichItem { then: Then::Clear });
    let marked = Phase::Station { encounter: Encounter::Obstacle };
    assert_eq!(Solo::easy(Pilot).roll(&[2]).phase(), marked);
    let in_tunnel = Phase::WhichObstacle { then: Then::Clear };
    assert_eq!(Solo::easy(Pilot).roll(&[1, 2]).phase(), in_tunnel);

    let mut all = Solo::easy(Pilot).under("station_mark", "all");
    assert_eq!(all.roll(&[6, 4, 2, 3]).items(), [TinfoilHelmet, ShockStick]);
    assert_eq!(all.roll(&[1]).phase(), Phase::Clear);
}

#[test]
fn a_station_heals_before_the_encounter_and_never_past_four() {
    assert_eq!(Solo::easy(Pilot).with(1, &[]).roll(&[2, 1, 1, 3]).hearts(), 1);
    assert_eq!(Solo::easy(Pilot).roll(&[2, 1]).hearts(), 4);
    let mut solo = Solo::easy(Pilot).with(3, &[MedKit]);
    solo.make(Move::MedKit).unwrap();
    assert_eq!((solo.hearts(), solo.items()), (4, vec![]));
    assert_eq!(solo.make(Move::MedKit).unwrap_err(), "Vega has no Med Kit.");
}

#[test]
fn a_nest_toughens_that_alien_only() {
    let mut solo = Solo::easy(Gunner);
    assert_eq!(alien(solo.roll(&[4, 2, 1])), (Alien::FaceHugger, 2));
    assert_eq!(alien(solo.roll(&[4, 4]).roll(&[4, 1])), (Alien::FaceHugger, 1));
    assert_eq!(solo.game.play.kills, 1);
    assert_eq!(Solo::easy(Gunner).roll(&[2, 3, 1, 4]).phase(), Phase::Clear);
}

#[test]
fn a_cache_gives_its_item_only_to_a_survivor() {
    assert_eq!(Solo::easy(Pilot).roll(&[2, 4, 1, 3, 6]).items(), [MedKit]);
    let mut solo = Solo::easy(Pilot).with(1, &[]);
    assert_eq!(solo.roll(&[2, 4, 1, 3]).phase(), Phase::Dead);
    assert_eq!(solo.items(), []);
}

#[test]
fn a_ruin_has_two_obstacles_unless_the_first_kills() {
    let mut solo = Solo::easy(Pilot);
    assert_eq!(solo.roll(&[2, 5, 1, 3]).phase(), Phase::WhichObstacle { then: Then::Clear });
    assert_eq!((solo.roll(&[6, 3]).phase(), solo.hearts()), (Phase::Clear, 2));

    let mut solo = Solo::easy(Pilot).with(1, &[MedKit]);
    assert_eq!(solo.roll(&[2, 5, 1, 3]).game.outcome(), Outcome::Died);
    assert_eq!(
        solo.game.fate(&solo.book),
        "Vega is killed by the Electrical Explosion at Crash Site."
    );
    assert!(solo.make(Move::MedKit).unwrap_err().contains("is dead"));
}

#[test]
fn a_fifth_item_waits_for_a_drop_or_a_med_kit() {
    let full = [ProtectiveVest, ShockStick, TazeRay, TazeRay];
    let mut solo = Solo::easy(Pilot).with(1, &full);
    solo.roll(&[6, 6]);
    assert!(solo.make(Move::Go { to: 1 }).unwrap_err().contains("can carry 4 items"));
    solo.make(Move::MedKit).unwrap();
    assert_eq!((solo.hearts(), solo.items()), (3, full.to_vec()));

    solo.roll(&[6, 2]).make(Move::Drop { item: TazeRay }).unwrap();
    assert_eq!(solo.items(), [ProtectiveVest, TinfoilHelmet, ShockStick, TazeRay]);
    assert_eq!(solo.game.next(), Ok(Move::Go { to: 1 }));
}

#[test]
fn the_lines_have_four_six_and_eight_rolled_areas_and_then_the_alien() {
    for (level, areas) in Level::ALL.into_iter().zip([4, 6, 8]) {
        assert_eq!(level.network().unwrap().shortest(), Ok(areas));
        let mut solo = Solo::on(level.network().unwrap(), Engineer);
        assert_eq!(alien(solo.roll(&vec![1; areas]).roll(&[4])), (Alien::MindMelter, 3));
        assert_eq!(solo.roll(&[4, 5]).game.outcome(), Outcome::Playing);
        assert_eq!(solo.roll(&[6]).game.outcome(), Outcome::Escaped);
    }
}

#[test]
fn the_last_alien_is_drawn_evenly_from_those_with_three_hearts() {
    let guards = |hearts| {
        let book = book(&[("alien_hearts", hearts)]);
        FACES.map(|face| {
            book.guard(face).map_or((0, 0), |(alien, hearts)| (alien as u8 + 1, hearts))
        })
    };
    assert_eq!(guards("1 1 2 2 3 3"), [(5, 3), (5, 3), (5, 3), (6, 3), (6, 3), (6, 3)]);
    assert_eq!(guards("5 3 1 3 1 4"), [(1, 5), (2, 3), (4, 3), (6, 4), (0, 0), (0, 0)]);
    // A nest would bring an alien of 2 hearts to 3, which does not count.
    assert_eq!(guards("1 1 1 1 2 2"), [(1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (6, 3)]);

    let mut solo = Solo::easy(Pilot).under("alien_hearts", "5 3 1 3 1 4");
    assert_eq!(alien(solo.roll(&QUIET).roll(&[6, 5, 1])), (Alien::FaceHugger, 5));
}

#[test]
fn hearts_are_read_however_they_are_separated() {
    let read = |typed: &str| AlienHearts::try_from(typed.to_owned());
    for typed in ["1,2,3,4,5,20", " 1, 2, 3, 4, 5, 20. ", "1 2\t3 4 5 20", "[1;2;3;4;5;20]"] {
        assert_eq!(read(typed), Ok(AlienHearts([1, 2, 3, 4, 5, 20])));
    }
    for typed in ["", "1,2,3", "1,1,2,2,3,3,3", "0,1,1,1,1,1", "1,1,1,1,1,21", "1,1,1,1,1,-1"] {
        assert!(read(typed).unwrap_err().0.contains("six whole numbers"), "{typed}");
    }
}

#[test]
fn a_junction_is_the_players_choice_and_cleared_areas_stay_clear() {
    let mut solo = Solo::on(network(&[[0, 1], [0, 2], [2, 3]]), Pilot);
    assert!(solo.make(Move::Go { to: 1 }).unwrap_err().contains("must clear Station 1"));
    assert!(solo.roll(&[1]).game.next().unwrap_err().0.starts_with("Choose a way"));
    assert!(solo.make(Move::Go { to: 3 }).unwrap_err().contains("no way from"));

    solo.go(1).roll(&[1, 1]);
    assert_eq!(solo.game.next(), Ok(Move::Go { to: 0 }));
    assert_eq!((solo.go(0).phase(), solo.game.place()), (Phase::Clear, "Station 1".into()));
    assert_eq!(solo.game.next(), Ok(Move::Go { to: 2 }));
}
