//! What an earlier version saved, every later one opens. `scripts/fixtures` adds a version's files.

use std::fs::{copy, create_dir_all, read, read_dir, write};
use std::path::Path;

use divemaster_tests::data::{unzip, zip};
use divemaster_tests::{Cli, Value, assert_says, json};
use rusqlite::Connection;

/// Later versions may add fields, and may not change or drop any.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value) {
    match (now, then) {
        // The tower comes with the program, and not from the file.
        _ if then["built_in"] == true => assert_eq!(now["name"], then["name"]),
        // A recap may tell more than it did.
        _ if then["markdown"].is_string() => {
            let mut now = now["markdown"].as_str().unwrap().lines();
            for then in then["markdown"].as_str().unwrap().lines() {
                assert!(now.any(|now| now == then), "the recap has lost “{then}”");
            }
        }
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, then)| assert_keeps(&now[name], then));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

const VERSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/versions");

fn opened_and_imported(version: &Path) -> [Cli; 2] {
    let [opened, imported] = [Cli::default(), Cli::default()];
    create_dir_all(opened.path("data")).unwrap();
    write(opened.database(), unzip(&version.join("divemaster.db.gz"))).unwrap();
    for picture in read_dir(version.join("pictures")).into_iter().flatten().flatten() {
        create_dir_all(opened.path("data/pictures")).unwrap();
        copy(picture.path(), opened.path("data/pictures").join(picture.file_name())).unwrap();
    }
    imported.text(&["campaign", "import", version.join("sample.divemaster").to_str().unwrap()]);
    [opened, imported]
}

#[test]
fn a_fight_saved_by_the_first_release_plays_on() {
    let version = Path::new(VERSIONS).join("0.1.0-in-a-fight");
    for cli in opened_and_imported(&version) {
        let ask = |query: &str| cli.exec(&[json!({"query": query})]).remove(0)["ok"].take();
        let fallen = ask("memorial");
        assert_eq!(
            [&fallen[0]["name"], &fallen[1]["name"], &fallen[2]],
            [&json!("Rook"), &json!("Ash"), &Value::Null]
        );

        // The GM's Rust Mite has 3 hp behind a shell of 2.
        let mite = ask("dive")["fight"]["enemies"][0]["id"].take();
        let replies = cli.exec(&[
            json!({"command": "fight.hit", "target": mite, "amount": 4}),
            json!({"query": "dive"}),
            json!({"command": "undo"}),
            json!({"command": "revise.die", "key": "attack.2", "index": 0, "face": 4}),
            json!({"query": "dive"}),
            json!({"command": "fight.end"}),
            json!({"command": "dive.debrief"}),
        ]);
        assert!(replies.iter().all(|reply| reply.get("ok").is_some()), "{replies:#?}");
        assert_eq!(replies[1]["ok"]["fight"]["enemies"][0]["hp"], 1);
        // A wave of 3, less half of a sidearm's 4.
        assert_eq!(replies[4]["ok"]["fight"]["horde"]["bugs"], 1);
    }
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Another"]);
    cli.text(&["pack", "import", version.join("pack.toml").to_str().unwrap()]);
    assert_eq!(cli.json(&["table", "roll", "monsters", "--dice", "1"])["row"]["name"], "Rust Mite");
}

#[test]
fn a_mission_and_a_pack_of_schema_12_open_in_another_campaign() {
    let file = |name| format!("{VERSIONS}/0.1.0-schema-12/{name}");
    let [for_mission, for_pack] = [Cli::default(), Cli::default()];
    for (cli, kind, name) in
        [(&for_mission, "mission", "sample.mission"), (&for_pack, "pack", "pack.toml")]
    {
        cli.text(&["campaign", "new", "Another"]);
        cli.text(&[kind, "import", &file(name)]);
        // The mission's boss, which is the GM's own monster.
        assert_says(&cli.exec(&[json!({"query": "tables"})])[0].to_string(), "The Precentor");
    }
    assert_eq!(for_mission.json(&["mission", "list"])[0]["name"], "The Widow of Karst");
    assert_eq!(read_dir(for_mission.path("data/pictures")).unwrap().count(), 1);
}

