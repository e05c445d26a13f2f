use divemaster_tests::{Value, json};

use super::squad::{ORLO, Squad, VEGA, names, with};

fn keeper(level: i32, abilities: &[&str]) -> Squad {
    let mut squad = Squad::diving(2);
    squad.train(VEGA, "Tome Keeper", level, abilities);
    squad
}

fn cast(ability: &str) -> Value {
    json!({"command": "power.use", "marine": VEGA, "ability": ability})
}

#[test]
fn the_first_use_is_at_0_passed_uses_count_and_the_seventh_can_open_the_portal() {
    let mut squad = keeper(1, &["Location"]);
    assert_eq!(
        squad.needs(&[11], with(cast("Location"), json!({"real_dice": true})))["highest"],
        10
    );
    squad.roll(&[11, 3], cast("Location"));
    squad.tells("ability_used", json!({"marine": VEGA, "ability": "Location"}));
    squad.tells("disturbance_suffered", json!({"marine": VEGA, "total": 3, "plus": 0}));
    (0..5).for_each(|_| _ = squad.roll(&[10], cast("Location")));
    squad.roll(&[11, 10], cast("Location"));
    squad.tells("disturbance_suffered", json!({"total": 16, "plus": 6}));
    assert_eq!(squad.sheet(VEGA)["status"], "lost");
    squad.send(json!({"command": "marine.status", "marine": VEGA, "status": "active"}));
    squad.roll(&[11, 10], cast("Location"));
    squad.tells(
        "disturbance_suffered",
        json!({"marine": VEGA, "total": 17, "plus": 7, "disturbance": "Black Portal"}),
    );
}

#[test]
fn by_a_setting_only_failed_uses_count() {
    let mut squad = keeper(1, &["Location"]);
    squad.rule("psychic_uses", "failed");
    squad.roll(&[10], cast("Location"));
    squad.roll(&[11, 1], cast("Location"));
    assert_eq!(squad.diver(VEGA)["disturbance"], 1);
}

#[test]
fn noticed_belongs_to_the_marine_and_rows_6_and_7_to_the_dive() {
    let mut squad = keeper(1, &["Location"]);
    for row in ["Noticed", "Cracked Reality", "Lasting Disturbance"] {
        squad.disturb(VEGA, row);
    }
    assert_eq!([VEGA, ORLO].map(|marine| squad.diver(marine)["disturbance"].clone()), [2, 0]);
    assert_eq!([0, 1].map(|at| squad.dive()["modifiers"][at]["die"].clone()), ["how", "what"]);
}

#[test]
fn attuned_rolls_twice_with_one_modifier_and_applies_only_the_players_choice() {
    let mut squad = keeper(2, &["Location"]);
    squad.roll(&[1], cast("Location"));
    let choice = squad.needs(&[11, 4, 6], cast("Location"));
    assert_eq!(
        [0, 1].map(|at| choice["options"][at]["label"].clone()),
        ["Noticed", "Lasting Disturbance"]
    );
    squad.roll(
        &[11, 4, 6],
        with(cast("Location"), json!({"answers": {"attuned.1": "lasting-disturbance"}})),
    );
    assert_eq!(
        [&squad.diver(VEGA)["modifiers"][0], &squad.dive()["modifiers"][0]["amount"]],
        [&json!(null), &json!(1)]
    );
}

#[test]
fn vaporize_always_disturbs_and_banish_needs_a_failed_save() {
    let mut squad = keeper(1, &["Vaporize", "Banish"]);
    let (brute, demon) = (squad.foe(json!({})), squad.foe(json!({"demon": true})));
    // The save, the certain disturbance, a failed Faith check, and a second disturbance.
    squad.roll(&[11, 1, 11, 2], with(cast("Vaporize"), json!({"target": brute})));
    assert_eq!(
        (&squad.enemy(brute)["presence"], squad.told("disturbance_suffered").len()),
        (&json!("dead"), 2)
    );
    squad.roll(&[11, 1], cast("Banish"));
    assert_eq!(squad.enemy(demon)["presence"], "fled");
    squad.horde(9, 0);
    squad.roll(&[11, 1, 1], cast("Vaporize"));
    assert_eq!(squad.fight()["horde"]["bugs"], 8);
}

#[test]
fn the_scream_needs_no_check_spares_only_its_caster_and_adds_5() {
    let mut squad = keeper(4, &["Location"]);
    squad.roll(&[1], cast("Location"));
    squad.horde(12, 1);
    squad.roll(&[6, 4], json!({"command": "power.scream", "marine": VEGA, "answers": {"scream": ["horde", "marine.2"]}}));
    assert_eq!([&squad.fight()["horde"]["bugs"], &squad.diver(VEGA)["disturbance"]], [0, 6]);
    assert_eq!(
        (&squad.sheet(ORLO)["status"], squad.injuries(VEGA)),
        (&json!("dead"), vec!["Ruined Leg".to_owned()])
    );
}

#[test]
fn stunning_disturbances_cost_their_rounds() {
    let mut squad = Squad::diving(1);
    squad.disturb(VEGA, "Time Lapse");
    squad.foe(json!({}));
    let rounds_lost = |squad: &mut Squad| {
        (0..9)
            .take_while(|_| (squad.diver(VEGA)["turns"] == 0).then(|| squad.round(&[])).is_some())
            .count()
    };
    assert_eq!(rounds_lost(&mut squad), 1);
    squad.disturb(VEGA, "Palpitations");
    assert_eq!(rounds_lost(&mut squad), 3);
    squad.send(json!({"command": "fight.act", "marine": VEGA, "action": "pass"}));
    squad.disturb(VEGA, "Little Death");
    squad.round(&[]);
    assert_eq!(rounds_lost(&mut squad), 1);
}

