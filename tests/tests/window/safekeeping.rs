//! In the real window: backups, damage, a full disk, export, and other programs at work beside it.

use std::net::TcpListener;
use std::process::Command;

use divemaster_tests::data::{flip_a_bit, lengthen_log, scribble};
use divemaster_tests::key::ENTER;
use divemaster_tests::{Cli, Window, assert_says, json, program};

const BACKUPS: &str = "[aria-label=Backups]";

fn log_file(window: &Window) -> String {
    std::fs::read_to_string(window.cli.path("data/divemaster.log")).unwrap()
}

#[test]
fn the_window_shows_the_clis_writes_backs_them_up_and_reverses_a_restore() {
    let window = Window::on(Cli::with_marines(&["Vega"]));
    window.until("a backup on opening", || {
        (window.cli.listed("backup", "reason") == ["opening", "opening"]).then_some(())
    });
    window.go("Roster");
    window.cli.recruit("Orlo");
    window.shows("main", "Orlo");
    window.go("Campaigns");
    window.cli.age_backups();
    window.shows(BACKUPS, "During play");

    window.press(&["b"]);
    window.shows(BACKUPS, "Made by you · Ninth");
    window.fill("Campaign name", &format!("The Ninth Chapter of the Long Night{ENTER}"));
    window.click_in(BACKUPS, "Restore");
    window.lacks("nav", "Long Night");
    window.shows(BACKUPS, "Before a restore · The Ninth Chapter");
    window.assert_fits();
    window.screenshot("backups");
    window.click("Reverse the restore");
    window.shows("nav", "Long Night");
    window.click("Show the folder");
    assert_eq!(window.opened(), window.cli.path("data"));

    // The oldest is from before Vega was recruited.
    let oldest = window.cli.listed("backup", "name").pop().unwrap();
    window.go("Roster");
    window.cli.text(&["backup", "restore", &oldest]);
    window.shows("main", "No marines yet");
}

#[test]
fn a_campaign_is_imported_and_exported_through_the_dialogs() {
    let home = Cli::with_marines(&["Vega"]);
    home.text(&["campaign", "export", "-o", "ninth.divemaster"]);
    let file = std::fs::read(home.path("ninth.divemaster")).unwrap();
    std::fs::write(home.path("half.divemaster"), &file[..file.len() / 2]).unwrap();

    let window = Window::default();
    window.click("Import a campaign");
    window.choose_file(&home.path("half.divemaster"));
    window.shows(".problem", "was not imported. The file is damaged: it is cut short");
    window.screenshot("import-refused");
    window.click("Import a campaign");
    window.choose_file(&home.path("ninth.divemaster"));
    window.go("Roster");
    window.shows("main", "Vega");

    window.go("Campaigns");
    window.click("Export");
    window.choose_file(&home.path("back.divemaster"));
    window.shows(".toasts", "Saved");
    home.text(&["campaign", "import", "back.divemaster"]);
    assert_eq!(home.dump(2)["marines"], home.dump(1)["marines"]);

    // With no campaign left to open, the way back is on the welcome screen.
    window.click_in(BACKUPS, "Restore");
    window.click("Restore a backup");
    window.screenshot("backups-welcome");
    window.click("Reverse the restore");
    window.shows("nav", "Ninth");
}

#[test]
fn damage_is_noticed_at_launch_and_the_newest_good_backup_offered() {
    // A small database is checked as it opens, and a large one just afterwards.
    for entries in [1, 10_000] {
        let cli = Cli::with_marines(&["Vega"]);
        lengthen_log(&cli.database(), entries);
        cli.text(&["backup", "now"]);
        scribble(&cli.database(), "log");
        let window = Window::on(cli);
        window.shows("[aria-label=Recovery]", "It has been set aside in");
        window.shows("[aria-label=Recovery]", "The newest good backup");
        window.screenshot("recovery");
        window.click("Restore this backup");
        window.go("Roster");
        window.shows("main", "Vega");
        assert_eq!(window.cli.set_aside().len(), 1);
        assert_says(&log_file(&window), "The database is damaged");
    }
}

#[test]
fn damage_inside_a_record_brings_the_same_offer() {
    let cli = Cli::with_marines(&["Vega"]);
    cli.exec(&[json!({"command": "dive.create", "name": "Cold Harbor"})]);
    cli.text(&["backup", "now"]);
    flip_a_bit(&cli.database());
    let window = Window::on(cli);
    window.shows("[aria-label=Recovery]", "a dive or its gear in Ninth cannot be read");
    window.shows("[aria-label=Recovery]", "The newest good backup");
    window.screenshot("recovery-of-a-record");
    window.click("Restore this backup");
    window.shows("main", "Cold Harbor");
}

