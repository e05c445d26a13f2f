//! Backups are made, thinned and restored, and a damaged or newer database is never written over.

use std::fs::{read, write};

use divemaster_tests::data::{Exec, lengthen_log, scribble};
use divemaster_tests::{Cli, assert_says, json};

fn back_up(cli: &Cli) -> String {
    cli.json(&["backup", "now"])["name"].as_str().unwrap().into()
}

fn file(cli: &Cli, backup: &str) -> std::path::PathBuf {
    cli.path(&format!("data/backups/{backup}.db"))
}

#[test]
fn a_restore_is_exact_and_can_be_reversed() {
    let cli = Cli::with_marines(&["Vega"]);
    let backup = back_up(&cli);
    let then = cli.dump(1);
    cli.recruit("Orlo");
    cli.text(&["campaign", "new", "Tenth"]);

    let restored = cli.json(&["backup", "restore", &backup.to_uppercase()]);
    assert_eq!(cli.listed("campaign", "name"), ["Ninth"]);
    let same = |(table, rows): (&String, &_)| table == "campaigns" || then[table] == *rows;
    assert!(cli.dump(1).iter().all(same));
    cli.text(&["undo"]);
    assert!(cli.listed("character", "name").is_empty());

    cli.text(&["backup", "restore", restored["reverse"].as_str().unwrap()]);
    assert_eq!(cli.listed("campaign", "name"), ["Ninth", "Tenth"]);
    assert_says(&cli.text(&["character", "list", "--campaign", "Ninth"]), "Orlo");
    cli.assert_sound();
    cli.refuses(&["backup", "restore", "../divemaster"], "There is no backup called");
}

#[test]
fn a_program_that_is_open_during_a_restore_goes_on_with_the_restored_campaign() {
    let cli = Cli::with_marines(&["Vega"]);
    let backup = back_up(&cli);
    let mut exec = Exec::start(cli.command(&["exec"]));
    exec.send(&json!({"command": "campaign.rename", "name": "Lost"}));
    cli.text(&["backup", "restore", &backup]);
    assert_eq!(exec.send(&json!({"query": "frame"}))["ok"]["campaign"]["name"], "Ninth");
    exec.send(&json!({"command": "campaign.rename", "name": "Kept"}));
    assert_eq!(cli.listed("campaign", "name"), ["Kept"]);
    cli.text(&["undo"]);
    assert_eq!(cli.listed("campaign", "name"), ["Ninth"]);

    // Its campaign is gone after a restore, and no new one takes that id.
    exec.send(&json!({"command": "campaign.create", "name": "Second"}));
    cli.text(&["backup", "restore", &backup]);
    cli.text(&["campaign", "new", "Another"]);
    assert!(exec.send(&json!({"command": "roll", "expression": "d6"})).get("error").is_some());
}

#[test]
fn backups_are_made_when_something_changed_and_before_an_import_or_a_deletion() {
    let cli = Cli::with_marines(&["Vega", "Orlo"]);
    assert_eq!(cli.listed("backup", "reason"), ["opening"]);
    for _ in 0..2 {
        cli.age_backups();
        cli.text(&["log"]);
        assert_eq!(cli.listed("backup", "reason"), ["opening", "opening"]);
    }
    cli.text(&["campaign", "export", "-o", "file"]);
    cli.text(&["campaign", "import", "file"]);
    cli.exec(&[
        json!({"command": "campaign.shelve", "campaign": 1, "shelf": "trash"}),
        json!({"command": "campaign.empty_trash"}),
    ]);
    assert_eq!(cli.listed("backup", "reason")[..2], ["before-deletion", "before-import"]);
    assert_says(cli.text(&["backup", "list"]).lines().next().unwrap(), "Ninth (in the trash)");
    assert!(cli.dump(1)["marines"].is_empty());
    cli.text(&["backup", "restore", &cli.listed("backup", "name")[0]]);
    assert_eq!(cli.dump(1)["marines"].len(), 2);
}

#[test]
fn thinning_keeps_a_backup_a_month_and_leaves_other_files_alone() {
    let cli = Cli::with_marines(&[]);
    let first = file(&cli, &back_up(&cli));
    for month in 1..=12 {
        for day in [10, 20] {
            let name = format!("2020-{month:02}-{day}_20-00-00-000_play");
            std::fs::copy(&first, file(&cli, &name)).unwrap();
        }
    }
    write(file(&cli, "mine"), "Not Divemaster's").unwrap();
    back_up(&cli);
    let days: Vec<_> =
        cli.listed("backup", "name")[2..].iter().map(|n| n[5..10].to_owned()).collect();
    let latest = "12-20 12-10 11-20 11-10 10-20 10-10 09-20 09-10 08-20 08-10";
    assert_eq!(days.join(" "), format!("{latest} 07-20 06-20 05-20 04-20 03-20 02-20"));
    assert!(file(&cli, "mine").exists());
}

