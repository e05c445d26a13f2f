use divemaster_tests::json;

use super::squad::{ORLO, Squad, TAM, VEGA, plain};

#[test]
fn a_slayer_rerolls_damage_1s_once_but_never_a_1_on_initiative() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Slayer", 1, &[]);
    squad.arm(VEGA, plain("Assault Cannon"));
    squad.roll(
        &[1],
        json!({"command": "fight.start", "foe": {"kind": "invented", "name": "Brute", "hp": "50"}}),
    );
    let foe = squad.fight()["enemies"][0]["id"].as_u64().unwrap();
    assert_eq!(
        [squad.attack(VEGA, foe, &[1, 4, 6]), squad.attack(VEGA, foe, &[1, 1, 1, 2])],
        [10, 3]
    );
    assert_eq!(squad.attack_with(VEGA, foe, &[1, 4], json!({"reroll_ones": false})), 5);
}

#[test]
fn uncanny_senses_spare_only_the_slayer_and_only_from_hordes() {
    let mut squad = Squad::diving(2);
    squad.train(VEGA, "Slayer", 2, &[]);
    for (foe, surprised) in [
        (json!({"kind": "horde"}), [false, true]),
        (json!({"kind": "monster", "monster": "Thrope"}), [true, true]),
    ] {
        squad.send(json!({"command": "fight.start", "foe": foe, "appearance": "surprised"}));
        assert_eq!([VEGA, ORLO].map(|marine| squad.diver(marine)["surprised"].clone()), surprised);
        squad.send(json!({"command": "undo"}));
    }
}

#[test]
fn the_bringer_of_death_has_a_turn_a_level_unless_an_enemy_is_named() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Slayer", 4, &[]);
    let foe = squad.foe(json!({}));
    assert_eq!(squad.diver(VEGA)["turns"], 4);
    squad.send(json!({"command": "fight.edit_enemy", "enemy": foe, "name": "Old Mother"}));
    assert_eq!(squad.diver(VEGA)["turns"], 2);

    squad.arm(VEGA, ["Autocannon", "Blessed", "Hardpoint-mounted"]);
    assert_eq!(
        squad.needs(&[], json!({"command": "fight.attack", "marine": VEGA}))["key"],
        "hardpoint"
    );
    squad.attack_with(VEGA, foe, &[5], json!({"answers": {"hardpoint": "no"}}));
    assert_eq!(squad.diver(VEGA)["turns"], 0);
}

#[test]
fn different_songs_stack_and_the_same_one_does_not() {
    let mut squad = Squad::diving(3);
    let (harvest, tide) = ("Bring in the Harvest", "Turn Back the Tide, Watch the Waves Break");
    for singer in [ORLO, TAM] {
        squad.train(singer, "Battle Witness", 1, &[harvest, tide]);
        squad.sing(singer, harvest);
    }
    squad.arm(VEGA, plain("Shotgun"));
    squad.horde(30, 0);
    assert_eq!(squad.attack(VEGA, "horde", &[3]), 4);
    squad.sing(TAM, tide);
    assert_eq!(squad.attack(VEGA, "horde", &[3]), 5);
    squad.refuses(
        json!({"command": "power.sing", "marine": TAM, "song": "Song of Ascension"}),
        "no song of Tam’s",
    );
}

#[test]
fn the_lament_raises_the_singers_target_and_damage_and_no_other_roll() {
    let mut squad = Squad::diving(3);
    squad.train(ORLO, "Battle Witness", 1, &["Lament for Fallen Brothers"]);
    squad.sing(ORLO, "Lament for Fallen Brothers");
    squad.send(json!({"command": "marine.status", "marine": TAM, "status": "dead"}));
    squad.roll(&[11, 11], json!({"command": "squad.check", "stat": "brawn"}));
    squad.tells("check_made", json!({"marine": VEGA, "face": 11, "against": 10, "passed": false}));
    squad.tells("check_made", json!({"marine": ORLO, "face": 11, "against": 11, "passed": true}));
    let foe = squad.foe(json!({}));
    assert_eq!([squad.attack(VEGA, foe, &[2]), squad.attack(ORLO, foe, &[2])], [2, 3]);
    squad.roll(&[4], json!({"command": "marine.injure", "marine": ORLO}));
    squad.roll(&[3], json!({"command": "power.disturb", "marine": ORLO}));
    squad.tells("disturbance_suffered", json!({"disturbance": "Distant Scream"}));
    assert_eq!(squad.injuries(ORLO), ["Ruined Leg"]);
}

