//! In the real window, a slip of the hand does no harm that undo cannot take back.

use divemaster_tests::key::{CTRL, DOWN, ENTER, ESCAPE, SHIFT};
use divemaster_tests::{Cli, Window, json};

/// With the real pointer, since WebDriver's clicks are never counted as double.
fn double_click(window: &Window, words: &str) {
    let middle = "const { x, y, width, height } = control('*', arguments[0], false).getBoundingClientRect();
        return [x + width / 2 + screenX, y + height / 2 + screenY + outerHeight - innerHeight].map(Math.round)";
    let at = window.script(middle, &[json!(words)]);
    let (x, y) = (at[0].to_string(), at[1].to_string());
    window.xdotool(&["mousemove", &x, &y, "click", "--repeat", "2", "--delay", "90", "1"]);
}

#[test]
fn a_double_click_is_one_click() {
    let window = Window::on(Cli::with_marines(&["Vega"]));
    window.go("Roster");
    double_click(&window, "Level up");
    window.shows("[role=log]", "Vega is now level 2");
    window.wait_until_idle();
    assert_eq!(window.cli.json(&["character", "list"])[0]["level"], 2);
}

#[test]
fn stray_keys_spare_the_runners_and_undo_takes_back_a_wipe() {
    let cli = Cli::with_marines(&[]);
    cli.exec(&[json!({"command": "run.start", "runners": [{"name": "Ada"}]})]);
    let window = Window::on(cli);
    window.go("Speedrun");
    window.press(&[ESCAPE]);
    let top_of_rooms = || {
        window.script(
            "return document.querySelector('[aria-label=Rooms]').getBoundingClientRect().top",
            &[],
        )
    };
    let before = top_of_rooms();
    window.press(&["t"]);
    window.shows("[role=alert]", "The wagons are loaded");
    assert_eq!(top_of_rooms(), before);

    window.press(&["akkakk"]);
    window.shows("[aria-label=Creatures]", "Cultist 4 Dead");
    window.lacks("[aria-label=Runners]", "Dead");
    window.click_in("[aria-label=Runners]", "Ada");
    window.press(&["k"]);
    window.shows("main", "Wiped out");
    window.press(&[CTRL, "z"]);
    window.shows("[aria-label=Creatures]", "Cultist 4 Dead");
    window.lacks("[aria-label=Runners]", "Dead");

    // A run from an old scorecard is not the one to run again.
    window.press(&[SHIFT, "X"]);
    let result = json!({"time": "9:00", "turns": 3, "runners": [{"name": "Bram"}]});
    window.cli.exec(&[json!({"command": "run.record", "date": "2020-01-01", "result": result})]);
    window.shows("[role=log]", "entered from paper");
    window.press(&["r"]);
    window.shows("main", "Ada");
}

#[test]
fn undo_after_deleting_a_campaign_brings_it_back() {
    let cli = Cli::with_marines(&["Vega"]);
    cli.text(&["campaign", "new", "Thursdays"]);
    let window = Window::on(cli);
    window.go("Campaigns");
    window.click("More for Thursdays");
    window.click("Delete");
    window.shows("[aria-label=Trash]", "Thursdays");
    window.press(&[CTRL, "z"]);
    window.shows("[aria-label=Thursdays]", "Open now");
    window.shows("[aria-label=Ninth]", "1 marine");
}

#[test]
fn text_over_the_limit_is_still_there_after_leaving() {
    let cli = Cli::with_marines(&["Vega"]);
    cli.exec(&[json!({"command": "note.create", "title": "Hymn"})]);
    let window = Window::on(cli);
    let paste = "const area = document.querySelector('main textarea'); area.focus();
        area.value = 'la '.repeat(40000); area.dispatchEvent(new Event('input', { bubbles: true }))";
    let length =
        || window.script("return document.querySelector('main textarea').value.length", &[]);
    for screen in ["Notes", "Roster"] {
        window.go(screen);
        window.script(paste, &[]);
        window.go("Home");
        window.go(screen);
        assert_eq!(length(), 120_000, "{screen}");
    }
}

#[test]
fn a_choice_of_where_rows_go_outlasts_more_typing() {
    let window = Window::on(Cli::with_marines(&[]));
    window.go("Homebrew");
    window.click("Paste rows");
    window.fill("Text to import", &format!("1 Rope{ENTER}2 Chalk"));
    window.shows("[aria-label=Preview]", "Chalk");
    window.select("What to do with it", "Replace");
    window.script("document.querySelector('dialog textarea').focus()", &[]);
    window.press(&["s"]);
    window.shows("[aria-label=Preview]", "Chalks");
    assert_eq!(
        window.script("return document.querySelector('dialog select').value", &[]),
        "replace"
    );
}

#[test]
fn down_goes_down_in_the_armory() {
    let window = Window::sample();
    window.resize(1920, 1080);
    window.go("Loadout");
    let corner = || {
        window.script("const { x, y } = document.activeElement.closest('.item').getBoundingClientRect(); return [x, y]", &[])
    };
    window.press(&["c"]);
    let first = corner();
    window.press(&[DOWN]);
    assert_eq!(corner()[0], first[0]);
    assert_ne!(corner()[1], first[1]);
}

#[test]
fn a_paragraph_is_saved_at_a_pause_without_leaving_it() {
    let window = Window::on(Cli::with_marines(&["Vega"]));
    window.go("Roster");
    window.fill("Notes", "Owes the purser.");
    window.until("the note to be saved", || {
        let sheet = window.cli.exec(&[json!({"query": "sheet", "marine": 1})]);
        sheet[0].to_string().contains("Owes the purser.").then_some(())
    });
    assert_eq!(window.script("return document.activeElement.ariaLabel", &[]), "Notes");
}
