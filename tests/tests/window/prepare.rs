//! In the real window, a GM keeps a campaign, prepares a dive and prints the squad.

use std::process::Command;

use divemaster_tests::key::{CTRL, ENTER, ESCAPE};
use divemaster_tests::{Cli, Window, assert_says, json};

const LOG: &str = "[role=log]";
const NEEDS: &str = "[aria-label='What the squad needs']";
const IN_FULL: &str = "[aria-label='The item in full']";

#[test]
fn a_gm_prepares_a_dive_prints_quits_and_undoes() {
    let mut window = Window::default();
    window.screenshot("welcome");
    window.click("Create the campaign");
    window.shows(".problem", "name cannot be empty");
    window.fill("Campaign name", &format!("Ninth Chapter{ENTER}"));
    window.go("Roster");
    window.shows("main", "No marines yet");
    window.screenshot("roster-empty");

    // The first marine is built step by step, with real dice.
    window.click("Real dice");
    window.press(&["b"]);
    window.fill("Marine’s name", &format!("Véga Ωμέγα{ENTER}"));
    window.shows("dialog", "Brawn for Véga Ωμέγα");
    window.press(&["13", ENTER, "1,2,3,4", ENTER, "1122", ENTER, "7", ENTER]);
    window.shows(".problem", "a d6 shows 1 to 6, not 7");
    window.screenshot("real-dice");
    window.fill("Hp for Véga Ωμέγα", &format!("5{ENTER}"));
    window.click("Swap Doctrine and Faith");
    window.shows("dialog .stats", "Brawn 13 Doctrine 6 Faith 10 Hp 5");
    window.screenshot("builder");
    window.click("Next: background");
    window.click("Hull welder");
    window.click("Next: class");
    window.screenshot("builder-class");
    window.click("Slayer");
    for part in ["Assault Cannon", "Explosive", "Hardpoint-mounted"] {
        window.click(part);
    }
    window.shows("[aria-label=Gear]", "BFG: Hardpoint-mounted Explosive Assault Cannon");
    window.shows("[aria-label=Gear]", "2d10 100 ft, 20 ft blast Area Armored walls");
    window.click("Real dice");
    window.press(&["rrr"]);
    assert_eq!(window.cli.json(&["character", "list"]).as_array().unwrap().len(), 4);

    window.go("Loadout");
    window.press(&["n"]);
    window.fill("Dive name", &format!("The Widow{ENTER}"));
    window.shows(NEEDS, "The squad has no Oxygen");
    window.click("Roll armory");
    let cards = |shelf: &str| {
        window.script(
            "return document.querySelectorAll(arguments[0]).length",
            &[json!(format!("{shelf} .item"))],
        )
    };
    assert_eq!(
        ["[aria-label^=Ordinance]", "[aria-label=Weapons]", "[aria-label=Equipment]"].map(cards),
        [4, 8, 12]
    );
    window.screenshot("armory");
    window.press(&["c1"]);
    window.shows(LOG, "Véga Ωμέγα takes Ordinance on credit, and has -1 Renown");
    window.click("Equip squad");
    window.lacks("main", "The squad has no");
    assert_eq!(cards(".bearer"), 12);
    window.assert_fits();
    window.screenshot("loadout");

    window.go("Roster");
    window.click_in("[aria-label=Marines]", "Véga");
    window.fill("Brawn", &format!("lots{ENTER}"));
    window.shows(".problem", "Brawn must be a whole number, not “lots”");
    window.press(&[ESCAPE]);
    window.fill("Amount", &format!("2{ENTER}"));
    window.shows("[aria-label=Health]", "3 / 5");
    window.click("Real dice");
    window.fill("Amount", &format!("3{ENTER}"));
    window.fill("Faces", &format!("8{ENTER}"));
    window.shows("[aria-label=Health]", "Concussion");
    window.assert_fits();
    window.screenshot("sheet");

    window.click_in("main", "Print");
    window.click_in("dialog button:nth-of-type(3)", "Open to print");
    let text = Command::new("pdftotext").arg(window.opened()).arg("-").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    assert_eq!(text.matches('\u{c}').count(), 4);
    assert_says(&text, "Véga Ωμέγα");
    assert_says(&text, "Concussion");

    window.restart();
    window.shows("[aria-label=Health]", "Concussion");
    window.press(&[CTRL, "z"]);
    window.shows(".toast", "Undone: Véga Ωμέγα takes 3 damage");
    window.shows("[aria-label=Health]", "3 / 5");
    window.lacks("[aria-label=Health]", "Concussion");
    window.press(&[CTRL, "y"]);
    window.shows("[aria-label=Health]", "Concussion");
}

