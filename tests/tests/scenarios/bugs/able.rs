//! Who can do what, and whose action it takes.

use divemaster_tests::{Value, json};

use super::squad::*;

fn attack(marine: u32, weapon: impl Into<Value>) -> Value {
    json!({"command": "fight.attack", "marine": marine, "weapon": weapon.into()})
}

#[test]
fn an_unconscious_marine_fails_initiative_and_cannot_fend_off_a_stalker() {
    let mut squad = Squad::diving(1);
    squad.arm(VEGA, ["Rifle", "Blessed", "Light"]);
    squad.disturb(VEGA, "Little Death");
    // The only die is the Biohazard: Predatory.
    squad.roll(&[10], json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Sand Stalker", "number": 1}}));
    squad.tells("check_made", json!({"face": null, "passed": false}));
    assert_eq!(squad.diver(VEGA)["band"], "after");
    squad.roll(&[], json!({"command": "fight.monsters"}));
    squad.tells("marine_dragged_off", json!({"marine": VEGA}));
    squad.roll(&[3], json!({"command": "squad.check", "marine": VEGA, "stat": "brawn"}));
    squad.warns("cannot_act");
}

#[test]
fn a_frozen_weapon_warns_whoever_holds_it_until_the_next_turn() {
    let mut squad = Squad::diving(2);
    let rifle = squad.arm(VEGA, plain("Rifle"));
    squad.roll(
        &[11],
        json!({"command": "power.disturb", "marine": VEGA, "disturbance": "Bitter Cold"}),
    );
    squad.foe(json!({}));
    assert_eq!(squad.diver(VEGA)["suggestion"]["weapon"], "sidearm");
    squad.put(rifle, ORLO);
    squad.send(attack(ORLO, rifle));
    squad.warns("frozen");
    squad.send(attack(VEGA, "sidearm"));
    squad.warns_of_nothing();
    squad.send(json!({"command": "fight.end"}));
    squad.quiet_turn(&[]);
    squad.foe(json!({}));
    squad.send(attack(ORLO, rifle));
    squad.warns_of_nothing();
}

#[test]
fn each_autonomous_skull_acts_once_a_round() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Metal Singer", 2, &["Limited Autonomy", "Advanced Autonomy", "Armament"]);
    squad.foe(json!({}));
    for _ in 0..2 {
        assert_eq!(squad.diver(VEGA)["suggestion"]["weapon"], "skull");
        squad.send(attack(VEGA, "skull"));
        squad.warns_of_nothing();
    }
    assert_eq!(squad.diver(VEGA)["suggestion"]["weapon"], "sidearm");
    squad.send(attack(VEGA, "skull"));
    squad.warns("acts_again");
    squad.round(&[]);
    squad.send(attack(VEGA, "skull"));
    squad.warns_of_nothing();
}

#[test]
fn a_rocket_rack_stays_empty_when_it_changes_hands() {
    let mut squad = Squad::diving(3);
    let rack = squad.arm(VEGA, plain("Rocket Rack"));
    squad.foe(json!({}));
    squad.send(attack(VEGA, rack));
    squad.put(rack, ORLO);
    squad.send(attack(ORLO, rack));
    squad.warns("not_reloaded");
    squad.put(rack, TAM);
    squad.send(json!({"command": "fight.act", "marine": TAM, "action": "reload", "weapon": rack}));
    squad.round(&[]);
    squad.put(rack, VEGA);
    squad.send(attack(VEGA, rack));
    squad.warns_of_nothing();
}

#[test]
fn a_failed_song_and_a_failed_escape_wait_for_the_next_round() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Battle Witness", 1, &["Song of Ascension"]);
    squad.injure(VEGA, "Broken Jaw");
    squad.horde(0, 3);
    squad.send(json!({"command": "fight.edit_horde", "delayed": true}));
    let tries = [
        (3, json!({"command": "power.sing", "marine": VEGA, "song": "Song of Ascension"})),
        (11, json!({"command": "fight.lose_horde", "marine": VEGA})),
    ];
    for (failure, command) in &tries {
        squad.roll(&[*failure], command.clone());
        squad.warns_of_nothing();
        squad.roll(&[*failure], command.clone());
        squad.warns("tried_again");
    }
    squad.round(&[]);
    for (failure, command) in tries {
        squad.roll(&[failure], command);
        squad.warns_of_nothing();
    }
}

