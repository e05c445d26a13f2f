use std::collections::{BTreeMap, BTreeSet};

use divemaster_tests::tug::{self, HALL, VAULT};
use divemaster_tests::{Table, Value, json};

use super::squad::{ORLO, Squad, TAM, VEGA, names, plain, weapon};

fn loadout(table: &Table) -> Value {
    table.ask(json!({"query": "loadout"}))
}

fn pass(squad: &mut Squad, item: u32, to: impl Into<Value>) -> [Value; 2] {
    squad.send(json!({"command": "item.move", "item": item, "to": to.into()}));
    [VEGA, ORLO].map(|marine| squad.sheet(marine)["renown"].clone())
}

#[test]
fn the_armory_is_x_2x_and_3x() {
    let mut squad = Squad::of(3);
    for _ in 0..2 {
        squad.send(json!({"command": "item.roll_armory"}));
        assert_eq!(
            ["ordinance", "weapons", "equipment"].map(|list| names(&loadout(&squad)[list]).len()),
            [3, 6, 9]
        );
    }
}

#[test]
fn ordinance_costs_renown_once_and_is_refunded_until_launch() {
    let mut squad = Squad::of(2);
    squad.edit(VEGA, json!({"renown": 1}));
    let cannon = squad.add("armory", weapon(plain("Autocannon")));
    assert_eq!(pass(&mut squad, cannon, VEGA), [0, 0]);
    assert_eq!(pass(&mut squad, cannon, ORLO), [1, -1]);
    squad.tells("renown_borrowed", json!({"change": -1}));
    assert_eq!(pass(&mut squad, cannon, "armory"), [1, 0]);
    assert_eq!(pass(&mut squad, cannon, VEGA), [0, 0]);
    squad.send(json!({"command": "dive.launch"}));
    for to in [json!(ORLO), json!("dropped"), json!(VEGA), json!("armory"), json!(ORLO)] {
        assert_eq!(pass(&mut squad, cannon, to), [0, 0]);
    }
}

#[test]
fn only_carried_containers_count_and_passing_one_adds_nothing() {
    let mut squad = Squad::of(2);
    assert_eq!(
        loadout(&squad)["warnings"].as_array().unwrap().len(),
        3,
        "no air, no ammo and no area weapon"
    );
    let bottle = squad.give(VEGA, "Oxygen Bottle");
    squad.give(VEGA, "Bullet Box");
    squad.give(ORLO, "Bullet Box");
    squad.arm(ORLO, plain("Shotgun"));
    pass(&mut squad, bottle, ORLO);
    assert_eq!((squad.supplies(), &loadout(&squad)["warnings"]), ([3, 6], &json!([])));
    pass(&mut squad, bottle, "dropped");
    assert_eq!(squad.supplies(), [0, 6]);
}

#[test]
fn the_bfg_takes_no_slot_and_a_fourth_item_only_warns() {
    let mut squad = Squad::of(1);
    squad.train(VEGA, "Slayer", 1, &[]);
    (0..3).for_each(|_| _ = squad.give(VEGA, "Floodlamp"));
    assert_eq!((squad.told("warned").len(), &squad.sheet(VEGA)["renown"]), (0, &json!(0)));
    squad.give(VEGA, "Floodlamp");
    squad.tells("warned", json!({"marine": VEGA, "of": "too_many_items"}));
}

#[test]
fn a_squad_equipped_in_one_click_has_air_ammo_and_no_debts() {
    for seed in 0..12 {
        let mut table = Table::seeded(seed);
        table.send(json!({"command": "marine.roll", "count": seed % 6 + 1}));
        for command in ["dive.create", "item.roll_armory", "item.equip_squad"] {
            table.send(if command == "dive.create" {
                json!({"command": command, "name": "Trial"})
            } else {
                json!({"command": command})
            });
        }
        let loadout = loadout(&table);
        let area_left = loadout["weapons"]
            .as_array()
            .unwrap()
            .iter()
            .any(|item| item["weapon"]["area"] == true);
        let excused = |warning: &Value| warning.to_string().contains("area weapon") && !area_left;
        assert!(
            loadout["warnings"].as_array().unwrap().iter().all(excused),
            "seed {seed}: {}",
            loadout["warnings"]
        );
        assert!(
            loadout["squad"]
                .as_array()
                .unwrap()
                .iter()
                .all(|marine| marine["items"][0]["weapon"].is_object())
        );
    }
}

