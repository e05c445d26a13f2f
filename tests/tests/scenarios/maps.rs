//! Maps in real SQLite and through the real CLI.

use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Table, Value, assert_says, json};

const CRYPT: &str = include_str!("../../fixtures/crypt.json");

fn with_hulk() -> (Table, u32) {
    let mut table = Table::default();
    let map =
        table.send(json!({"command": "map.generate", "name": "Hulk", "rooms": 12, "seed": 3}));
    (table, map.created["maps"][0])
}

fn view(table: &Table, map: u32) -> Value {
    table.ask(json!({"query": "map", "map": map}))
}

fn campaign() -> Cli {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth"]);
    cli
}

#[test]
fn every_change_to_a_map_is_undone_and_redone_across_a_restart() {
    let (mut table, map) = with_hulk();
    let first = view(&table, map);
    let (room, door) = (&first["rooms"][1]["id"], &first["doors"][0]["edge"]);
    let area = |y: i32| json!({"x": 2, "y": y, "width": 3, "height": 3});
    let mut states = vec![Value::Null, first.clone()];
    for mut command in [
        json!({"command": "map.edit", "name": "Renamed", "briefing": "Go.", "notes": "Don't."}),
        json!({"command": "map.door", "edge": door, "kind": "barred", "secret": true}),
        json!({"command": "map.remove_door", "edge": door}),
        json!({"command": "map.add_room", "area": area(-20), "shape": "round"}),
        json!({"command": "map.place_room", "room": room, "area": area(15)}),
        json!({"command": "map.edit_room", "room": room, "notes": "Ω", "secret": true, "hazards": ["radiation"]}),
        json!({"command": "map.wall", "room": room, "wall": "armored"}),
        json!({"command": "map.reroll_room", "room": room}),
        json!({"command": "map.reveal", "revealed": true}),
        json!({"command": "map.delete_room", "room": room}),
        json!({"command": "map.generate", "replace": map}),
        json!({"command": "map.delete"}),
    ] {
        if command["command"] != "map.generate" {
            command["map"] = map.into();
        }
        table.send(command.clone());
        assert_ne!(states.last(), Some(&view(&table, map)), "{command}");
        states.push(view(&table, map));
    }
    table.reopen();
    for state in states.iter().rev().skip(1) {
        table.send(json!({"command": "undo"}));
        assert_eq!(&view(&table, map), state);
    }
    for state in &states[1..] {
        table.send(json!({"command": "redo"}));
        assert_eq!(&view(&table, map), state);
    }
}

#[test]
fn no_two_maps_have_one_name_and_the_tower_cannot_be_changed() {
    let (mut table, map) = with_hulk();
    let outcome = table.send(json!({"command": "map.generate", "name": "HULK"}));
    assert_eq!(outcome.warnings, ["There is already a map called HULK, so this one is HULK 2."]);
    table.refuses(
        json!({"command": "map.edit", "map": map, "name": "tower of hylox"}),
        "already a map",
    );
    table.refuses(json!({"command": "map.delete", "map": 0}), "built in");
    table.refuses(json!({"command": "map.edit", "map": 0, "notes": "Mine."}), "built in");
    table.refuses(json!({"command": "map.delete", "map": 99}), "no map number 99");
}

#[test]
fn a_dive_keeps_its_map_and_marker_until_they_are_deleted() {
    let (mut table, map) = with_hulk();
    let here = |table: &Table| table.ask(json!({"query": "dive_map"}));
    table.refuses(json!({"command": "map.use", "map": map}), "no dive yet");
    table.send(json!({"command": "marine.create", "name": "Vega"}));
    table.send(json!({"command": "map.dive", "map": map}));
    let dive = table.ask(json!({"query": "loadout"}));
    assert_eq!(
        (&dive["name"], &dive["briefing"]),
        (&json!("Hulk"), &view(&table, map)["briefing"])
    );

    let room = view(&table, map)["rooms"][0]["id"].take();
    table.refuses(json!({"command": "map.enter", "room": room}), "not been launched");
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "map.enter", "room": room}));
    for command in [
        json!({"command": "map.delete_room", "map": map, "room": room}),
        json!({"command": "map.generate", "replace": map}),
        json!({"command": "map.delete", "map": map}),
        json!({"command": "map.use"}),
        json!({"command": "dive.delete"}),
    ] {
        table.send(command.clone());
        assert_eq!(here(&table)["squad"], Value::Null, "{command}");
        table.send(json!({"command": "undo"}));
        assert_eq!(here(&table)["squad"], room, "{command}");
    }
}

