//! What a GM says in the preview changes the reading, and the import does what the preview showed.

use divemaster_rules::content::pack::Pack;
use divemaster_rules::homebrew::import::Delivery;
use divemaster_rules::import::tables::Correction;
use divemaster_tests::{Cli, Table, Value, assert_says, json};

use crate::table_reading::outline;

/// Each table's outline, then "!" and the warnings if there are any.
fn read(text: &str, corrections: Value) -> String {
    let corrections: Vec<Correction> = serde_json::from_value(corrections).unwrap();
    let pack = Pack::built_in().unwrap();
    let tables = Delivery::corrected("T", text.as_bytes(), pack, &corrections).unwrap().contents();
    let warnings = tables.iter().flat_map(|table| &table.warnings).map(|said| format!(" !{said}"));
    tables.iter().map(outline).collect::<Vec<_>>().join(" // ") + &warnings.collect::<String>()
}

fn mark(line: usize, mark: &str) -> Value {
    json!({"fix": "line", "line": line, "mark": mark})
}

#[test]
fn a_line_is_dropped_or_made_a_row_or_joined_to_one() {
    let cases = [
        ("Dust\nPage 4\nRats", 2, "drop", "T 1d2: 1 Dust | 2 Rats"),
        ("1,Dust\n04-Feb,Oops\n2,Rats", 2, "drop", "T 1d2: 1 Dust | 2 Rats"),
        ("A pit\nTen feet deep\nRats", 2, "join_row", "T 1d2: 1 A pit Ten feet deep | 2 Rats"),
        ("1 A pit\n2 Feet deep", 2, "join_row", "T 1d1: 1 A pit 2 Feet deep"),
        ("1. Dust\n2. Rats\nThey bite.", 3, "join_row", "T 1d2: 1 Dust | 2 Rats They bite."),
        ("1. Dust\nMold\n2. Rats", 2, "row", "T 1d3: 1 Dust | 2 Mold | 3 Rats"),
        ("1. Dust\nMold\n4. Rats", 2, "row", "T 1d4: 1 Dust | 2-3 Mold | 4 Rats"),
        ("Dust\n2. Mold\n3. Rats", 1, "row", "T 1d3: 1 Dust | 2 Mold | 3 Rats"),
        ("|Dust|\n|-|\n|Rats|", 1, "row", "T 1d2: 1 Dust | 2 Rats"),
        ("1\tDust\n\tMold\n2\tRats", 2, "row", "T 1d3: 1 Dust | 2 Mold | 3 Rats"),
        ("Dust\nRats", 9, "join_row", "T 1d2: 1 Dust | 2 Rats"),
    ];
    for (text, line, how, wanted) in cases {
        assert_eq!(read(text, json!([mark(line, how)])), wanted, "{text:?}");
    }
}

#[test]
fn tables_are_named_split_and_joined() {
    let cases = [
        (
            "Tar\nRot\nSounds\nHum\nDrip",
            3,
            "title",
            "T 1d2: 1 Tar | 2 Rot // Sounds 1d2: 1 Hum | 2 Drip",
        ),
        (
            "d4 A\n1-2 Tar\n3 Hum\n4 Drip",
            3,
            "split_table",
            "A 1d2: 1-2 Tar // T 1d2: 1 Hum | 2 Drip",
        ),
        (
            "d2 A\n1. Tar\n2. Rot\n\nd2 B\n1. Hum\n2. Drip",
            6,
            "join_table",
            "A 1d4: 1 Tar | 2 Rot | 3 Hum | 4 Drip",
        ),
        ("- Tar\n\n# B\n|d1|X|\n|-|-|\n|1|Hum|", 1, "row", "T 1d1: 1 Tar // B 1d1: 1 Hum"),
    ];
    for (text, line, how, wanted) in cases {
        assert_eq!(read(text, json!([mark(line, how)])), wanted, "{text:?}");
    }
    let sheet = "Who\tWants\nCook\tSalt\nPilot\tSleep";
    assert_says(&read(sheet, json!([mark(1, "header")])), "1 Cook. Wants: Salt | 2 Pilot");
    let export = json!({"name": "A", "results": [
        {"text": "Tar", "range": [1, 1]}, {"text": "Rot", "range": [2, 2]},
    ]});
    assert_eq!(read(&export.to_string(), json!([mark(3, "drop")])), "A 1d1: 1 Tar");
}

