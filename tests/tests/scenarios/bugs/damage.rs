use divemaster_tests::json;

use super::squad::{ORLO, Squad, VEGA, plain};

#[test]
fn a_rifle_with_harvest_and_a_shotgun_do_the_worked_damage() {
    let mut squad = Squad::diving(2);
    squad.train(ORLO, "Battle Witness", 1, &["Bring in the Harvest"]);
    squad.horde(40, 0);
    let (monster, armored) = (squad.foe(json!({})), squad.foe(json!({"armored": true})));
    squad.arm(VEGA, plain("Shotgun"));
    assert_eq!(
        [
            squad.attack(VEGA, "horde", &[7]),
            squad.attack(VEGA, monster, &[7]),
            squad.attack(VEGA, armored, &[7])
        ],
        [7, 4, 2]
    );
    squad.rule("armored_area", "half");
    assert_eq!(squad.attack(VEGA, armored, &[7]), 4);

    squad.arm(VEGA, plain("Rifle"));
    squad.sing(ORLO, "Bring in the Harvest");
    assert_eq!(
        [
            squad.attack(VEGA, monster, &[4]),
            squad.attack(VEGA, armored, &[4]),
            squad.attack(VEGA, "horde", &[4])
        ],
        [5, 5, 3]
    );
    squad.says("4 +1 song, halved to 3: not an area weapon");
    squad.rule("halves", "down");
    assert_eq!(squad.attack(VEGA, "horde", &[4]), 2);
}

#[test]
fn one_blast_is_whole_on_the_horde_and_half_on_a_monster_or_an_ally_in_it() {
    let mut squad = Squad::diving(2);
    squad.horde(20, 0);
    let monster = squad.foe(json!({}));
    squad.arm(VEGA, plain("Shotgun"));
    squad.roll(&[8], json!({"command": "fight.attack", "marine": VEGA, "targets": ["horde", monster, {"marine": ORLO}]}));
    assert_eq!([squad.strength(&json!("horde")), squad.strength(&json!(monster))], [12, 46]);
    assert_eq!(squad.hp(ORLO), 2);
}

#[test]
fn eavy_metal_ignores_armor_but_not_the_single_target_halving() {
    let mut squad = Squad::diving(1);
    let armored = squad.foe(json!({"armored": true, "armor": 1}));
    squad.arm(VEGA, plain("Shotgun"));
    assert_eq!(squad.attack(VEGA, armored, &[8]), 2 - 1);
    squad.arm(VEGA, ["Shotgun", "Eavy Metal", "Mag-assist"]);
    assert_eq!(squad.attack(VEGA, armored, &[8]), 4);
}

#[test]
fn glass_rerolls_once_and_only_against_the_unarmored() {
    let mut squad = Squad::diving(1);
    let (soft, armored) = (squad.foe(json!({})), squad.foe(json!({"armored": true})));
    squad.arm(VEGA, ["Rifle", "Glass", "Mag-assist"]);
    assert_eq!(
        [
            squad.attack(VEGA, soft, &[2, 1]),
            squad.attack(VEGA, soft, &[3]),
            squad.attack(VEGA, armored, &[2])
        ],
        [1, 3, 2]
    );
}

#[test]
fn a_lasertag_helps_everyone_but_not_its_own_shot() {
    let mut squad = Squad::diving(2);
    let (tagged, other) = (squad.foe(json!({})), squad.foe(json!({})));
    squad.arm(VEGA, ["Rifle", "Blessed", "Lasertag"]);
    assert_eq!([squad.attack(VEGA, tagged, &[3]), squad.attack(VEGA, tagged, &[3])], [3, 4]);
    assert_eq!([squad.attack(ORLO, tagged, &[3]), squad.attack(ORLO, other, &[3])], [5, 3]);
}

#[test]
fn an_eye_put_out_and_the_shakes_miss_every_shot_and_the_shakes_spare_melee() {
    let mut squad = Squad::diving(1);
    let foe = squad.foe(json!({}));
    squad.disturb(VEGA, "The Shakes");
    assert_eq!([squad.attack(VEGA, foe, &[3]), squad.attack(VEGA, foe, &[4])], [3, 0]);
    squad.injure(VEGA, "Eye Put Out");
    assert_eq!([squad.attack(VEGA, foe, &[3]), squad.attack(VEGA, foe, &[4])], [0, 0]);
    squad.arm(VEGA, plain("Warhammer"));
    assert_eq!([squad.attack(VEGA, foe, &[3]), squad.attack(VEGA, foe, &[4])], [0, 4]);
}

#[test]
fn maximum_damage_is_stepped_and_halved_and_a_separate_die_decides_a_miss() {
    let mut squad = Squad::diving(1);
    let drone = squad.foe(json!({"fast": true}));
    squad.arm(VEGA, ["Shotgun", "Shotpack", "Heavy"]);
    assert_eq!(squad.attack(VEGA, drone, &[]), 10 / 2);
    squad.injure(VEGA, "Eye Put Out");
    assert_eq!([squad.attack(VEGA, drone, &[1]), squad.attack(VEGA, drone, &[2])], [0, 5]);
}

