//! Seeded properties: no input makes the table, pack or dice parser panic, and what they accept
//! can be rolled.

use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::dice::Expression;
use divemaster_rules::core::tape::Tape;
use divemaster_rules::homebrew::file;
use divemaster_rules::homebrew::import::Delivery;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const PACK: &str = include_str!("../../fixtures/pack.toml");
const FILES: &[&str] = &["", "a.csv", "a.md", "a.txt"];
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "2",
    "00",
    "66",
    "-1",
    "100000",
    "-100000",
    "2147483647",
    "-2147483648",
    "99999999999",
];
const TABLE_PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n\n",
    "\n1",
    "\n2",
    "\n3-4",
    "\n- ",
    "\n# ",
    "\n|",
    "\n|-|-|\n",
    "|",
    ",",
    ";",
    "\t",
    " ",
    " ",
    ". ",
    ":",
    "-",
    "–",
    "+",
    "\"",
    "Rats",
    "é",
    "d6",
    "d66",
    "2d0",
    "d%",
    "min",
    "max",
    "**",
    "[[",
    "]]",
    "[[a]]",
    "`dice: ",
    "`",
    "^a",
    "###",
    "---",
    "\\",
    "(",
    ")",
    "&amp;",
    "…",
];
const DICE_PIECES: &[&str] = &[
    "d666", "[[", "]]", ",000", " damage", "d", "d6", "d%", "dF", "kh", "dl", "ro", "rr", "<",
    ">=", "!", "min", "max", "+", "-", "−", "*", "×", "/", "(", ")", "[", "]", "#", " ", "é",
];

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn soup(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    vec(prop_oneof![5 => select(pieces), 1 => select(NUMBERS)], 0..most)
        .prop_map(|all| all.concat())
}

/// Whatever is imported must roll, and come back the same from a pack.
fn import(file: &str, bytes: &[u8]) {
    let before = Pack::built_in().unwrap();
    let Ok(delivery) = Delivery::read(file, bytes, before) else { return };
    let Ok((pack, _)) = delivery.place(before, &[]).result else { return };
    for table in pack.tables.iter().filter(|table| !table.rows.is_empty()) {
        if !before.tables.contains(table) {
            table.consult(&pack, &mut Tape::seeded(1), 0).unwrap();
        }
    }
    if let Ok(written) = file::write("A", &pack) {
        assert_eq!(file::read(&written, before).unwrap().1, pack.homebrew());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn text_that_looks_like_tables(file in select(FILES), text in soup(TABLE_PIECES, 50)) {
        import(file, text.as_bytes());
    }

    #[test]
    fn dice(typed in prop_oneof![4 => soup(DICE_PIECES, 10), 1 => any::<String>()]) {
        if let Ok(dice) = Expression::with_words(&typed) {
            let roll = || dice.roll(&mut Tape::seeded(1));
            prop_assert_eq!(roll(), roll());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes(file in select(FILES), mark in select(vec![&b""[..], b"\xFF\xFE"]), bytes in vec(any::<u8>(), 0..60)) {
        import(file, &[mark, &bytes].concat());
    }

    #[test]
    fn foundry_tables(formula in select(&["", "d66", "4dF", "d0", "@level"][..]), ranges in vec((select(NUMBERS), select(NUMBERS)), 0..3), text in soup(TABLE_PIECES, 12)) {
        let results = ranges.iter().map(|(low, high)| serde_json::json!({"range": [low, high], "text": text}));
        let table = serde_json::json!({"formula": formula, "results": results.collect::<Vec<_>>()});
        import("a.json", table.to_string().as_bytes());
    }

    #[test]
    fn damaged_packs(damage in vec((any::<Index>(), any::<Index>(), select(NUMBERS), 0..3), 1..3)) {
        let mut lines: Vec<String> = PACK.lines().map(String::from).collect();
        for (line, other, number, how) in damage {
            let other = other.get(&lines).clone();
            let line = line.get_mut(&mut lines);
            *line = match how {
                0 => other,
                1 => line.replacen(|c: char| c.is_ascii_digit(), number, 1),
                _ => String::new(),
            };
        }
        import("a.toml", lines.join("\n").as_bytes());
    }
}
