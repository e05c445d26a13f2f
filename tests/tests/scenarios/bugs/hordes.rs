use divemaster_tests::{Value, json};

use super::squad::{ORLO, Squad, TAM, VEGA, plain};

fn strike(shares: &[(u32, i32)]) -> Value {
    let shares: Vec<Value> =
        shares.iter().map(|(marine, damage)| json!({"marine": marine, "damage": damage})).collect();
    json!({"command": "fight.horde", "shares": shares})
}

fn suggested(squad: &Squad) -> Vec<i64> {
    squad.fight()["horde"]["shares"]
        .as_array()
        .unwrap()
        .iter()
        .map(|share| share["suggested"]["damage"].as_i64().unwrap())
        .collect()
}

#[test]
fn a_horde_ends_only_when_its_last_wave_is_dead() {
    let mut squad = Squad::diving(1);
    squad.arm(VEGA, plain("Shotgun"));
    // Three waves, and the first is 3 bugs.
    squad.roll(
        &[1, 1, 1, 1],
        json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
    );
    assert_eq!(squad.attack(VEGA, "horde", &[8]), 3, "overkill is lost");
    assert_eq!(squad.fight()["next"], "round");
    squad.round(&[1, 1, 2]);
    squad.attack(VEGA, "horde", &[3]);
    squad.roll(&[], json!({"command": "fight.horde"}));
    squad.round(&[1, 1, 1]);
    assert_eq!(
        [&squad.fight()["horde"]["bugs"], &squad.fight()["horde"]["waves_to_come"]],
        [1 + 3, 0]
    );
    squad.attack(VEGA, "horde", &[3]);
    assert_eq!(squad.fight()["next"], "horde");
    squad.roll(&[], json!({"command": "fight.horde"}));
    squad.round(&[]);
    squad.attack(VEGA, "horde", &[1]);
    assert_eq!(
        (&squad.fight()["next"], squad.hp(VEGA), &squad.sheet(VEGA)["kills"]),
        (&json!("end"), json!(4), &json!(10))
    );
}

