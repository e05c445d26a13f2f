//! Every form that a GM's tables come in is read right, or warned of, or refused.

use divemaster_rules::content::pack::Pack;
use divemaster_rules::homebrew::import::{Arrival, Delivery};
use divemaster_tests::assert_says;

pub fn attempt(file: &str, bytes: impl AsRef<[u8]>) -> Result<Vec<Arrival>, String> {
    let delivery = Delivery::read(file, bytes.as_ref(), Pack::built_in().unwrap());
    delivery.map(|delivery| delivery.contents()).map_err(|refusal| refusal.0)
}

/// "Name 1d6: 1-3 Dust | 4-6 Rats".
pub fn outline(table: &Arrival) -> String {
    let rows = table.rows.iter().map(|row| match (row.min.unwrap(), row.max.unwrap()) {
        (low, high) if low == high => format!("{low} {}", row.text),
        (low, high) => format!("{low}-{high} {}", row.text),
    });
    format!("{} {}: {}", table.name, table.die, rows.collect::<Vec<_>>().join(" | "))
}

/// Checks each case, and reports all that fail. A case expects no warnings unless it names one.
#[track_caller]
pub fn check(file: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(source, wanted)| {
        let (wanted, warning) = wanted.split_once(" !").unwrap_or((wanted, ""));
        let tables = match attempt(file, source) {
            Ok(tables) => tables,
            Err(refusal) => return Some(format!("{source:?}\n  was refused: {refusal}\n")),
        };
        let found = tables.iter().map(outline).collect::<Vec<_>>().join(" // ");
        let said = tables.iter().flat_map(|table| table.warnings.clone()).collect::<String>();
        let is_right =
            found == wanted && said.contains(warning) && said.is_empty() == warning.is_empty();
        (!is_right).then(|| {
            format!("{source:?}\n  gave   {found} !{said}\n  wanted {wanted} !{warning}\n")
        })
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

pub const LOCKER: &str = "Locker 1d6: 1-3 Dust | 4-5 Rats, many | 6 Café";

#[test]
fn a_spreadsheet_reads_the_same_however_it_was_saved() {
    let sources = [
        "1-3,Dust\n4-5,\"Rats, many\"\n6,Café",
        "d6,Result\r\n1-3,Dust\r\n4-5,Rats, many\r\n6,Café\r\n",
        "Roll;Result\n1–3;Dust\n4–5;Rats, many\n6;Café\n;\n;\n",
        "1-3\tDust\n\n4-5\tRats, many\n6\tCafé\n",
        "01-03|Dust\n04-05|Rats, many\n06|Café",
        "Locker,,\n,,\nD6,Result,\n1-3,Dust,\n4-5,\"Rats, many\",\n6.0,Café,\n",
        "sep=;\n1-3;Dust\n4,5;Rats, many\n6;Café",
        "Result,d6\nDust,1-3\n\"Rats, many\",4-5\nCafé,6",
        "min,max,text\n1,3,Dust\n4,5,\"Rats, many\"\n6,6,Café",
        ",d6,Result\n0,1-3,Dust\n1,4-5,\"Rats, many\"\n2,6,Café",
        "1-3, Dust\n4-5, \"Rats, many\"\n6, Café",
        "d6,Result,d6,Result\n1-3,Dust,6,Café\n4-5,\"Rats, many\",,",
    ];
    check("Locker.csv", &sources.map(|source| (source, LOCKER)));

    let text = sources[1];
    let utf16 =
        |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{FEFF}{text}");
    let saved: [Vec<u8>; 3] =
        [marked.clone().into(), utf16(u16::to_le_bytes, &marked), utf16(u16::to_be_bytes, &marked)];
    for bytes in saved {
        let tables = attempt("Locker.csv", bytes).unwrap();
        assert_eq!((outline(&tables[0]).as_str(), tables[0].warnings.len()), (LOCKER, 0));
    }
    let unmarked = utf16(u16::to_le_bytes, text);
    assert_says(&attempt("Locker.csv", unmarked).unwrap_err(), "Save it as text, in UTF-8");
}

#[test]
fn a_short_text_in_windows_1252_is_read_with_a_warning() {
    let words: [(&[u8], &str); 14] = [
        (b"Caf\xE9", "Café"),
        (b"Na\xEFve", "Naïve"),
        (b"Se\xF1or", "Señor"),
        (b"\xC6sir", "Æsir"),
        (b"Bj\xF8rn", "Bjørn"),
        (b"Stra\xDFe", "Straße"),
        (b"P\xE3o", "Pão"),
        (b"\xDE\xF3r\xF0ur", "Þórður"),
        (b"Cr\xE8me br\xFBl\xE9e", "Crème brûlée"),
        (b"Orc\x92s \x93axe\x94", "Orc’s “axe”"),
        (b"Rats \x96 many\x85", "Rats – many…"),
        (b"Gems \xD7 2", "Gems × 2"),
        (b"Rope, \xA35", "Rope, £5"),
        (b"\xBD ration at 5\xB0", "½ ration at 5°"),
    ];
    for (bytes, text) in words {
        let tables = attempt("T.txt", [b"1. Dust\n2. ", bytes].concat()).unwrap();
        assert_says(&outline(&tables[0]), text);
        assert_says(&tables[0].warnings.concat(), "read as windows-1252");
    }
}

#[test]
fn columns_headers_and_strays_in_a_spreadsheet() {
    check(
        "T.csv",
        &[
            ("d2,Gem,Worth\n1,Jet,2d4\n2,Opal,-", "T 1d2: 1 Jet. Worth: 2d4 | 2 Opal"),
            ("1|Sack ### Burlap\n2|Rope", "T 1d2: 1 Sack. Burlap | 2 Rope"),
            ("Name,Hp\nOoze,3d8\nMite,1", "T 1d2: 1 Ooze. Hp: 3d8 | 2 Mite. Hp: 1 !No column"),
            (
                "Name,Hp\nOoze,1\nMite,2",
                "T 1d2: 1 Ooze | 2 Mite !column 2 were taken for the rolls",
            ),
            ("```csv\n1,Dust\n2,Rats\n```", "T 1d2: 1 Dust | 2 Rats"),
            ("1,2,Dust\n3,Rats\n4,Mold", "T 1d4: 1-2 Dust | 3 Rats | 4 Mold"),
            ("Name\nDust\n\"Rats, many\"", "T 1d2: 1 Dust | 2 Rats, many"),
            ("Item,Cost\nRope,5\nLamp,9", "T 1d2: 1 Rope. Cost: 5 | 2 Lamp. Cost: 9 !No column"),
            ("1,Dust\n2,Rats\nby the GM", "T 1d2: 1 Dust | 2 Rats !Line 3, “by the GM”"),
            ("1,Dust\n,and ash\n2,Rats", "T 1d2: 1 Dust. and ash | 2 Rats !Line 2 has no roll"),
            ("1,Dust\n2,\n3,Rats", "T 1d3: 1 Dust | 3 Rats !The row for 2 is empty"),
            (
                "d2,Smell\n1,Ozone\n2,Rot\n\nd2,Sound\n1,Drip\n2,Hum",
                "Smell 1d2: 1 Ozone | 2 Rot // Sound 1d2: 1 Drip | 2 Hum",
            ),
        ],
    );
}

#[test]
fn lists_as_they_are_typed_and_pasted() {
    let sources = [
        "d6 Locker\n1-3 Dust\n4-5 Rats, many\n6 Café",
        "Locker (1d6)\n\n1–3. Dust\n4–5. Rats, many\n6. Café\n",
        "# Locker\n1-3) Dust\n4,5) Rats, many\n6) Café",
        "Locker:\n1 - 3: Dust\n4, 5: Rats,\nmany\n6: Café",
        "**Locker**\n- 1-3: Dust\n- 4-5: Rats, many\n- 6: Café",
        "Locker\nd6 Result\n1-3\nDust\n4-5\nRats,\nmany\n6\nCafé",
        "d6 Locker\n### By the airlock\n1-3 Dust\n4-5 Rats, many\n6 Café",
        "d6 Locker\n**1-3** Dust\n\n**4-5** Rats, many\n\n**6** Café",
    ];
    check("", &sources.map(|source| (source, LOCKER)));
    check(
        "T.txt",
        &[
            (
                "- Dust\n- Rats in\n  the wall\n* Mold",
                "T 1d3: 1 Dust | 2 Rats in the wall | 3 Mold",
            ),
            ("Smells\n• Ozone\n• Rot", "Smells 1d2: 1 Ozone | 2 Rot"),
            ("Dust\nRats, many\nMold", "T 1d3: 1 Dust | 2 Rats, many | 3 Mold"),
            ("d3 Finds\nDust\nRats\nMold", "Finds 1d3: 1 Dust | 2 Rats | 3 Mold"),
            ("d6 Finds\nDust\nRats", "Finds 1d2: 1 Dust | 2 Rats !names d6 but has 2 rows"),
            ("2d4 wolves\n3 goblins\nA bear", "T 1d3: 1 2d4 wolves | 2 3 goblins | 3 A bear"),
            (
                "10 coins\n3 gems\n50 arrows",
                "T 1d3: 1 10 coins | 2 3 gems | 3 50 arrows !read as words",
            ),
            ("1. Dust\n1. Rats\n1. Mold", "T 1d3: 1 Dust | 2 Rats | 3 Mold"),
            ("1. 3 goblins\n2. 10-12 rats", "T 1d2: 1 3 goblins | 2 10-12 rats"),
            ("1\n2 goblins\n2\n10 coins\n3\nDust", "T 1d3: 1 2 goblins | 2 10 coins | 3 Dust"),
            (
                "1 A pit\n10 feet deep\n2 Rats\n3 Mold",
                "T 1d3: 1 A pit 10 feet deep | 2 Rats | 3 Mold !Line 2",
            ),
            (
                "1 A pit\n2 feet deep\n2 Rats\n3 Mold",
                "T 1d3: 1 A pit 2 feet deep | 2 Rats | 3 Mold !Line 2",
            ),
            ("1 Dust\n2 Rats\n47\n3 Mold", "T 1d3: 1 Dust | 2 Rats | 3 Mold !“47”"),
            ("1,2 Dust\n3,4 Rats", "T 1d4: 1-2 Dust | 3-4 Rats"),
            ("1. Self-\ndestruct\n2. Rats", "T 1d2: 1 Self-destruct | 2 Rats"),
            (
                "Smell\n1. Ozone\n2. Rot\n\nSound\n1. Drip\n2. Hum",
                "Smell 1d2: 1 Ozone | 2 Rot // Sound 1d2: 1 Drip | 2 Hum",
            ),
        ],
    );
}

#[test]
fn the_die_follows_from_the_rolls_and_gaps_and_overlaps_are_named() {
    check(
        "T.txt",
        &[
            ("01–05 A\n06-95 B\n96-00 C", "T 1d100: 1-5 A | 6-95 B | 96-100 C"),
            ("01-99 A\n00 B", "T 1d100: 1-99 A | 100 B"),
            ("00-49 A\n50-99 B", "T 1d100-1: 0-49 A | 50-99 B !a guess"),
            ("1-8 A\n9 B\n0 C", "T 1d10: 1-8 A | 9 B | 10 C"),
            ("2 A\n3-11 B\n12 C", "T 2d6: 2 A | 3-11 B | 12 C"),
            ("3-10 A\n11-18 B", "T 3d6: 3-10 A | 11-18 B"),
            ("11-16 A\n21-46 B\n51-66 C", "T d66: 11-16 A | 21-46 B | 51-66 C"),
            ("111-366 A\n411-666 B", "T d666: 111-366 A | 411-666 B"),
            ("d666 T\n1-600 A\n601-666 B", "T 1d666: 1-600 A | 601-666 B"),
            ("11-16 A\n22-66 B", "T d66: 11-16 A | 22-66 B !Gap: no row has 17–21"),
            ("d20 T\n1-12 A\n13,14 B\n15 C\n16+ D", "T 1d20: 1-12 A | 13-14 B | 15 C | 16-20 D"),
            ("1-15 A\n16+ B", "T 1d20: 1-15 A | 16-20 B !a guess"),
            ("d4 T\n-2 - 0: A\n1-4: B\n5+: C", "T 1d4: -2-0 A | 1-4 B | 5 C !only with a modifier"),
            ("−1: A\n0: B\n+1: C", "T 1d3-2: -1 A | 0 B | 1 C !a guess"),
            ("1,3: A\n2: B", "T 1d3: 1 A | 3 A | 2 B"),
            ("d8 T\n1-2 A\n4-6 B", "T 1d8: 1-2 A | 4-6 B !Gap: no row has 3 and 7–8"),
            ("1d8+1d12 T\n5-20 A\n21-25 B", "T 1d8+1d12: 5-20 A | 21-25 B !Gap: no row has 2–4"),
            ("1-55 A\n55-100 B", "T 1d100: 1-55 A | 55-100 B !Overlap: more than one row has 55"),
        ],
    );
}

#[test]
fn markdown_tables_among_prose() {
    let prose = "# Wrecks\n\nRoll 1d10 times.\n\n## Locker\n\nSome words.\n\n| d6 | Find |\n|--|:-:|\n\
        | 1-3 | *Dust* |\n| 4-5 | [Rats](r.md), many |\n| **6** | Caf&eacute; |\n| | |\n\nMore words.\n\n\
        **Table: Crew**\n\nd2 | Who | How many\n---|---|---\n1 | Cook \\| spy | 1d4*10\n2 | <b>Pilot</b> | 1\n";
    let both = format!(
        "{LOCKER} // Crew 1d2: 1 Cook | spy. How many: 1d4*10 | 2 <b>Pilot</b>. How many: 1"
    );
    let obsidian = "# Folk\n\n| dice: 1d2 | Kin |\n|-|-|\n| 1 | `dice: [[Folk#^rare]]` child |\n\
        | 2 | `dice: 1d4` [[Moles|moles]] |\n^main\n\n| dice:1d% | Rare |\n|-|-|\n| 1-100 | [[Elf]] |\n\n^rare\n";
    check(
        "T.md",
        &[
            (prose, &both),
            (obsidian, "Kin 1d2: 1 [[Rare]] child | 2 1d4 moles // Rare 1d100: 1-100 Elf"),
            (
                "|d1|X|\n|-|-|\n|1|`dice: [[N#^gone]]`|",
                "T 1d1: 1 [[gone]] !“gone”, which is no table",
            ),
            (
                "1. Roll\n2. Read\n\n# A\n|d1|X|\n|-|-|\n|1|Dust|",
                "A 1d1: 1 Dust !The list at line 1",
            ),
            ("# A\n\nWords.\n\n# B\n\n1. Dust\n2. Rats", "B 1d2: 1 Dust | 2 Rats"),
        ],
    );
}

#[test]
fn markdown_is_stripped_but_signs_and_numbers_stay() {
    let cells = [
        ("1d4*10 or 1d6*10", "1d4*10 or 1d6*10"),
        ("2 * 3 * 4 _rats_", "2 * 3 * 4 rats"),
        ("***Big*** rat_king_hole", "Big rat_king_hole"),
        ("# 3 pit", "# 3 pit"),
        ("- 2 to hit", "- 2 to hit"),
        ("Rats<br>and ![mice](m.png)", "Rats and mice"),
        ("\\*Rats\\* &amp;amp;", "*Rats* &amp;"),
    ];
    for (cell, words) in cells {
        let source = format!("|d1|X|\n|-|-|\n|1|{cell}|");
        check("T.md", &[(&source, &format!("T 1d1: 1 {words}"))]);
    }
}

#[test]
fn rolls_may_stand_in_halves_or_across_the_top() {
    let sources = [
        "# Locker\n| | | | |\n|-|-|-|-|\n|1-3|Dust|6|Café|\n|4-5|Rats, many| | |",
        "# Locker\n|1-3|4-5|6|\n|-|-|-|\n|Dust|Rats, many|Café|",
        "|d6|1-3|4-5|6|\n|-|-|-|-|\n|Locker|Dust|Rats, many|Café|",
        "Locker\n1-3\t4-5\t6\nDust\tRats, many\tCafé",
        "# Locker\n|1-3|Dust|\n|-|-|\n|4-5|Rats, many|\n|6|Café|",
        "# Locker\n\n| 1-3 | Dust |\n| 4-5 | Rats, many |\n| 6 | Café |",
        "Locker\n1-3\tDust\n4-5 Rats, many\n6\tCafé",
        "Locker\nd6\nResult\n1-3\nDust\n4-5\nRats, many\n6\nCafé",
    ];
    check("", &sources.map(|source| (source, LOCKER)));
    check(
        "T.txt",
        &[
            ("1 Red 3 Tan\n2 Jet 4 Ash", "T 1d4: 1 Red | 2 Jet | 3 Tan | 4 Ash !side by side"),
            ("1. Gain 3 gold\n2. Gain 4 gold", "T 1d2: 1 Gain 3 gold | 2 Gain 4 gold"),
            ("1. Red 2. Jet 3. Tan", "T 1d3: 1 Red | 2 Jet | 3 Tan !more than one row"),
            (
                "Who\nWants\n1\nCook\nSalt\n2\nPilot\nSleep",
                "T 1d2: 1 Cook. Wants: Salt | 2 Pilot. Wants: Sleep !read as columns",
            ),
            (
                "|d2|Tic|\n|-|-|\n|1|Blinks|\n|2|Taps|\n|**d2**|**Vice**|\n|1|Gin|\n|2|Dice|",
                "Tic 1d2: 1 Blinks | 2 Taps // Vice 1d2: 1 Gin | 2 Dice",
            ),
            ("|d1|X|\n|-|-|\n|1|A {big|wee} dog|", "T 1d1: 1 A {big|wee} dog"),
            ("|d1|X|\n|-|-|\n|1|This|or that|", "T 1d1: 1 This|or that !Line 3 has more cells"),
        ],
    );
    let cells = |tens| (1..=6).map(|units| format!(",R{tens}{units}")).collect::<String>();
    let square: String = (1..=6).map(|tens| format!("\n{tens}{}", cells(tens))).collect();
    let table = attempt("T.csv", format!("d6,1,2,3,4,5,6{square}")).unwrap().remove(0);
    assert_says(&outline(&table), "T d66: 11 R11 | 12 R12");
    assert_says(&outline(&table), "26 R26 | 31 R31");
}

#[test]
fn weights_zeros_and_open_ends_become_rolls() {
    check(
        "T.csv",
        &[
            ("Find,Chance\nDust,3\nRats,1", "T 1d4: 1-3 Dust | 4 Rats"),
            ("Weight;Find\n0,5;Dust\n1;Rats", "T 1d15: 1-5 Dust | 6-15 Rats !how likely"),
            ("Find,Chance\nDust,3\nRats,1\nTotal,4", "T 1d4: 1-3 Dust | 4 Rats !Line 4 is a total"),
            ("70%,Dust\n30%,Rats", "T 1d100: 1-70 Dust | 71-100 Rats"),
            ("Find,Odds\nDust,5 in 6\nRats,1 in 6", "T 1d6: 1-5 Dust | 6 Rats"),
            ("Find,Odds\nDust,2\nGold,0\nRats,1", "T 1d3: 1-2 Dust | 3 Rats !Line 3 has a weight"),
            ("Chance,Find\n01-70,Dust\n71-00,Rats", "T 1d100: 1-70 Dust | 71-100 Rats"),
            ("d2,Item,Weight\n1,Rope,5\n2,Pin,1", "T 1d2: 1 Rope. Weight: 5 | 2 Pin. Weight: 1"),
            ("d4,Find\n00,A\n01,B\n02-03,C", "T 1d4-1: 0 A | 1 B | 2-3 C"),
            ("2d6,Find\n6-,Miss\n7-9,Graze\n10+,Hit", "T 2d6: 2-6 Miss | 7-9 Graze | 10-12 Hit"),
            ("1,  \"Cut, badly\"\n2,  \"Fine\"", "T 1d2: 1 Cut, badly | 2 Fine"),
        ],
    );
    check(
        "T.txt",
        &[
            ("Dust (75%)\nRats (25%)", "T 1d100: 1-75 Dust | 76-100 Rats"),
            ("6- Miss\n7-9 Graze\n10+ Hit", "T 2d6: 2-6 Miss | 7-9 Graze | 10-12 Hit !a guess"),
            ("1-Dust\n2-Rats", "T 1d2: 1 Dust | 2 Rats"),
            ("d8 T\n<3 Low\n3-6 Fair\n>6 High", "T 1d8: 1-2 Low | 3-6 Fair | 7-8 High"),
            ("1,000 coins\n2,000 gems", "T 1d2: 1 1,000 coins | 2 2,000 gems"),
            ("1- Dust\n2- Rats", "T 1d2: 1 Dust | 2 Rats"),
            ("d10 T\n00 A\n01 B\n02-09 C", "T 1d10-1: 0 A | 1 B | 2-9 C"),
            (
                "d3 Guards\n2 dogs\n8 men\n30 bees",
                "Guards 1d3: 1 2 dogs | 2 8 men | 3 30 bees !read as words",
            ),
        ],
    );
}

#[test]
fn a_page_of_prose_gives_each_list_its_own_title_and_no_more_than_its_rows() {
    let page = "Perils\n\nThe ship is old, and it leaks.\n\nNobody mends it.\n\nSmells\n\n  1. Ozone\n\n  \
        2. Rot\n\n    1. Wet rot\n\n  3. Tar\n\nBeasts!\n\nThey are many.\n\n1 Ration feeds one.\n\n\
        Wounds\n\n  1. Cut\n  2. Burn\n\nFeats\n\n  • Win\n  • Live";
    check(
        "T.txt",
        &[
            (
                page,
                "Smells 1d3: 1 Ozone | 2 Rot 1. Wet rot | 3 Tar // Wounds 1d2: 1 Cut | 2 Burn \
                 // Feats 1d2: 1 Win | 2 Live !Line 13",
            ),
            (
                "Fore:\n1. Mast\n2. Bell\nAft:\n1. Helm\n2. Flag",
                "Fore 1d2: 1 Mast | 2 Bell // Aft 1d2: 1 Helm | 2 Flag",
            ),
            (
                "### 1. Net\nHolds one.\n\n### 2. Awl\nBores.",
                "1. Net 1d1: 1 Holds one. // 2. Awl 1d1: 1 Bores. !may be a row",
            ),
            (
                "**1. Net**\nHolds one.\n**2. Awl**\nBores.",
                "T 1d2: 1 Net. Holds one. | 2 Awl. Bores.",
            ),
            (
                "1. Net\n\nHolds.\n\n2. Awl\n\nBores.\n\n3. Saw\n\nCuts.\n\nThe end.",
                "T 1d3: 1 Net. Holds. | 2 Awl. Bores. | 3 Saw. Cuts.",
            ),
            ("Heal\nDamage 1d6 to all\nGold", "T 1d3: 1 Heal | 2 Damage 1d6 to all | 3 Gold"),
            ("1. Mast\n2. Bell\nThen the hatch opens.", "T 1d2: 1 Mast | 2 Bell !Line 3"),
            ("1. Mast\n2. A bell that\nrings", "T 1d2: 1 Mast | 2 A bell that rings"),
            ("1. Mast\nCHAPTER TWO\n2. Bell", "T 1d2: 1 Mast CHAPTER TWO | 2 Bell !Line 2"),
            (
                "Fore:\nMast\nBell\n\nAft:\nHelm\nFlag",
                "Fore 1d2: 1 Mast | 2 Bell // Aft 1d2: 1 Helm | 2 Flag",
            ),
            (
                "|d1|Top|\n|-|-|\n|1|`dice: [](A.md#^low)`|\n\n|Low|\n|-|\n|Mud|\n^low",
                "Top 1d1: 1 [[Low]] // Low 1d1: 1 Mud",
            ),
        ],
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let rows = |count: u32| (1..=count).map(|n| format!("{n},Row\n")).collect::<String>();
    let cases: [(&str, Vec<u8>, &str); 12] = [
        ("a.txt", " \n\n".into(), "No table was found"),
        ("a.csv", "1,A\n04-Feb,B\n5,C".into(), "Line 2: “04-Feb” is not a roll"),
        ("a.csv", "1,A\n2,B\n3,\"C\n4,D".into(), "Line 3 opens a quotation mark"),
        ("a.json", r#"{"name": "A"}"#.into(), "not a Foundry VTT table"),
        ("a.json", "{\n\"name\": }".into(), "line 2"),
        ("a.json", r#"{"results": [{"text": "A", "range": [3, 1]}]}"#.into(), "result 1: “range”"),
        ("a.xlsx", b"PK\x03\x04".into(), "Save the table as CSV"),
        ("a.lss", "<?xml version=\"1.0\"?>\n<Run>\n</Run>".into(), "an XML file"),
        ("a.png", b"\x89PNG\0\0\0\x0d".into(), "not a text file"),
        ("a.csv", rows(10_001).into(), "more than 10,000 rows"),
        ("a.txt", "Row\n".repeat(300_000).into(), "more than 10,000 rows"),
        ("a.txt", vec![b'a'; 10 * 1024 * 1024 + 1], "over 10 MB"),
    ];
    for (file, bytes, cause) in cases {
        assert_says(&attempt(file, bytes).unwrap_err(), cause);
    }
    assert_eq!(attempt("a.csv", rows(10_000)).unwrap()[0].die, "1d10000");
}
