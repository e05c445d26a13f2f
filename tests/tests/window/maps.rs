//! In the real window, a GM generates a hulk, edits it, prints it, and imports a dungeon.

use divemaster_tests::key::{CTRL, ENTER, ESCAPE, SHIFT};
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Value, Window, assert_says, json};

const LOG: &str = "[role=log]";
const ROOMS: &str = "[aria-label=Rooms]";
const RIGHT: &str = "\u{e014}";

/// Where a point of the drawing is on the screen.
fn on_screen(window: &Window, (x, y): (f64, f64)) -> String {
    let body = "const svg = document.querySelector('.viewport > svg');
        const point = new DOMPoint(...arguments).matrixTransform(svg.getScreenCTM());
        return `${Math.round(point.x)} ${Math.round(point.y)}`";
    window.script(body, &[json!(x), json!(y)]).as_str().unwrap().into()
}

fn mouse(window: &Window, script: &str) {
    window.xdotool(&format!("{script} sleep 0.4").split_whitespace().collect::<Vec<_>>());
    window.wait_until_idle();
}

fn drag(window: &Window, from: (f64, f64), to: (f64, f64)) {
    let (from, to) = (on_screen(window, from), on_screen(window, to));
    let press = format!("mousemove {from} sleep 0.2 mousedown 1 sleep 0.2 mousemove_relative 6 6");
    mouse(window, &format!("{press} sleep 0.2 mousemove {to} sleep 0.2 mouseup 1"));
}

fn stored(window: &Window, name: &str) -> Value {
    let maps = window.cli.json(&["map", "list"]);
    maps[0]["rooms"].as_array().unwrap().iter().find(|room| room["name"] == name).unwrap().clone()
}

fn area(x: i32, y: i32, width: i32, height: i32) -> Value {
    json!({"x": x, "y": y, "width": width, "height": height})
}

#[test]
fn a_gm_goes_from_nothing_to_an_edited_and_printed_hulk() {
    let window = Window::default();
    window.fill("Campaign name", &format!("Ninth{ENTER}"));
    window.go("Maps");
    window.shows("main", "No maps yet");
    window.screenshot("maps-empty");
    window.press(&["n"]);
    window.fill("Seed", &format!("soon{ENTER}"));
    window.shows(".problem", "The seed must be a whole number");
    window.screenshot("maps-new");
    window.fill("Name", "Cold Harbor");
    window.fill("Seed", &format!("7{ENTER}"));
    window.shows("main", "14 rooms · seed 7");
    window.assert_fits();
    window.screenshot("maps");

    window.click_in(".viewport", "1 Bridge");
    window.fill("Room name", &format!("Helm <b>{ENTER}"));
    window.select("Air", "Vacuum");
    window.select("Fore wall", "Thin");
    window.shows(ROOMS, "Helm <b>");
    let helm = stored(&window, "Helm <b>");
    assert_eq!((&helm["air"], &helm["walls"][1]), (&json!("vacuum"), &json!("thin")));
    window.assert_fits();
    window.screenshot("maps-room");

    // A room is drawn above the keel, ahead of the bridge, then stretched, moved and given a door.
    let bow = helm["area"]["x"].as_i64().unwrap() as i32 + 4;
    let at = |x: f64, y: f64| (f64::from(bow) + x, y);
    window.click_in(".tools", "Room");
    drag(&window, at(0.4, -1.5), at(2.4, 0.4));
    window.fill("Room name", &format!("Sly Nook{ENTER}"));
    assert_eq!(stored(&window, "Sly Nook")["area"], area(bow, -2, 3, 3));
    drag(&window, at(1.5, 1.0), at(1.5, 2.0));
    assert_eq!(stored(&window, "Sly Nook")["area"], area(bow, -2, 3, 4));
    drag(&window, at(1.5, -0.5), at(1.5, 0.5));
    assert_eq!(stored(&window, "Sly Nook")["area"], area(bow, -1, 3, 4));
    window.press(&[SHIFT, RIGHT, "s"]);
    let nook = stored(&window, "Sly Nook");
    assert_eq!((&nook["area"], &nook["secret"]), (&area(bow, -1, 4, 4), &json!(true)));
    window.press(&["d"]);
    mouse(&window, &format!("mousemove {} sleep 0.2 click 1", on_screen(&window, at(1.5, 2.9))));
    window.shows("[aria-label=Doors]", "Outside Airlock");
    window.screenshot("maps-edited");
    window.press(&[CTRL, "z"]);
    window.lacks("[aria-label=Doors]", "Outside");
    window.press(&[ESCAPE]);

    window.click_in(ROOMS, "2 ");
    window.press(&["r"]);
    window.shows(LOG, "(2) is rerolled");
    window.click("Delete this room");
    window.shows(LOG, "(2) is deleted");
    window.press(&[CTRL, "z"]);

    let view = || {
        window
            .script("return document.querySelector('.viewport > svg').getAttribute('viewBox')", &[])
    };
    let whole = view();
    window.click("Zoom in");
    let closer = view();
    drag(&window, (18.0, 4.0), (21.0, 2.0));
    assert!(whole != closer && closer != view());
    window.click("Show it all");
    assert_eq!(view(), whole);

    window.click_in("main", "Print");
    window.click("Open to print");
    let gm = Pdf::open(&window.opened());
    assert_eq!(gm.pages.len(), 1);
    assert_says(&gm.text(), "Vacuum unless noted 1 Helm <b>.");
    assert_says(&gm.text(), "15 Sly Nook (secret, air)");
    window.click_in("main", "Print");
    window.script("[...document.querySelectorAll('dialog[open] button')].at(-2).click()", &[]);
    let players = Pdf::open(&window.opened()).text();
    assert!(players.contains("Helm") && !players.contains("Sly Nook"), "{players}");

    window.click("Dive it");
    window.shows("main", "Cold Harbor");
    window.go("Maps");
    window.shows("main", "This dive’s map");
}

