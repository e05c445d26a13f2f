use divemaster_tests::{Value, json};

use super::squad::{ORLO, Squad, TAM, VEGA, names, with};

fn hurt(marine: u32, amount: i32) -> Value {
    json!({"command": "marine.hurt", "marine": marine, "amount": amount})
}

#[test]
fn each_hit_at_0_hp_is_an_injury_and_the_same_one_twice_kills() {
    let mut squad = Squad::of(1);
    squad.roll(&[], hurt(VEGA, 5));
    squad.roll(&[5], hurt(VEGA, 9));
    assert_eq!((squad.hp(VEGA), &squad.sheet(VEGA)["fatal_faces"]), (json!(0), &json!([5])));
    let question = squad.needs(&[], with(hurt(VEGA, 1), json!({"real_dice": true})));
    assert_eq!(question["prompt"], "Injury for Vega. A roll of 5 would kill.");
    squad.roll(&[6], hurt(VEGA, 1));
    assert_eq!(squad.sheet(VEGA)["status"], "active", "a Lost Hand is not a second Ruined Arm");
    squad.roll(&[5], hurt(VEGA, 1));
    assert_eq!(squad.sheet(VEGA)["status"], "dead");
    squad.refuses(hurt(VEGA, 1), "Vega is dead");
}

#[test]
fn walking_it_off_kills_only_by_a_setting_and_treatment_clears_the_risk() {
    let mut squad = Squad::of(2);
    (0..2).for_each(|_| squad.injure(VEGA, "Walk It Off"));
    squad.injure(VEGA, "Cracked Ribs");
    squad.send(json!({"command": "marine.treat", "marine": VEGA, "injury": "cracked ribs"}));
    squad.injure(VEGA, "Cracked Ribs");
    assert_eq!((squad.injuries(VEGA).len(), &squad.sheet(VEGA)["status"]), (1, &json!("active")));
    squad.rule("walk_it_off", "kills");
    (0..2).for_each(|_| squad.injure(ORLO, "Walk It Off"));
    assert_eq!(squad.sheet(ORLO)["status"], "dead");
}

#[test]
fn blood_loss_overlays_the_maximum_and_raises_nothing() {
    let mut squad = Squad::diving(1);
    squad.roll(&[1], hurt(VEGA, 6));
    assert_eq!(
        ["hp", "max_hp", "true_max_hp"].map(|field| squad.sheet(VEGA)[field].clone()),
        [0, 1, 6]
    );
    squad.send(json!({"command": "marine.heal", "marine": VEGA}));
    squad.roll(&[], json!({"command": "squad.check", "marine": VEGA, "stat": "brawn"}));
    squad.tells(
        "check_made",
        json!({"marine": VEGA, "stat": "brawn", "face": null, "passed": false}),
    );
    squad.roll(
        &[],
        json!({"command": "power.disturb", "marine": VEGA, "disturbance": "Bitter Cold"}),
    );
    squad.tells("condition_gained", json!({"condition": "Held equipment frozen"}));
    squad.send(
        json!({"command": "hulk.hazard", "hazard": "low_oxygen", "marine": VEGA, "on": true}),
    );
    squad.quiet_turn(&[]);
    squad.tells("condition_gained", json!({"condition": "Out cold, no air"}));
    squad.send(json!({"command": "marine.treat", "marine": VEGA}));
    assert_eq!(["hp", "max_hp"].map(|field| squad.sheet(VEGA)[field].clone()), [1, 6]);
}