#[test]
fn dice_tables_rulings_and_campaigns_are_within_reach() {
    let window = Window::sample();
    window.go("Roster");
    window.press(&["/"]);
    window.fill("Dice to roll", &format!("2d6r1{ENTER}"));
    window.shows(".problem", "character 4");
    window.fill("Dice to roll", &format!("3d1kh2 + 5{ENTER}"));
    window.shows(LOG, "3d1 (keep highest 2) + 5 = 7");

    window.go("Tables");
    window.click("Pipe Contents");
    window.click("Real dice");
    window.click("Roll 1d20");
    for face in ["19", "10", "3", "7"] {
        window.fill("Faces", &format!("{face}{ENTER}"));
    }
    window.shows(".result .beneath .beneath", "Distant Scream");
    window.screenshot("tables");

    window.go("Rulings");
    window.click("Only under passes");
    window.shows("[aria-label=Checks] [aria-pressed=true]", "Only under passes");
    window.screenshot("rulings");

    window.go("Campaigns");
    window.fill("Campaign name", &format!("First{ENTER}"));
    window.click("New campaign");
    window.fill("Campaign name", &format!("Second{ENTER}"));
    window.shows("main", "No marines yet");
    window.go("Campaigns");
    window.click("More for First");
    window.click("Archive");
    window.shows("[aria-label=Archive]", "First");
    window.click_in("[aria-label=First]", "Open");
    window.shows("nav", "First");
    window.click("More for Second");
    window.click("Delete");
    window.click("Use the light theme");
    window.screenshot("campaigns-light");
    window.click("Empty the trash");
    window.click("Delete for good");
    window.shows("main", "Before a deletion · First, Second (in the trash)");
    assert_eq!(window.text("main").matches("Second").count(), 1);
    assert_eq!(window.cli.json(&["campaign", "list"])[0]["name"], "First");
}

#[test]
fn gear_is_dragged_refitted_and_made_up_and_a_sheet_is_saved() {
    let window = Window::default();
    window.fill("Campaign name", &format!("Gear{ENTER}"));
    window.go("Roster");
    window.press(&["rnn"]);
    window.fill("Dive name", &format!("Trial{ENTER}"));
    window.click("Add item");
    for (part, name) in [("Base", "Rifle"), ("Ammunition", "Glass"), ("Modifier", "Heavy")] {
        window.select(part, name);
    }
    window.click("Add it");
    window.shows(".armory .item", "A Heavy Glass Rifle 1d8 100 ft Thin");
    window.click_in(".armory", "A");
    window.shows(IN_FULL, "1d8 100 ft Thin walls Acts last");
    window.click("Move or change: Heavy Glass Rifle");
    window.click("Working and parts");
    window.select("Modifier", "Snub Barrel");
    window.shows("dialog", "1d6 → 1d8; 100 ft → 60 ft");
    window.screenshot("weapon");
    window.press(&[ESCAPE]);

    let middle = |selector: &str| {
        let body = "const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map((at) => String(Math.round(at)))";
        serde_json::from_value::<[String; 2]>(window.script(body, &[json!(selector)])).unwrap()
    };
    let ([x, y], [to_x, to_y]) = (middle(".armory .item"), middle(".bearer"));
    window.until("the card to be dragged", || {
        let path = format!(
            "mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mousemove_relative -- -20 0 sleep 0.3 mousemove_relative -- -20 0 \
            sleep 0.3 mousemove {to_x} {to_y} sleep 0.3 mousemove_relative 2 2 sleep 0.3 mouseup 1 sleep 0.5"
        );
        window.xdotool(&path.split_whitespace().collect::<Vec<_>>());
        window.text(".bearer").contains("Snub Barrel Glass Rifle").then_some(())
    });

    window.click("Add item");
    window.click("One-off");
    window.fill("Name", "Saint’s <b>Tooth</b>");
    window.click("A chapter relic");
    window.click("Add it");
    window.click_in(".armory", "B");
    window.click("Move or change: Saint’s");
    window.click("Keep in the stash");
    window.shows("[aria-label='Campaign stash']", "Saint’s <b>Tooth</b> Relic");

    window.click_in("main", "Print");
    window.click("Save as PDF");
    let file = window.cli.path("squad.pdf");
    window.choose_file(&file);
    window.shows(".toast", "Saved");
    assert!(std::fs::read(file).unwrap().starts_with(b"%PDF"));
}

