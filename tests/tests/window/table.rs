//! In the real window: real dice as a table calls them, the GM’s calls, and choices that last.

use divemaster_tests::key::{CTRL, DOWN, ENTER, ESCAPE, SHIFT};
use divemaster_tests::{Cli, Value, Window, json};

const NAMES: [&str; 4] = ["Brother Vega", "Brother Orlo", "Sister Tam", "Sister Rook"];

/// Four marines on a dive, each with 10 in every stat and 6 hp.
fn diving(then: &[Value]) -> Window {
    let cli = Cli::with_marines(&[]);
    let marine = |name| json!({"command": "marine.create", "name": name, "brawn": 10, "doctrine": 10, "faith": 10, "hp": 6});
    cli.exec(&NAMES.map(marine));
    cli.exec(&[
        json!({"command": "dive.create", "name": "Trial"}),
        json!({"command": "item.add", "to": 1, "gear": {"kind": "equipment", "name": "Bullet Box"}}),
        json!({"command": "item.add", "to": 2, "gear": {"kind": "equipment", "name": "Oxygen Bottle"}}),
        json!({"command": "dive.launch"}),
    ]);
    cli.exec(then);
    let window = Window::on(cli);
    window.go("Dive");
    window
}

fn dive(window: &Window) -> Value {
    window.wait_until_idle();
    window.cli.exec(&[json!({"query": "dive"})])[0]["ok"].clone()
}

fn hp(window: &Window) -> [Value; 4] {
    let dive = dive(window);
    [0, 1, 2, 3].map(|at| dive["squad"][at]["sheet"]["hp"].clone())
}

#[test]
fn a_call_takes_five_inputs_and_one_key_repeats_it() {
    let window = diving(&[json!({"command": "prefer", "table_dice": "players"})]);
    window.press(&[SHIFT, "C"]);
    window.press(&["f"]);
    window.press(&["h"]);
    window.press(&["2"]);
    window.screenshot("dive-call");
    window.press(&[ENTER]);

    // One form, in any order. An impossible face keeps what was typed.
    window.shows("body", "Sister Rook: Faith, against 10");
    window.press(&[DOWN, DOWN, DOWN, "21", ENTER, "20", ENTER, "1", ENTER, "1", ENTER]);
    window.shows("body", "1 to 20, not 21");
    window.screenshot("dive-rolls-together");
    window.fill("Sister Rook: Faith, against 10", &format!("11{ENTER}"));
    window.shows("[role=log]", "2 of 4 passed");
    assert_eq!(hp(&window), [4, 6, 6, 4]);

    window.press(&["i"]);
    window.shows("body", "Fill them in any order");
    window.press(&["20", ENTER, "1", ENTER, "1", ENTER, "1", ENTER]);
    window.shows("[role=log]", "3 of 4 passed");
    assert_eq!(hp(&window), [2, 6, 6, 4]);
}

#[test]
fn a_total_is_typed_as_it_is_called_even_after_the_command_line_has_written() {
    let window = diving(&[json!({"command": "prefer", "table_dice": true})]);
    window.fill("Dice to roll", &format!("4d4{ENTER}"));
    window.fill("Faces", &format!("17{ENTER}"));
    window.shows("dialog", "4 to 16");
    window.cli.recruit("Latecomer");
    window.fill("Faces", &format!("12{ENTER}"));
    window.wait_until_idle();
    if window.text("body").contains("The campaign changed") {
        window.press(&[ENTER]);
    }
    window.shows("[role=log]", "4d4: 12");
}

#[test]
fn a_choice_in_a_fight_lasts_until_it_is_used() {
    let rifle = json!({"kind": "weapon", "grade": "basic", "parts": {"base": "Rifle", "ammunition": "Blessed", "modifier": "Mag-assist"}});
    let window = diving(&[
        json!({"command": "item.add", "to": 3, "gear": rifle}),
        json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
        json!({"command": "fight.edit_horde", "bugs": 12}),
    ]);
    window.shows("[aria-label='Order of the round']", "Vega Orlo Tam Rook");
    window.press(&["3"]);
    window.press(&["w"]);
    window.press(&["2"]);
    window.press(&[SHIFT, "O"]);
    window.go("Roster");
    window.go("Dive");
    window.shows("[aria-label=Attack]", "Sidearm");
    window.press(&[" "]);
    window.shows("[role=log]", "Sister Tam attacks with the Sidearm");
    window.shows("main", "Vega attacks");

    window.click("More for the horde");
    window.click("Share out its damage now");
    window.click("More: Sister Rook’s share");
    let shares = window.text("[aria-label='The horde’s damage']");
    window.press(&[SHIFT, "O"]);
    window.shows("[data-gauge=oxygen]", "1");
    assert_eq!(window.text("[aria-label='The horde’s damage']"), shares);
    window.resize(1100, 600);
    window.assert_fits();
    window.screenshot("dive-small-shares");
    window.press(&[ESCAPE]);
    window.press(&[ESCAPE]);
    window.shows("main", "Vega attacks");
    window.assert_fits();
    window.screenshot("dive-small-attack");
}

#[test]
fn a_replacement_takes_three_inputs() {
    let window = diving(&[json!({"command": "marine.status", "marine": 1, "status": "dead"})]);
    window.shows("[aria-label='Lying about']", "Bullet Box");
    window.screenshot("dive-fallen");
    window.press(&[SHIFT, "R"]);
    window.press(&["1"]);
    window.shows("dialog", "take up Brother Vega’s gear");
    window.press(&["1"]);
    window.lacks("main", "Lying about");
    assert_eq!(dive(&window)["squad"][4]["sheet"]["items"][0]["name"], "Bullet Box");
    window.press(&[CTRL, "z"]);
    window.shows("[aria-label='Lying about']", "Bullet Box");
}

#[test]
fn a_hazard_does_not_move_the_map_and_the_dives_map_is_not_replaced_unasked() {
    let window = diving(&[]);
    let map = window.cli.exec(&[json!({"command": "map.generate", "seed": 3})])[0]["ok"]["created"]
        ["maps"][0]
        .clone();
    window.cli.exec(&[json!({"command": "map.use", "map": map})]);
    window.wait_for("[aria-label=Map]");
    let top = || {
        window.script(
            "return document.querySelector('[aria-label=Map]').getBoundingClientRect().top",
            &[],
        )
    };
    let before = top();
    window.cli.exec(&[json!({"command": "hulk.hazard", "hazard": "radiation", "on": true})]);
    window.shows("[aria-label=Situation]", "Radiation");
    assert_eq!(top(), before);
    window.screenshot("dive-hazard");

    window.go("Maps");
    window.press(&[SHIFT, "N"]);
    window.shows("dialog", "Replace this dive’s map?");
}