#[test]
fn a_dungeon_is_imported_and_the_tower_is_built_in() {
    let window = Window::sample();
    window.go("Maps");
    window.shows("main", "This dive’s map");
    let (whole, half) = (window.cli.path("crypt.json"), window.cli.path("half.json"));
    let crypt = include_str!("../../fixtures/crypt.json");
    std::fs::write(&whole, crypt).unwrap();
    std::fs::write(&half, &crypt[..300]).unwrap();

    let import = |file| {
        window.click("All maps");
        window.click("Import");
        window.choose_file(file);
        // A Return meant for the dialog may have opened the menu again.
        window.script("document.querySelector('dialog[open]')?.click()", &[]);
    };
    import(&half);
    window.shows(".toast", "The file is cut short");
    import(&whole);
    window.shows("main", "Crypt of the Tallow King");
    window.click_in(ROOMS, "1 Rotunda");
    window.shows("[aria-label=Room]", "A wax crown on a cushion.");
    window.screenshot("maps-imported");

    window.click("All maps");
    window.click("Tower of Hylox");
    window.click_in(".viewport", "B Cellar");
    window.shows("[aria-label='Room key']", "drowssap");
    window.click("Use the light theme");
    window.assert_fits();
    window.screenshot("maps-tower");
}

#[test]
fn the_squad_moves_on_the_dive_screen_and_the_hulk_gives_way() {
    const KEY: &str = "[aria-label='Room key']";
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth"]);
    let hulk = cli.json(&["map", "generate", "Cold Harbor", "--rooms", "22", "--seed", "10"]);
    let (map, bridge) = (&hulk["id"], &hulk["rooms"][0]);
    let replies = cli.exec(&[
        json!({"command": "marine.create", "name": "Vega"}),
        json!({"command": "map.edit_room", "map": map, "room": bridge["id"], "air": "breathable", "hazards": ["radiation"], "monster": "Thrope"}),
        json!({"command": "campaign.ruling", "setting": "moving", "value": "free"}),
        json!({"command": "map.dive", "map": map}),
        json!({"command": "dive.launch"}),
    ]);
    assert!(replies.iter().all(|reply| reply.get("ok").is_some()), "{replies:?}");
    let window = Window::on(cli);
    window.go("Dive");
    window.shows("main", "Click the room where the squad comes aboard");
    window.click_in(".viewport", "1 Bridge");
    window.shows(KEY, bridge["description"].as_str().unwrap());
    window.shows(LOG, "The squad is in Radiation");
    assert_eq!(stored(&window, "Bridge")["revealed"], true);
    window.assert_fits();
    window.screenshot("dive-map");

    window.click("More for the map");
    window.click("Break through a wall");
    window.click("Choose from a list");
    window.click("Fore wall, to Outside");
    window.click("It opens");
    window.shows(KEY, "Vacuum");
    window.click("More for the map");
    window.click("Lose a room");
    window.click("Choose from a list");
    window.click("2 ");
    window.shows(LOG, "(2) breaks away");

    window.click("More for the map");
    let mut rooms = hulk["rooms"].as_array().unwrap().iter().skip(2);
    let safe = rooms.find(|room| room["hazards"] == json!([])).unwrap();
    window.click(&format!("{} ", safe["key"].as_str().unwrap()));
    window.shows(LOG, "The squad is out of Radiation");
    window.screenshot("dive-map-wrecked");
    window.press(&[CTRL, "z"]);
    window.click("Fight the Thrope");
    window.shows("main", "Thrope 1");
}

#[test]
fn the_towers_rooms_are_clicked_on_the_speedrun_screen() {
    let window = Window::default();
    window.fill("Campaign name", &format!("Ninth{ENTER}"));
    window.go("Speedrun");
    window.click("Start the clock");
    window.click_in("[aria-label='Side view']", "2 Laboratory");
    window.shows("main", "A stooped mutant");
    assert_eq!(window.cli.json(&["run", "status"])["turns"], 0, "looking is free");
    window.assert_fits();
    window.screenshot("run-tower");
    window.click("Go in: 1 turn");
    assert_eq!(window.cli.json(&["run", "status"])["turns"], 1);
    window.click("Full map");
    window.click_in(".viewport", "O Outside");
    window.screenshot("run-tower-whole");
    window.press(&[ESCAPE]);
    window.shows("main", "three horses");
}
