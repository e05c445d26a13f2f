//! The forecast and the dice box's odds, in the real window.

use divemaster_tests::{Cli, Window, json, key};

const FORECAST: &str = "button.forecast";
const ODDS: &str = "[aria-label=Odds]";

/// The forecast's words, once they are current and no longer the `old` ones.
fn forecast(window: &Window, old: &str) -> String {
    window.until("a new forecast", || {
        let words = window.text(&format!("{FORECAST}[aria-busy=false]"));
        (words.contains('%') && words != old).then_some(words)
    })
}

#[test]
fn the_forecast_follows_the_loadout_and_the_fight() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Test", "--seed", "3"]);
    cli.exec(&[
        json!({"command": "marine.roll", "count": 4}),
        json!({"command": "dive.create", "name": "Cold Harbor"}),
        json!({"command": "item.roll_armory"}),
    ]);
    let window = Window::on(cli);
    window.go("Loadout");
    let with_sidearms = forecast(&window, "");
    window.click("Equip squad");
    forecast(&window, &with_sidearms);
    window.press(&["c"]);
    window.shows("[aria-label='The item in full']", "Average hit");
    window.screenshot("odds-loadout");

    window.click("Forecast");
    window.click("Add enemies");
    window.select("Enemy 2", "Thrope");
    window.select("Number of enemy 2", "× 3");
    window.shows("dialog", "fights against a horde and 3 × Thrope");
    window.assert_fits();
    window.screenshot("odds-forecast");
    window.press(&[key::ESCAPE]);

    let horde = json!({"command": "fight.start", "foe": {"kind": "horde"}});
    window.cli.exec(&[json!({"command": "dive.launch"}), horde]);
    window.go("Dive");
    forecast(&window, "");
    window.assert_fits();
    window.assert_no_key_has_two_jobs();
    window.screenshot("odds-fight");
    window.press(&["o"]);
    window.shows("dialog", "against the enemies in this fight");
    window.press(&[key::ESCAPE, "c"]);
    window.shows("dialog", "% · Will, and psychic saves");
    window.screenshot("odds-checks");
}

#[test]
fn the_dice_box_draws_what_is_typed() {
    let window = Window::sample();
    window.fill("Dice to roll", "2d6");
    window.shows(ODDS, "Average 7");
    window.fill("Total to reach", "10");
    window.shows(ODDS, "At least 16.7%");
    window.shows(ODDS, "At most 91.7%");
    window.fill("Dice to roll", "3d6!");
    window.shows(ODDS, "cut off after 11 explosions");
    window.assert_fits();
    window.screenshot("odds-dice");
    window.fill("Dice to roll", "1000d1000");
    window.shows(ODDS, "too large");
    window.click_in("[aria-label='Dice box']", "Roll");
    window.shows("[role=log]", "1000d1000 =");
    window.lacks("[aria-label='Dice box']", "too large");
}
