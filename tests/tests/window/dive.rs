//! In the real window, a GM runs a dive: a horde, an injury, a changed die and the debrief.

use divemaster_tests::key::{CTRL, DOWN, ENTER, ESCAPE, RIGHT};
use divemaster_tests::{Cli, Window, json};

const LOG: &str = "[role=log]";
const NEXT: &str = ".actions .primary";

/// Marines 1 to `size`, with 10 in every stat, each carrying a Rifle. The first has air and ammo.
fn prepared(size: usize) -> Cli {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth Chapter"]);
    let names =
        ["Vega", "Orlo", "Tamsin", "Rook", "Maximiliana Achterberg-Okonkwo the Younger", "Ωμέγα"];
    let mut commands: Vec<_> = (names.iter().take(size))
        .map(|name| json!({"command": "marine.create", "name": name, "brawn": 10, "doctrine": 10, "faith": 10, "hp": 3}))
        .collect();
    commands.push(json!({"command": "dive.create", "name": "The Widow of Karst"}));
    let rifle = json!({"kind": "weapon", "grade": "basic", "parts": {"base": "Rifle", "ammunition": "Blessed", "modifier": "Mag-assist"}});
    commands.extend(
        (1..=size).map(|marine| json!({"command": "item.add", "to": marine, "gear": rifle})),
    );
    for name in ["Oxygen Bottle", "Bullet Box"] {
        commands.push(
            json!({"command": "item.add", "to": 1, "gear": {"kind": "equipment", "name": name}}),
        );
    }
    assert!(cli.exec(&commands).iter().all(|reply| reply.get("ok").is_some()));
    cli
}

fn type_faces(window: &Window, rolls: &[&str]) {
    for faces in rolls {
        window.wait_for("dialog input:focus");
        window.press(&[faces, ENTER]);
    }
}

#[test]
fn a_dive_with_a_horde_an_injury_and_a_debrief() {
    let mut window = Window::on(prepared(4));
    window.go("Loadout");
    window.click("Launch");
    window.click("Real dice");

    // Oxygen depletes, the GM vetoes it, and the next turn brings a horde.
    window.click("Next exploration turn");
    type_faces(&window, &["3", "1"]);
    window.shows("[data-gauge=oxygen]", "2");
    window.press(&["v"]);
    window.shows("[data-gauge=oxygen]", "3");
    window.press(&[" "]);
    type_faces(&window, &["6", "3"]);
    window.shows("[aria-label=Situation]", "Ready for it A horde");
    window.screenshot("explore");
    window.click_in("[aria-label=Situation]", "Fight");
    type_faces(&window, &["1", "444"]);
    window.shows("[aria-label='The horde']", "12 The horde Wave 1, 2 to come");

    // Each Rifle rolls 1, which kills one bug. The 8 left do 8 damage: 2 each.
    for _ in 0..4 {
        window.press(&[" "]);
        type_faces(&window, &["1"]);
    }
    window.shows(".bottom", "Share out 8 damage");
    window.click("More: Vega’s share");
    window.shows(".bottom", "3 → 0 hp, 1 injury roll");
    window.screenshot("horde-shares");
    window.click("The horde strikes");
    type_faces(&window, &["3"]);
    window.shows("[aria-label=Vega]", "Eye Put Out");

    // The die was misread, and the injury follows the right face.
    window.click("Change this 3");
    window.screenshot("revise");
    window.fill("The right face", &format!("7{ENTER}"));
    window.shows("[aria-label=Vega]", "Cracked Ribs");
    window.lacks("[aria-label=Vega]", "Eye Put Out");

    // The table stops for the week in mid-round.
    window.restart();
    window.shows(NEXT, "Next round");
    window.shows("[aria-label='The horde']", "8 The horde");
    window.click("End fight");
    window.shows("[data-gauge=ammo]", "2");
    window.click("Debrief");
    window.fill("Renown for each survivor", &format!("2{ENTER}"));
    window.shows("li[aria-label=Vega]", "2 Renown · 1 kill Cracked Ribs");
    window.screenshot("debrief");
    window.click("Between dives");
    window.click("Treat");
    window.lacks("main", "Cracked Ribs");
    let vega = &window.cli.json(&["character", "list"])[0];
    assert_eq!((&vega["hp"], &vega["injuries"]), (&json!(3), &json!([])));

    let marines = || window.cli.json(&["character", "list"]).as_array().unwrap().len();
    let before = marines();
    window.click("Recruit a marine");
    window.wait_for("dialog[open]");
    window.press(&[CTRL, ENTER]);
    window.until("the recruit", || (marines() == before + 1).then_some(()));

    window.go("Chronicle");
    window.shows("[aria-label='The record']", "The horde does 8 damage");
    window.screenshot("chronicle");
}

#[test]
fn a_horde_round_for_four_takes_six_keys() {
    let cli = prepared(4);
    let start = json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"});
    // More bugs than four Rifles can kill, and too few to kill anyone.
    cli.exec(&[
        json!({"command": "dive.launch"}),
        start,
        json!({"command": "fight.edit_horde", "bugs": 13}),
    ]);
    let window = Window::on(cli);
    window.go("Dive");
    window.shows(NEXT, "Vega attacks");
    window.script("document.activeElement.blur()", &[]);
    window.press(&[" "; 6]);
    window.shows("[data-gauge=round]", "2");
    assert_eq!(window.text(LOG).matches("attacks with the").count(), 4);
    window.shows(LOG, "The horde does");
}

