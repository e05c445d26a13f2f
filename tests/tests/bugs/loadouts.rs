use std::collections::{BTreeMap, BTreeSet};

use divemaster_tests::{Table, Value, json};

use crate::squad::{ORLO, Squad, VEGA, names, plain, weapon};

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
