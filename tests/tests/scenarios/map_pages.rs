//! The printed map, read back with qpdf and Poppler.

use divemaster_print::{Document, Paper};
use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::id::MapId;
use divemaster_rules::import::watabou;
use divemaster_rules::map::{Audience, Map, generate, tower};
use divemaster_tests::pdf::{Pdf, Word};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

fn pack() -> &'static Pack {
    Pack::built_in().unwrap()
}

fn hulk(seed: u32, rooms: i32) -> Map {
    generate::hulk(pack(), MapId(1), seed, rooms).unwrap()
}

fn document(map: &Map, audience: Audience, paper: Paper) -> Document {
    divemaster_print::map(pack(), map, audience, paper)
}

fn tidy(map: &Map, audience: Audience, paper: Paper) -> Pdf {
    let pdf = Pdf::of(&document(map, audience, paper).pdf().unwrap().bytes);
    pdf.assert_tidy();
    pdf
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_hulk_fits_one_page(seed: u32, rooms in prop_oneof![6..=30, Just(30)]) {
        let map = hulk(seed, rooms);
        for paper in Paper::ALL {
            let page = document(&map, Audience::Gm, paper);
            prop_assert_eq!((page.page_count(), page.warnings()), (1, vec![]));
        }
    }
}

#[test]
fn the_page_has_the_title_scale_legend_and_whole_key_as_text() {
    for (seed, rooms, paper) in [(1, 6, Paper::A4), (2, 17, Paper::A4), (3, 30, Paper::Letter)] {
        let map = hulk(seed, rooms);
        let text = tidy(&map, Audience::Gm, paper).text();
        for words in [&map.name, &map.briefing, "1 square = 10 ft", "Thin wall", "Armored wall"] {
            assert!(text.contains(words), "{words} is not in {text}");
        }
        for room in map.keyed() {
            let entry = format!("{} {}", room.key, room.name);
            for words in [&entry, &room.description, &room.pipes, &room.monster, &room.objective] {
                assert!(text.contains(words), "{words} is not in {text}");
            }
        }
    }
}

#[test]
fn both_copies_lie_the_same_way() {
    for (seed, rooms, paper) in [(4, 18, Paper::A4), (1, 6, Paper::Letter), (3, 30, Paper::A4)] {
        let map = hulk(seed, rooms);
        let [gms, players] = [Audience::Gm, Audience::Players].map(|audience| {
            let page =
                Pdf::of(&document(&map, audience, paper).pdf().unwrap().bytes).pages.remove(0);
            // Below the masthead, a number on the map stands alone, while the key has a name after each.
            let is_alone = |word: &&Word| {
                let follows = |it: &Word| {
                    (it.top - word.top).abs() < 1.0 && (0.0..9.0).contains(&(it.left - word.right))
                };
                !page.words.iter().any(follows)
            };
            let place = |key: &str| {
                page.words
                    .iter()
                    .filter(|it| it.text == key && it.top > 60.0)
                    .find(is_alone)
                    .unwrap()
            };
            let (bow, stern) = (place("1"), place(&(rooms - 2).to_string()));
            (page.width, (bow.top - stern.top).abs() > (bow.left - stern.left).abs())
        });
        assert_eq!(gms, players, "seed {seed}");
    }
}

#[test]
fn the_players_copy_names_the_rooms_and_tells_nothing_else() {
    let mut map = hulk(5, 24);
    map.rooms.iter_mut().for_each(|room| room.notes = "Xyzzy.".into());
    let pdf = tidy(&map, Audience::Players, Paper::Letter);
    assert_eq!(pdf.pages.len(), 1);
    let text = pdf.text().replace(&map.briefing, "");
    assert!(map.rooms.iter().any(|room| room.secret));
    for room in map.keyed() {
        assert_eq!(text.contains(&room.name), !room.secret, "{room}");
        for secret in [&room.description, &room.pipes, &room.monster, &room.objective] {
            assert!(secret.is_empty() || !text.contains(secret), "{secret} is in {text}");
        }
    }
    for secret in [&map.notes, "Xyzzy", "Secret", "Locked", "Vacuum", "SEED", "24"] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
}

#[test]
fn the_tower_fits_with_its_key_and_keeps_its_password_from_the_players() {
    let map = tower::map(pack()).unwrap();
    for paper in Paper::ALL {
        let pdf = tidy(&map, Audience::Gm, paper);
        assert_eq!(pdf.pages.len(), 1);
        for words in ["Side view", "drowssap", "20 hp", "Flash Flame", "Komodo", "1 square = 5 ft"]
        {
            assert!(pdf.text().contains(words), "{words}");
        }
    }
    let text = tidy(&map, Audience::Players, Paper::A4).text();
    assert!(text.contains("Cellar") && !text.contains("drowssap") && !text.contains("Valuable"));
}

#[test]
fn a_key_that_is_too_long_continues_with_a_warning_and_loses_no_word() {
    let mut map = hulk(5, 30);
    map.name = "W".repeat(200);
    for room in &mut map.rooms {
        room.notes = format!("{} End{}.", "The GM has much to say. ".repeat(7), room.key);
    }
    let warnings = document(&map, Audience::Gm, Paper::A4).warnings();
    assert!(warnings[0].ends_with("is too long for one page, and continues on a second page."));
    let pdf = tidy(&map, Audience::Gm, Paper::A4);
    assert_eq!(pdf.pages.len(), 2);
    let text = pdf.text();
    assert!(
        map.rooms
            .iter()
            .filter(|room| room.is_keyed())
            .all(|room| text.contains(&format!("End{}.", room.key)))
    );

    map.briefing = format!("{}\n{} Fin.", "x".repeat(3_000), "Words, words. ".repeat(1_500));
    assert!(tidy(&map, Audience::Players, Paper::Letter).text().contains("Fin."));
}

#[test]
fn the_page_is_turned_for_a_wide_dungeon_and_crowded_numbers_keep_apart() {
    let closets = (0..12).map(|place| json!({"x": place * 3, "y": 0, "w": 2, "h": 2}));
    let rects: Vec<_> = closets.chain([json!({"x": 490, "y": 290, "w": 10, "h": 10})]).collect();
    let note =
        |place| json!({"text": "Dust.", "ref": place + 1, "pos": {"x": place * 3 + 1, "y": 1}});
    let file = json!({"rects": rects, "notes": (0..12).map(note).collect::<Vec<_>>()});
    let map = watabou::read(MapId(1), &file.to_string(), "Warren").unwrap().map;
    let pdf = tidy(&map, Audience::Gm, Paper::A4);
    assert_eq!(pdf.pages.len(), 1);
    assert!(pdf.pages[0].width > pdf.pages[0].height);
}