#[test]
fn the_debrief_gives_renown_returns_gear_and_heals() {
    let mut squad = Squad::of(3);
    let heirloom = squad.add("stash", weapon(plain("Rifle")));
    pass(&mut squad, heirloom, VEGA);
    squad.give(VEGA, "Floodlamp");
    squad.send(json!({"command": "dive.launch"}));
    squad.add(ORLO, json!({"kind": "one_off", "name": "Saint’s Tooth", "relic": true}));
    let queen = squad.foe(json!({"named": true}));
    squad.send(json!({"command": "fight.hit", "target": queen, "amount": 50}));
    squad.refuses(json!({"command": "dive.debrief"}), "End the fight");
    squad.send(json!({"command": "fight.end"}));
    squad.roll(&[4], json!({"command": "marine.hurt", "marine": VEGA, "amount": 6}));
    squad.send(json!({"command": "marine.status", "marine": 3, "status": "dead"}));
    squad.send(json!({"command": "dive.debrief"}));

    assert_eq!([1, 2, 3].map(|marine| squad.sheet(marine)["renown"].clone()), [2, 2, 0]);
    assert_eq!((squad.hp(VEGA), squad.injuries(VEGA)), (json!(6), vec!["Ruined Leg".to_owned()]));
    assert_eq!(names(&squad.sheet(ORLO)["items"]), ["Saint’s Tooth"]);
    assert_eq!(names(&loadout(&squad)["equipment"]), ["Floodlamp"]);
    assert_eq!(loadout(&squad)["stash"][0]["id"], heirloom);
    squad.refuses(json!({"command": "dive.debrief"}), "Trial is over");

    // The relic earns nothing a second time, and the first dive stays readable.
    let first = squad.dive()["id"].clone();
    squad.rule("recovery", "after_each_dive");
    for command in [
        json!({"command": "dive.create", "name": "Second"}),
        json!({"command": "dive.launch"}),
        json!({"command": "dive.debrief"}),
    ] {
        squad.send(command);
    }
    assert_eq!((&squad.sheet(ORLO)["renown"], squad.injuries(VEGA).len()), (&json!(2), 0));
    assert_eq!(squad.ask(json!({"query": "dive", "dive": first}))["named_slain"], json!(["Brute"]));
}

#[test]
fn another_dive_leaves_one_in_mid_round_as_it_was_and_a_late_marine_joins() {
    let mut squad = Squad::diving(2);
    squad.horde(9, 2);
    squad.attack(VEGA, "horde", &[4]);
    let before = squad.dive();
    squad.send(json!({"command": "dive.create", "name": "Second"}));
    squad.reopen();
    squad.send(json!({"command": "dive.open", "dive": before["id"]}));
    assert_eq!(squad.dive(), before);

    let late = squad
        .send(json!({"command": "marine.create", "name": "Late", "doctrine": 10}))
        .created["marines"][0];
    squad.roll(&[3], json!({"command": "dive.join", "marine": late}));
    assert_eq!([&squad.diver(3)["band"], &squad.diver(3)["turns"]], [&json!("before"), &json!(1)]);
}

#[test]
fn a_second_dive_neither_heals_nor_disarms_a_marine_who_is_still_on_the_first() {
    let mut squad = Squad::of(2);
    let cannon = squad.add("stash", weapon(plain("Autocannon")));
    pass(&mut squad, cannon, VEGA);
    squad.send(json!({"command": "dive.launch"}));
    squad.send(json!({"command": "marine.hurt", "marine": VEGA, "amount": 2}));
    let before = squad.dive();
    for ending in [&["dive.delete"][..], &["dive.launch", "dive.debrief"]] {
        squad.send(json!({"command": "dive.create", "name": "Second"}));
        squad.tells("warned", json!({"marine": VEGA, "of": "on_another_dive"}));
        ending.iter().for_each(|command| _ = squad.send(json!({"command": command})));
        squad.send(json!({"command": "dive.open", "dive": before["id"]}));
        assert_eq!(squad.dive(), before);
    }
}

