//! In the real window, a GM runs the Tower of Hylox from the start to the scorecard.

use std::time::Duration;

use divemaster_tests::key::{CTRL, DOWN, ENTER, ESCAPE, TAB, UP};
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Window, assert_says};

const CLOCKS: &str = "[aria-label=Clocks]";
const BADGES: &str = "[aria-label=Achievements]";
const CREATURES: &str = "[aria-label=Creatures]";

fn look(window: &Window, name: &str) {
    window.screenshot(name);
    window.assert_fits();
}

#[test]
fn a_run_goes_from_the_start_to_the_scorecard_by_keyboard() {
    let mut window = Window::sample();
    window.go("Speedrun");
    window.press(&["r"]);
    window.fill("Runner 3", &format!("<i>Maud</i>{TAB}Wizard{TAB}four{ENTER}"));
    window.click("No equipment");
    window.click("Start the clock");
    window.shows(".problem", "hp must be a whole number");
    window.fill("Hp of runner 3", "4");
    look(&window, "run-setup");
    window.press(&[CTRL, ENTER]);
    window.shows(CLOCKS, "Real time 0:01");
    look(&window, "run-outside");

    // They kill one cultist, and the others go in.
    window.press(&["o"]);
    window.lacks("main", "Call it off");
    window.press(&["k"]);
    window.shows("[role=alert]", "The wagons are loaded");
    window.shows(CLOCKS, "Turns 2");
    window.shows(BADGES, "Pacifist : lost. They attacked Cultist 1.");
    look(&window, "run-alert");
    window.press(&["g1"]);
    window.shows(CREATURES, "Half-changed cultist");
    window.lacks(CREATURES, "Cultist 2");
    window.press(&["ay"]);
    window.shows(CREATURES, "Cultist 3 Friendly");

    // The jars fly, but the GM takes that back: they had said the password.
    window.press(&["bw"]);
    window.shows(BADGES, "Watch Your Step : lost");
    window.press(&[CTRL, "z", "qer"]);
    window.shows(BADGES, "Watch Your Step : possible");
    window.shows("[aria-label=Found]", "Flash Flame");
    look(&window, "run-cellar");
    window.click("More for Jar trap");
    window.click("Choose who is caught…");
    window.click("Operator");
    window.click("An NPC set it off");
    window.screenshot("run-trap");
    window.click("Set off");
    window.shows("[role=log]", "Jar trap: set off by an NPC.");
    window.press(&["tt-p"]);
    window.shows(CLOCKS, "Paused");
    window.shows(CLOCKS, "Turns 5");
    window.press(&["p2"]);
    look(&window, "run-laboratory");
    window.press(&["me"]);
    window.fill("Maximum hp", &format!("30{ENTER}"));
    window.shows(CREATURES, "/30");
    window.go("Home");

    window.restart_after(|| std::thread::sleep(Duration::from_secs(3)));
    window.shows("main", "passed with the app closed");
    window.click("Back to the run");
    window.shows("dialog", "passed while this run was not open");
    window.screenshot("run-gap");
    window.press(&["o"]);
    window.shows("[role=log]", "is taken off the clock");

    window.press(&["3qr", "h", "12", ENTER]);
    window.shows(CREATURES, "8/20");
    window.press(&[DOWN, DOWN, "k"]);
    window.shows(BADGES, "No Funeral : lost. Wren died.");
    window.click("Funnel");
    window.click("Award it");
    look(&window, "run-lair");
    window.resize(1920, 1080);
    look(&window, "run-large");
    window.resize(1366, 768);
    window.press(&[UP, "h", "8", ENTER]);
    window.shows("main", "Cleared");

    // Stray keys, and undo, leave the finished run as it is.
    let finished = window.cli.json(&["run", "status"]);
    assert_eq!(finished["turns"], 8);
    window.press(&["t-pdk3", CTRL, "z"]);
    window.shows("body", "Undo cannot reach a run that has ended");
    assert_eq!(window.cli.json(&["run", "status"]), finished);
    look(&window, "run-result");

    window.click("Scorecard");
    window.click("Open to print");
    let card = Pdf::open(&window.opened()).text();
    for words in [finished["score"].as_str().unwrap(), "<i>Maud</i>", "Laboratory", "2 of 10"] {
        assert_says(&card, words);
    }

    window.click("Change this run");
    window.click("Correct…");
    window.fill("Real time", "20:00");
    window.screenshot("run-correct");
    window.press(&[ENTER]);
    window.shows(CLOCKS, "Score 100:00");
    window.shows("main", "Edited");
    window.click("Compare");
    window.shows("[aria-label=Run]", "100:00");
    look(&window, "run-records");
    window.click("Best segments");
    window.shows("[aria-label='Best segments']", "Start → Outside 10:");
    look(&window, "run-segments");
}

#[test]
fn a_paper_run_is_entered_filtered_and_exported() {
    let cli = Cli::default();
    cli.text(&["demo"]);
    cli.text(&["campaign", "new", "Thursdays"]);
    let window = Window::on(cli);
    window.go("Records");
    window.shows("main", "No runs yet");
    look(&window, "run-records-empty");

    window.press(&["n"]);
    window.fill("Turns", "5");
    window.fill("Real time", &format!("12.34{ENTER}"));
    window.shows(".problem", "like 12:34");
    window.fill("Runner 1", &"Wilhelmina of the Long Name ".repeat(6));
    window.fill("Runner 2", "=1+1");
    window.click("Rube Goldberg");
    window.fill("Real time", &format!("12:34{ENTER}"));
    let board = "[aria-label=Leaderboard]";
    window.shows(board, "1 62:34 12:34 5");

    window.select("Campaigns", "All campaigns");
    window.shows(board, "The Ashen Choir");
    window.click("Use the light theme");
    look(&window, "run-records-all");
    window.select("Achievement", "Completionist");
    window.lacks(board, "62:34");
    window.select("Party size", "2 runners");
    window.shows("main", "Nobody has done that yet");

    window.click("Export");
    window.click("CSV for a spreadsheet…");
    window.choose_file(&window.cli.path("runs.csv"));
    window.shows("body", "Saved");
    let csv = std::fs::read_to_string(window.cli.path("runs.csv")).unwrap();
    assert_eq!(csv.lines().count(), 7);
    assert_says(&csv, "'=1+1");

    window.press(&[ESCAPE]);
    window.go("Speedrun");
    window.press(&["r", CTRL, ENTER]);
    window.shows(CLOCKS, "In hand");
    look(&window, "run-long-names");
    window.cli.text(&["run", "abandon"]);
    window.shows("main", "Kept, but not ranked");
    window.click("Change this run");
    window.click("Reopen");
    window.shows(CLOCKS, "In hand");
}

#[test]
fn enter_deals_with_the_room_whose_name_was_clicked() {
    let window = Window::default();
    window.fill("Campaign name", &format!("Ninth{ENTER}"));
    window.go("Speedrun");
    window.click("Start the clock");
    window.click_in("nav[aria-label=Rooms]", "Laboratory");
    window.shows("main", "A stooped mutant");
    window.press(&[ENTER]);
    window.shows(CLOCKS, "Turns 1");
}