#[test]
fn the_overture_and_the_dirge_keep_the_lower_of_two_dice() {
    for (song, purpose) in
        [("Overture for Rousing Courage", "morale"), ("Dirge for Escaped Judgment", "tracking")]
    {
        let mut squad = Squad::diving(1);
        squad.train(VEGA, "Battle Witness", 1, &[song]);
        squad.sing(VEGA, song);
        squad.roll(&[20], json!({"command": "squad.check", "marine": VEGA, "stat": "faith"}));
        squad.roll(
            &[20, 4],
            json!({"command": "squad.check", "marine": VEGA, "stat": "faith", "purpose": purpose}),
        );
        squad.tells("check_made", json!({"passed": true}));
    }
}

#[test]
fn the_choir_costs_1d6_a_round_that_armor_does_not_stop() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Battle Witness", 4, &["Shared Suffering in Battle"]);
    squad.sing(VEGA, "Shared Suffering in Battle");
    squad.foe(json!({}));
    squad.send(json!({"command": "power.choir", "marine": VEGA, "on": true}));
    squad.round(&[4]);
    assert_eq!((squad.hp(VEGA), &squad.diver(VEGA)["armor"]), (json!(2), &json!(1)));
    squad.round(&[2, 7]);
    assert_eq!(squad.injuries(VEGA), ["Cracked Ribs"]);
}

#[test]
fn skulls_roll_their_hp_shoot_soak_and_are_destroyed_without_injury() {
    let mut squad = Squad::of(1);
    squad.train(VEGA, "Metal Singer", 3, &["Armored", "Armament", "Self-Destruct"]);
    squad.roll(&[4, 2, 1], json!({"command": "dive.launch"}));
    let skulls = |squad: &Squad| [0, 1, 2].map(|at| squad.diver(VEGA)["skulls"][at]["hp"].clone());
    let [first, second] = [0, 1].map(|at| squad.diver(VEGA)["skulls"][at]["id"].clone());
    squad.horde(5, 0);
    assert_eq!(squad.attack_with(VEGA, "horde", &[6], json!({"weapon": "skull"})), 3);
    squad.roll(&[], json!({"command": "fight.horde", "shares": [{"marine": VEGA, "skull": second, "damage": 2}]}));
    assert_eq!((skulls(&squad), squad.hp(VEGA)), ([4, 0, 1].map(|hp| json!(hp)), json!(6)));

    let foe = squad.foe(json!({}));
    squad.roll(&[4, 4, 4], json!({"command": "power.self_destruct", "marine": VEGA, "skull": first, "answers": {"blast": [foe]}}));
    assert_eq!(
        (skulls(&squad), &squad.enemy(foe)["hp"]),
        ([0, 0, 1].map(|hp| json!(hp)), &json!(44))
    );
}

#[test]
fn a_flash_blinds_for_a_round_and_routs_animals() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Metal Singer", 1, &["Flash Bulb"]);
    let (brute, beast) = (squad.foe(json!({})), squad.foe(json!({"animal": true})));
    squad.roll(
        &[11],
        json!({"command": "power.flash", "marine": VEGA, "answers": {"flash": [brute, beast]}}),
    );
    assert_eq!(squad.enemy(beast)["presence"], "fled");
    squad.roll(&[], json!({"command": "fight.monsters"}));
    squad.round(&[]);
    squad.roll(&[2], json!({"command": "fight.monsters"}));
    assert_eq!(squad.hp(VEGA), 4);
}

#[test]
fn the_arm_fires_once_a_round_for_free() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Metal Singer", 1, &[]);
    let rifle = squad.arm(VEGA, plain("Rifle"));
    squad.send(json!({"command": "power.arm", "marine": VEGA, "item": rifle}));
    let foe = squad.foe(json!({}));
    for turns_left in [1, 0] {
        squad.attack_with(VEGA, foe, &[1], json!({"weapon": rifle}));
        assert_eq!(squad.diver(VEGA)["turns"], turns_left);
    }
}

#[test]
fn a_choir_is_paid_for_however_it_ends() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Battle Witness", 4, &[]);
    squad.foe(json!({}));
    let choir = |on| json!({"command": "power.choir", "marine": VEGA, "on": on});
    [true, false].into_iter().for_each(|on| _ = squad.send(choir(on)));
    squad.round(&[1]);
    squad.round(&[]);
    squad.send(choir(true));
    squad.roll(&[2], json!({"command": "fight.end"}));
    assert_eq!(squad.hp(VEGA), 3);
}
