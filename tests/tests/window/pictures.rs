//! Plays the manual’s walkthroughs and saves their pictures. `scripts/pictures` runs these.

use divemaster_tests::key::{ALT, CTRL, ENTER, ESCAPE, TAB};
use divemaster_tests::{Window, json};

use super::first_dive::point_at;
use super::players::gm::Gm;

const NEXT: &str = ".actions .primary";

fn picture(window: &Window, name: &str) {
    window.until("the forecast", || (!window.text(".forecast").contains('…')).then_some(()));
    window.screenshot(&format!("manual/{name}"));
}

/// Presses Space until this is the next action, and takes the first answer to any question.
fn play_until(window: &Window, next: &str) {
    for _ in 0..60 {
        if !window.text("dialog[open]").is_empty() {
            window.press(&[ENTER]);
        } else if window.text(NEXT).contains(next) {
            return;
        } else {
            window.press(&[" "]);
        }
    }
    panic!("“{next}” never came");
}

#[test]
#[ignore = "makes the manual’s pictures"]
fn the_first_screen() {
    let window = Window::default();
    window.shows("main", "Set up a first dive");
    picture(&window, "welcome");
}

#[test]
#[ignore = "makes the manual’s pictures"]
fn a_first_dive() {
    // Its campaign has a fixed seed, so the pictures change only when the app does.
    let mut gm = Gm::default();
    let window = &gm.window;
    window.shows("main", "Set up a first dive");
    window.press(&["q"]);
    window.shows("main", "Read the mission");
    picture(window, "ready");

    window.press(&[" "]);
    window.shows(NEXT, "Come aboard");
    window.press(&[" "]);
    window.shows("[data-gauge=turn]", "1");
    point_at(window, "[data-gauge=ammo] .caption");
    window.wait_for("[role=tooltip]");
    picture(window, "exploring");

    window.press(&[ESCAPE]);
    let horde = json!({"kind": "horde"});
    gm.send(json!({"command": "fight.start", "foe": horde, "appearance": "ready"}));
    gm.send(json!({"command": "fight.edit_horde", "bugs": 28}));
    window.shows(NEXT, "attacks");
    window.press(&[" "]);
    picture(window, "fight");
    play_until(window, "The horde strikes");
    picture(window, "horde");

    window.press(&[" "]);
    play_until(window, "attacks");
    let stalker = json!({"kind": "monster", "monster": "Sand Stalker", "name": "Old Mother"});
    gm.send(json!({"command": "fight.start", "foe": stalker}));
    gm.open_players_window();
    gm.at_the_tv().shows("body", "Old Mother");
    let first = gm.ask(json!({"query": "dive"}))["fight"]["next"].take();
    gm.send(json!({"command": "fight.attack", "marine": first}));
    let tv = gm.at_the_tv();
    tv.wait_for("[aria-label='Just now'] li strong");
    let still = "return !document.getAnimations().length";
    tv.until("the stage to rest", || (tv.script(still, &[]) == true).then_some(()));
    picture(tv, "stage");
}

#[test]
#[ignore = "makes the manual’s pictures"]
fn a_first_speedrun() {
    let window = Gm::default().window;
    window.press(&[ALT, "s"]);
    window.fill("Runner 1", &format!("Wren{TAB}Thief{TAB}5"));
    window.fill("Runner 2", &format!("Maud{TAB}Wizard{TAB}4"));
    picture(&window, "speedrun-setup");

    window.press(&[CTRL, ENTER]);
    window.wait_for("[role=timer]");
    window.press(&["o1gbq"]);
    window.shows("[aria-label=Splits]", "Cellar");
    picture(&window, "speedrun");

    window.press(&["23k"]);
    window.shows("main", "Run again");
    picture(&window, "speedrun-result");
}