#[test]
fn the_database_and_the_export_of_each_version_open_and_play_on() {
    for version in read_dir(VERSIONS).unwrap().map(|folder| folder.unwrap().path()) {
        let said: Value =
            serde_json::from_slice(&read(version.join("said.json")).unwrap()).unwrap();
        for cli in opened_and_imported(&version) {
            for (command, then) in said.as_object().unwrap() {
                let mut now = cli.json(&command.split(' ').collect::<Vec<_>>());
                // A later version may bring tables of its own.
                if let ("table list", Some(tables)) = (command.as_str(), now.as_array_mut()) {
                    tables.retain(|now| {
                        then.as_array().unwrap().iter().any(|it| it["name"] == now["name"])
                    });
                }
                assert_keeps(&now, then);
            }
            cli.recruit("Newcomer");
            cli.text(&["undo"]);
            assert_keeps(&cli.json(&["character", "list"]), &said["character list"]);
            // An import reads every record.
            cli.text(&["campaign", "export", "-o", "file"]);
            cli.text(&["campaign", "import", "file"]);
            cli.assert_sound();
        }
    }
}

/// A database that has had only the first migration, with one campaign.
fn first_schema(path: &Path) -> Connection {
    let db = Connection::open(path).unwrap();
    db.execute_batch(include_str!("../../../migrations/001_campaigns.sql")).unwrap();
    db.execute_batch(
        "PRAGMA user_version = 1;
        INSERT INTO campaigns (created, seed) VALUES ('2020-01-01 00:00:00+00:00', 7);
        INSERT INTO charters (campaign_id, name) VALUES (1, 'Old');
        UPDATE preferences SET campaign_id = 1",
    )
    .unwrap();
    db
}

#[test]
fn an_older_database_is_backed_up_before_it_is_migrated_and_that_backup_restores() {
    let cli = Cli::default();
    create_dir_all(cli.path("data")).unwrap();
    first_schema(&cli.database());
    cli.text(&["map", "generate", "Hulk"]);
    let backups = cli.json(&["backup", "list"]);
    assert_eq!(cli.listed("backup", "reason"), ["before-update"]);
    let backup = Connection::open(backups[0]["file"].as_str().unwrap()).unwrap();
    assert_eq!(backup.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(1));

    cli.text(&["backup", "restore", backups[0]["name"].as_str().unwrap()]);
    assert!(cli.dump(1)["maps"].is_empty());
    cli.text(&["map", "generate", "Hulk"]);
}

#[test]
fn an_export_of_an_older_schema_is_migrated_as_it_is_imported() {
    let cli = Cli::default();
    let db = first_schema(&cli.path("old.db"));
    let text = |sql: &str| db.query_row(sql, [], |row| row.get::<_, String>(0)).unwrap();
    let mut file =
        format!("{}\n", json!({"format": "divemaster-campaign", "version": 1, "schema": 1}));
    for table in "campaigns charters steps log marines injuries dives squads items".split(' ') {
        let owner = if table == "campaigns" { "id" } else { "campaign_id" };
        let columns = text(&format!(
            "SELECT group_concat(name) FROM pragma_table_info('{table}') WHERE name <> '{owner}'"
        ));
        let rows = text(&format!(
            "SELECT coalesce(group_concat(json_array({columns}) || char(10), ''), '') FROM {table}"
        ));
        let columns: Vec<_> = columns.split(',').collect();
        file += &format!(
            "{}\n{rows}",
            json!({"table": table, "columns": columns, "rows": rows.lines().count()})
        );
    }
    write(cli.path("file"), zip(file)).unwrap();
    assert_eq!(cli.json(&["campaign", "import", "file"])["name"], "Old");
    cli.text(&["map", "generate", "Hulk"]);
}