#[test]
fn a_relic_that_is_ordinance_costs_renown_on_each_later_dive() {
    let mut squad = Squad::diving(1);
    let numbers = json!({"grade": "ordinance", "damage": "2d6", "range": 60});
    squad.add(
        VEGA,
        json!({"kind": "one_off", "name": "The Saint’s Gun", "relic": true, "weapon": numbers}),
    );
    squad.send(json!({"command": "dive.debrief"}));
    squad.send(json!({"command": "dive.create", "name": "Second"}));
    squad.send(json!({"command": "dive.launch"}));
    squad.tells("renown_changed", json!({"marine": VEGA, "change": -1, "renown": 0}));
}

/// Every item’s code, by its number.
fn codes(table: &Table) -> BTreeMap<u64, String> {
    let loadout = loadout(table);
    let shelves = ["ordinance", "weapons", "equipment", "dropped", "stash"].map(|it| &loadout[it]);
    let carried = loadout["squad"].as_array().unwrap().iter().map(|marine| &marine["items"]);
    let items = shelves.into_iter().chain(carried).flat_map(|items| items.as_array().unwrap());
    items.map(|it| (it["id"].as_u64().unwrap(), it["code"].as_str().unwrap().into())).collect()
}

#[test]
fn an_armory_for_four_has_a_letter_each_whatever_is_stashed_or_hidden() {
    let mut squad = Squad::of(4);
    for place in ["stash", "dropped"] {
        squad.add(place, json!({"kind": "equipment", "name": "Floodlamp"}));
    }
    squad.send(json!({"command": "item.roll_armory"}));
    let codes: Vec<String> = codes(&squad).into_values().collect();
    assert_eq!(codes[..2], ["AA", ""]);
    assert_eq!(codes[2..].concat(), "ABCDEFGHJKLMNPQRSTUVWXYZ");
}

#[test]
fn a_code_is_an_items_own_and_outlasts_moves_deletions_undo_and_a_restart() {
    let mut squad = Squad::of(4);
    for _ in 0..9 {
        let marine = squad.send(json!({"command": "marine.roll"})).created["marines"][0];
        squad.send(json!({"command": "dive.join", "marine": marine}));
    }
    squad.send(json!({"command": "item.roll_armory"}));
    let mut rolled = codes(&squad);
    assert_eq!(rolled.values().collect::<BTreeSet<_>>().len(), 13 * 6);
    assert!(rolled.values().all(|code| (1..=2).contains(&code.len())));
    let ids: Vec<u32> = rolled.keys().map(|&id| id as u32).collect();
    for to in [json!(VEGA), json!(ORLO), json!("dropped"), json!("armory"), json!("stash")] {
        pass(&mut squad, ids[1], to);
        assert_eq!(codes(&squad), rolled);
    }
    squad.send(json!({"command": "item.delete", "item": ids[2]}));
    squad.send(json!({"command": "undo"}));
    assert_eq!(codes(&squad), rolled);
    squad.send(json!({"command": "item.delete", "item": ids[0]}));
    squad.reopen();
    rolled.pop_first();
    assert_eq!(codes(&squad), rolled);
}

fn draft(table: &Table) -> Value {
    table.ask(json!({"query": "draft"}))
}

fn kit(squad: &Squad, marine: u32) -> BTreeSet<String> {
    names(&squad.sheet(marine)["items"]).into_iter().collect()
}

fn equipment(name: &str) -> Value {
    json!({"kind": "equipment", "name": name})
}

