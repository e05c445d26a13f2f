//! Every state has an owner and an end.

use divemaster_tests::{Value, json};

use super::squad::*;

fn hazard(hazard: &str) -> Value {
    json!({"command": "hulk.hazard", "hazard": hazard, "on": true})
}

fn breach(marine: u32) -> Value {
    json!({"command": "squad.breach", "marine": marine, "breached": true})
}

fn turn(answers: Value) -> Value {
    json!({"command": "hulk.turn", "encounter": "nothing", "answers": answers})
}

#[test]
fn a_blinded_horde_does_no_damage_for_one_round() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Metal Singer", 1, &["Flash Bulb"]);
    squad.horde(3, 0);
    squad.send(json!({"command": "power.flash", "marine": VEGA, "answers": {"flash": ["horde"]}}));
    for hp in [6, 3] {
        squad.roll(&[], json!({"command": "fight.horde"}));
        assert_eq!(squad.hp(VEGA), hp);
        squad.round(&[]);
    }
}

#[test]
fn the_gm_says_what_becomes_of_a_stalkers_victim() {
    let mut squad = Squad::diving(2);
    let start = json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Sand Stalker", "number": 1}});
    squad.roll(&[10, 1, 1], start);
    let stalker = squad.fight()["enemies"][0]["id"].clone();
    squad.roll(&[11], json!({"command": "fight.monsters", "marine": VEGA}));
    let endings = [
        json!({"command": "fight.end"}),
        json!({"command": "fight.cloud", "enemy": stalker}),
        json!({"command": "fight.edit_enemy", "enemy": stalker, "presence": "fled"}),
    ];
    for ending in endings {
        assert_eq!(squad.needs(&[], ending.clone())["key"], "held.1.fate");
        for (answer, status) in [("back", "active"), ("lost", "lost"), ("dead", "dead")] {
            squad.send(with(ending.clone(), json!({"answers": {"held.1.fate": answer}})));
            assert_eq!(squad.sheet(VEGA)["status"], status);
            squad.send(json!({"command": "undo"}));
        }
    }
    squad.send(json!({"command": "fight.hit", "target": stalker, "amount": 12}));
    squad.tells("marine_freed", json!({"marine": VEGA}));
}

#[test]
fn leaving_and_joining_again_resets_nothing() {
    let mut squad = Squad::diving(2);
    squad.train(VEGA, "Tome Keeper", 1, &["Location"]);
    let cannon = squad.arm(VEGA, ["Autocannon", "Blessed", "Bombardment"]);
    squad.roll(&[1], json!({"command": "power.use", "marine": VEGA, "ability": "Location"}));
    squad.foe(json!({}));
    squad.send(json!({"command": "fight.attack", "marine": VEGA, "maximum": true}));
    squad.send(json!({"command": "dive.leave", "marine": VEGA}));
    squad.roll(&[], json!({"command": "dive.join", "marine": VEGA}));
    squad.put(cannon, VEGA);
    let vega = &squad.dive()["squad"][1];
    assert_eq!([&vega["disturbance"], &vega["turns"]], [1, 0]);
    assert_eq!(vega["arms"][0]["states"], json!([{"term": "spent", "text": "Spent"}]));
}

