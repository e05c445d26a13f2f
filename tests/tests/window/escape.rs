//! In the real window, a player escapes, dies, chooses a way and traces a map.

use divemaster_tests::key::{CTRL, DOWN, ENTER};
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Window, assert_says, json};
use image::{Rgb, RgbImage};

const STAGE: &str = "[aria-label='What happens']";
const HERO: &str = "[aria-label=Character]";

fn roll(window: &Window, rolls: &[&str]) {
    for faces in rolls {
        window.press(&[" "]);
        window.fill("Faces", &format!("{faces}{ENTER}"));
    }
}

/// Clicks the map with the real pointer, at shares of its width and height.
fn click_map(window: &Window, across: f64, down: f64) {
    let script = "const box = document.querySelector('.viewport image').getBoundingClientRect();
        return [box.x + box.width * arguments[0], box.y + box.height * arguments[1]].map(Math.round)";
    let at = window.script(script, &[json!(across), json!(down)]);
    window.xdotool(&[
        "mousemove",
        &at[0].to_string(),
        &at[1].to_string(),
        "click",
        "1",
        "sleep",
        "0.3",
    ]);
    window.wait_until_idle();
}

#[test]
fn a_whole_game_with_real_dice_survives_a_restart() {
    let mut window = Window::default();
    window.fill("Campaign name", &format!("Solo{ENTER}"));
    window.go("ESCAPE!");
    window.press(&["o", "2"]);
    window.shows("[aria-label=Archetype]", "Engineer 41.1% escape");
    window.assert_fits();
    window.screenshot("escape-setup");
    window.click("Real dice");
    window.fill("Character’s name", &format!("Vega{ENTER}"));
    window.shows("[aria-label=Odds]", "41.1%");

    roll(&window, &["6", "4"]);
    window.shows(HERO, "Taze Ray");
    window.press(&[" "]);
    roll(&window, &["4", "4"]);
    window.shows(STAGE, "+1d from Engineer and Taze Ray (never more than two dice)");
    roll(&window, &["1 3", "25"]);
    window.wait_for("[aria-label='3 of 4 hearts']");
    window.assert_fits();
    window.screenshot("escape-fight");

    window.restart();
    window.shows(STAGE, "The Big Head has 1 heart left");
    roll(&window, &["66"]);
    window.press(&[" "]);
    roll(&window, &["2", "4", "4", "1", "6"]);
    window.screenshot("escape-item");
    window.press(&["m"]);
    window.shows(STAGE, "uses a Med Kit and heals to 4 hearts");
    window.press(&[" "]);
    roll(&window, &["1"]);
    window.press(&[" "]);
    roll(&window, &["5", "4", "5", "6"]);
    window.shows(STAGE, "Escaped!");
    window.screenshot("escape-won");
    window.press(&[CTRL, "z"]);
    window.shows(STAGE, "Attack the Mind Melter");
    roll(&window, &["1", "1", "1", "1"]);
    window.shows(STAGE, "Vega is killed by the Mind Melter at Surface Lift");
    window.screenshot("escape-dead");

    window.click("Real dice");
    window.press(&["a", " "]);
    window.wait_for("[aria-label=Story] .dice svg");
    window.press(&["c"]);
    window.shows("[aria-label=Totals]", "0 escapes 1 death");
    window.shows("[aria-label=Games]", "Under way");
}

#[test]
fn a_fifth_item_and_a_last_med_kit_wait_for_the_player() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Solo"]);
    let name = "Wolfeschlegelstein ".repeat(10);
    let finds = "6\n1\n\n6\n2\n\n6\n3\n\n6\n5\n\n6\n6\n";
    cli.feed(&["escape", "play", "--map", "hard", "--archetype", "gunner", "--name", &name], finds);
    let window = Window::on(cli);
    window.go("ESCAPE!");
    window.press(&[" ", "o"]);
    window.shows(STAGE, "Choose one to leave behind, or use a Med Kit");
    window.shows("[aria-label=Moves]", "% best");
    window.assert_fits();
    window.screenshot("escape-full");
    window.press(&["2"]);
    window.lacks(HERO, "Tinfoil Helmet");
    window.press(&[" "]);
    window.shows(STAGE, "enters the tunnel to Deep Halt");

    window.click("Drop the Protective Vest");
    window.click("Set to 1 heart");
    window.click("Real dice");
    roll(&window, &["2", "1"]);
    window.press(&[" "]);
    window.shows(STAGE, "A wound now is death");
    window.lacks("body", "Roll this for me");
    window.screenshot("escape-last-chance");
    window.press(&["m"]);
    window.shows(STAGE, "Dodge the Electrical Explosion");
}

