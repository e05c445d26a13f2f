//! The two rules that hold the table reader together: no line is lost, and layout changes nothing.

use divemaster_rules::content::pack::Pack;
use divemaster_rules::import::tables::{self, Correction, Found, LineRole, Mark};
use divemaster_tests::json;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::parsers_never_panic::seeded;

/// `#` is the line's number in its run, and `@` a word that no other line has.
const LINES: &[&str] = &[
    "#. @",
    "#. @",
    "#) @ and more",
    "# @",
    "#-9 @",
    "#",
    "  #. @",
    "    #. @",
    "- @",
    "  - @",
    "@",
    "@:",
    "and @",
    "@ is a sentence.",
    "",
    "",
    "d6 @",
    "@ (2d6)",
    "§ @",
    "**@**",
    "---",
    "#\t@",
    "#\t@\tX",
    "#,@",
    "#,\"@",
    "@,#",
    "| # | @ |",
    "| # | @ | X |",
    "| d6 | @ |",
    "|---|---|",
    "| @ |",
    "> #. @",
    "@ HP: #",
    "HP: # @",
    "50% @",
    "# @ 4 X",
    "!import-table-item --T --@ --# --",
];
const MARKS: &[Mark] = &[
    Mark::Drop,
    Mark::Row,
    Mark::JoinRow,
    Mark::Title,
    Mark::Header,
    Mark::SplitTable,
    Mark::JoinTable,
];

fn word(line: usize) -> String {
    format!("Q{}{}q", char::from(b'a' + (line / 26) as u8), char::from(b'a' + (line % 26) as u8))
}

fn page() -> impl Strategy<Value = Vec<String>> {
    vec((select(LINES), 1..5_usize), 1..8).prop_map(|runs| {
        let lines = runs.iter().flat_map(|&(shape, count)| (1..=count).map(move |n| (shape, n)));
        let fill = |(line, (shape, n)): (usize, (&str, usize))| {
            shape.replace('#', &n.to_string()).replace('@', &word(line)).replace('§', "##")
        };
        (1..).zip(lines).map(fill).collect()
    })
}

fn rows(found: &Found) -> String {
    found.table.rows.iter().map(|row| row.in_full()).collect()
}

/// A table to write out: each row's rolls and words.
type Rows = Vec<([i32; 2], String)>;

const WORDS: &[&str] = &[
    "Dust",
    "Rats, many",
    "Café",
    "2d4 flares",
    "A pit, 10 feet deep",
    "It says “run”.",
    "Jet; opal",
    "The 3 sisters",
    "Fire!",
    "Roll twice",
    "Salt & iron",
    "A map (torn)",
    "Who goes there?",
    "龍",
];

fn table() -> impl Strategy<Value = Rows> {
    vec((prop_oneof![3 => Just(1), 1 => 2..9], select(WORDS)), 4..14).prop_map(|rows| {
        let mut last = 0;
        let each = rows.into_iter().map(|(width, words)| {
            last += width;
            ([last - width + 1, last], words.to_owned())
        });
        each.collect()
    })
}