#[test]
fn befriended_thropes_answer_a_pheromone_cloud_and_do_not_fight() {
    let mut squad = Squad::diving(1);
    squad.roll(&[3], json!({"command": "hulk.pipe", "contents": "Pheromone"}));
    // Pheromone Cloud, 4 hp, initiative.
    squad.roll(&[6, 4, 1], json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Genecutter", "number": 1}}));
    squad.tells("foe_came_near", json!({"name": "Thrope", "friendly": true}));
    assert_eq!(squad.fight()["arrivals"], json!([]));
}

#[test]
fn vacuum_spares_the_unconscious_and_a_turn_in_it_is_played_out() {
    let mut squad = Squad::diving(2);
    squad.send(breach(VEGA));
    squad.send(hazard("vacuum"));
    squad.disturb(VEGA, "Little Death");
    for hp in [6, 5] {
        squad.roll(&[], json!({"command": "hulk.round"}));
        assert_eq!(squad.hp(VEGA), hp);
    }
    squad.roll(&[], turn(json!({"vacuum.1": "no"})));
    assert_eq!(squad.hp(VEGA), 5);
    squad.roll(&[10], turn(json!({"vacuum.1": "yes"})));
    assert_eq!(names(&squad.diver(VEGA)["conditions"]), ["Out cold in vacuum"]);
    squad.quiet_turn(&[]);
    assert_eq!([&squad.sheet(VEGA)["status"], &squad.sheet(ORLO)["status"]], ["dead", "active"]);
}

#[test]
fn thin_air_reaches_a_sealed_suit_only_once_the_oxygen_is_gone() {
    let mut squad = Squad::diving(3);
    squad.send(breach(ORLO));
    squad.send(hazard("low_oxygen"));
    squad.quiet_turn(&[1]);
    squad.tells("check_made", json!({"marine": ORLO}));
    squad.send(json!({"command": "squad.supply", "supply": "oxygen", "change": -5}));
    squad.quiet_turn(&[1, 1, 1]);
}

#[test]
fn a_turn_in_extreme_radiation_asks_how_many_rounds_it_was() {
    let mut squad = Squad::diving(1);
    squad.send(hazard("extreme_radiation"));
    // The first round only burns. The next two take 2 Brawn, then 4 Faith.
    squad.roll(&[1, 2, 3, 4], turn(json!({"radiation-rounds": "3"})));
    assert_eq!([0, 1, 2].map(|at| squad.sheet(VEGA)["stats"][at]["now"].clone()), [8, 10, 6]);
    squad.roll(&[], turn(json!({"radiation-rounds": "0"})));
}

#[test]
fn a_brachias_vaporize_asks_for_a_faith_save() {
    let mut squad = Squad::diving(1);
    squad.monsters("Brain Brachia", 1);
    for (save, status) in [(10, "active"), (11, "dead")] {
        squad.roll(&[1, 1, 8, save], json!({"command": "fight.monsters"}));
        assert_eq!(squad.sheet(VEGA)["status"], status);
        squad.send(json!({"command": "undo"}));
    }
}

#[test]
fn a_gateway_brings_a_demon_and_a_leaping_pack_is_a_fast_animal() {
    let mut squad = Squad::diving(1);
    squad.roll(
        &[11, 3],
        json!({"command": "power.disturb", "marine": VEGA, "disturbance": "Gateway"}),
    );
    let pending = squad.dive()["pending"][0]["id"].clone();
    squad.send(json!({"command": "fight.start", "pending": pending}));
    assert_eq!(squad.fight()["enemies"][0]["words"], json!([{"term": "demon", "text": "Demon"}]));
    squad.send(json!({"command": "undo"}));
    squad.roll(&[2, 4, 1], json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Genecutter", "number": 1}}));
    assert_eq!(
        squad.fight()["enemies"][0]["words"],
        json!([{"term": "fast", "text": "Fast"}, {"term": "animal", "text": "Animal"}])
    );
}

#[test]
fn a_payload_is_offered_against_the_target() {
    let mut squad = Squad::diving(1);
    // Loaded with Electricity: a save, or 1d6.
    squad.roll(&[6], json!({"command": "item.add", "to": VEGA, "gear": weapon(["Rifle", "Payload", "Mag-assist"])}));
    let foe = squad.foe(json!({}));
    let answer = |word| json!({"answers": {"payload": word}});
    assert_eq!(squad.attack_with(VEGA, foe, &[2], answer("no")), 2);
    assert_eq!(squad.attack_with(VEGA, foe, &[2, 10], answer("yes")), 2);
    assert_eq!(squad.attack_with(VEGA, foe, &[2, 11, 5], answer("yes")), 2 + 5);
}