#[test]
fn a_junction_shows_its_odds_and_the_reconstruction_can_be_edited() {
    let window = Window::sample();
    window.go("ESCAPE!");
    window.shows(STAGE, "Choose a way");
    window.press(&[" ", "o"]);
    window.shows("[aria-label=Moves]", "% best");
    window.assert_fits();
    window.screenshot("escape-junction");
    window.press(&["2"]);
    window.shows(STAGE, "Tam enters the tunnel to");
    window.press(&["c"]);
    window.assert_fits();
    window.screenshot("escape-record");

    window.press(&["r"]);
    window.fill("Quickling’s hearts", &format!("0{ENTER}"));
    window.shows(".problem", "from 1 to 20");
    window.fill("Quickling’s hearts", &format!("5{ENTER}"));
    window.click("Mark all four results");
    window.shows("[aria-label=Encounter]", "Nothing Station roll");
    window.wait_for("[aria-label=Alien] [aria-label='5 of 5 hearts']");
    window.assert_fits();
    window.screenshot("escape-rules");
    window.click("Subways");
    window.shows("main", "The shortest way out has");
    window.screenshot("escape-network");
}

#[test]
fn a_picture_is_loaded_traced_played_and_printed() {
    let window = Window::default();
    window.fill("Campaign name", &format!("Solo{ENTER}"));
    window.go("ESCAPE!");
    window.press(&["b"]);
    window.screenshot("escape-no-maps");
    let (notes, picture) = (window.cli.path("notes.png"), window.cli.path("Old Metro.png"));
    std::fs::write(&notes, "not a picture").unwrap();
    let ink = |x: u32, y: u32| match (x.abs_diff(300), y.abs_diff(200)) {
        (0..4, _) => Rgb([220, 40, 40]),
        (_, 0..4) => Rgb([30, 90, 220]),
        _ => Rgb([255; 3]),
    };
    RgbImage::from_fn(600, 400, ink).save(&picture).unwrap();
    let load = |path: &std::path::Path| {
        let chooser = window.wait(window.client.find(fantoccini::Locator::Css("[type=file]")));
        window.wait(chooser.unwrap().send_keys(path.to_str().unwrap())).unwrap();
    };
    load(&notes);
    window.shows(".problem", "not a PNG, JPEG or WebP");
    load(&picture);
    window.wait_for(".viewport image");

    click_map(&window, 0.1, 0.5);
    click_map(&window, 0.5, 0.5);
    click_map(&window, 0.5, 0.1);
    click_map(&window, 0.5, 0.1);
    click_map(&window, 0.9, 0.5);
    window.press(&["x"]);
    window.shows(".problem", "no way from the start, Station 1, to the extraction, Station 4");
    click_map(&window, 0.5, 0.5);
    window.shows("main", "4 stations. The shortest way out has 4 areas");
    window.assert_fits();
    window.screenshot("escape-tracing");

    window.click("Play it");
    window.click("Go underground");
    window.shows(STAGE, "Station 1 · Old Metro");
    window.wait_for(".viewport image");
    window.screenshot("escape-picture");
    window.press(&["p"]);
    window.click("Open to print");
    assert_says(&Pdf::open(&window.opened()).text(), "Old Metro");

    window.go("Print");
    window.click_in("main", "ESCAPE!");
    window.shows("main", "All three lines 1 page");
}

#[test]
fn stations_are_added_moved_and_given_their_parts_by_keyboard() {
    const LOG: &str = "[role=log]";
    let window = Window::sample();
    window.go("ESCAPE!");
    window.press(&["b"]);
    window.shows("main", "The shortest way out has");
    window.press(&["as"]);
    window.shows(LOG, "is the start");
    window.press(&["a", DOWN, "x"]);
    window.shows(LOG, "is added, joined to Station");
    window.shows(LOG, "is moved");
    window.shows(LOG, "is the extraction");
    window.shows("main", "The shortest way out has");
    window.assert_fits();
}