/// Each marine’s slots, as the codes of what they hold.
fn slots(window: &Window) -> String {
    let body = "return [...document.querySelectorAll('.bearer')]
        .map((marine) => [...marine.querySelectorAll('.code')].map(words).join('').replaceAll(' ', '')).join(' ')";
    window.script(body, &[]).as_str().unwrap().into()
}

#[track_caller]
fn assert_slots(window: &Window, wanted: &str) {
    window.until(wanted, || (slots(window) == wanted).then_some(()));
}

/// The armory’s lines and the slots that show from top to bottom, with nothing scrolled.
fn in_view(window: &Window) -> [u64; 2] {
    let body = "const isSeen = (line) => {
            const { x, width, top, bottom } = line.getBoundingClientRect();
            return [top + 1, bottom - 1].every((y) => line.contains(document.elementFromPoint(x + width / 2, y)));
        };
        return ['.armory li', '.bearer li'].map((lines) => [...document.querySelectorAll(lines)].filter(isSeen).length)";
    serde_json::from_value(window.script(body, &[])).unwrap()
}

/// The clicks and keys that have reached the page since this was last asked.
fn inputs(window: &Window) -> u64 {
    let body = "if (!('inputs' in window)) ['pointerdown', 'keydown'].forEach((kind) => addEventListener(kind, () => window.inputs++, true));
        const counted = window.inputs ?? 0;
        window.inputs = 0;
        return counted";
    window.script(body, &[]).as_u64().unwrap()
}

#[test]
fn a_squad_drafts_from_one_screen_with_two_inputs_an_item() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Test", "--seed", "3"]);
    let recruit = |name| json!({"command": "marine.create", "name": name, "brawn": 10, "doctrine": 10, "faith": 10, "hp": 6});
    cli.exec(&["Vega", "Orlo", "Tam", "Rook", "Ash", "Juno"].map(recruit));
    cli.exec(&[
        json!({"command": "dive.create", "name": "Cold Harbor", "squad": [1, 2, 3, 4]}),
        json!({"command": "item.roll_armory"}),
    ]);
    let window = Window::on(cli);
    window.go("Loadout");
    window.shows(NEEDS, "Nothing for hordes");
    assert_eq!(in_view(&window), [24, 12]);

    // Typed as fast as the keys can go, so the screen is always some picks behind.
    let type_fast = |text: &str| {
        window.wait(async { window.client.active_element().await?.send_keys(text).await }).unwrap()
    };
    inputs(&window);
    window.press(&["f"]);
    type_fast("e1f2g3h4n1p2q3r4s1t2u3v4");
    assert_slots(&window, "ENS FPT GQU HRV");
    assert_eq!(inputs(&window), 25);
    assert_eq!(in_view(&window), [24, 12], "what is taken keeps its line");
    window.screenshot("draft-four");

    type_fast(&format!("e=f{ENTER}s0t0"));
    assert_slots(&window, "FN EP GQU HRV");
    window.press(&[CTRL, "z"]);
    assert_slots(&window, "FN EPT GQU HRV");

    inputs(&window);
    window.click_in(".armory", "Z");
    window.click("Give to Vega");
    window.click_in(".armory", "M");
    window.click_in("[aria-label=Tam] .item", "G");
    window.click_in("[aria-label=Rook]", "H");
    window.click("Put back");
    assert_slots(&window, "FNZ EPT MQU RV");
    assert_eq!(inputs(&window), 6, "two each to give, to swap and to put back");

    // Six start afresh, and take turns. Enter gives to whoever’s pick it is.
    window.cli.exec(&[json!({"command": "dive.create", "name": "Six"})]);
    window.go("Home");
    window.go("Loadout");
    window.press(&["rt1"]);
    window.shows("main [role=status]", "Vega ’s pick");
    assert_eq!(in_view(&window), [36, 18]);
    window.press(&["nfoxy", ENTER]);
    window.shows("[aria-label=Orlo]", "Oxygen Bottle");
    window.shows("main [role=status]", "Tam ’s pick");
    window.shows(NEEDS, "3 Oxygen: about 15 turns");
    window.assert_fits();
    window.screenshot("draft-six");
}