#[test]
fn six_marines_and_a_crowded_fight_stay_in_view() {
    let cli = prepared(6);
    let mut commands = Vec::new();
    for (marine, class) in [(2, "Battle Witness"), (3, "Metal Singer"), (4, "Tome Keeper")] {
        commands.push(json!({"command": "marine.class", "marine": marine, "class": class, "answers": {"skull-upgrades": "lure", "songs": [4], "songs#2": [1]}}));
    }
    commands.extend([
        json!({"command": "dive.launch"}),
        json!({"command": "marine.injure", "marine": 1, "injury": "Concussion"}),
        json!({"command": "marine.injure", "marine": 5, "injury": "Ruined Leg"}),
        json!({"command": "hulk.pipe", "contents": "Sewage"}),
        json!({"command": "hulk.encounter", "encounter": {"what": "Horde", "how": "omen"}}),
        json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
        json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Thrope", "number": 5}}),
    ]);
    cli.exec(&commands);
    let window = Window::on(cli);
    window.go("Dive");
    window.click("Battle Witness: Orlo");
    window.click("Bring in the Harvest");
    window.click("Hazards");
    window.click("Microgravity");
    window.click("Enemy");
    window.click("Invent one");
    window.fill("Name", "Old Mother");
    window.click("Named");
    window.screenshot("new-foe");
    window.click("They join the fight");
    window.click_in(".enemies", "Old Mother");
    window.shows("[aria-label=Attack]", "at Old Mother");
    window.assert_fits();
    let hidden = "const squad = document.querySelector('[aria-label=Squad]'); return squad.scrollHeight - squad.clientHeight";
    assert_eq!(window.script(hidden, &[]), 0);
    window.screenshot("fight");

    window.click("Vega attacks");
    window.shows(LOG, "+1 song");
    window.click("Harm and gear: Vega");
    window.screenshot("diver");
    window.click("Injure");
    window.click("Concussion");
    window.press(&[ESCAPE]);
    window.shows("[aria-label='Lying about']", "Oxygen Bottle");
    window.shows("[aria-label=Situation]", "Low Oxygen");
    window.go("Chronicle");
    window.click("The memorial");
    window.shows("[aria-label='The fallen']", "Concussion, twice, on The Widow of Karst");
    window.screenshot("memorial");
}

#[test]
fn the_chosen_marine_outlasts_a_roll_but_not_the_attack() {
    let cli = prepared(4);
    cli.exec(&[
        json!({"command": "dive.launch"}),
        json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
        json!({"command": "fight.edit_horde", "bugs": 13}),
    ]);
    let window = Window::on(cli);
    window.go("Dive");
    window.shows(NEXT, "Vega attacks");
    window.press(&["2"]);
    window.shows(NEXT, "Orlo attacks");
    window.click_in("[aria-label='Dice box']", "d12");
    window.shows(LOG, "d12");
    window.click("Orlo attacks");
    window.shows(NEXT, "Vega attacks");
}

#[test]
fn escape_keeps_a_typed_paragraph() {
    let window = Window::on(prepared(1));
    window.go("Loadout");
    window.fill("Briefing", "Bring back the bell.");
    window.press(&[ESCAPE]);
    window.go("Home");
    window.go("Loadout");
    window.shows("textarea", "Bring back the bell.");
}

#[test]
fn the_keyboard_reloads_shares_out_damage_and_types_over_the_debriefs_renown() {
    let cli = prepared(2);
    let rack = json!({"kind": "weapon", "grade": "ordinance", "parts": {"base": "Rocket Rack", "ammunition": "Eavy Metal", "modifier": "Rail-assisted"}});
    let replies = cli.exec(&[
        json!({"command": "marine.edit", "marine": 1, "max_hp": 30, "hp": 30}),
        json!({"command": "marine.edit", "marine": 2, "max_hp": 30, "hp": 30}),
        json!({"command": "item.add", "to": 2, "gear": rack}),
        json!({"command": "dive.launch"}),
        json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
        json!({"command": "fight.edit_horde", "bugs": 40}),
        json!({"command": "fight.act", "marine": 1, "action": "pass"}),
    ]);
    assert!(replies.iter().all(|reply| reply.get("ok").is_some()), "{replies:?}");
    let rack = &replies[2]["ok"]["created"]["items"][0];
    cli.exec(&[
        json!({"command": "fight.attack", "marine": 2, "weapon": rack, "prefer": true}),
        json!({"command": "fight.edit_horde", "bugs": 4, "waves": 0}),
    ]);
    let window = Window::on(cli);
    window.go("Dive");
    window.press(&["1"]);
    window.shows(NEXT, "Vega attacks");
    window.press(&[ESCAPE, DOWN, RIGHT]);
    window.screenshot("shares-by-keys");
    window.press(&[" "]);
    window.shows(LOG, "Vega takes 1 and has 29 hp");
    window.shows(LOG, "Orlo takes 3 and has 27 hp");

    window.press(&[" ", "2"]);
    window.shows(NEXT, "Orlo reloads");
    window.press(&[" "]);
    window.lacks("main", "Fire anyway");
    window.press(&["e", "d", "2", ENTER]);
    window.shows(LOG, "Vega gains 2 Renown");
}