#[test]
fn a_bombardment_locks_the_bfg_until_the_next_dive() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Slayer", 1, &[]);
    squad.send(json!({"command": "marine.bfg", "marine": VEGA, "parts": {"base": "Assault Cannon", "ammunition": "Blessed", "modifier": "Bombardment"}}));
    squad.horde(30, 0);
    assert_eq!(squad.attack_with(VEGA, "horde", &[], json!({"maximum": true})), 12 / 2);
    squad.refuses(json!({"command": "fight.attack", "marine": VEGA, "weapon": "bfg", "answers": {"spent": "no"}}), "is spent");
    for command in ["fight.end", "dive.debrief"] {
        squad.send(json!({"command": command}));
    }
    squad.send(json!({"command": "dive.create", "name": "Second"}));
    squad.send(json!({"command": "dive.launch"}));
    squad.horde(30, 0);
    assert_eq!(squad.attack(VEGA, "horde", &[4, 4]), 4);
}

#[test]
fn explosive_flips_a_cannons_halving_and_a_fist_catches_its_wielder() {
    let mut squad = Squad::diving(1);
    squad.horde(40, 0);
    let foe = squad.foe(json!({}));
    squad.arm(VEGA, plain("Assault Cannon"));
    assert_eq!([squad.attack(VEGA, "horde", &[4, 4]), squad.attack(VEGA, foe, &[4, 4])], [4, 8]);
    squad.arm(VEGA, ["Assault Cannon", "Explosive", "Rail-assisted"]);
    assert_eq!([squad.attack(VEGA, "horde", &[4, 4]), squad.attack(VEGA, foe, &[4, 4])], [8, 4]);
    squad.arm(VEGA, ["G_d Fist", "Explosive", "Rail-assisted"]);
    assert_eq!(squad.attack(VEGA, foe, &[4, 4]), 4);
    assert_eq!(squad.hp(VEGA), 2);
}

#[test]
fn rapid_fire_costs_1_now_and_one_test_later_and_still_needs_reloading() {
    let mut squad = Squad::diving(1);
    squad.horde(40, 0);
    squad.arm(VEGA, ["Rocket Rack", "Blessed", "Rapid-fire"]);
    assert_eq!(
        squad.attack_with(VEGA, "horde", &[1, 2, 3, 4, 4, 4], json!({"twice": true})),
        6 + 12,
        "rockets are not halved"
    );
    assert_eq!(
        (squad.supplies()[1], &squad.diver(VEGA)["arms"][0]["deeds"]),
        (4, &json!(["reload"]))
    );
    squad.send(json!({"command": "fight.act", "marine": VEGA, "action": "reload"}));
    squad.attack(VEGA, "horde", &[1, 1, 1]);
    squad.roll(&[11], json!({"command": "fight.end"}));
    assert_eq!(squad.supplies()[1], 4 - 1 - 1);
    squad.refuses(json!({"command": "fight.end"}), "no fight");
}

#[test]
fn even_a_melee_fight_costs_1_ammo_and_a_shot_without_any_only_warns() {
    let mut squad = Squad::diving(1);
    squad.arm(VEGA, plain("Warhammer"));
    let foe = squad.foe(json!({}));
    squad.attack(VEGA, foe, &[5]);
    squad.roll(&[], json!({"command": "fight.end"}));
    assert_eq!(squad.supplies(), [5, 4]);
    squad.send(json!({"command": "squad.supply", "supply": "ammo", "change": -9}));
    let foe = squad.foe(json!({}));
    squad.arm(VEGA, plain("Rifle"));
    assert_eq!(squad.attack(VEGA, foe, &[3]), 3);
    squad.warns("no_ammo");
}

#[test]
fn rockets_are_split_as_suggested_or_by_hand() {
    let mut squad = Squad::diving(1);
    squad.horde(5, 0);
    let foe = squad.foe(json!({}));
    squad.arm(VEGA, plain("Rocket Rack"));
    let fire = |answers| json!({"command": "fight.attack", "marine": VEGA, "targets": ["horde", foe], "answers": answers});
    squad.roll(&[3, 3, 3], fire(json!({"split?": "yes", "split": "2"})));
    assert_eq!([squad.strength(&json!("horde")), squad.strength(&json!(foe))], [3, 43]);
    squad.roll(&[3, 3, 3], fire(json!({"split?": "no"})));
    assert_eq!([squad.strength(&json!("horde")), squad.strength(&json!(foe))], [0, 37]);
}

#[test]
fn a_charge_and_an_aim_each_last_one_shot() {
    let mut squad = Squad::diving(1);
    squad.horde(40, 0);
    squad.arm(VEGA, ["Plasma Projector", "Blessed", "Variable Scope"]);
    for action in ["charge", "aim"] {
        squad.send(json!({"command": "fight.act", "marine": VEGA, "action": action}));
    }
    assert_eq!(
        squad.attack_with(VEGA, "horde", &[2, 10], json!({"answers": {"attack.1.aimed?": "yes"}})),
        10
    );
    assert_eq!(
        squad.needs(&[], json!({"command": "fight.attack", "marine": VEGA, "real_dice": true}))["highest"],
        6
    );
    assert_eq!(squad.attack(VEGA, "horde", &[1]), 1);
}

