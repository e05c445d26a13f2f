//! In the real window, a dive on a map with a split squad and a fight across two rooms: once by
//! mouse and once by keys.

use divemaster_app::App;
use divemaster_tests::key::{ALT, CTRL, DOWN, ENTER, ESCAPE, RIGHT, SHIFT, UP};
use divemaster_tests::tug::{self, DOCK, HALL, STORE, VAULT};
use divemaster_tests::{Cli, Value, Window, json};

const LOG: &str = "[role=log]";
const MAP: &str = "[aria-label=Map]";
const NEXT: &str = ".actions .primary";
const JUST_NOW: &str = "[aria-label='Just now']";
const ATTACK: &str = "[aria-label=Attack]";

/// Launched, with a Rifle each, a Beetle’s lair in the Hall and a relic in the Vault.
fn launched(names: &[&str]) -> Cli {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth Chapter"]);
    let rifle = json!({"kind": "weapon", "grade": "basic", "parts": {"base": "Rifle", "ammunition": "Blessed", "modifier": "Light"}});
    let marine = |name| json!({"command": "marine.create", "name": name, "brawn": 10, "doctrine": 10, "faith": 10, "hp": 30});
    let mut commands: Vec<Value> = names.iter().map(marine).collect();
    commands.push(json!({"command": "campaign.ruling", "setting": "base_supply", "value": "9"}));
    commands.push(json!({"command": "dive.create", "name": "The Tug"}));
    commands.extend(
        (1..=names.len()).map(|to| json!({"command": "item.add", "to": to, "gear": rifle})),
    );
    send(&cli, &commands);
    let map = tug::build(&mut App::open(&cli.path("data")).unwrap());
    send(
        &cli,
        &[
            json!({"command": "map.edit_room", "map": map, "room": HALL, "monster": "Bulkhead Beetle"}),
            json!({"command": "map.edit_room", "map": map, "room": VAULT, "objective": "The Bell"}),
            json!({"command": "dive.launch"}),
        ],
    );
    cli
}

fn send(cli: &Cli, commands: &[Value]) {
    let replies = cli.exec(commands);
    assert!(replies.iter().all(|reply| reply.get("ok").is_some()), "{replies:?}");
}

fn dive(window: &Window) -> Value {
    window.cli.exec(&[json!({"query": "dive"})])[0]["ok"].take()
}

fn token(window: &Window, name: &str) -> Value {
    let tokens = dive(window)["board"]["tokens"].take();
    tokens.as_array().unwrap().iter().find(|token| token["name"] == name).unwrap().clone()
}

/// The real dice that are asked for, in order.
fn roll(window: &Window, rolls: &[&str]) {
    for faces in rolls {
        window.wait_for("dialog input:focus");
        window.press(&[faces, ENTER]);
    }
}

/// An encounter check that only costs 1 Oxygen.
fn quiet_turn(window: &Window) {
    roll(window, &["3", "1"]);
}

/// Where a place on the map is on the display.
fn on_screen(window: &Window, (x, y): (f64, f64)) -> [String; 2] {
    let find = "const at = new DOMPoint(...arguments).matrixTransform(document.querySelector('.viewport > svg').getScreenCTM());
        return [at.x + screenX, at.y + screenY + outerHeight - innerHeight].map(Math.round)";
    let at = window.script(find, &[json!(x), json!(y)]);
    [at[0].to_string(), at[1].to_string()]
}

fn point_at(window: &Window, place: (f64, f64)) {
    let [x, y] = on_screen(window, place);
    window.xdotool(&["mousemove", &x, &y]);
}

fn click_at(window: &Window, place: (f64, f64)) {
    point_at(window, place);
    window.xdotool(&["sleep", "0.6", "click", "1"]);
}

fn place_of(window: &Window, name: &str) -> (f64, f64) {
    let at = token(window, name)["at"].take();
    (at["x"].as_f64().unwrap(), at["y"].as_f64().unwrap())
}

fn drag(window: &Window, name: &str, to: (f64, f64)) {
    let from = place_of(window, name);
    point_at(window, from);
    window.xdotool(&["sleep", "0.3", "mousedown", "1"]);
    point_at(window, (from.0 + 0.4, from.1));
    point_at(window, to);
    window.shows(MAP, " ft");
    window.xdotool(&["sleep", "0.3", "mouseup", "1"]);
}

