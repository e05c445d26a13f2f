//! What the command line writes: text stays text, and no file replaces the app’s own.

use std::fs::read;

use divemaster_tests::{Cli, Value, assert_says, json};

#[test]
fn control_codes_are_spelled_out_in_text_errors_and_json() {
    const NAME: &str = "Ve\u{1b}]0;owned\u{7}\u{9b}2J\r\u{7f}ga";
    let cli = Cli::with_marines(&["Vega"]);
    // As an imported campaign may have it.
    cli.sql().execute("UPDATE marines SET name = ?", [NAME]).unwrap();
    let (text, json) =
        (cli.text(&["character", "list"]), cli.text(&["character", "list", "--json"]));
    let error = cli.run(&["character", "hurt", "Orlo", "1"]).err;
    let reply = cli.feed(&["exec"], json!({"query": "roster"}).to_string()).out;
    for written in [&text, &json, &error, &reply] {
        assert_says(written, r"Ve\u001b]0;owned");
        assert!(written.chars().all(|it| it == '\n' || !it.is_control()), "{written:?}");
    }
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()[0]["name"], NAME);
}

#[test]
fn no_output_replaces_the_database_a_backup_or_a_picture() {
    let cli = Cli::default();
    cli.text(&["demo"]);
    let backup = cli.json(&["backup", "now"])["file"].as_str().unwrap().to_owned();
    let picture = cli.path("data/pictures").read_dir().unwrap().next().unwrap().unwrap().path();
    let mission = cli.listed("mission", "name").remove(0);
    let before = [read(&backup).unwrap(), read(&picture).unwrap()];
    for writer in [
        &["campaign", "export"][..],
        &["pack", "export"],
        &["mission", "export", &mission],
        &["run", "export"],
        &["print", "blank-sheet"],
    ] {
        cli.refuses(&[writer, &["-o", &backup]].concat(), "Divemaster keeps its own data there");
    }
    let mut own = vec![
        picture.to_str().unwrap(),
        "data/backups/pictures/../new.db",
        "data/Damaged.txt",
        "data/divemaster.db-wal",
        "data/divemaster.lock",
    ];
    #[cfg(unix)]
    for (target, link, output) in
        [(&*backup, "link", "link"), ("data/backups", "way", "way/new.db")]
    {
        std::os::unix::fs::symlink(target, cli.path(link)).unwrap();
        own.push(output);
    }
    own.push("data/divemaster.db");
    for file in own {
        cli.refuses(&["pack", "export", "-o", file], "Divemaster");
    }
    assert!([read(&backup).unwrap(), read(&picture).unwrap()] == before);
    cli.assert_sound();

    // The GM’s own files may lie beside those, and in folders of the same names elsewhere.
    std::fs::create_dir(cli.path("backups")).unwrap();
    for file in ["data/mine.toml", "backups/mine.toml", "data/backups/../../mine.toml"] {
        cli.text(&["pack", "export", "-o", file]);
    }
}

#[cfg(unix)]
#[test]
fn a_file_sent_to_standard_output_is_all_that_goes_there() {
    let cli = Cli::with_marines(&["Vega"]);
    let piped =
        cli.command(&["campaign", "export", "--json", "-o", "/dev/stdout"]).output().unwrap();
    assert_says(&String::from_utf8(piped.stderr).unwrap(), "Ninth");
    std::fs::write(cli.path("file"), piped.stdout).unwrap();
    // An import refuses a file with anything after its end.
    assert_eq!(cli.json(&["campaign", "import", "file"])["name"], "Ninth 2");

    std::fs::write(cli.path("both"), "Before.").unwrap();
    let appending = std::fs::File::options().append(true).open(cli.path("both")).unwrap();
    let mut print = cli.command(&["print", "blank-sheet", "-o", "/dev/stdout"]);
    assert!(print.stdout(appending).output().unwrap().status.success());
    let both = read(cli.path("both")).unwrap();
    assert!(both.starts_with(b"Before.%PDF") && both.trim_ascii_end().ends_with(b"%%EOF"));
}
