//! In the real window, a GM prepares a mission of their own, plays it, and hands out its recap.

use divemaster_tests::key::{ALT, CTRL, ENTER, ESCAPE};
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Window, assert_says, json};

const PICTURE: &[u8] = include_bytes!("../../../templates/sample/hymn.jpg");
const LOG: &str = "[role=log]";
const NEXT: &str = ".actions .primary";
const TO_DO: &str = "[aria-label='Still to do']";

fn drop_file(window: &Window, on: &str, name: &str, bytes: &[u8]) {
    let file = window.cli.path(name);
    std::fs::write(&file, bytes).unwrap();
    window.drop_file(on, &file);
}

fn write(window: &Window, key: &str, words: &str) {
    window.press(&[key]);
    window.wait_for("textarea:focus");
    window.press(&[words, CTRL, ENTER]);
}

fn prepare(window: &Window) {
    window.press(&[ALT, "i"]);
    window.click("Start blank");
    window.fill("Mission name", &format!("The Keep{ENTER}"));
    window.press(&[ESCAPE]);
    window.shows(TO_DO, "Write the briefing");
    write(window, "b", "Go in.");
    write(window, "j", "Kill it.");
    write(window, "s", "It can talk.");
    window.lacks(TO_DO, "briefing");

    drop_file(window, "[aria-label=Handouts]", "bad.png", b"words");
    window.shows(".toast", "not a PNG, JPEG or WebP");
    drop_file(window, "[aria-label=Handouts]", "The_hymn.jpg", PICTURE);
    window.wait_for("[aria-label=Handouts] img");

    // A picture becomes the map, and opens in the editor to be marked.
    drop_file(window, "section[aria-label=Map]", "Keep.jpg", PICTURE);
    window.fill("Squares across", &format!("12{ENTER}"));
    window.press(&[ESCAPE, "a", ENTER]);
    window.fill("Room name", &format!("Crypt{ENTER}"));
    window.fill("Room notes", "A hiding place for [[Vega]].");
    window.screenshot("mission-picture-map");

    window.go("Missions");
    window.click("Choose a boss");
    window.click("Make one");
    window.fill("Name", "The Warden");
    window.fill("Hp", "40");
    window.fill("Name of the move", "Toll");
    window.fill("Words to read", "The bell speaks.");
    window.screenshot("mission-boss");
    window.click("Add it");
    window.shows(TO_DO, "Put the boss in a room");
    window.click("In which room?");
    window.click_in("[role=menu]", "Crypt");
    drop_file(window, ".portrait", "warden.jpg", PICTURE);
    window.wait_for(".portrait img");
    window.shows("[aria-label=Boss]", "Toll. Each turn.");
    window.shows("[aria-label=Squad]", "Forecast against The Warden");
    window.assert_fits();
    window.assert_no_key_has_two_jobs();
    window.screenshot("mission");
}

fn show_the_handout(window: &Window) {
    let main = window.wait(window.client.window()).unwrap();
    window.click("Show The hymn");
    let players = window.until("the players’ window", || {
        window.wait(window.client.windows()).ok()?.into_iter().find(|handle| *handle != main)
    });
    let look_at = |handle: &_| window.wait(window.client.switch_to_window(Clone::clone(handle)));
    look_at(&players).unwrap();
    window.shows("h1", "The hymn");
    window.wait_for("[aria-label=Handout] img");
    window.screenshot("players-handout");
    look_at(&main).unwrap();
    window.click("Put it away");
    look_at(&players).unwrap();
    window.lacks("body", "The hymn");
    look_at(&main).unwrap();
    window.click("Players’ screen");
    window.click("Close the players’ screen");
}

#[test]
fn a_mission_from_a_blank_page_to_its_recap() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth Chapter"]);
    cli.exec(&[
        json!({"command": "marine.create", "name": "Vega", "hp": 30}),
        json!({"command": "campaign.ruling", "setting": "base_supply", "value": "9"}),
    ]);
    cli.text(&["night", "start"]);
    let window = Window::on(cli);
    window.resize(1280, 650);
    prepare(&window);
    show_the_handout(&window);

    window.click("Draft the loadout");
    window.click("Launch");
    window.click("Real dice");
    window.shows("main", "Click the room where the squad comes aboard");
    window.click("Go to");
    window.click("1 Crypt");
    for quiet_encounter_check in ["3", "1"] {
        window.wait_for("dialog input:focus");
        window.press(&[quiet_encounter_check, ENTER]);
    }
    window.click("Real dice");
    window.shows("main", "A hiding place for");
    window.click("Write a line of the story");
    window.fill("The line", &format!("[[Vega]] knocks twice.{ENTER}"));
    window.press(&[CTRL, "l"]);
    window.wait_for("dialog textarea:focus");
    window.press(&["It heard.", CTRL, ENTER]);
    window.shows(LOG, "It heard.");

    window.click("Fight The Warden");
    window.until("the move", || {
        window.click_in(".actions", window.text(NEXT).trim());
        window.text(NEXT).contains("Toll").then_some(())
    });
    window.shows("main", "The bell speaks.");
    window.assert_fits();
    window.screenshot("mission-move");
    window.click("The Warden: Toll");
    window.shows(LOG, "The Warden uses Toll");
    window.press(&[ESCAPE, "e"]);
    window.click("Debrief");
    window.click("End the dive");

    window.go("Between dives");
    window.shows("main", "The Warden got away on The Keep");
    window.click("Downtime");
    window.click("Vigil");
    window.shows("article[aria-label=Vega]", "Vigil");
    window.screenshot("between");
    window.click("Seed the next hulk");
    window.shows("[aria-label=Objective]", "Settle the score with The Warden");

    window.go("Journal");
    window.click("Night 1");
    window.click("Recap");
    window.shows("article", "Vega knocks twice.");
    window.lacks("article", "It heard.");
    window.click("GM’s copy");
    window.shows("article", "It heard.");
    window.screenshot("mission-recap");
    window.click("GM’s copy");
    window.click("Export");
    window.click("Open to print");
    let recap = Pdf::of(&std::fs::read(window.opened()).unwrap()).text();
    assert_says(&recap, "Vega knocks twice.");
    assert!(!recap.contains("It heard."), "{recap}");
}

#[test]
fn a_picture_is_pasted_as_a_portrait_and_into_a_note() {
    let window = Window::sample();
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(40, 30).write_to(&mut png, image::ImageFormat::Png).unwrap();
    window.copy_png(png.into_inner());
    window.go("Roster");
    window.script("document.querySelector('.portrait button').focus()", &[]);
    window.press(&[CTRL, "v"]);
    window.wait_for(".portrait img");

    window.go("Notes");
    window.press(&["e"]);
    window.wait_for("textarea:focus");
    window.press(&[CTRL, "v"]);
    window.shows("textarea", "![Picture](picture:");
    window.press(&[CTRL, ENTER]);
    window.wait_for(".markdown img");
}