#[test]
fn the_arm_fires_first_and_reloads_without_its_owners_action() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Metal Singer", 1, &[]);
    let rack = squad.add(VEGA, weapon(plain("Rocket Rack")));
    squad.send(json!({"command": "power.arm", "marine": VEGA, "item": rack}));
    squad.foe(json!({}));
    let suggested = |squad: &Squad| {
        ["weapon", "free", "reload"].map(|field| squad.diver(VEGA)["suggestion"][field].clone())
    };
    assert_eq!(suggested(&squad), [json!(rack), json!(true), json!(false)]);
    squad.send(attack(VEGA, rack));
    assert_eq!(suggested(&squad), [json!("sidearm"), json!(false), json!(false)]);
    squad.round(&[]);
    assert_eq!(suggested(&squad), [json!(rack), json!(true), json!(true)]);
    squad.send(json!({"command": "fight.act", "marine": VEGA, "action": "reload", "weapon": rack}));
    assert_eq!(squad.diver(VEGA)["turns"], 1);
}

#[test]
fn a_fist_strikes_last_even_beside_a_light_rifle() {
    let mut squad = Squad::diving(1);
    let fist = squad.arm(VEGA, plain("G_d Fist"));
    let rifle = squad.add(VEGA, weapon(["Rifle", "Blessed", "Light"]));
    squad.send(json!({"command": "squad.wield", "marine": VEGA, "weapon": rifle}));
    squad.foe(json!({}));
    assert_eq!(squad.diver(VEGA)["suggestion"]["weapon"], rifle);
    squad.send(attack(VEGA, fist));
    squad.warns("strikes_last");
    squad.round(&[]);
    assert_eq!(squad.fight()["next"], "monsters");
    assert_eq!(squad.diver(VEGA)["suggestion"]["weapon"], fist);
}

#[test]
fn the_next_round_asks_about_monsters_that_have_not_acted() {
    let mut squad = Squad::diving(1);
    squad.foe(json!({}));
    assert_eq!(squad.needs(&[], json!({"command": "fight.round"}))["key"], "skip-monsters");
    squad.roll(&[4], json!({"command": "fight.round", "answers": {"skip-monsters": "no"}}));
    assert_eq!([squad.hp(VEGA), squad.fight()["round"].clone()], [2, 2]);
}

#[test]
fn rapid_fire_stops_when_no_enemy_is_left() {
    let mut squad = Squad::diving(1);
    squad.arm(VEGA, ["G_d Fist", "Explosive", "Rapid-fire"]);
    squad.edit(VEGA, json!({"max_hp": 20}));
    squad.monsters("Thrope", 1);
    squad.roll(&[4, 4], json!({"command": "fight.attack", "marine": VEGA, "twice": true}));
    assert_eq!((squad.hp(VEGA), squad.supplies()[1]), (json!(20 - 4), 5));
}

#[test]
fn with_no_ammo_the_sidearm_still_works() {
    let mut squad = Squad::diving(2);
    let rifle = squad.add(ORLO, weapon(plain("Rifle")));
    squad.send(json!({"command": "squad.supply", "supply": "ammo", "change": -5}));
    squad.foe(json!({}));
    assert_eq!(squad.diver(ORLO)["suggestion"]["weapon"], "sidearm");
    squad.send(attack(VEGA, "sidearm"));
    squad.warns_of_nothing();
    squad.send(attack(ORLO, rifle));
    squad.warns("no_ammo");
}

#[test]
fn each_reroll_is_for_its_own_side_and_a_new_broken_jaw_does_not_block_its_own() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Tome Keeper", 1, &["Temporal Shift", "Strings of Fate"]);
    let foe = squad.foe(json!({}));
    let reroll = |key: &str, ability| json!({"command": "revise.die", "key": key, "by": {"marine": VEGA, "ability": ability}});
    squad.roll(&[3], json!({"command": "fight.monsters"}));
    squad.roll(&[1, 1], reroll(&format!("strike.{foe}"), "Temporal Shift"));
    squad.warns("wrong_die");
    squad.roll(&[1, 1], reroll(&format!("strike.{foe}"), "Strings of Fate"));
    squad.warns_of_nothing();

    squad.roll(&[2], json!({"command": "marine.injure", "marine": VEGA}));
    assert_eq!(squad.injuries(VEGA), ["Broken Jaw"]);
    squad.roll(&[4, 1], reroll("injury.1", "Temporal Shift"));
    squad.warns_of_nothing();
    assert_eq!(squad.injuries(VEGA), ["Ruined Leg"]);
}