#[test]
fn a_damaged_database_is_set_aside_and_the_newest_good_backup_offered() {
    let harms: [fn(&Cli); 5] = [
        |cli| write(cli.database(), "Not a database, though long enough to be one").unwrap(),
        |cli| write(cli.database(), "").unwrap(),
        |cli| write(cli.database(), &read(cli.database()).unwrap()[..20_000]).unwrap(),
        |cli| scribble(&cli.database(), "sqlite_schema"),
        |cli| scribble(&cli.database(), "steps"),
    ];
    for harm in harms {
        let cli = Cli::with_marines(&["Vega"]);
        let (good, bad) = (back_up(&cli), back_up(&cli));
        scribble(&file(&cli, &bad), "marines");
        harm(&cli);
        let damaged = read(cli.database()).unwrap();

        for arguments in [&["campaign", "list"][..], &["demo"], &["backup", "now"], &["exec"]] {
            cli.refuses(arguments, "It has been set aside in");
            assert!(!cli.database().exists());
        }
        cli.refuses(&["log"], &format!("backup restore {good}"));
        cli.refuses(&["backup", "restore", &bad], "is damaged, so nothing was restored");
        cli.text(&["backup", "restore", &good]);
        assert_eq!(cli.listed("character", "name"), ["Vega"]);
        assert_eq!(cli.set_aside(), [damaged]);
    }
}

#[test]
fn damage_deep_in_a_large_database_is_found_by_a_read_a_backup_or_a_restore() {
    for finder in [&["log"][..], &["backup", "now"], &[]] {
        let cli = Cli::with_marines(&["Vega"]);
        let good = back_up(&cli);
        lengthen_log(&cli.database(), 10_000);
        scribble(&cli.database(), "log");
        // Opening reads too little to meet it, which is what keeps a launch quick.
        assert_eq!(cli.listed("campaign", "name"), ["Ninth"]);
        if !finder.is_empty() {
            cli.refuses(finder, "It has been set aside in");
        }
        cli.text(&["backup", "restore", &good]);
        assert_eq!(cli.listed("backup", "name")[0], good);
        assert_eq!(
            (cli.listed("character", "name"), cli.set_aside().len()),
            (vec!["Vega".into()], 1)
        );
    }
}

#[test]
fn a_damaged_database_is_not_moved_from_under_another_program() {
    let cli = Cli::with_marines(&["Vega"]);
    let mut exec = Exec::start(cli.command(&["exec"]));
    exec.send(&json!({"query": "frame"}));
    scribble(&cli.database(), "steps");
    cli.refuses(&["log"], "Another Divemaster has the database open");
    assert!(cli.database().exists());
    drop(exec);
    cli.refuses(&["log"], "It has been set aside in");
}

#[test]
fn with_no_backup_an_empty_database_is_started_only_when_asked_for() {
    let cli = Cli::with_marines(&[]);
    cli.refuses(&["backup", "start-empty"], "The database is sound");
    scribble(&cli.database(), "campaigns");
    cli.refuses(&["campaign", "new", "Tenth"], "There is no good backup");
    cli.text(&["backup", "start-empty"]);
    assert_eq!((cli.listed("campaign", "name").len(), cli.set_aside().len()), (0, 1));
}

#[test]
fn a_missing_database_is_noticed_and_a_backup_copied_into_place_is_accepted() {
    let cli = Cli::with_marines(&["Vega"]);
    let backup = back_up(&cli);
    std::fs::remove_file(cli.database()).unwrap();
    cli.refuses(&["demo"], "The database is missing");
    std::fs::copy(file(&cli, &backup), cli.database()).unwrap();
    assert_eq!(cli.listed("character", "name"), ["Vega"]);
}

#[test]
fn a_newer_database_or_backup_is_refused_and_left_untouched() {
    let cli = Cli::with_marines(&["Vega"]);
    let (old, new) = (back_up(&cli), back_up(&cli));
    let advance = |path| {
        rusqlite::Connection::open(path).unwrap().pragma_update(None, "user_version", 999).unwrap()
    };
    advance(file(&cli, &new));
    cli.refuses(&["backup", "restore", &new], "saved by a newer Divemaster");
    advance(cli.database());
    let before = read(cli.database()).unwrap();
    for arguments in [&["log"][..], &["backup", "restore", &old], &["backup", "start-empty"]] {
        cli.refuses(arguments, "saved by a newer Divemaster");
    }
    assert_eq!((read(cli.database()).unwrap(), cli.set_aside().len()), (before, 0));
}
