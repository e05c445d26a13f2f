//! The players' screen, as a real second window and on their own devices.

pub mod gm;
mod sharing;
mod stage;

use divemaster_tests::{Window, assert_says, json};

use self::gm::{Gm, invoke};

fn players_windows(window: &Window) -> usize {
    window.xdotool(&["search", "--onlyvisible", "--name", "players' screen"]).lines().count()
}

#[test]
fn the_players_window_hears_the_command_line_can_do_nothing_else_and_closes_with_the_gm() {
    let mut gm = Gm::default();
    gm.open_players_window();
    gm.at_the_tv().shows("h1", "Ninth Chapter");
    gm.window.cli.text(&["character", "new", "<b>Ωμέγα</b>", "--class", "Slayer"]);
    gm.window.shows("[aria-label=Squad]", "<b>Ωμέγα</b>");

    for (command, arguments) in [
        ("ask", json!({"queries": [{"query": {"query": "roster"}}]})),
        ("send", json!({"request": {"command": "undo"}, "queries": []})),
        ("preview", json!({"printout": {"print": "sheets"}})),
        ("players_window", json!({})),
        ("share", json!({})),
        ("plugin:window|title", json!({"label": "main"})),
    ] {
        let reply = invoke(&gm.window, command, arguments);
        assert_says(reply["refused"].as_str().unwrap_or_default(), "not allowed");
    }

    let window = gm.at_the_laptop();
    assert_eq!(players_windows(window), 1);
    window.xdotool(&["search", "--onlyvisible", "--name", "^Divemaster$", "windowclose"]);
    window.until("the players' window to close", || (players_windows(window) == 0).then_some(()));
}
