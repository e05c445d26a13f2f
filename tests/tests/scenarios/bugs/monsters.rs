use divemaster_tests::{Value, json};

use super::squad::{ORLO, Squad, VEGA, names};

fn start(monster: &str) -> Value {
    json!({"command": "fight.start", "foe": {"kind": "monster", "monster": monster}})
}

/// One Genecutter with 8 hp and this Biohazard, against Vega.
fn genecutter(biohazard: i32, more: &[i32]) -> (Squad, u64) {
    let mut squad = Squad::diving(1);
    squad.roll(&[&[1, biohazard, 8], more, &[1]].concat(), start("Genecutter"));
    let id = squad.fight()["enemies"][0]["id"].as_u64().unwrap();
    (squad, id)
}

#[test]
fn genecutters_roll_hp_each_and_share_a_biohazard() {
    let mut squad = Squad::diving(1);
    squad.roll(&[3, 4, 2, 5, 8, 1], start("Genecutter"));
    assert_eq!([0, 1, 2].map(|at| squad.fight()["enemies"][at]["hp"].clone()), [2, 5, 8]);
    squad.roll(&[1, 1, 1, 4], json!({"command": "fight.monsters"}));
    assert_eq!(squad.hp(VEGA), 0, "three scything claws each do 1 + 1");
    squad.refuses(json!({"command": "fight.monsters"}), "No monster is waiting");
}

#[test]
fn chitin_soaks_the_first_3_and_is_not_armor() {
    let (mut squad, id) = genecutter(3, &[]);
    squad.arm(VEGA, super::squad::plain("Shotgun"));
    assert_eq!(
        [squad.attack(VEGA, id, &[4]), squad.attack(VEGA, id, &[6]), squad.attack(VEGA, id, &[6])],
        [0, 2, 3]
    );
}

#[test]
fn toxin_does_1_a_round_without_stacking_until_the_fight_ends() {
    let (mut squad, _) = genecutter(1, &[]);
    for hp in [4, 2] {
        squad.roll(&[1], json!({"command": "fight.monsters"}));
        squad.round(&[]);
        assert_eq!(squad.hp(VEGA), hp);
    }
    squad.round(&[]);
    squad.round(&[7]);
    assert_eq!(squad.injuries(VEGA), ["Cracked Ribs"]);
    squad.send(json!({"command": "fight.end"}));
    assert_eq!(squad.diver(VEGA)["conditions"], json!([]));
}

#[test]
fn a_pheromone_cloud_brings_2d6_thropes_in_1d4_rounds() {
    let (mut squad, id) = genecutter(6, &[2]);
    squad.send(json!({"command": "fight.hit", "target": id, "amount": 8}));
    assert_eq!(squad.fight()["next"], "round");
    squad.round(&[]);
    squad.round(&[1, 2]);
    assert_eq!(
        names(&squad.fight()["enemies"]),
        ["Genecutter", "Thrope 1", "Thrope 2", "Thrope 3"]
    );
    assert_eq!(
        [&squad.fight()["enemies"][1]["hp"], &squad.fight()["enemies"][1]["damage"]],
        [&json!(4), &json!("1d4")]
    );
}

#[test]
fn a_brachia_disturbs_with_a_bare_d10_and_uses_an_ability_one_time_in_four() {
    let mut squad = Squad::diving(2);
    squad.disturb(ORLO, "Noticed");
    squad.roll(&[1, 1, 1], start("Brain Brachia"));
    assert_eq!(squad.needs(&[], json!({"command": "fight.monsters"}))["key"], "victim");
    squad.roll(&[3, 1, 2], json!({"command": "fight.monsters", "marine": ORLO}));
    squad.tells("disturbance_suffered", json!({"marine": ORLO, "total": 3}));
    squad.tells("monster_used_ability", json!({"monster": "Brain Brachia", "ability": "Location"}));
    squad.round(&[]);
    squad.roll(&[3, 2], json!({"command": "fight.monsters", "marine": ORLO}));
    assert_eq!((squad.hp(ORLO), &squad.fight()["enemies"][0]["hp"]), (json!(6), &json!(8)));
}

#[test]
fn a_sand_stalker_hurts_only_the_victim_it_has_dragged_off() {
    let mut squad = Squad::diving(2);
    squad.roll(&[2, 1, 1], start("Sand Stalker"));
    for (faces, victim) in [(&[10][..], VEGA), (&[11], VEGA), (&[2, 3], ORLO)] {
        squad.roll(faces, json!({"command": "fight.monsters", "marine": victim}));
        squad.round(&[]);
    }
    assert_eq!(
        [squad.hp(VEGA), squad.hp(ORLO), squad.fight()["enemies"][0]["hp"].clone()],
        [1, 6, 12]
    );

    squad.send(json!({"command": "squad.breach", "marine": ORLO, "breached": true}));
    let stalker = squad.fight()["enemies"][0]["id"].clone();
    squad.roll(
        &[11],
        json!({"command": "fight.cloud", "enemy": stalker, "answers": {"caught": [ORLO], "held.1.fate": "back"}}),
    );
    assert_eq!([&squad.sheet(ORLO)["status"], &squad.fight()["next"]], ["dead", "end"]);
}
