//! Whatever happens to the process or the disk, a command that was answered is kept.

use std::io::{BufRead, Write};
use std::time::Duration;

use divemaster_tests::data::Exec;
use divemaster_tests::{Cli, Value, json};

fn rename(name: &str) -> Value {
    json!({"command": "campaign.rename", "name": name})
}

/// The names that the log says the campaign has had.
fn renames(cli: &Cli) -> Vec<String> {
    let log = cli.json(&["log"]);
    let names = log.as_array().unwrap().iter().filter_map(|entry| {
        entry["text"].as_str()?.strip_prefix("The campaign is renamed ")?.strip_suffix('.')
    });
    names.map(Into::into).collect()
}

#[test]
fn killed_in_mid_write_it_keeps_every_answered_command() {
    let cli = Cli::with_marines(&[]);
    let mut kept = 0;
    for round in 0..40 {
        // The queue never runs dry, so the kill finds the process at work.
        let mut exec = Exec::start(cli.command(&["exec"]));
        let mut input = exec.child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || {
            (0..).try_for_each(|n| writeln!(input, "{}", rename(&format!("{round}-{n}"))))
        });
        let mut replies = String::new();
        exec.replies.read_line(&mut replies).unwrap();
        std::thread::sleep(Duration::from_micros(round * 613));
        exec.child.kill().unwrap();
        while exec.replies.read_line(&mut replies).unwrap() > 0 {}
        drop(exec);
        feeder.join().unwrap().unwrap_err();

        let answered = replies.lines().count();
        assert!(replies.lines().all(|reply| reply.starts_with(r#"{"ok""#)), "{replies}");
        let names = renames(&cli).split_off(kept);
        // One more may have been stored, and not answered yet.
        assert!((answered..=answered + 1).contains(&names.len()), "{answered} of {names:?}");
        assert!(names.iter().zip(0..).all(|(name, n)| *name == format!("{round}-{n}")));
        kept += names.len();
        // The record, its undo step and its log entry are stored together or not at all.
        let sql = "SELECT name, (SELECT count(*) FROM steps) FROM charters";
        let stored = cli.sql().query_row(sql, [], |row| <(String, u32)>::try_from(row)).unwrap();
        assert_eq!((Some(&stored.0), stored.1 as usize), (names.last(), kept));
        cli.assert_sound();
    }
}

#[test]
fn killed_in_mid_import_or_restore_it_has_all_of_it_or_none() {
    let cli = Cli::with_marines(&["Vega"]);
    divemaster_tests::data::lengthen_log(&cli.database(), 1000);
    cli.text(&["campaign", "export", "-o", "ninth.divemaster"]);
    let backup = cli.json(&["backup", "now"])["name"].as_str().unwrap().to_owned();
    let entries = cli.dump(1)["log"].len();
    for arguments in [["campaign", "import", "ninth.divemaster"], ["backup", "restore", &backup]] {
        let began = std::time::Instant::now();
        cli.text(&arguments);
        let whole = began.elapsed();
        for tenth in 1..=10 {
            let mut command = cli.command(&arguments);
            let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
            std::thread::sleep(whole * tenth / 10);
            child.kill().unwrap();
            child.wait().unwrap();
            let campaigns = cli.listed("campaign", "name").len();
            let stored = cli.sql().query_row("SELECT count(*) FROM log", [], |row| row.get(0));
            assert_eq!(stored, Ok((campaigns * entries) as u32));
            cli.assert_sound();
        }
    }
    let backups = cli.json(&["backup", "list"]);
    assert!(backups.as_array().unwrap().iter().all(|backup| backup["campaigns"][0] == "Ninth"));
}

#[test]
fn programs_that_write_at_once_all_keep_their_writes() {
    let cli = Cli::default();
    // They race to make the database, too.
    let at_once = |work: &(dyn Fn(u32) + Sync)| {
        std::thread::scope(|scope| (0..4).for_each(|n| drop(scope.spawn(move || work(n)))));
    };
    at_once(&|n| drop(cli.text(&["campaign", "new", &format!("Table {n}")])));
    assert_eq!(cli.listed("campaign", "name").len(), 4);
    at_once(&|writer| {
        let commands: Vec<_> = (0..25).map(|n| rename(&format!("{writer}-{n}"))).collect();
        assert!(cli.exec(&commands).iter().all(|reply| reply.get("ok").is_some()));
        cli.text(&["backup", "now"]);
    });
    let mut names = renames(&cli);
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 100);
    cli.assert_sound();
}

#[cfg(target_os = "linux")]
mod disk {
    use std::fs::{Permissions, read, read_dir};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::process::Command;

    use divemaster_tests::assert_says;

    use super::*;

    /// The CLI, started through a program that takes something away from it.
    fn under(cli: &Cli, wrapper: &[&str], arguments: &[&str]) -> Command {
        let (plain, mut command) = (cli.command(arguments), Command::new(wrapper[0]));
        command.args(&wrapper[1..]).arg(plain.get_program()).args(arguments);
        command.current_dir(&cli.folder).env("DIVEMASTER_DATA_DIR", cli.path("data"));
        command
    }

    #[track_caller]
    fn refused(mut command: Command, words: &str) {
        let output = command.output().unwrap();
        assert_says(&String::from_utf8_lossy(&output.stderr), words);
        assert_eq!(output.status.code(), Some(1));
    }

    /// A limit on the size of its files stands in for a full disk, and needs no privilege.
    #[test]
    fn a_full_disk_is_named_loses_nothing_and_works_again_once_mended() {
        let cli = Cli::with_marines(&["Vega"]);
        let mut exec = Exec::start(under(&cli, &["prlimit", "--fsize=200000:"], &["exec"]));
        let mut answered = Vec::new();
        let error = loop {
            let name = format!("Name {}", answered.len());
            match exec.send(&rename(&name))["error"].as_str() {
                Some(error) => break error.to_owned(),
                None => answered.push(name),
            }
            assert!(answered.len() < 1000, "the disk never filled");
        };
        assert_says(&error, "The disk is full");
        assert!(!answered.is_empty());
        assert_eq!(exec.send(&json!({"query": "roster"}))["ok"][0]["name"], "Vega");

        let lift = ["--fsize=unlimited:", "--pid", &exec.child.id().to_string()];
        assert!(Command::new("prlimit").args(lift).status().unwrap().success());
        assert!(exec.send(&rename("Mended")).get("ok").is_some());
        drop(exec);
        answered.push("Mended".into());
        assert_eq!(renames(&cli), answered);
        cli.assert_sound();
        assert_says(
            &String::from_utf8(read(cli.path("data/divemaster.log")).unwrap()).unwrap(),
            &error,
        );
    }

    #[test]
    fn a_full_disk_leaves_no_half_file_in_place_of_a_good_one() {
        let cli = Cli::with_marines(&["Vega"]);
        let backup = cli.json(&["backup", "now"])["name"].as_str().unwrap().to_owned();
        // While another program has the database open, reading it needs no room.
        let mut holder = Exec::start(cli.command(&["exec"]));
        holder.send(&json!({"query": "frame"}));
        let full = |arguments: &[&str]| under(&cli, &["prlimit", "--fsize=500"], arguments);
        let files = |folder| read_dir(cli.path(folder)).unwrap().count();
        for arguments in [["campaign", "export", "-o", "file"], ["print", "sheets", "-o", "file"]] {
            cli.text(&arguments);
            let good = read(cli.path("file")).unwrap();
            refused(full(&arguments), "file cannot be written");
            assert_eq!((read(cli.path("file")).unwrap(), files(".")), (good, 2));
        }
        let backups = files("data/backups");
        refused(full(&["backup", "now"]), "No backup could be made. The disk is full");
        refused(full(&["backup", "restore", &backup]), "The disk is full");
        assert_eq!(files("data/backups"), backups);
        assert_eq!(cli.listed("character", "name"), ["Vega"]);
    }

    #[test]
    fn a_read_only_folder_is_named_loses_nothing_and_works_again_once_mended() {
        let cli = Cli::with_marines(&["Vega"]);
        // Root writes anywhere, unless the child gives up that capability.
        let wrapper: &[&str] = match cli.database().metadata().unwrap().uid() {
            0 => &["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"],
            _ => &["env"],
        };
        let orlo = ["character", "new", "Orlo", "--class", "slayer"];
        for (path, arguments, words) in [
            ("data", &orlo[..], "read-only"),
            ("data/divemaster.db", &orlo, "read-only"),
            ("data/backups", &["backup", "now"], "No backup could be made"),
            (".", &["campaign", "export", "-o", "file"], "Permission denied"),
        ] {
            let (path, before) = (cli.path(path), read(cli.database()).unwrap());
            let usual = path.metadata().unwrap().permissions();
            std::fs::set_permissions(&path, Permissions::from_mode(usual.mode() & 0o555)).unwrap();
            refused(under(&cli, wrapper, arguments), words);
            std::fs::set_permissions(&path, usual).unwrap();
            assert_eq!(read(cli.database()).unwrap(), before);
        }
        assert!(under(&cli, wrapper, &orlo).output().unwrap().status.success());
        assert_eq!(cli.listed("character", "name"), ["Vega", "Orlo"]);
    }
}