#[test]
fn a_full_disk_keeps_what_was_typed_until_it_is_mended() {
    let window = Window::on(Cli::with_marines(&[]));
    window.go("Campaigns");
    window.shows(BACKUPS, "On opening");
    let log = log_file(&window);
    let opening = log.lines().find(|line| line.contains("Opening the window")).unwrap();
    let process = opening.split(['[', ']']).nth(1).unwrap();
    let limit = |size: &str| {
        let arguments = ["--pid", process, &format!("--fsize={size}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    limit("1000");
    window.fill("Campaign name", &format!("Tenth{ENTER}"));
    window.shows(".problem", "The disk is full");
    window.shows("main", "Tenth");
    limit("unlimited");
    assert_eq!(window.cli.listed("campaign", "name"), ["Ninth"]);
    window.press(&[ENTER]);
    window.shows("nav", "Tenth");
}

#[test]
fn a_second_launch_brings_up_the_first_window_which_remembers_its_size_and_place() {
    let mut window = Window::on(Cli::with_marines(&[]));
    let find = ["search", "--onlyvisible", "--name", "^Divemaster$"];
    let first = window.xdotool(&find);
    let launch = |window: &Window| {
        let mut command = window.beside(program("divemaster"));
        command.env_remove("TAURI_WEBVIEW_AUTOMATION");
        command
    };
    // Another data folder gets a window of its own.
    let mut other =
        launch(&window).env("DIVEMASTER_DATA_DIR", window.cli.path("other")).spawn().unwrap();
    let both = window.until("a second window", || {
        Some(window.xdotool(&find)).filter(|ids| ids.lines().count() == 2)
    });
    let second = both.lines().find(|id| *id != first.trim()).unwrap();
    window.xdotool(&["windowfocus", "--sync", second]);
    assert!(launch(&window).status().unwrap().success());
    window.until("the first window to come forward", || {
        (window.xdotool(&["getwindowfocus"]) == first).then_some(())
    });
    assert_eq!(window.xdotool(&find).lines().count(), 2);
    other.kill().unwrap();
    other.wait().unwrap();

    window.resize(1200, 700);
    window.xdotool(&["windowmove", "--sync", first.trim(), "321", "123"]);
    window.until("the place to be saved", || {
        std::fs::read_to_string(window.cli.path("data/window.json")).ok()?.find("321")
    });
    window.restart();
    window.until("the same size and place", || {
        let geometry = window.xdotool(&[&find[..], &["getwindowgeometry"]].concat());
        (geometry.contains("321,123") && geometry.contains("1200x700")).then_some(())
    });
}

#[test]
fn the_page_reaches_no_network_and_none_of_tauris_own_commands() {
    let window = Window::on(Cli::with_marines(&["Vega"]));
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let address = [json!(format!("http://{}/", server.local_addr().unwrap()))];
    window.script(
        "const [url] = arguments;
        window.blocked = new Set();
        addEventListener('securitypolicyviolation', (event) => blocked.add(event.effectiveDirective));
        const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields));
        fetch(url).catch(() => {});
        add('img', { src: url });
        add('iframe', { src: url, hidden: true });
        add('script', { textContent: 'window.ran = true' });
        add('style', { textContent: 'main { display: none }' });",
        &address,
    );
    let wanted =
        json!(["connect-src", "frame-src", "img-src", "script-src-elem", "style-src-elem"]);
    window.until("five refusals", || {
        (window.script("return [...blocked].sort()", &[]) == wanted).then_some(())
    });
    window.script("setTimeout(() => { location = arguments[0]; open(arguments[0]) })", &address);
    window.go("Campaigns");
    window.shows("main", "Backups");
    assert_eq!(window.script("return window.ran", &[]), json!(null));
    assert!(server.accept().is_err(), "the page reached the test's server");

    for command in
        ["event|listen", "window|title", "path|resolve_directory", "window-state|filename"]
    {
        let call = "return __TAURI_INTERNALS__.invoke(`plugin:${arguments[0]}`).catch(String)";
        assert_says(window.script(call, &[json!(command)]).as_str().unwrap(), "not allowed");
    }

    window.script("dispatchEvent(new ErrorEvent('error', { message: 'A made-up fault' }))", &[]);
    window.until("the fault in the log file", || log_file(&window).find("A made-up fault"));
}

#[test]
fn closing_the_window_saves_what_is_being_typed_and_leaves_the_database_in_one_file() {
    let window = Window::on(Cli::with_marines(&["Vega"]));
    window.until("a backup on opening", || {
        (window.cli.listed("backup", "name").len() == 2).then_some(())
    });
    window.go("Campaigns");
    window.fill("Campaign name", "Half typed");
    let log = window.cli.path("data/divemaster.db-wal");
    assert!(log.exists());
    window.close();
    window.until("the database to be closed", || (!log.exists()).then_some(()));
    assert_eq!(window.cli.listed("campaign", "name"), ["Half typed"]);
}