#[test]
fn concussion_fails_initiative_and_ammo_tests_but_light_still_goes_first() {
    let mut squad = Squad::diving(3);
    squad.train(TAM, "Battle Witness", 1, &["Song of Ascension"]);
    squad.sing(TAM, "Song of Ascension");
    squad.injure(VEGA, "Concussion");
    squad.injure(ORLO, "Concussion");
    squad.arm(VEGA, super::squad::plain("Autocannon"));
    squad.arm(ORLO, ["Rifle", "Blessed", "Light"]);
    // Only Tam rolls: two dice, and the lower counts.
    squad.roll(&[1, 4, 4, 4, 19, 2], json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    assert_eq!(
        [VEGA, ORLO, TAM].map(|marine| squad.diver(marine)["band"].clone()),
        ["after", "before", "before"]
    );
    squad.attack(VEGA, "horde", &[1]);
    squad.roll(&[], json!({"command": "fight.end"}));
    assert_eq!(squad.supplies()[1], 3);
}

#[test]
fn a_lost_hand_destroys_what_the_gm_says_it_held() {
    let mut squad = Squad::of(1);
    let lamp = squad.give(VEGA, "Floodlamp");
    squad.give(VEGA, "Mag Boots");
    squad.roll(&[6], with(hurt(VEGA, 6), json!({"answers": {"held.1": lamp.to_string()}})));
    assert_eq!(names(&squad.sheet(VEGA)["items"]), ["Mag Boots"]);
}

#[test]
fn a_broken_jaw_spoils_half_of_all_songs_and_abilities() {
    let mut squad = Squad::diving(2);
    squad.train(VEGA, "Battle Witness", 1, &["Bring in the Harvest"]);
    squad.train(ORLO, "Tome Keeper", 1, &["Location"]);
    [VEGA, ORLO].into_iter().for_each(|marine| squad.injure(marine, "Broken Jaw"));
    for (face, sung) in [(3, false), (4, true)] {
        squad.roll(
            &[face],
            json!({"command": "power.sing", "marine": VEGA, "song": "Bring in the Harvest"}),
        );
        assert_eq!(squad.diver(VEGA)["song"].is_object(), sung);
    }
    squad.roll(&[1], json!({"command": "power.use", "marine": ORLO, "ability": "Location"}));
    squad.tells("voice_tested", json!({"what": "Location", "failed": true}));
}

#[test]
fn the_burden_is_offered_before_the_roll_and_duplicates_count_against_the_witness() {
    let mut squad = Squad::diving(2);
    squad.train(ORLO, "Battle Witness", 2, &[]);
    squad.injure(ORLO, "Ruined Leg");
    let offer = squad.needs(&[], hurt(VEGA, 6));
    assert_eq!((&offer["key"], &offer["answers"]), (&json!("burden.1"), &json!({})));
    assert_eq!(offer["options"][1]["text"], "A roll of 4 would kill.");
    squad.roll(&[4], with(hurt(VEGA, 6), json!({"answers": {"burden.1": "2"}})));
    assert_eq!((squad.hp(VEGA), squad.injuries(VEGA).len()), (json!(0), 0));
    assert_eq!(squad.sheet(ORLO)["status"], "dead");
}

#[test]
fn ignored_injuries_do_not_hinder_but_still_kill() {
    let mut squad = Squad::diving(3);
    squad.train(VEGA, "Slayer", 3, &[]);
    squad.train(TAM, "Battle Witness", 1, &["Heroic Account of Murdoc"]);
    for (marine, injury) in [(VEGA, "Concussion"), (ORLO, "Blood Loss"), (ORLO, "Concussion")] {
        squad.injure(marine, injury);
    }
    squad.send(json!({"command": "power.sing", "marine": TAM, "song": "Heroic Account of Murdoc", "answers": {"ignore.2": "concussion"}}));
    squad.roll(&[1, 1, 1], json!({"command": "squad.check", "stat": "doctrine"}));
    let passed: Vec<_> = squad.told("check_made").iter().map(|check| &check["passed"]).collect();
    assert_eq!(passed, [true; 3]);
    assert_eq!(squad.sheet(ORLO)["max_hp"], 1);
    for marine in [VEGA, ORLO] {
        squad.injure(marine, "Concussion");
        assert_eq!(squad.sheet(marine)["status"], "dead");
    }
}

#[test]
fn damage_cut_to_0_causes_no_injury_even_at_0_hp() {
    let mut squad = Squad::diving(2);
    squad.train(ORLO, "Battle Witness", 4, &[]);
    squad.edit(VEGA, json!({"hp": 0, "armor": 1}));
    squad.roll(&[], hurt(VEGA, 1));
    squad.send(json!({"command": "power.choir", "marine": ORLO, "on": true}));
    squad.roll(&[], hurt(VEGA, 20));
    assert_eq!(squad.injuries(VEGA).len(), 0);
    squad.roll(
        &[4],
        with(hurt(VEGA, 1), json!({"unstoppable": true, "answers": {"burden.1": "no"}})),
    );
    assert_eq!(squad.injuries(VEGA), ["Ruined Leg"]);
}

#[test]
fn the_unsuited_have_0_hp_and_are_fine_until_damaged() {
    let mut squad = Squad::diving(1);
    squad.edit(VEGA, json!({"suited": false}));
    squad.quiet_turn(&[]);
    assert_eq!((squad.hp(VEGA), squad.injuries(VEGA).len()), (json!(0), 0));
    squad.roll(&[7], hurt(VEGA, 1));
    assert_eq!(squad.injuries(VEGA), ["Cracked Ribs"]);
}

#[test]
fn death_ends_the_song_leaves_the_gear_and_can_be_undone() {
    let mut squad = Squad::diving(2);
    squad.train(VEGA, "Battle Witness", 1, &["Shared Suffering in Battle"]);
    squad.sing(VEGA, "Shared Suffering in Battle");
    let bottle = squad.give(VEGA, "Oxygen Bottle");
    squad.injure(VEGA, "Ruined Leg");
    let alive = squad.dive();
    squad.injure(VEGA, "Ruined Leg");
    assert_eq!((&squad.diver(ORLO)["armor"], squad.supplies()[0]), (&json!(0), 5));
    squad.send(json!({"command": "item.move", "item": bottle, "to": ORLO}));
    assert_eq!(squad.supplies()[0], 8);
    squad.foe(json!({}));
    squad.refuses(json!({"command": "fight.attack", "marine": VEGA}), "Vega is dead");
    (0..3).for_each(|_| _ = squad.send(json!({"command": "undo"})));
    assert_eq!(squad.dive(), alive);
}

#[test]
fn stat_damage_lowers_checks_and_keeps_the_score() {
    let mut squad = Squad::diving(1);
    let check = json!({"command": "squad.check", "marine": VEGA, "stat": "faith"});
    squad.send(json!({"command": "marine.drain", "marine": VEGA, "stat": "faith", "amount": 3}));
    squad.roll(&[7], check.clone());
    squad.tells("check_made", json!({"stat": "faith", "face": 7, "against": 7, "passed": true}));
    squad.rule("checks", "strictly_under");
    squad.roll(&[7], check.clone());
    squad.tells("check_made", json!({"stat": "faith", "passed": false}));
    assert_eq!(
        squad
            .send(json!({"command": "marine.drain", "marine": VEGA, "stat": "faith", "amount": 30}))
            .warnings
            .len(),
        1
    );
    squad.roll(&[], check);
    assert_eq!(["score", "now"].map(|field| squad.sheet(VEGA)["stats"][2][field].clone()), [10, 0]);
}

#[test]
fn getting_out_of_a_suit_and_back_in_heals_nothing() {
    let mut squad = Squad::diving(1);
    squad.send(hurt(VEGA, 4));
    [false, true].into_iter().for_each(|suited| squad.edit(VEGA, json!({"suited": suited})));
    assert_eq!(squad.hp(VEGA), 2);
}
