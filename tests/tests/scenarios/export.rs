//! A campaign travels whole in one file, and a damaged file imports nothing.

use std::fs::{read, write};

use divemaster_tests::data::{unzip, zip};
use divemaster_tests::{Cli, Value, json};

/// The sample campaign, exported to `file`.
fn exported() -> Cli {
    let cli = Cli::default();
    cli.text(&["demo"]);
    cli.text(&["campaign", "export", "-o", "file"]);
    cli
}

fn lines(cli: &Cli) -> Vec<Value> {
    let text = String::from_utf8(unzip(&cli.path("file"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// With a checksum that is right, whatever the lines say.
fn packed(lines: &[Value]) -> Vec<u8> {
    zip(lines.iter().map(|line| format!("{line}\n")).collect::<String>())
}

/// Changes one value in a table's first row.
fn with(lines: &[Value], table: &str, column: &str, value: Value) -> Vec<u8> {
    let mut lines = lines.to_vec();
    let at = lines.iter().position(|line| line["table"] == table).unwrap();
    assert_ne!(lines[at]["rows"], 0, "the sample has no {table}");
    let place = lines[at]["columns"].as_array().unwrap().iter().position(|name| name == column);
    lines[at + 1][place.unwrap()] = value;
    packed(&lines)
}

#[test]
fn every_stored_value_arrives_beside_what_is_there() {
    let home = exported();
    home.recruit("Véga \"Ω\" \\ 🎲'); DROP TABLE marines; --");
    home.text(&["character", "hurt", &home.listed("character", "name")[0], "1"]);
    home.text(&["undo"]);
    assert_eq!(home.json(&["campaign", "export", "-o", "file"])["name"], "The Ashen Choir");

    let away = Cli::with_marines(&["Orlo"]);
    let resident = away.dump(1);
    let imported = away.json(&["campaign", "import", home.path("file").to_str().unwrap()]);
    assert_eq!(imported, json!({"name": "The Ashen Choir"}));
    assert_eq!((away.dump(1), away.dump(2)), (resident, home.dump(1)));
    away.assert_sound();
    // Its history and its dice go on from where they were.
    for arguments in [&["redo"][..], &["character", "new", "Tam", "--class", "slayer"]] {
        assert_eq!(away.json(arguments), home.json(arguments));
    }
}

#[test]
fn a_copy_takes_a_number_and_keeps_it_through_undo() {
    let cli = Cli::with_marines(&["Vega"]);
    cli.exec(&[json!({"command": "dive.create", "name": "Cold Harbor"})]);
    cli.text(&["campaign", "export", "-o", "file"]);
    let original = cli.dump(1);
    assert_eq!(cli.json(&["campaign", "import", "file"])["name"], "Ninth 2");
    cli.text(&["undo"]);
    cli.text(&["undo"]);
    assert_eq!(cli.listed("campaign", "name"), ["Ninth", "Ninth 2"]);
    assert!(cli.listed("character", "name").is_empty());
    assert_eq!(cli.dump(1), original);
}

/// A table keyed in any other way would be left out of exports, or collide on import.
#[test]
fn every_table_belongs_to_a_campaign() {
    let sql = r"SELECT coalesce(group_concat(name), '') FROM pragma_table_list t
        WHERE type = 'table' AND name NOT IN ('campaigns', 'preferences') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'
        AND NOT EXISTS (SELECT 1 FROM pragma_table_info(t.name) c WHERE c.name = 'campaign_id' AND pk = 1)";
    let strays = Cli::with_marines(&[]).sql().query_row(sql, [], |row| row.get(0));
    assert_eq!(strays, Ok(String::new()));
}

#[test]
fn a_damaged_file_imports_nothing_and_says_why() {
    let cli = exported();
    let (file, lines) = (read(cli.path("file")).unwrap(), lines(&cli));
    let flipped = |at: usize| [&file[..at], &[!file[at]], &file[at + 1..]].concat();
    let header = |field: &str, value: Value| {
        let mut lines = lines.clone();
        lines[0][field] = value;
        packed(&lines)
    };
    let tables: Vec<_> = (0..lines.len()).filter(|&at| lines[at].is_object()).collect();
    let cases = [
        (vec![], "The file is empty"),
        (b"%PDF-1.7".into(), "not a campaign"),
        (zip("{}\n"), "not a campaign"),
        (file[..file.len() / 2].into(), "cut short"),
        (file[..file.len() - 1].into(), "cut short"),
        (flipped(file.len() / 2), "The file is damaged"),
        (flipped(file.len() - 6), "checksum does not match"),
        ([&file[..], b"more"].concat(), "added after its end"),
        (header("version", json!(2)), "newer Divemaster"),
        (header("schema", json!(999)), "newer Divemaster"),
        (header("schema", json!(0)), "does not say its version"),
        (packed(&lines[..tables[tables.len() - 1]]), "it lacks some of its pictures"),
        (packed(&lines[..tables[tables.len() - 2]]), "it lacks"),
        (packed(&[&lines[..2], &[json!([1])], &lines[3..]].concat()), "wrong number of values"),
        (packed(&[&lines[..3], &lines[1..]].concat()), "unknown or repeated"),
        (with(&lines, "marines", "hp", json!(-1)), "row 1 of marines is refused (CHECK"),
        (with(&lines, "marines", "level", json!("high")), "row 1 of marines is refused"),
        (with(&lines, "marines", "renown", json!(1_i64 << 40)), "cannot be read"),
        (with(&lines, "squads", "marine_id", json!(9999)), "a record that is missing"),
        (with(&lines, "campaigns", "last_id", json!(1)), "an id that was never given"),
        (with(&lines, "campaigns", "revision", json!(i64::MAX)), "counters are out of range"),
        (with(&lines, "steps", "changes", json!("[1]")), "undo history cannot be read"),
        (with(&lines, "log", "time", json!("noon")), "its log cannot be read"),
        (with(&lines, "charters", "name", json!(" ")), "name cannot be empty"),
    ];
    let (before, backups) = (read(cli.database()).unwrap(), cli.listed("backup", "name"));
    for (bytes, words) in cases {
        write(cli.path("bad"), bytes).unwrap();
        cli.refuses(&["campaign", "import", "bad"], words);
    }
    cli.refuses(&["campaign", "import", "absent"], "absent was not imported. It cannot be read");
    std::fs::File::create(cli.path("bad")).unwrap().set_len(1025 << 20).unwrap();
    cli.refuses(&["campaign", "import", "bad"], "larger than the limit of 1 GB");
    assert!(read(cli.database()).unwrap() == before);
    assert_eq!(cli.listed("backup", "name"), backups);
}

/// Fails for a new kind of record until its feature’s `validate_import` reads it.
#[test]
fn any_record_whose_json_cannot_be_read_is_refused() {
    let cli = exported();
    let lines = lines(&cli);
    let is_json = |value: &Value| {
        let parsed = value.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
        parsed.is_some_and(|json| json.is_object() || json.is_array())
    };
    let (mut tried, mut accepted) = (0, Vec::new());
    for pair in lines.windows(2).filter(|pair| pair[0]["rows"].as_u64() > Some(0)) {
        let columns =
            pair[0]["columns"].as_array().unwrap().iter().zip(pair[1].as_array().unwrap());
        for (column, _) in columns.filter(|(_, value)| is_json(value)) {
            let (table, column) = (pair[0]["table"].as_str().unwrap(), column.as_str().unwrap());
            write(cli.path("bad"), with(&lines, table, column, json!("[{"))).unwrap();
            tried += 1;
            if divemaster_app::App::open(&cli.path("away"))
                .and_then(|app| divemaster_app::transfer::import(&app, &cli.path("bad")))
                .is_ok()
            {
                accepted.push(format!("{table}.{column}"));
            }
        }
    }
    assert!(tried > 10 && accepted.is_empty(), "of {tried}, these got in: {accepted:?}");
}
