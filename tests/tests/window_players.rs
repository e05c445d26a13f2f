//! The players' screen, as a real second window.
#![cfg(target_os = "linux")]

use divemaster_tests::key::ALT;
use divemaster_tests::{Cli, Value, Window, assert_says, json};

/// Calls one of the shell's commands as the page would, and gives what came back.
fn invoke(window: &Window, command: &str, arguments: Value) -> Value {
    let script = "const [command, fields, done] = arguments;
        __TAURI_INTERNALS__.invoke(command, fields).then((ok) => done({ ok }), (no) => done({ refused: String(no) }))";
    window.wait(window.client.execute_async(script, vec![json!(command), arguments])).unwrap()
}

fn players_windows(window: &Window) -> usize {
    window.xdotool(&["search", "--onlyvisible", "--name", "players' screen"]).lines().count()
}

#[test]
fn the_players_screen_follows_the_gm_can_do_nothing_else_and_closes_with_them() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth Chapter", "--seed", "3"]);
    cli.text(&["map", "generate", "Karst", "--rooms", "14"]);
    let map = cli.json(&["map", "list"])[0].take();
    let window = Window::on(cli);
    let main = window.wait(window.client.window()).unwrap();
    window.press(&[ALT, "v"]);
    window.click("Open the players’ screen");
    let players = window.until("a second window", || {
        window.wait(window.client.windows()).ok()?.into_iter().find(|handle| *handle != main)
    });
    let as_gm = |commands: &[Value]| {
        window.wait(window.client.switch_to_window(main.clone())).unwrap();
        for command in commands {
            let reply = invoke(&window, "send", json!({ "request": command, "queries": [] }));
            assert!(reply["ok"]["reply"]["ok"].is_object(), "{command}: {reply}");
        }
        window.wait(window.client.switch_to_window(players.clone())).unwrap();
    };

    as_gm(&[]);
    window.shows("h1", "Ninth Chapter");
    for name in ["Vega", "Orlo", "Ysolde of the Ninth Lesser Cloister", "Tam"] {
        window.cli.text(&["character", "new", name, "--class", "Slayer"]);
    }
    window.cli.text(&["character", "hurt", "Orlo", "50", "--dice", "1"]);
    as_gm(&[
        json!({"command": "dive.create", "name": "The Widow of Karst"}),
        json!({"command": "map.use", "map": map["id"]}),
        json!({"command": "item.roll_armory"}),
    ]);
    window.shows("[aria-label=Armory]", "Ordinance");
    window.screenshot("players-armory");
    let marine = window.cli.json(&["character", "list"])[0]["id"].take();
    as_gm(&[
        json!({"command": "marine.edit", "marine": marine, "name": "<b>Ωμέγα</b>", "notes": "A traitor"}),
        json!({"command": "dive.launch"}),
        json!({"command": "map.enter", "room": map["rooms"][0]["id"]}),
    ]);
    window.wait_for("[aria-label=Map] text");
    window.wait_for("[aria-label=Map] p");
    window.shows("[aria-label=Squad]", "<b>Ωμέγα</b>");
    window.shows("header", "Oxygen");
    window.screenshot("players-map");

    let foe =
        |name, hidden| json!({"kind": "monster", "number": 1, "name": name, "hidden": hidden});
    as_gm(&[
        json!({"command": "fight.start", "foe": {"kind": "horde"}}),
        json!({"command": "fight.start", "foe": foe("The Lurker", true)}),
        json!({"command": "fight.start", "foe": foe("The Deacon", false)}),
    ]);
    window.shows("[aria-label=Enemies]", "The Deacon");
    window.shows("[aria-label='Turn order']", "The horde");
    window.screenshot("players-fight");
    let sent = invoke(&window, "players_view", json!({})).to_string();
    assert_says(&sent, "The Deacon");
    assert!(!sent.contains("Lurker") && !sent.contains("traitor"), "{sent}");

    for (command, arguments) in [
        ("ask", json!({"queries": [{"query": "roster"}]})),
        ("send", json!({"request": {"command": "undo"}, "queries": []})),
        ("preview", json!({"printout": {"print": "sheets"}})),
        ("players_window", json!({})),
        ("plugin:window|title", json!({"label": "main"})),
    ] {
        let reply = invoke(&window, command, arguments);
        assert_says(reply["refused"].as_str().unwrap_or_default(), "not allowed");
    }

    as_gm(&[json!({"command": "prefer", "players": "squad"})]);
    window.shows("[aria-label=Squad]", "Renown");
    window.screenshot("players-squad");
    as_gm(&[json!({"command": "prefer", "players": "play"}), json!({"command": "run.start"})]);
    window.shows("[aria-label=Clocks]", "Real time");
    let first = window.text("[role=timer]");
    window.until("the clock to move", || (window.text("[role=timer]") != first).then_some(()));
    window.screenshot("players-clock");

    window.wait(window.client.switch_to_window(main.clone())).unwrap();
    assert_eq!(players_windows(&window), 1);
    window.xdotool(&["search", "--onlyvisible", "--name", "^Divemaster$", "windowclose"]);
    window.until("the players' window to close", || (players_windows(&window) == 0).then_some(()));
}
