use divemaster_tests::{Value, json};

use super::squad::{ORLO, Squad, VEGA, names, plain, with};

fn turn() -> Value {
    json!({"command": "hulk.turn"})
}

fn pipe(contents: &str, caught: &[u32]) -> Value {
    json!({"command": "hulk.pipe", "contents": contents, "answers": {"caught": caught}})
}

fn hazard(squad: &mut Squad, hazard: &str, marine: Option<u32>) {
    squad.send(json!({"command": "hulk.hazard", "hazard": hazard, "marine": marine, "on": true}));
}

#[test]
fn oxygen_goes_only_on_a_3_even_with_an_omen_and_doubles_roll_again() {
    let mut squad = Squad::diving(1);
    squad.roll(&[1, 2, 5], turn());
    assert_eq!(squad.supplies(), [5, 5]);
    squad.roll(&[3, 3, 6, 6, 3, 1], turn());
    assert_eq!(squad.supplies(), [3, 5]);
    assert_eq!(
        [&squad.dive()["pending"][0]["name"], &squad.dive()["pending"][0]["appearance"]],
        ["A horde", "surprised"]
    );
    squad.roll(&[3; 20], turn());
    squad.warns("too_many_doubles");
}

#[test]
fn modifiers_shift_the_table_but_not_the_doubles_and_can_be_removed() {
    let mut squad = Squad::diving(1);
    let chance = |squad: &Squad, column: usize, row: usize| {
        (squad.dive()["encounters"][column][row]["chance"].as_f64().unwrap() * 6.0).round()
    };
    squad.send(pipe("Sewage", &[]));
    assert_eq!(
        (chance(&squad, 0, 5), &squad.dive()["modifiers"][0]["source"]),
        (2.0, &json!("Sewage"))
    );
    // A natural 2 and 3 become 3 and 3, which is no double.
    squad.roll(&[2, 3], turn());
    assert_eq!(squad.supplies()[0], 4);
    squad.rule("encounter_bonus", "both_dice");
    (0..2).for_each(|_| _ = squad.send(pipe("Sewage", &[])));
    assert_eq!(
        [chance(&squad, 0, 2), chance(&squad, 1, 0)],
        [0.0, 0.0],
        "no Oxygen loss at +3, and no omens at +2"
    );
    let sewage = squad.dive()["modifiers"][0]["id"].clone();
    squad.send(json!({"command": "hulk.remove", "id": sewage}));
    assert_eq!(chance(&squad, 0, 2), 1.0);
    squad.rule("modifiers_last", "next_roll");
    squad.roll(&[6, 1], turn());
    assert_eq!(
        (&squad.dive()["modifiers"], &squad.dive()["pending"][0]["name"]),
        (&json!([]), &json!("A horde"))
    );
}

#[test]
fn an_omen_does_no_harm_and_its_pipe_bursts_with_what_it_leaked() {
    let mut squad = Squad::diving(1);
    squad.roll(&[4, 1, 2, 3], turn());
    squad.says("A pipe is leaking");
    squad.quiet_turn(&[]);
    squad.quiet_turn(&[]);
    assert_eq!(
        (squad.hp(VEGA), &squad.dive()["pending"][0]["text"]),
        (json!(6), &json!("It leaks Oxygen."))
    );
    squad.roll(
        &[4],
        json!({"command": "hulk.turn", "encounter": "nothing", "answers": {"caught": [VEGA]}}),
    );
    assert_eq!((squad.hp(VEGA), &squad.dive()["pending"]), (json!(2), &json!([])));
}