#[test]
fn a_swap_is_one_step_that_overloads_nobody_and_borrows_nothing() {
    let mut squad = Squad::of(2);
    for marine in [VEGA, ORLO] {
        squad.edit(marine, json!({"renown": 1}));
        (0..2).for_each(|_| _ = squad.give(marine, "Floodlamp"));
    }
    let (cannon, fist) = (squad.arm(VEGA, plain("Autocannon")), squad.arm(ORLO, plain("G_d Fist")));
    let rack = squad.add("armory", weapon(plain("Rocket Rack")));
    let before = loadout(&squad);
    for (item, with, vega, orlo) in [(cannon, fist, fist, cannon), (rack, fist, rack, cannon)] {
        squad.send(json!({"command": "item.swap", "item": item, "with": with}));
        squad.warns_of_nothing();
        assert!(squad.told("renown_borrowed").is_empty());
        for (marine, weapon) in [(VEGA, vega), (ORLO, orlo)] {
            let sheet = squad.sheet(marine);
            assert!(sheet["items"].as_array().unwrap().iter().any(|it| it["id"] == weapon));
            assert_eq!((names(&sheet["items"]).len(), &sheet["renown"]), (3, &json!(0)));
        }
    }
    assert_eq!(loadout(&squad)["ordinance"][0]["id"], fist);
    assert_eq!(draft(&squad)["taken"], json!([rack]), "the others were never on the list");
    (0..2).for_each(|_| _ = squad.send(json!({"command": "undo"})));
    assert_eq!(loadout(&squad), before);
    squad.refuses(json!({"command": "item.swap", "item": rack, "with": rack}), "a marine has");
    squad.refuses(json!({"command": "item.swap", "item": fist, "with": fist}), "both");
}

#[test]
fn a_swap_with_the_stash_leaves_the_armorys_gear_in_the_armory() {
    let mut squad = Squad::of(1);
    let (lamp, boots) = (squad.give(VEGA, "Floodlamp"), squad.add("stash", equipment("Mag Boots")));
    for (in_armory, in_stash) in [(vec!["Floodlamp"], vec![]), (vec![], vec!["Mag Boots"])] {
        squad.send(json!({"command": "item.swap", "item": lamp, "with": boots}));
        assert_eq!(names(&loadout(&squad)["equipment"]), in_armory);
        assert_eq!(names(&loadout(&squad)["stash"]), in_stash);
    }
}

#[test]
fn picks_go_round_the_table_or_back_and_forth_until_the_slots_are_full() {
    for (order, wanted) in
        [("round", [1, 2, 3, 1, 2, 3, 1, 2, 3]), ("back_and_forth", [1, 2, 3, 3, 2, 1, 1, 2, 3])]
    {
        let mut squad = Squad::of(3);
        assert!(draft(&squad)["pick"].is_null(), "turns are optional");
        squad.send(json!({"command": "item.take_turns", "order": order}));
        for marine in wanted {
            assert_eq!(draft(&squad)["pick"], marine);
            squad.give(marine, "Floodlamp");
        }
        squad.refuses(json!({"command": "item.pass_pick"}), "nobody’s pick");
    }
}

#[test]
fn the_pick_follows_a_pass_a_pick_out_of_turn_a_change_of_mind_and_undo() {
    let mut squad = Squad::of(3);
    squad.send(json!({"command": "item.take_turns", "order": "round"}));
    let lamp = squad.give(ORLO, "Floodlamp");
    for (command, pick) in [
        (json!({"command": "item.pass_pick"}), json!(TAM)),
        (json!({"command": "item.move", "item": lamp, "to": "armory"}), json!(ORLO)),
        (json!({"command": "undo"}), json!(TAM)),
        (json!({"command": "undo"}), json!(VEGA)),
        (json!({"command": "dive.leave", "marine": VEGA}), json!(TAM)),
        (json!({"command": "item.take_turns"}), Value::Null),
        (json!({"command": "undo"}), json!(TAM)),
        (json!({"command": "dive.launch"}), Value::Null),
    ] {
        squad.send(command.clone());
        assert_eq!(draft(&squad)["pick"], pick, "after {command}");
    }
}

/// For Oxygen, Ammo, hordes and Armored walls: what they have, what to expect, and whether it is short.
fn needs(table: &Table) -> Value {
    let needs = draft(table)["needs"].take();
    let needs = needs.as_array().unwrap().iter();
    needs.map(|need| json!([need["has"], need["expected"], need["lacking"]])).collect()
}