#[test]
fn the_cli_generates_lists_and_prints() {
    let cli = campaign();
    let hulk = cli.json(&["map", "generate", "Cold Harbor", "--rooms", "30", "--seed", "9"]);
    assert_eq!(
        (&hulk["name"], hulk["rooms"].as_array().unwrap().len()),
        (&json!("Cold Harbor"), 30)
    );
    assert_eq!(hulk["rooms"][0]["name"], "Bridge");
    let again = cli.json(&["map", "generate", "Twin", "--rooms", "30", "--seed", "9"]);
    assert_eq!(again["rooms"], hulk["rooms"]);
    cli.refuses(&["map", "generate", "Skiff", "--rooms", "5"], "from 6 to 30");
    let names: Vec<Value> = cli
        .json(&["map", "list"])
        .as_array()
        .unwrap()
        .iter()
        .map(|map| map["name"].clone())
        .collect();
    assert_eq!(names, ["Cold Harbor", "Twin", "Tower of Hylox"]);

    let print = |arguments: &[&str]| {
        cli.text(&[&["print", "map"], arguments, &["-o", "map.pdf"]].concat());
        Pdf::open(&cli.path("map.pdf"))
    };
    let secret =
        hulk["rooms"].as_array().unwrap().iter().find(|room| room["secret"] == true).unwrap();
    let [key, secret] = ["key", "name"].map(|field| secret[field].as_str().unwrap());
    let gm = print(&["cold harbor", "--paper", "letter"]);
    assert_eq!((gm.pages.len(), gm.pages[0].width.max(gm.pages[0].height).round()), (1, 792.0));
    assert_says(&gm.text(), &format!("{key} {secret} (secret"));
    assert!(!print(&["Cold Harbor", "--players"]).text().contains(secret));
    assert_says(&print(&["tower of hylox"]).text(), "drowssap");
    cli.refuses(&["print", "map", "Cold Harbr", "-o", "map.pdf"], "Nearest: Cold Harbor");
    cli.refuses(&["print", "map", "-o", "map.pdf"], "Name the map");
    assert_eq!(cli.run(&["print", "screen", "Twin", "-o", "map.pdf"]).code, Some(2));
}

#[test]
fn the_cli_imports_a_dungeon_however_it_was_saved() {
    let cli = campaign();
    let import = |bytes: &[u8]| {
        std::fs::write(cli.path("crypt.json"), bytes).unwrap();
        let mut map = cli.json(&["map", "import", "crypt.json"]);
        cli.text(&["undo"]);
        [map["name"].take(), map["rooms"].take()]
    };
    let text = CRYPT.replace("Tallow", "Fêted");
    let clean = import(text.as_bytes());
    assert_eq!(clean[0], "Crypt of the Fêted King");
    assert_eq!(clean[1][0]["description"], "A wax crown on a cushion.");

    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|latin| latin as u8).collect(),
    ] {
        assert_eq!(import(&bytes), clean);
    }

    std::fs::write(cli.path("half.json"), &CRYPT[..400]).unwrap();
    cli.refuses(&["map", "import", "half.json"], "cut short");
    std::fs::write(cli.path("huge.json"), vec![b' '; 6 << 20]).unwrap();
    cli.refuses(&["map", "import", "huge.json"], "larger than 5 MB");
    cli.refuses(&["map", "import", "absent.json"], "absent.json cannot be read");
    assert_eq!(cli.json(&["map", "list"]).as_array().unwrap().len(), 1);
}