#[test]
fn a_chain_of_tables_is_one_tree_and_one_undo() {
    let mut squad = Squad::diving(1);
    squad.disturb(VEGA, "Noticed");
    squad.disturb(VEGA, "Noticed");
    squad.disturb(VEGA, "Noticed");
    let before = squad.dive();
    // A pipe bursts: Sewage and Void Stabilizer, whose 9 + 6 is the Gateway. Faith fails: a Genecutter.
    let outcome = squad.roll(
        &[4, 5, 2, 19, 14, 10, 9, 11, 1],
        with(turn(), json!({"answers": {"encounter/caught": [VEGA]}})),
    );
    assert_eq!(
        (outcome.lines.len(), names(&squad.dive()["pending"])),
        (1, vec!["Genecutter".to_owned()])
    );
    assert_eq!(squad.dive()["modifiers"].as_array().unwrap().len(), 1);
    squad.says("\n            Genecutter is here");
    let pending = squad.dive()["pending"][0]["id"].clone();
    squad.roll(&[1, 7, 4, 2, 1], json!({"command": "fight.start", "pending": pending}));
    squad.tells("disturbance_suffered", json!({"marine": VEGA, "total": 2}));
    (0..2).for_each(|_| _ = squad.send(json!({"command": "undo"})));
    assert_eq!(squad.dive(), before);

    squad.app.faces = [19; 400].into();
    squad.send(json!({"command": "hulk.pipe"}));
    squad.warns("too_many_rolls");
}

#[test]
fn a_veto_cancels_the_encounter_but_not_the_turn_and_the_reference_pages_do_nothing() {
    let mut squad = Squad::diving(1);
    hazard(&mut squad, "radiation", None);
    squad.roll(&[1, 2, 4, 5, 2, 14], turn());
    assert_eq!(squad.dive()["modifiers"][0]["source"], "Sewage");
    squad.roll(&[3, 1], json!({"command": "revise.encounter"}));
    assert_eq!((&squad.dive()["modifiers"], squad.supplies()[0]), (&json!([]), 4));
    squad.roll(
        &[],
        json!({"command": "revise.encounter", "encounter": {"what": "Horde", "how": "omen"}}),
    );
    assert_eq!((&squad.dive()["pending"][0]["turns"], squad.supplies()[0]), (&json!(3), 5));
    squad.roll(&[], json!({"command": "revise.encounter", "encounter": "nothing"}));
    let after = squad.dive();
    assert_eq!(
        [&after["turn"], &after["squad"][0]["sheet"]["stats"][0]["now"], &after["pending"]],
        [&json!(1), &json!(8), &json!([])]
    );

    squad.roll(&[14], json!({"command": "roll.table", "table": "pipe-contents"}));
    assert_eq!(squad.dive(), after);
}

#[test]
fn monsters_come_from_the_dives_own_list() {
    let mut squad = Squad::diving(1);
    for monster in ["Genecutter", "Brain Brachia"] {
        squad.send(json!({"command": "hulk.monster", "monster": monster, "aboard": false}));
    }
    squad.roll(&[2], pipe("Pheromone", &[]));
    squad.roll(&[4, 6, 2], turn());
    squad.tells("foe_came_near", json!({"name": "Sand Stalker", "friendly": true}));
}

#[test]
fn vacuum_bleeds_a_breached_suit_by_the_round_and_kills_in_a_turn() {
    let mut squad = Squad::diving(3);
    squad.edit(VEGA, json!({"hp": 2, "armor": 3}));
    squad.send(json!({"command": "squad.breach", "marine": VEGA, "breached": true}));
    squad.edit(ORLO, json!({"suited": false}));
    hazard(&mut squad, "vacuum", None);
    assert_eq!(names(&squad.diver(ORLO)["conditions"]), ["Out cold in vacuum"]);
    for faces in [&[][..], &[4], &[]] {
        squad.roll(faces, json!({"command": "hulk.round"}));
    }
    assert_eq!((squad.injuries(VEGA).len(), squad.hp(3)), (1, json!(6)));
    squad.send(json!({"command": "squad.breach", "marine": VEGA, "breached": false}));
    squad.quiet_turn(&[]);
    assert_eq!(
        [VEGA, ORLO].map(|marine| squad.sheet(marine)["status"].clone()),
        ["active", "dead"]
    );
}

