use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::content::shipyard::{Description, Need};
use crate::map::Air;

fn descriptions() -> impl Iterator<Item = &'static Description> {
    let shipyard = &pack().shipyard;
    shipyard.compartments.iter().flat_map(|kind| &kind.descriptions).chain(&shipyard.descriptions)
}

#[test]
fn every_line_is_short_and_written_once() {
    let mut seen = BTreeSet::new();
    for line in descriptions() {
        assert!(line.text.chars().count() <= 60 && seen.insert(&line.text), "{}", line.text);
    }
}

#[test]
fn a_line_with_a_telling_word_says_what_it_needs() {
    let telling = [
        (
            Need::Air,
            "simmered smells flame burns hum hums whisper rings ringing screams drips plays",
        ),
        (Need::Gravity, "lie lies heap puddle rolls sag swings trickles"),
        (Need::NoGravity, "drift floats floating midair tumbles"),
    ];
    // These use such a word in another sense.
    let excused = ["Fern-shaped burns", "rings the", "rings,", "rings are"];
    for line in descriptions().filter(|line| !excused.iter().any(|words| line.text.contains(words)))
    {
        for (need, words) in telling {
            let mut own = line.text.split(|letter: char| !letter.is_alphabetic());
            let tells = own.any(|word| words.split(' ').any(|telling| telling == word));
            assert!(!tells || line.needs.contains(&need), "{}", line.text);
        }
    }
}

#[test]
fn a_rooms_words_fit_its_state_even_after_a_reroll() {
    let needs: BTreeMap<&str, &[Need]> =
        descriptions().map(|line| (&*line.text, &*line.needs)).collect();
    let check = |map: &Map| {
        for room in map.keyed() {
            let ruled_out = [
                Some(if room.air == Air::Vacuum { Need::Air } else { Need::Vacuum }),
                Some(if room.gravity { Need::NoGravity } else { Need::Gravity }),
                (!room.monster.is_empty()).then_some(Need::NoMonster),
            ];
            let own = needs[&*room.description];
            assert!(ruled_out.iter().flatten().all(|need| !own.contains(need)), "{room:?}");
        }
    };
    fleet().for_each(|(map, _)| check(map));
    for (map, _) in fleet().take(40) {
        let mut rerolled = map.clone();
        for (room, seed) in map.keyed().into_iter().zip(map.rooms.len() as u32 * 100..) {
            generate::reroll(pack(), &mut rerolled, room.id, seed).unwrap();
        }
        check(&rerolled);
    }
}

#[test]
fn at_most_15_percent_of_the_lines_in_ten_hulks_are_repeats() {
    let usual: Vec<&Map> = fleet().filter(|&(_, size)| size == 14).map(|(map, _)| map).collect();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let scattered = (0..500).map(|_| usual.sample(&mut rng, 10).copied().collect());
    for ten in usual.windows(10).map(<[_]>::to_vec).chain(scattered) {
        let rooms = ten.iter().flat_map(|map| map.keyed());
        let lines: BTreeSet<&str> = rooms.map(|room| &*room.description).collect();
        assert!((140 - lines.len()) * 100 <= 140 * 15, "{} different lines", lines.len());
    }
}
