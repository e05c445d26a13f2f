//! The GM’s commonest ruling, and a replacement for the fallen.

use divemaster_tests::{Value, json};

use super::squad::*;

fn call(failure: Value) -> Value {
    json!({"command": "squad.check_or", "stat": "brawn", "failure": failure})
}

#[test]
fn those_who_fail_suffer_in_one_undo_step() {
    let mut squad = Squad::diving(3);
    squad.roll(&[11, 3, 10, 20, 1], call(json!({"kind": "damage", "dice": "1d4"})));
    assert_eq!([VEGA, ORLO, TAM].map(|marine| squad.hp(marine)), [3, 6, 5]);
    squad.send(json!({"command": "undo"}));
    assert_eq!([VEGA, ORLO, TAM].map(|marine| squad.hp(marine)), [6; 3]);

    let orlo = |failure| with(call(failure), json!({"marines": [ORLO, ORLO]}));
    squad.roll(&[11, 2], orlo(json!({"kind": "stat_damage", "dice": "1d4", "stat": "faith"})));
    assert_eq!(squad.sheet(ORLO)["stats"][2]["now"], 8);
    squad.roll(&[11, 4], orlo(json!({"kind": "injury"})));
    assert_eq!(squad.injuries(ORLO), ["Ruined Leg"]);
    squad.roll(&[11], orlo(json!({"kind": "condition", "name": "Dazed", "lasts": "dive"})));
    assert_eq!(names(&squad.diver(ORLO)["conditions"]), ["Dazed"]);
    squad.refuses(
        call(json!({"kind": "condition", "name": " ", "lasts": "dive"})),
        "cannot be empty",
    );
    squad.refuses(with(call(json!({"kind": "injury"})), json!({"marines": []})), "Nobody");
}

#[test]
fn the_last_three_calls_are_kept_and_a_repeat_keeps_its_place() {
    let mut squad = Squad::diving(1);
    for dice in ["1", "2", "3", "4", "2"] {
        squad.roll(&[1], call(json!({"kind": "damage", "dice": dice})));
    }
    let calls = squad.dive()["calls"].take();
    let dice: Vec<&Value> =
        calls.as_array().unwrap().iter().map(|it| &it[1]["failure"]["dice"]).collect();
    assert_eq!(dice, ["4", "3", "2"]);
}

#[test]
fn a_replacement_joins_the_fight_for_the_same_player_with_the_fallen_ones_gear() {
    let mut squad = Squad::diving(2);
    squad.edit(VEGA, json!({"player": "Ada"}));
    squad.give(VEGA, "Floodlamp");
    squad.add("dropped", json!({"kind": "equipment", "name": "Mag Boots"}));
    squad.foe(json!({}));
    squad.status(VEGA, "dead");
    let replace = json!({"command": "dive.replace", "marine": VEGA, "class": "Slayer"});
    assert_eq!(squad.needs(&[], replace.clone())["key"], "gear");
    squad.send(with(replace, json!({"answers": {"gear": "yes"}})));
    let heir = squad.diver(3);
    assert_eq!([&heir["sheet"]["player"], &heir["sheet"]["class"]], ["Ada", "Slayer"]);
    assert_eq!(names(&heir["sheet"]["items"]), ["Floodlamp"]);
    assert!(heir["band"].is_string());
    squad.send(json!({"command": "undo"}));
    assert_eq!(names(&squad.ask(json!({"query": "roster"}))).len(), 2);
}