#[test]
fn a_die_and_the_columns_are_the_gms_to_say() {
    let die = |text, die| read(text, json!([{"fix": "die", "table": {"line": 1}, "die": die}]));
    assert_eq!(die("Tar\nRot", "d6"), "T 1d6: 1-3 Tar | 4-6 Rot");
    assert_eq!(die("1-4 Tar\n5+ Rot", "1d8"), "T 1d8: 1-4 Tar | 5-8 Rot");
    assert_eq!(die("1-4 Tar\n9-12 Rot", ""), "T 1d2: 1 Tar | 2 Rot");
    assert_says(&die("Tar\nRot", "2d"), "T 1d2: 1 Tar | 2 Rot !“2d” is not used.");

    let sheet = "d2\tWho\tWants\tMany\n1\tCook\tSalt\t3\n2\tPilot\tSleep\t1";
    let columns =
        |roles: [&str; 4]| json!({"fix": "columns", "table": {"line": 2}, "roles": roles});
    let apart = columns(["rolls", "result", "result", "unused"]);
    assert_eq!(
        read(
            sheet,
            json!([apart, {"fix": "die", "table": {"line": 2, "part": 1}, "die": "1d4/2+1"}])
        )
        .split(" !")
        .next(),
        Some("Who 1d2: 1 Cook | 2 Pilot // Wants 1d4/2+1: 1 Salt | 2 Sleep")
    );
    let weighed = columns(["unused", "detail", "result", "weight"]);
    assert_eq!(read(sheet, json!([weighed])), "T 1d4: 1-3 Salt. Who: Cook | 4 Sleep. Who: Pilot");
}

#[test]
fn the_import_does_what_the_preview_showed_and_a_choice_stays_with_its_table() {
    let mut table = Table::default();
    let text = "Smells:\n1. Tar\n2. Rot\nSounds:\n1. Hum\n2. Drip\nAnd a bell";
    let mut request = json!({
        "source": {"edited": {"name": "notes.txt", "text": text}},
        "placements": [],
        "destinations": [{"table": {"line": 6}, "placement": {"as": "new", "name": "Noises"}}],
    });
    let preview = |table: &Table, request: &Value| {
        let mut query = request.clone();
        query["query"] = json!("import_preview");
        table.ask(query)
    };
    let last = preview(&table, &request)["lines"][6].take();
    assert_eq!((&last["role"], &last["table"]), (&json!("left_out"), &json!(1)));
    assert_says(last["doubt"].as_str().unwrap(), "Line 7");

    request["corrections"] = json!([mark(7, "row")]);
    let last = preview(&table, &request)["lines"][6].take();
    assert_eq!((&last["role"], &last["doubt"]), (&json!("row"), &Value::Null));
    request["command"] = json!("homebrew.import");
    table.send(request);
    table.roll(&[3], json!({"command": "roll.table", "table": "Noises"}));
    table.says("And a bell");
}

#[test]
fn the_cli_lists_the_lines_that_were_left_out() {
    let cli = Cli::default();
    let page = "It was a dark night.\n\nIt rained.\n\nSmells\n1. Tar\n2. Rot\n\nThe end.";
    std::fs::write(cli.path("page.txt"), page).unwrap();
    let left_out = &cli.json(&["table", "read", "page.txt"])[0]["left_out"];
    assert_eq!(left_out[2], json!({"line": 9, "text": "The end."}));
    assert_says(&cli.text(&["table", "read", "page.txt"]), "Lines left out: 1–3 and 9.");
}