#[test]
fn those_who_fail_initiative_shoot_after_the_hordes_damage() {
    let mut squad = Squad::diving(2);
    squad.roll(&[1, 2, 2, 2, 11, 10], json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    assert_eq!(squad.fight()["next"], ORLO);
    squad.attack(ORLO, "horde", &[1]);
    assert_eq!(squad.fight()["next"], "horde");
    squad.roll(&[], json!({"command": "fight.horde"}));
    assert_eq!(squad.fight()["next"], VEGA);
}

#[test]
fn light_goes_first_heavy_last_and_surprise_gives_the_enemy_a_round() {
    let mut squad = Squad::diving(3);
    squad.arm(VEGA, ["Rifle", "Blessed", "Light"]);
    squad.arm(ORLO, ["Rifle", "Blessed", "Light"]);
    squad.arm(ORLO, ["Rifle", "Blessed", "Heavy"]);
    let start =
        |how| json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": how});
    let bands = |squad: &Squad| [VEGA, ORLO, TAM].map(|marine| squad.diver(marine)["band"].clone());
    squad.roll(&[1, 1, 1, 1], start("ready"));
    assert_eq!(bands(&squad), ["before", "after", "before"]);
    squad.send(json!({"command": "undo"}));

    squad.roll(&[1, 1, 1, 1, 20, 1], start("surprised"));
    assert_eq!(bands(&squad), ["after", "after", "before"]);
    assert_eq!(squad.fight()["next"], "horde");
    squad.roll(&[], json!({"command": "fight.horde"}));
    assert_eq!(squad.fight()["next"], "round");
}

#[test]
fn shares_must_total_the_count_the_dead_get_none_and_the_horde_loses_nothing() {
    let mut squad = Squad::diving(3);
    squad.send(json!({"command": "marine.status", "marine": TAM, "status": "dead"}));
    squad.horde(5, 0);
    assert_eq!(suggested(&squad), [3, 2]);
    squad.refuses(strike(&[(VEGA, 2), (ORLO, 2)]), "The shares come to 4, and the horde does 5");
    squad.refuses(strike(&[(VEGA, 2), (TAM, 3)]), "Tam is dead");
    squad.refuses(strike(&[(VEGA, 6), (ORLO, -1)]), "not -1");
    squad.roll(&[], strike(&[(VEGA, 1), (ORLO, 4)]));
    assert_eq!([squad.hp(VEGA), squad.hp(ORLO), squad.fight()["horde"]["bugs"].clone()], [5, 2, 5]);
    squad.refuses(json!({"command": "fight.horde"}), "already done its damage");
}

#[test]
fn dropping_to_0_is_one_roll_and_each_further_3_another() {
    for (share, rolls) in
        [(5, &[][..]), (6, &[4]), (9, &[4]), (10, &[4, 5]), (12, &[4, 5]), (13, &[4, 5, 7])]
    {
        let mut squad = Squad::diving(1);
        squad.horde(share, 0);
        assert_eq!(squad.fight()["horde"]["excess"], (share - 9).max(0));
        squad.roll(rolls, json!({"command": "fight.horde"}));
        assert_eq!(squad.injuries(VEGA).len(), rolls.len());
    }
}

#[test]
fn a_claw_earlier_in_the_round_is_a_roll_of_its_own() {
    let mut squad = Squad::diving(1);
    squad.horde(3, 0);
    squad.foe(json!({}));
    squad.roll(&[6, 4], json!({"command": "fight.monsters"}));
    squad.roll(&[5], json!({"command": "fight.horde"}));
    assert_eq!(squad.injuries(VEGA), ["Ruined Leg", "Ruined Arm"]);
}

#[test]
fn by_the_letter_everyone_damaged_rolls() {
    let mut squad = Squad::diving(2);
    squad.rule("horde_injuries", "all_damaged");
    squad.horde(2, 0);
    assert_eq!(suggested(&squad), [2, 0]);
    squad.roll(&[4, 5], strike(&[(VEGA, 1), (ORLO, 1)]));
}

#[test]
fn the_suggestion_puts_an_injury_on_whoever_it_cannot_kill() {
    let mut squad = Squad::diving(2);
    squad.injure(VEGA, "Ruined Leg");
    squad.horde(13, 0);
    // One roll covers 6 hp and 3 more.
    assert_eq!(suggested(&squad), [4, 9]);
}

#[test]
fn armor_comes_off_each_share_once_and_the_tide_counts_only_against_hordes() {
    let mut squad = Squad::diving(2);
    let tide = "Turn Back the Tide, Watch the Waves Break";
    squad.train(ORLO, "Battle Witness", 1, &[tide]);
    squad.sing(ORLO, tide);
    squad.horde(7, 0);
    let foe = squad.foe(json!({}));
    assert_eq!([squad.attack(VEGA, "horde", &[2]), squad.attack(VEGA, foe, &[2])], [2, 2]);
    squad.roll(&[], strike(&[(VEGA, 4), (ORLO, 1)]));
    squad.roll(&[2], json!({"command": "fight.monsters", "marine": ORLO}));
    assert_eq!([squad.hp(VEGA), squad.hp(ORLO)], [3, 4]);
}

#[test]
fn the_gm_is_asked_before_a_choir_soaks_the_horde() {
    let mut squad = Squad::diving(2);
    squad.train(ORLO, "Battle Witness", 4, &[]);
    squad.horde(5, 0);
    squad.send(json!({"command": "power.choir", "marine": ORLO, "on": true}));
    let mut command = strike(&[(VEGA, 5)]);
    assert!(
        squad.needs(&[], command.clone())["prompt"].to_string().contains("soak 5 of the horde’s 5")
    );
    for (answer, hp) in [("yes", 6), ("no", 1)] {
        command["answers"] = json!({"choir": answer});
        squad.roll(&[], command.clone());
        assert_eq!(squad.hp(VEGA), hp);
        squad.send(json!({"command": "undo"}));
    }
}

#[test]
fn a_wave_can_be_delayed_and_the_horde_lost_between_waves() {
    let mut squad = Squad::diving(1);
    squad.horde(0, 2);
    squad.send(json!({"command": "fight.edit_horde", "delayed": true}));
    squad.round(&[]);
    let lose = json!({"command": "fight.lose_horde", "marine": VEGA});
    squad.roll(&[11], lose.clone());
    assert_eq!(squad.fight()["horde"]["waves_to_come"], 2);
    squad.roll(&[10], lose);
    assert_eq!(squad.fight()["next"], "end");
}

#[test]
fn two_hordes_keep_two_schedules_and_one_pool() {
    let mut squad = Squad::diving(1);
    squad.horde(0, 1);
    squad.roll(&[1, 1, 1, 1], json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    squad.roll(&[], json!({"command": "fight.horde"}));
    squad.round(&[1, 1, 1, 2, 2, 2]);
    assert_eq!(
        [&squad.fight()["horde"]["bugs"], &squad.fight()["horde"]["waves_to_come"]],
        [3 + 3 + 6, 1]
    );
}

#[test]
fn a_heavy_weapon_goes_after_those_who_merely_lost_initiative() {
    let mut squad = Squad::diving(2);
    squad.arm(VEGA, ["Rifle", "Blessed", "Heavy"]);
    // Three waves, three bugs, and Orlo fails his check.
    squad.roll(&[1, 1, 1, 1, 20], json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    squad.roll(&[], strike(&[(VEGA, 2), (ORLO, 1)]));
    assert_eq!(squad.fight()["next"], ORLO);
}