#[test]
fn a_dive_by_mouse() {
    let window = Window::on(launched(&["Vega", "Orlo"]));
    window.resize(1280, 650);
    window.go("Dive");
    window.click("Real dice");
    window.shows("main", "Click the room where the squad comes aboard");
    click_at(&window, (1.2, 0.8));
    quiet_turn(&window);
    window.shows(JUST_NOW, "The Dock is dark.");
    let share = "const { width, height } = document.querySelector('[aria-label=Map]').getBoundingClientRect();
        return width * height / innerWidth / innerHeight";
    assert!(window.script(share, &[]).as_f64().unwrap() > 0.28);

    // Vega goes on alone. The way is shown first.
    click_at(&window, place_of(&window, "Vega"));
    window.shows(".walking", "Vega");
    point_at(&window, (8.8, 0.7));
    window.shows(MAP, "A turn passes");
    window.screenshot("board-way");
    click_at(&window, (8.8, 0.7));
    quiet_turn(&window);
    window.shows("[data-gauge=turn]", "2");
    window.shows("[aria-label=Vega]", "In Hall");

    // One Beetle of 7 hp. Orlo cannot shoot it through the Dock’s wall, until the door is open.
    window.click("Fight the Bulkhead Beetle");
    roll(&window, &["1", "7"]);
    window.shows(NEXT, "Vega attacks");
    drag(&window, "Bulkhead Beetle", (2.5, 3.4));
    window.shows(".toast", "inside a wall");
    drag(&window, "Bulkhead Beetle", (6.25, 1.25));
    window.shows(LOG, "Bulkhead Beetle moves");
    drag(&window, "Vega", (5.25, 2.75));
    window.shows(LOG, "Vega moves");
    drag(&window, "Orlo", (3.25, 1.25));
    window.shows(LOG, "Orlo moves");
    click_at(&window, place_of(&window, "Orlo"));
    window.shows(NEXT, "Orlo attacks");
    window.shows(".enemies", "Shut Thick door");
    window.screenshot("board-walled");
    click_at(&window, (4.0, 1.5));
    window.lacks(".enemies", "Thick door");
    window.assert_fits();
    window.screenshot("board-fight");
    window.click("Orlo attacks");
    roll(&window, &["4"]);
    window.shows(JUST_NOW, "takes 4 and has 3 hp");
    assert_eq!(
        [token(&window, "Orlo")["room"].take(), token(&window, "Vega")["room"].take()],
        [DOCK, HALL]
    );
    window.click("Vega attacks");
    roll(&window, &["3"]);
    window.click("End the fight");
    window.shows(LOG, "is clear");
    window.lacks("main", "Fight the Bulkhead Beetle");

    // Both force the Vault.
    point_at(&window, (12.8, 0.7));
    window.shows(MAP, "Locked Armored door");
    click_at(&window, (12.8, 0.7));
    window.screenshot("board-locked");
    window.click("Vega forces it");
    roll(&window, &["10"]);
    quiet_turn(&window);
    window.shows(JUST_NOW, "The squad enters Vault");
    window.click("Who takes the relic?");
    window.click("Orlo");
    window.click("Debrief");
    window.click("End the dive");
    window.shows("li[aria-label=Vega]", "1 Renown");
}

#[test]
fn a_dive_by_keys() {
    let cli = launched(&["Vega", "Orlo"]);
    let shotgun = json!({"kind": "weapon", "grade": "basic", "parts": {"base": "Shotgun", "ammunition": "Blessed", "modifier": "Light"}});
    send(&cli, &[json!({"command": "item.add", "to": 1, "gear": shotgun})]);
    let window = Window::on(cli);
    window.press(&[ALT, "d", CTRL, "d"]);
    window.shows("main", "Click the room where");
    window.press(&["g", ENTER]);
    quiet_turn(&window);
    window.press(&["g", DOWN]);
    window.shows(MAP, "A turn passes");
    window.press(&[ENTER]);
    quiet_turn(&window);
    window.press(&["v"]);
    window.shows("[data-gauge=oxygen]", "8");
    window.assert_no_key_has_two_jobs();

    // Orlo takes the Store, which has no air.
    window.press(&["w", "2", "g", DOWN, DOWN, ENTER]);
    quiet_turn(&window);
    window.shows("[aria-label=Orlo]", "Vacuum");
    assert_eq!(token(&window, "Orlo")["room"], STORE);
    window.press(&[ESCAPE, "w", "1", "e"]);
    roll(&window, &["1", "7"]);
    window.shows(NEXT, "Vega attacks");
    window.assert_no_key_has_two_jobs();

    // The arrows move a token 5 ft, or with Shift 20.
    let (x, y) = place_of(&window, "Vega");
    window.press(&["j", "1", SHIFT, RIGHT, UP]);
    window.shows(MAP, "20 ft");
    window.press(&[ENTER]);
    assert_eq!(place_of(&window, "Vega"), (x + 2.0, y - 0.5));

    // The Shotgun’s cone takes in whoever the GM ticks, too.
    window.press(&["w", "2", "t", "4"]);
    window.shows(ATTACK, "Catches Orlo");
    window.screenshot("board-cone");
    window.press(&["t", "1"]);
    window.lacks(ATTACK, "Catches");
    window.press(&[" "]);
    roll(&window, &["4"]);
    window.shows(JUST_NOW, "has 6 hp");

    // Orlo’s Light Rifle pierces no wall, so he comes to the door first.
    window.shows(ATTACK, "ft first");
    window.press(&[" "]);
    roll(&window, &["4"]);
    window.press(&[" "]);
    roll(&window, &["2"]);
    window.shows(JUST_NOW, "takes 2");
    window.press(&[" ", "w", "1", " "]);
    roll(&window, &["2"]);
    window.press(&[" "]);

    window.press(&[SHIFT, "m"]);
    window.shows("dialog", "Locked door to");
    window.press(&[ESCAPE, "g", DOWN, ENTER]);
    window.shows("dialog", "How do they get through?");
    window.press(&["2"]);
    quiet_turn(&window);
    window.press(&["k", "1", "d", ENTER]);
    window.shows("li[aria-label=Orlo]", "1 Renown");
}

#[test]
fn on_a_map_a_horde_round_for_four_still_takes_six_keys() {
    let cli = launched(&["Vega", "Orlo", "Tamsin", "Rook"]);
    send(
        &cli,
        &[
            json!({"command": "map.enter", "room": HALL}),
            json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
            json!({"command": "fight.edit_horde", "bugs": 30}),
        ],
    );
    let window = Window::on(cli);
    window.go("Dive");
    window.shows(NEXT, "Vega attacks");
    window.script("document.activeElement.blur()", &[]);
    window.press(&[" "; 6]);
    window.shows("[data-gauge=round]", "2");
    assert_eq!(window.text(LOG).matches("attacks with the").count(), 4);
    window.lacks(LOG, "should not reach");
    window.screenshot("board-horde");
}
