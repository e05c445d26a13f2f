//! Damage inside a record is damage, though every page of the database is sound.

use divemaster_app::store::DataFolder;
use divemaster_app::{App, Error, transfer};
use divemaster_tests::data::flip_a_bit;
use divemaster_tests::{Cli, Table, assert_says, json};
use rusqlite::Connection;

/// Gives the name of a good backup too.
fn with_a_dive() -> (Cli, String) {
    let cli = Cli::with_marines(&["Vega"]);
    cli.exec(&[json!({"command": "dive.create", "name": "Cold Harbor"})]);
    let good = cli.json(&["backup", "now"])["name"].as_str().unwrap().into();
    (cli, good)
}

#[test]
fn whatever_meets_it_offers_a_restore_and_makes_no_backup_or_export() {
    let export = ["campaign", "export", "-o", "file"];
    for finder in [&["character", "list"][..], &["backup", "now"], &export, &[]] {
        let (cli, good) = with_a_dive();
        let backups = cli.listed("backup", "name");
        flip_a_bit(&cli.database());
        // Opening reads no dive, which is what keeps a launch quick.
        assert_eq!(cli.listed("campaign", "name"), ["Ninth"]);
        if !finder.is_empty() {
            cli.refuses(finder, "a dive or its gear in Ninth cannot be read");
            cli.refuses(&["log"], &format!("backup restore {good}"));
        }
        cli.text(&["backup", "restore", &good]);
        assert_eq!(cli.listed("backup", "name"), backups);
        assert!(!cli.path("file").exists());
        assert_eq!(cli.exec(&[json!({"query": "dive"})])[0]["ok"]["name"], "Cold Harbor");
        assert_eq!(cli.set_aside().len(), 1);
    }
}

#[test]
fn a_backup_that_holds_it_is_neither_offered_nor_restored_even_from_an_older_version() {
    let (cli, good) = with_a_dive();
    let older = "ALTER TABLE steps DROP COLUMN checksum; PRAGMA user_version = 11";
    for version in ["", older] {
        let bad = cli.json(&["backup", "now"]);
        let file = bad["file"].as_str().unwrap();
        Connection::open(file).unwrap().execute_batch(version).unwrap();
        flip_a_bit(file.as_ref());
        let restore = ["backup", "restore", bad["name"].as_str().unwrap()];
        cli.refuses(&restore, "is damaged, so nothing was restored");
    }
    flip_a_bit(&cli.database());
    cli.refuses(&["character", "list"], &format!("backup restore {good}"));
}

#[test]
fn damaged_preferences_do_not_come_along_into_a_restore() {
    let (cli, good) = with_a_dive();
    cli.sql().execute(r#"UPDATE preferences SET choices = '{"light";true}'"#, []).unwrap();
    cli.text(&["backup", "restore", &good]);
    assert!(cli.exec(&[json!({"query": "frame"})])[0]["ok"].is_object());

    // A choice that merely is unknown is no reason to set every campaign aside.
    let odd = r#"UPDATE preferences SET choices = '{"light":true,"paper":"a5"}'"#;
    cli.sql().execute(odd, []).unwrap();
    let frame = cli.exec(&[json!({"query": "frame"})]).remove(0);
    assert_eq!(frame["ok"]["preferences"], json!({"light": true}));
}

/// Fails for a new kind of record until the store’s check reads it.
#[test]
fn it_is_found_in_every_column_that_holds_json() {
    let mut table = Table::default();
    table.send(json!({"command": "campaign.sample"}));
    let folder = table.folder.path();
    let db = Connection::open(folder.join("divemaster.db")).unwrap();
    let sql = r"SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.type = 'TEXT' AND t.name NOT LIKE 'sqlite\_%' ESCAPE '\'";
    let mut columns = db.prepare(sql).unwrap();
    let columns = columns.query_map([], |row| <(String, String)>::try_from(row)).unwrap();
    let (mut tried, mut missed) = (0, Vec::new());
    for (name, column) in columns.map(Result::unwrap).collect::<Vec<_>>() {
        let is_json = format!("json_valid({column}) AND substr({column}, 1, 1) IN ('{{', '[')");
        let first = format!("SELECT rowid, {column} FROM {name} WHERE {is_json}");
        let Ok((row, sound)) = db.query_row(&first, [], |row| <(i64, String)>::try_from(row))
        else {
            continue;
        };
        let update = format!("UPDATE {name} SET {column} = ? WHERE rowid = {row}");
        db.execute(&update, [&sound[1..]]).unwrap();
        tried += 1;
        if table.app.store().check().err().and_then(|error| error.damage()).is_none() {
            missed.push(format!("{name}.{column}"));
        }
        db.execute(&update, [sound]).unwrap();
    }
    assert!(tried > 20 && missed.is_empty(), "of {tried}, these passed: {missed:?}");
    table.app.store().check().unwrap();
}

#[test]
fn an_altered_undo_step_an_unknown_word_and_broken_utf8_are_damage_too() {
    for (harm, words) in [
        ("UPDATE steps SET changes = replace(changes, 'Vega', 'Vegb')", "the undo history in"),
        ("UPDATE marines SET class = 'slayes'", "a marine in"),
        ("UPDATE marines SET name = CAST(x'56e56761' AS TEXT)", "a marine in"),
    ] {
        let cli = Cli::with_marines(&["Vega"]);
        cli.sql().execute(harm, []).unwrap();
        let app = App::open(&cli.path("data")).unwrap();
        let error = transfer::export(&app, None, &cli.path("file")).unwrap_err();
        assert_says(&error.to_string(), words);
        assert!(matches!(error, Error::Store(_)) && DataFolder::at(app.folder()).is_suspect());
    }
}