#[test]
fn without_oxygen_everyone_saves_each_turn_and_the_gm_keeps_the_countdown() {
    let mut squad = Squad::diving(2);
    squad.send(json!({"command": "squad.supply", "supply": "oxygen", "change": -5}));
    squad.quiet_turn(&[11, 10]);
    let condition = squad.diver(VEGA)["conditions"][0]["id"].clone();
    squad.send(json!({"command": "squad.prolong", "condition": condition, "lasts": {"turns": 1}}));
    squad.roll(
        &[11],
        json!({"command": "hulk.turn", "encounter": "nothing", "answers": {"suffocate.1": "yes"}}),
    );
    assert_eq!(squad.sheet(VEGA)["status"], "dead");
    squad.give(ORLO, "Oxygen Bottle");
    squad.tells("air_regained", json!({"marine": ORLO}));
}

#[test]
fn radiation_ticks_by_the_turn_and_extreme_radiation_from_the_second_round() {
    let mut squad = Squad::diving(2);
    hazard(&mut squad, "radiation", Some(VEGA));
    hazard(&mut squad, "extreme_radiation", Some(ORLO));
    squad.roll(&[], json!({"command": "hulk.round"}));
    squad.roll(&[3, 4], json!({"command": "hulk.round"}));
    squad.roll(&[1, 2], json!({"command": "hulk.turn", "encounter": "nothing", "answers": {"radiation-rounds": "0"}}));
    assert_eq!(
        [&squad.sheet(VEGA)["stats"][0]["now"], &squad.sheet(ORLO)["stats"][2]["now"]],
        [8, 6]
    );
}

#[test]
fn lost_gravity_warns_of_melee_and_no_turn_passes_in_a_fight() {
    let mut squad = Squad::diving(1);
    squad.roll(&[4, 5, 3], turn());
    squad.arm(VEGA, plain("Warhammer"));
    let foe = squad.foe(json!({}));
    squad.attack(VEGA, foe, &[1]);
    squad.warns("no_anchor");
    squad.refuses(turn(), "A fight is going on");
}

#[test]
fn steam_and_gas_spare_sealed_suits_and_wires_and_fuel_do_not() {
    let mut squad = Squad::diving(2);
    squad.roll(&[], json!({"command": "hulk.pipe", "contents": "Heavy Toxic Gas"}));
    squad.send(json!({"command": "squad.breach", "marine": ORLO, "breached": true}));
    squad.refuses(pipe("Steam", &[VEGA]), "not an option");
    squad.roll(&[1], pipe("Steam", &[ORLO]));
    squad.roll(&[11, 2, 10], pipe("Electricity", &[VEGA, ORLO]));
    assert_eq!([squad.hp(VEGA), squad.hp(ORLO)], [4, 5]);
    squad.roll(&[4], pipe("Fuel", &[VEGA]));
    squad.roll(&[3], pipe("Fuel", &[VEGA]));
    squad.roll(&[4, 9], json!({"command": "hulk.round"}));
    assert_eq!(squad.injuries(VEGA), ["Opportunistic Infection"]);
}

#[test]
fn heat_drains_a_bottle_and_a_mosquito_fills_the_empty() {
    let mut squad = Squad::of(2);
    squad.give(VEGA, "Oxygen Bottle");
    let torch = squad.give(VEGA, "Cutting Torch");
    squad.send(json!({"command": "dive.launch"}));
    let bottle = json!({"command": "squad.bottle", "contents": "Fuel"});
    (0..3).for_each(|_| {
        _ = squad.send(json!({"command": "squad.heat", "item": torch, "supply": "oxygen"}))
    });
    squad.refuses(bottle.clone(), "needs a Mosquito");
    squad.give(ORLO, "Mosquito");
    (0..2).for_each(|_| _ = squad.send(bottle.clone()));
    assert_eq!(
        [VEGA, ORLO].map(|marine| squad.sheet(marine)["items"][0]["name"].clone()),
        ["Bottle of Fuel", "Mosquito with a bottle of Fuel"]
    );
    squad.refuses(bottle.clone(), "empty bottle");
    let mosquito = squad.sheet(ORLO)["items"][0]["id"].clone();
    squad.send(json!({"command": "item.edit", "item": mosquito, "charges": 0}));
    squad.give(ORLO, "Oxygen Bottle");
    squad.roll(&[4, 1, 2, 7], turn());
    squad.quiet_turn(&[]);
    assert_eq!(squad.dive()["to_bottle"], json!(["Fuel"]));
}