#[test]
fn fire_does_not_stack_ticks_at_the_rounds_end_and_is_smothered() {
    let mut squad = Squad::diving(1);
    let foe = squad.foe(json!({}));
    squad.arm(VEGA, ["Rifle", "Incendiary", "Mag-assist"]);
    squad.attack(VEGA, foe, &[1]);
    squad.attack(VEGA, foe, &[1]);
    squad.round(&[3]);
    assert_eq!(squad.enemy(foe)["hp"], 50 - 2 - 3);
    squad.send(json!({"command": "hulk.pipe", "contents": "Fire Suppressant"}));
    squad.attack(VEGA, foe, &[1]);
    squad.round(&[]);
    assert_eq!(squad.enemy(foe)["hp"], 44);
}

#[test]
fn blessed_pulse_payload_and_backblast_follow_a_hit() {
    let mut squad = Squad::diving(2);
    let (demon, brute) = (squad.foe(json!({"demon": true})), squad.foe(json!({})));
    squad.arm(VEGA, plain("Rifle"));
    squad.attack(VEGA, demon, &[1, 10]);
    assert_eq!(squad.enemy(demon)["presence"], "fighting");
    squad.attack(VEGA, demon, &[1, 11]);
    assert_eq!(squad.enemy(demon)["presence"], "fled");

    squad.arm(VEGA, ["Assault Cannon", "Pulse", "Backblast"]);
    squad.attack_with(VEGA, brute, &[1, 1, 11], json!({"answers": {"backblast": ["marine.2"]}}));
    assert_eq!(squad.enemy(brute)["marks"]["knocked_down"], true);
    squad.tells("target_thrown", json!({"target": {"marine": ORLO}}));
    squad.arm(ORLO, ["Rifle", "Payload", "Light"]);
    squad.attack(ORLO, brute, &[1]);
    squad.tells("payload_delivered", json!({"target": brute}));
}

#[test]
fn a_limpet_waits_through_other_fights_until_it_is_set_off() {
    let mut squad = Squad::diving(1);
    let launcher = squad.arm(VEGA, plain("Limpet Launcher"));
    squad.send(json!({"command": "squad.limpet", "marine": VEGA, "weapon": launcher}));
    squad.foe(json!({}));
    squad.send(json!({"command": "fight.end"}));
    squad.horde(9, 0);
    let detonate = json!({"command": "squad.detonate", "limpet": squad.dive()["limpets"][0]["id"], "targets": ["horde"]});
    squad.roll(&[6], detonate.clone());
    assert_eq!(squad.strength(&json!("horde")), 3);
    squad.refuses(detonate, "no limpet");
}

#[test]
fn a_second_shot_finds_a_new_target_and_tags_outlast_a_wave() {
    let mut squad = Squad::diving(2);
    squad.horde(1, 1);
    let foe = squad.foe(json!({}));
    squad.arm(ORLO, ["Rifle", "Blessed", "Lasertag"]);
    squad.send(json!({"command": "fight.edit_horde", "bugs": 2}));
    squad.attack(ORLO, "horde", &[1]);
    squad.arm(VEGA, ["Assault Cannon", "Blessed", "Rapid-fire"]);
    squad.attack_with(VEGA, "horde", &[1, 1, 3, 4], json!({"twice": true}));
    assert_eq!(squad.enemy(foe)["hp"], 43);
    squad.round(&[4, 4, 4]);
    assert_eq!(squad.attack(ORLO, "horde", &[2]), 2);
}

#[test]
fn ordinance_is_paid_for_when_it_was_placed_earlier_or_its_user_has_fallen() {
    let mut squad = Squad::diving(2);
    let launcher = squad.arm(VEGA, plain("Limpet Launcher"));
    squad.send(json!({"command": "squad.limpet", "marine": VEGA, "weapon": launcher}));
    squad.horde(9, 0);
    let limpet = squad.dive()["limpets"][0]["id"].clone();
    squad.send(json!({"command": "squad.detonate", "limpet": limpet, "targets": ["horde"]}));
    squad.send(json!({"command": "marine.status", "marine": VEGA, "status": "dead"}));
    squad.roll(&[], json!({"command": "fight.end"}));
    assert_eq!(squad.supplies()[1], 3);
}

#[test]
fn plasma_can_be_charged_before_the_fight() {
    let mut squad = Squad::diving(1);
    squad.arm(VEGA, plain("Plasma Projector"));
    squad.send(json!({"command": "fight.act", "marine": VEGA, "action": "charge"}));
    squad.horde(12, 0);
    assert_eq!(squad.attack(VEGA, "horde", &[10]), 10);
}