#[test]
fn the_draft_says_how_long_the_supplies_last_and_what_the_squad_has_nothing_for() {
    let mut squad = Squad::of(2);
    assert_eq!(needs(&squad), Value::from(vec![json!([0, null, true]); 4]));
    squad.give(VEGA, "Oxygen Bottle");
    squad.give(VEGA, "Bullet Box");
    squad.give(VEGA, "Cutting Torch");
    // Doubles make 6/5 encounters a turn, and one in six takes 1 Oxygen. A fight takes 1 Ammo.
    assert_eq!(
        needs(&squad),
        json!([[15, null, false], [3, null, false], [0, null, true], [0, null, true]])
    );
    // Doctrine 10 fails half its Ordinance tests, so a fight now takes 1½ Ammo.
    squad.arm(ORLO, plain("Autocannon"));
    let charge = squad.give(ORLO, "Breaching Charge");
    assert_eq!(
        needs(&squad),
        json!([[15, null, false], [2, null, false], [1, null, false], [1, null, false]])
    );

    // The tug has four rooms, one of them Armored. Two encounters in six are a fight: 4 × 6/5 ÷ 3.
    let map = tug::build(&mut squad.app);
    squad.put(charge, "armory");
    assert_eq!(
        needs(&squad),
        json!([[15, 4, false], [2, 2, false], [1, null, false], [0, 1, true]])
    );
    squad.send(json!({"command": "map.edit_room", "map": map, "room": HALL, "monster": "Thrope"}));
    squad.send(json!({"command": "map.wall", "map": map, "room": VAULT, "wall": "thick"}));
    assert_eq!(
        needs(&squad),
        json!([[15, 4, false], [2, 3, true], [1, null, false], [0, 0, false]])
    );
}

fn next_dive(squad: &mut Squad) {
    for command in ["dive.launch", "dive.debrief"] {
        squad.send(json!({"command": command}));
    }
    squad.send(json!({"command": "dive.create", "name": "Next"}));
}

#[test]
fn last_dives_kit_is_the_nearest_on_offer() {
    let mut squad = Squad::of(2);
    let ask = json!({"command": "item.last_kit", "marine": VEGA});
    squad.refuses(ask.clone(), "no kit from an earlier dive");
    squad.arm(VEGA, ["Shotgun", "Glass", "Heavy"]);
    squad.give(VEGA, "Oxygen Bottle");
    squad.give(VEGA, "Cutting Torch");
    squad.give(ORLO, "Floodlamp");
    next_dive(&mut squad);
    squad.reopen();
    assert_eq!(
        draft(&squad)["pickers"][0]["last_kit"],
        json!(["Heavy Glass Shotgun", "Oxygen Bottle", "Cutting Torch"])
    );
    for gear in [
        weapon(["Rifle", "Glass", "Heavy"]),
        weapon(["Shotgun", "Blessed", "Light"]),
        weapon(["Shotgun", "Glass", "Light"]),
        equipment("Mag Boots"),
        equipment("Breaching Charge"),
    ] {
        squad.add("armory", gear);
    }
    squad.send(ask.clone());
    let nearest = ["Light Glass Shotgun", "Oxygen Bottle", "Breaching Charge"];
    assert_eq!(kit(&squad, VEGA), nearest.map(String::from).into());
    squad.refuses(ask, "already has");
    squad.send(json!({"command": "undo"}));
    assert!(kit(&squad, VEGA).is_empty());
    squad.refuses(json!({"command": "item.last_kit", "marine": ORLO}), "Orlo’s Floodlamp");
}

#[test]
fn last_dives_kit_takes_its_own_from_the_stash_and_ordinance_only_if_it_can_be_paid_for() {
    let mut squad = Squad::of(1);
    let [_, own] = [0; 2].map(|_| squad.add("stash", equipment("Floodlamp")));
    squad.put(own, VEGA);
    squad.arm(VEGA, plain("Autocannon"));
    next_dive(&mut squad);
    let [_, launcher, cannon] = ["Warhammer", "Nade Launcher", "Autocannon"]
        .map(|it| squad.add("armory", weapon(plain(it))));
    for (renown, weapon) in [(0, launcher), (1, cannon)] {
        squad.edit(VEGA, json!({"renown": renown}));
        squad.send(json!({"command": "item.last_kit", "marine": VEGA}));
        let sheet = squad.sheet(VEGA);
        assert_eq!([&sheet["items"][0]["id"], &sheet["items"][1]["id"]], [own, weapon]);
        assert_eq!(sheet["renown"], 0);
        squad.send(json!({"command": "undo"}));
    }
}