#[test]
fn necrosis_rots_each_turn_and_the_marked_are_attacked() {
    let mut squad = Squad::diving(2);
    squad.disturb(ORLO, "Aggressive Necrosis");
    squad.disturb(ORLO, "Marked for Death");
    squad.quiet_turn(&[2, 3]);
    assert_eq!(squad.sheet(ORLO)["stats"][1]["now"], 7);
    (0..4).for_each(|_| _ = squad.foe(json!({})));
    squad.roll(&[1, 1, 1, 1], json!({"command": "fight.monsters"}));
    assert_eq!([squad.hp(VEGA), squad.hp(ORLO)], [6, 2]);
}

#[test]
fn temporal_shift_takes_back_a_death_and_is_itself_a_use() {
    let mut squad = keeper(1, &["Temporal Shift"]);
    squad.give(ORLO, "Floodlamp");
    squad.injure(ORLO, "Ruined Leg");
    squad.roll(&[4], json!({"command": "marine.hurt", "marine": ORLO, "amount": 6}));
    let dead = squad.dive();
    assert_eq!(dead["squad"][1]["sheet"]["status"], "dead");

    // The new face, then the Keeper's own Faith check and its disturbance.
    let shift = json!({"command": "revise.die", "key": "injury.2", "by": {"marine": VEGA, "ability": "Temporal Shift"}});
    squad.roll(&[7, 11, 1], shift.clone());
    assert_eq!(squad.injuries(ORLO), ["Ruined Leg", "Cracked Ribs"]);
    assert_eq!(
        (names(&squad.sheet(ORLO)["items"]).len(), &squad.diver(VEGA)["disturbance"]),
        (1, &json!(1))
    );
    let undone = |squad: &Squad| {
        squad
            .ask(json!({"query": "log", "page": {}}))
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["undone"] == true)
            .count()
    };
    assert_eq!(undone(&squad), 1);

    // A second shift keeps the first one's check, and adds its own.
    squad.roll(&[9, 1], shift);
    assert_eq!(
        (squad.injuries(ORLO)[1].as_str(), &squad.diver(VEGA)["disturbance"]),
        ("Opportunistic Infection", &json!(2))
    );
    (0..2).for_each(|_| _ = squad.send(json!({"command": "undo"})));
    assert_eq!(squad.dive(), dead);
}

#[test]
fn changing_one_die_keeps_the_others_and_asks_what_is_new() {
    let mut squad = keeper(1, &["Strings of Fate"]);
    let foes = [squad.foe(json!({})), squad.foe(json!({}))];
    squad.roll(&[1, 2], json!({"command": "fight.monsters", "marine": ORLO}));
    let key = format!("strike.{}", foes[0]);
    squad.roll(&[8], json!({"command": "revise.die", "key": key, "face": 4}));
    assert_eq!((squad.hp(ORLO), squad.injuries(ORLO)), (json!(0), vec!["Concussion".to_owned()]));
    squad.roll(&[3, 1], json!({"command": "revise.die", "key": key, "by": {"marine": VEGA, "ability": "Strings of Fate"}}));
    assert_eq!((squad.hp(ORLO), squad.injuries(ORLO).len()), (json!(1), 0));
    squad.refuses(json!({"command": "revise.die", "key": key, "face": 7}), "from 1 to 6, not 7");
    squad.refuses(json!({"command": "revise.die", "key": "wave", "face": 1}), "no die “wave”");
}

#[test]
fn a_changed_die_leaves_each_monster_on_its_victim() {
    let mut squad = Squad::diving(3);
    squad.injure(VEGA, "Ruined Leg");
    let foes = [squad.foe(json!({})), squad.foe(json!({}))];
    let victims = json!({format!("victim.{}", foes[0]): "1", format!("victim.{}", foes[1]): "2"});
    squad.roll(&[6, 4, 2], json!({"command": "fight.monsters", "answers": victims}));
    squad.roll(&[], json!({"command": "revise.die", "key": "injury.1", "face": 10}));
    assert_eq!([1, 2, 3].map(|marine| squad.hp(marine)), [0, 4, 6]);
    assert_eq!(names(&squad.fight()["enemies"]), ["Brute", "Brute 2"]);
}

#[test]
fn a_spoiled_reroll_leaves_the_die_open_and_the_long_dead_reroll_nothing() {
    let mut squad = keeper(1, &["Temporal Shift"]);
    let shift = json!({"command": "revise.die", "key": "injury.2", "by": {"marine": VEGA, "ability": "Temporal Shift"}});
    squad.injure(VEGA, "Broken Jaw");
    squad.roll(&[4], json!({"command": "marine.injure", "marine": ORLO}));
    squad.roll(&[1], shift.clone());
    squad.roll(&[6, 7, 1], shift.clone());
    assert_eq!(squad.injuries(ORLO), ["Cracked Ribs"]);

    squad.injure(VEGA, "Broken Jaw");
    squad.roll(&[4], json!({"command": "marine.injure", "marine": ORLO}));
    squad.refuses(with(shift, json!({"answers": {"revise/falters": [6]}})), "Vega is dead");
}
