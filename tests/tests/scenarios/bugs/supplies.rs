//! Gear, Oxygen, Ammo and Renown are never made or lost without a line that says so.

use divemaster_tests::{Value, json};

use super::squad::*;

fn relic() -> Value {
    json!({"kind": "one_off", "name": "Bell", "relic": true})
}

fn launched(size: usize, equipment: &str) -> (Squad, u32) {
    let mut squad = Squad::of(size);
    let item = squad.give(VEGA, equipment);
    squad.send(json!({"command": "dive.launch"}));
    (squad, item)
}

#[test]
fn a_box_that_fell_in_the_fight_pays_for_it() {
    let (mut squad, bullets) = launched(2, "Bullet Box");
    squad.foe(json!({}));
    squad.status(VEGA, "dead");
    squad.send(json!({"command": "fight.end"}));
    squad.put(bullets, ORLO);
    squad.tells("supply_changed", json!({"supply": "ammo", "change": 2, "left": 2}));
}

#[test]
fn the_last_oxygen_does_not_go_without_a_warning() {
    let (mut squad, bottle) = launched(2, "Oxygen Bottle");
    let ways = [
        json!({"command": "marine.status", "marine": VEGA, "status": "dead"}),
        json!({"command": "marine.status", "marine": VEGA, "status": "lost"}),
        json!({"command": "marine.injure", "marine": VEGA, "injury": "Lost Hand", "answers": {"held.1": bottle.to_string()}}),
        json!({"command": "dive.leave", "marine": VEGA}),
        json!({"command": "item.delete", "item": bottle}),
    ];
    for way in ways {
        squad.send(way);
        squad.tells("supply_changed", json!({"supply": "oxygen", "change": -3}));
        squad.tells("supply_ran_out", json!({"supply": "oxygen"}));
        squad.send(json!({"command": "undo"}));
    }
}

#[test]
fn a_mosquito_fills_an_oxygen_bottle_from_an_oxygen_pipe() {
    let (mut squad, _) = launched(1, "Mosquito");
    let bottle = json!({"command": "squad.bottle", "contents": "Oxygen"});
    squad.send(bottle.clone());
    assert_eq!(squad.supplies()[0], 3);
    squad.give(VEGA, "Oxygen Bottle");
    squad.send(json!({"command": "squad.supply", "supply": "oxygen", "change": -6}));
    for oxygen in [3, 6] {
        squad.send(bottle.clone());
        assert_eq!(squad.supplies()[0], oxygen);
    }
    squad.refuses(bottle, "an empty bottle");
}

#[test]
fn what_the_campaign_owns_goes_back_to_the_stash() {
    let mut squad = Squad::of(1);
    let lamp = squad.add("stash", json!({"kind": "equipment", "name": "Floodlamp"}));
    squad.put(lamp, VEGA);
    squad.put(lamp, "armory");
    squad.send(json!({"command": "item.roll_armory"}));
    assert_eq!(names(&squad.ask(json!({"query": "loadout"}))["stash"]), ["Floodlamp"]);
}

#[test]
fn a_relic_earns_renown_once_wherever_it_is_kept() {
    for home in ["stash", "armory"] {
        let mut squad = Squad::diving(1);
        let before = squad.sheet(VEGA)["renown"].as_i64().unwrap();
        let bell = squad.add(VEGA, relic());
        squad.put(bell, home);
        squad.send(json!({"command": "dive.debrief"}));
        assert_eq!(squad.sheet(VEGA)["renown"], before + 1);
        squad.send(json!({"command": "dive.create", "name": "Second"}));
        squad.put(bell, VEGA);
        squad.put(bell, "armory");
        squad.put(bell, VEGA);
        squad.send(json!({"command": "dive.launch"}));
        squad.send(json!({"command": "dive.debrief"}));
        assert_eq!(squad.sheet(VEGA)["renown"], before + 1);
    }
}

#[test]
fn a_marine_who_dies_on_one_dive_leaves_their_gear_on_the_other() {
    let (mut squad, _) = launched(2, "Floodlamp");
    let first = squad.dive()["id"].clone();
    squad.send(json!({"command": "dive.create", "name": "Second"}));
    squad.send(json!({"command": "dive.launch"}));
    squad.status(VEGA, "dead");
    squad.send(json!({"command": "dive.open", "dive": first}));
    assert_eq!(names(&squad.dive()["dropped"]), ["Floodlamp"]);
    squad.send(json!({"command": "dive.debrief"}));
    assert_eq!(squad.told("gear_lost").len(), 1);
}

#[test]
fn blood_loss_treated_at_the_debrief_leaves_full_hp() {
    let mut squad = Squad::diving(2);
    [VEGA, ORLO].into_iter().for_each(|marine| squad.injure(marine, "Blood Loss"));
    squad.send(json!({"command": "dive.debrief"}));
    squad.send(json!({"command": "marine.treat", "marine": VEGA}));
    squad.send(json!({"command": "dive.create", "name": "Second"}));
    squad.send(json!({"command": "dive.launch"}));
    assert_eq!([squad.hp(VEGA), squad.hp(ORLO)], [6, 1]);
    squad.says("Orlo will start with 1 of 6 hp");
}

#[test]
fn the_dead_stay_on_the_memorial_when_they_are_retired() {
    let mut squad = Squad::diving(2);
    squad.status(VEGA, "dead");
    squad.refuses(json!({"command": "dive.replace", "marine": ORLO}), "has not fallen");
    squad.status(VEGA, "retired");
    assert_eq!(names(&squad.ask(json!({"query": "memorial"}))), ["Vega"]);
}

#[test]
fn a_named_enemy_earns_renown_only_while_it_is_dead() {
    let mut squad = Squad::diving(1);
    let boss = squad.foe(json!({"named": true}));
    let mut edit = |fields| {
        squad.send(with(json!({"command": "fight.edit_enemy", "enemy": boss}), fields));
        squad.dive()["named_slain"].take()
    };
    assert_eq!(edit(json!({"hp": 0})), json!(["Brute"]));
    assert_eq!(edit(json!({"name": "The Cantor"})), json!(["The Cantor"]));
    assert_eq!(edit(json!({"hp": 5})), json!([]));
}

#[test]
fn a_level_is_due_after_each_dive_survived_whose_objective_was_met() {
    let mut squad = Squad::diving(2);
    squad.status(ORLO, "dead");
    for (relics, said, due) in [(0, None, 0), (0, Some(true), 1), (1, None, 1), (0, Some(false), 0)]
    {
        (0..relics).for_each(|_| _ = squad.add(VEGA, relic()));
        squad.send(json!({"command": "dive.debrief", "objective_met": said}));
        assert_eq!([&squad.sheet(VEGA)["levels_due"], &squad.sheet(ORLO)["levels_due"]], [due, 0]);
        squad.send(json!({"command": "marine.level", "marine": VEGA}));
        assert_eq!(squad.sheet(VEGA)["levels_due"], 0);
        (0..2).for_each(|_| _ = squad.send(json!({"command": "undo"})));
    }
}