/// The table, called Locker, as each kind of file.
fn layouts(rows: &Rows) -> Vec<(&'static str, String)> {
    let sides = rows.last().unwrap().0[1];
    let rolls = |&[low, high]: &[i32; 2]| {
        if low == high { low.to_string() } else { format!("{low}-{high}") }
    };
    let write = |shape: &str, rows: &[([i32; 2], String)]| -> String {
        let each = rows.iter().map(|(totals @ [low, high], words)| {
            let shape =
                shape.replace('#', &rolls(totals)).replace('%', &(high - low + 1).to_string());
            shape.replace('<', &low.to_string()).replace('^', &high.to_string()).replace('@', words)
        });
        each.collect()
    };
    let all = |shape: &str| write(shape, rows);
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    let halves = (0..left.len()).map(|at| {
        write("|#|@", &left[at..=at]) + &write("|#|@", right.get(at..=at).unwrap_or(&[])) + "|\n"
    });
    let halves: String = halves.collect();
    let results: Vec<_> =
        rows.iter().map(|(range, text)| json!({"range": range, "text": text})).collect();
    let prose = "We went in.\n\nIt was dark, and it smelled.\n\n";
    vec![
        ("", format!("Locker\n{}", all("#. @\n"))),
        ("", format!("d{sides} Locker\r\n{}", all("# @\r\n"))),
        ("", format!("{prose}Locker\n\n{}{prose}", all("  #) @\n\n"))),
        ("", format!("Locker:\n{}", all("- #: @\n"))),
        ("", format!("**Locker**\n\n{}", all("**#** @\n"))),
        ("", format!("Locker\nd{sides}\nResult\n{}", all("#\n@\n"))),
        ("", format!("Locker\nRoll\tResult\n{}", all("#\t@\n"))),
        (
            "",
            format!(
                "{prose}## Locker\n\n|d{sides}|Result|\n|-|-|\n{}\n{prose}",
                all("| # | @ |\n")
            ),
        ),
        ("", format!("## Locker\n{}", all("> | # | @ |\n"))),
        ("", format!("## Locker\n| | | | |\n|-|-|-|-|\n{halves}")),
        ("", format!("## Locker\n|d{sides}|Result|d{sides}|Result|\n|-|-|-|-|\n{halves}")),
        ("", format!("## Locker\n{}|\n{}|\n{}|", all("|#"), all("|-"), all("|@"))),
        ("Locker.csv", all("#,\"@\"\n")),
        ("Locker.csv", all("#,  \"@\"\n")),
        ("Locker.csv", format!("Result;Roll\n{}", all("\"@\";#\n"))),
        ("Locker.csv", format!("min,max,text\n{}", all("<,^,\"@\"\n"))),
        ("Locker.tsv", format!("Result\tChance\n{}", all("@\t%\n"))),
        ("a.json", json!({"name": "Locker", "results": results}).to_string()),
        (
            "a.txt",
            format!(
                "!import-table --Locker --show\n{}",
                all("!import-table-item --Locker --@ --% --\n")
            ),
        ),
    ]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_line_is_in_a_row_or_a_caption_or_is_listed_as_left_out(
        file in select(&["", "a.csv", "a.md"][..]),
        lines in page(),
        marks in vec((1..20_usize, select(MARKS)), 0..3),
    ) {
        let marks: Vec<_> = marks.into_iter().map(|(line, mark)| Correction::Line { line, mark }).collect();
        let text = lines.join("\n");
        let Ok(reading) = tables::read(file, text.as_bytes(), Pack::built_in().unwrap(), &marks) else {
            return Ok(());
        };
        let all_rows: String = reading.tables.iter().map(rows).collect();
        for (number, line) in (1..).zip(&lines).filter(|(number, line)| line.contains(&word(*number))) {
            let fate = reading.lines.iter().find(|fate| fate.line == number).unwrap();
            let (found, word) = (&reading.tables[fate.table], word(number));
            let is_there = match fate.role {
                LineRole::Row | LineRole::More => all_rows.contains(&word),
                LineRole::Title => found.table.name.contains(&word),
                LineRole::Description => found.table.text.contains(&word),
                LineRole::Header => !found.columns.is_empty() || line.contains("d6") || line.contains('|'),
                LineRole::LeftOut => fate.left_out.as_deref() == Some(line.trim()) && !all_rows.contains(&word),
            };
            prop_assert!(is_there, "{fate:?} in\n{text}\n{:?}", reading.tables);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_table_reads_back_the_same_from_every_layout(rows in table()) {
        for (file, text) in layouts(&rows) {
            let reading = tables::read(file, text.as_bytes(), Pack::built_in().unwrap(), &[]);
            let [Found { table, guesses, .. }] = &reading.unwrap().tables[..] else {
                panic!("This is not one table:\n{text}");
            };
            let read: Rows = table.rows.iter().map(|row| (row.totals.unwrap(), row.name.clone())).collect();
            let die = format!("1d{}", rows.last().unwrap().0[1]);
            prop_assert_eq!((&*table.name, table.notation(), &read), ("Locker", die, &rows), "{}", text);
            prop_assert!(guesses.is_empty(), "{guesses:?} for\n{text}");
        }
    }
}
