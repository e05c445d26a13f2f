//! In the real window, a GM enters homebrew, imports tables and passes on a pack.

use std::process::Command;

use divemaster_tests::key::{CTRL, ENTER};
use divemaster_tests::{Window, assert_says};

#[test]
fn a_homebrew_item_reaches_a_printed_sheet() {
    let window = Window::sample();
    window.go("Homebrew");
    window.press(&["a"]);
    window.click("Add it");
    window.shows(".problem", "name cannot be empty");
    window.fill("Name", "<b>Harpoon</b>");
    window.click("Effect");
    window.click("Causes Heat");
    window.fill("Description", &format!("Pins one bug to a wall.{ENTER}"));
    window.shows("dialog", "<b>Harpoon</b> is added to Equipment");
    window.click("Done");
    window.shows("main", "21 <b>Harpoon</b> Yours Pins one bug to a wall. Causes Heat");
    window.assert_fits();
    window.screenshot("homebrew");

    window.click("Monsters");
    window.click("Change Genecutter");
    window.fill("Hp", "3d8");
    window.screenshot("homebrew-monster");
    window.click("Save");
    window.shows("main", "Genecutter Changed Number 1d6, 3d8 hp");
    window.click("Return Genecutter to the default");
    window.shows("main", "Genecutter Number 1d6, 1d8 hp");

    window.go("Roster");
    window.click("Add gear");
    window.click("A new item");
    window.click("Equipment");
    window.select("Equipment", "<b>Harpoon</b>");
    window.click("Add it");
    window.shows("[aria-label=Gear]", "<b>Harpoon</b>");
    window.click_in("main", "Print");
    window.click("Open to print");
    let text = Command::new("pdftotext").arg(window.opened()).arg("-").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(&text, "<b>Harpoon</b>");
    assert_says(&text, "Pins one bug to a wall.");
}

#[test]
fn tables_are_pasted_and_rolled_and_packs_go_out_and_come_in() {
    let window = Window::sample();
    window.go("Homebrew");
    window.press(&["i"]);
    let lines = ["d6 Cargo", "1-3 2d4 crates", "5-6 A [[Backgrounds]], asleep"];
    window.fill("Text to import", &lines.join(ENTER));
    window.shows("[aria-label=Preview]", "Cargo 1d6 2 rows");
    window.shows("[aria-label=Preview]", "Gap: no row has 4");
    window.screenshot("homebrew-paste");
    window.click("Import");
    window.shows("section[aria-label=Cargo]", "1–3 2d4 crates");
    window.click("More for this table");
    window.click("Roll on it");
    window.click("Real dice");
    window.click("Roll 1d6");
    window.fill("Faces", &format!("2{ENTER}"));
    window.fill("Faces", &format!("3 4{ENTER}"));
    window.shows("main", "Cargo 2: 7 (2d4) crates");
    window.screenshot("homebrew-rolled");

    window.go("Homebrew");
    window.click("Export pack");
    let file = window.cli.path("mine.toml");
    window.choose_file(&file);
    window.shows(".toast", "Saved");
    assert_says(&std::fs::read_to_string(&file).unwrap(), "2d4 crates");

    std::fs::write(&file, include_str!("../../fixtures/pack.toml")).unwrap();
    window.click("Import");
    window.click("Open a file");
    window.choose_file(&file);
    window.shows("[aria-label=Found]", "Lockers adds Monsters replaces The Vault adds");
    window.click("Monsters");
    window.shows("[aria-label=Preview]", "New: Rust Mite");
    window.screenshot("homebrew-pack");
    window.select("What to do with it", "Merge with mine");
    // Three built-in rows and the sample’s boss are never rolled.
    window.shows("[aria-label=Preview]", "Extends Monsters to 9 rows on 1d5");
    window.click("Import the pack");
    window.shows("main nav", "The Vault");
    window.press(&[CTRL, "z"]);
    window.lacks("main nav", "The Vault");
}

#[test]
fn a_reading_is_corrected_in_the_preview_and_the_corrections_outlast_more_typing() {
    let window = Window::sample();
    window.go("Homebrew");
    window.press(&["i"]);
    let lines = ["1. Rope", "2. Lamp", "Spare fuses"];
    window.fill("Text to import", &lines.join(ENTER));
    window.shows("[aria-label=Preview]", "Line 3, “Spare fuses”, is not a row");
    window.fill("Its name", "Kit");
    window.press(&[CTRL, "e"]);
    window.click("A row of its own");
    window.shows("[aria-label=Preview]", "1d3 3 rows");

    // A line typed above, after Ctrl+Home, moves the corrected one down.

    window.press(&[CTRL, "\u{E011}"]);
    window.press(&["X", ENTER]);
    window.shows("[aria-label=Source]", "1 Name 2 Row 3 Row 4 Row");
    window.assert_fits();
    window.screenshot("homebrew-corrected");
    window.click("Import");
    window.shows("section[aria-label=Kit]", "3 Spare fuses");
}

#[test]
fn a_dungeon_is_built_with_forms_and_the_tower_returns_to_its_default() {
    let window = Window::sample();
    window.go("Homebrew");
    window.press(&["n", "d"]);
    window.fill("Name", &format!("The Mint{ENTER}"));
    window.shows("section[aria-label='The Mint']", "Entrance");
    window.click("Add a room");
    window.fill("Name", &format!("Vault{ENTER}"));
    window.click_in("[aria-label=Vault]", "Add creature");
    window.fill("Name", "Golem");
    window.fill("Hp", &format!("0{ENTER}"));
    window.shows(".problem", "The hp of Golem must be from 1");
    window.fill("Hp", &format!("12{ENTER}"));
    window.click_in("[aria-label=Vault]", "Add feature");
    window.fill("Name", "Coin press");
    window.select("Kind", "Trap");
    window.click("Golem");
    window.screenshot("homebrew-feature");
    window.click("Save");
    window.click("Add achievement");
    window.fill("Name", "Clean hands");
    window.click("Avoid: Coin press");
    window.click("Save");
    window.shows("[aria-label=Vault]", "Golem creature Coin press");
    window.click("Coin press");
    window.click("Remove");
    window.shows(".toast", "Clean hands");

    window.click_in("main nav", "Tower of Hylox");
    window.assert_fits();
    window.screenshot("homebrew-dungeon");
    window.click("More for this dungeon");
    window.click("Name and goal");
    window.fill("Minutes a turn adds", &format!("5{ENTER}"));
    window.shows("main nav", "Hylox changed");
    window.click("More for this dungeon");
    window.click("Return to the default");
    window.lacks("main nav", "Hylox changed");
}
