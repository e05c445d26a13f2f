//! What the app suggests, against a search of every possibility.

use divemaster_tests::json;

use super::squad::*;

/// Every way to write `total` as three whole numbers.
fn thirds(total: i64) -> impl Iterator<Item = [i64; 3]> {
    (0..=total).flat_map(move |a| (0..=total - a).map(move |b| [a, b, total - a - b]))
}

fn shares(squad: &Squad) -> Vec<i64> {
    let horde = &squad.fight()["horde"];
    horde["shares"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["suggested"]["damage"].as_i64().unwrap())
        .collect()
}

#[test]
fn no_sharing_of_a_horde_has_fewer_rolls_or_safer_ones() {
    let mut squad = Squad::diving(3);
    squad.injure(ORLO, "Ruined Leg");
    squad.injure(TAM, "Ruined Leg");
    squad.injure(TAM, "Ruined Arm");
    squad.edit(TAM, json!({"armor": 1}));
    let (fatal, armor) = ([0, 1, 2], [0, 0, 1]);
    squad.horde(1, 0);
    for ruling in ["at_zero", "all_damaged"] {
        squad.rule("horde_injuries", ruling);
        for hp in [[0, 1, 0], [0, 0, 0], [1, 0, 4], [0, 5, 1], [2, 1, 6], [6, 0, 2], [1, 1, 1]] {
            (1..=3).for_each(|marine| squad.edit(marine, json!({"hp": hp[marine as usize - 1]})));
            // Injury rolls, those past one for a marine, and the fatal faces that they risk.
            let cost = |shares: &[i64]| {
                let rolls = [0, 1, 2].map(|at| match shares[at] - armor[at] {
                    ..=0 => 0,
                    dealt if dealt < hp[at] => i64::from(ruling == "all_damaged"),
                    dealt => ((dealt - hp[at] + 2) / 3).max(1),
                });
                let sum = |each: &dyn Fn(usize) -> i64| (0..3).map(each).sum::<i64>();
                (
                    sum(&|at| rolls[at]),
                    sum(&|at| (rolls[at] - 1).max(0)),
                    sum(&|at| rolls[at] * fatal[at]),
                )
            };
            for bugs in 1..=hp.iter().sum::<i64>() + 1 + 3 * 4 {
                squad.send(json!({"command": "fight.edit_horde", "bugs": bugs}));
                let (suggested, best) = (shares(&squad), thirds(bugs).map(|it| cost(&it)).min());
                assert_eq!(
                    (suggested.iter().sum(), Some(cost(&suggested))),
                    (bugs, best),
                    "{ruling} {hp:?} {suggested:?}"
                );
            }
        }
    }
}

#[test]
fn no_split_of_a_rocket_rack_kills_more_or_wounds_more() {
    for (hp, armored) in [([4, 4, 4], false), ([1, 2, 9], false), ([3, 1, 2], true)] {
        let mut squad = Squad::diving(1);
        squad.arm(VEGA, ["Rocket Rack", "Explosive", "Rail-assisted"]);
        for (at, hp) in hp.into_iter().enumerate() {
            let foe = json!({"kind": "invented", "name": "Bug", "hp": hp.to_string(), "traits": {"armored": armored && at == 1}});
            squad.send(json!({"command": "fight.start", "foe": foe}));
        }
        let merit = |dealt: [i64; 3]| {
            ((0..3).filter(|&at| dealt[at] == hp[at]).count(), dealt.iter().sum::<i64>())
        };
        for total in 3..=12 {
            // An area weapon does half to one creature, and a quarter if it is armored, rounded up.
            let lands = |at: usize, share: i64| {
                if armored && at == 1 { (share + 3) / 4 } else { (share + 1) / 2 }
            };
            let best = thirds(total)
                .map(|shares| merit([0, 1, 2].map(|at| lands(at, shares[at]).min(hp[at]))))
                .max();
            let answers = json!({"attack.1": {"total": total}, "split?": "no"});
            squad.send(json!({"command": "fight.attack", "marine": VEGA, "answers": answers}));
            let left = squad.fight()["enemies"].take();
            assert_eq!(
                Some(merit([0, 1, 2].map(|at| hp[at] - left[at]["hp"].as_i64().unwrap()))),
                best,
                "{total} on {hp:?}"
            );
            squad.send(json!({"command": "undo"}));
        }
    }
}

#[test]
fn those_whom_the_choir_shields_take_the_horde_unless_the_gm_says_no() {
    let mut squad = Squad::diving(3);
    squad.train(ORLO, "Battle Witness", 4, &[]);
    squad.horde(12, 0);
    squad.send(json!({"command": "power.choir", "marine": ORLO, "on": true}));
    assert_eq!(shares(&squad), [6, 0, 6]);
    for (answer, hp) in [("yes", 6), ("no", 2)] {
        squad.roll(&[], json!({"command": "fight.horde", "answers": {"choir": answer}}));
        assert_eq!([VEGA, ORLO, TAM].map(|marine| squad.hp(marine)), [hp; 3]);
        squad.send(json!({"command": "undo"}));
    }
}

#[test]
fn the_bfg_is_suggested_for_an_armored_boss_and_not_for_the_last_bug() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Slayer", 1, &[]);
    squad.send(json!({"command": "marine.bfg", "marine": VEGA, "parts": weapon(plain("Rocket Rack"))["parts"]}));
    let shotgun = squad.arm(VEGA, plain("Shotgun"));
    squad.horde(1, 0);
    assert_ne!(squad.diver(VEGA)["suggestion"]["weapon"], "bfg");
    squad.send(json!({"command": "fight.edit_horde", "bugs": 0}));
    squad.foe(json!({"armored": true}));
    assert_eq!(squad.diver(VEGA)["suggestion"]["weapon"], "bfg");
    squad.send(
        json!({"command": "fight.attack", "marine": VEGA, "weapon": shotgun, "prefer": true}),
    );
    squad.round(&[]);
    let suggestion = &squad.diver(VEGA)["suggestion"];
    assert_eq!([&suggestion["weapon"], &suggestion["better"]], [&json!(shotgun), &json!("bfg")]);
}

#[test]
fn an_equipped_squad_has_more_ammo_than_oxygen() {
    for size in 2..=4 {
        let mut squad = Squad::of(size);
        squad.send(json!({"command": "item.roll_armory"}));
        squad.send(json!({"command": "item.equip_squad"}));
        let [oxygen, ammo] = squad.supplies();
        assert!(0 < oxygen && oxygen < ammo, "{oxygen} and {ammo} for {size}");
    }
}

#[test]
fn a_table_may_count_the_hordes_damage_after_everyone_has_shot() {
    let mut squad = Squad::diving(1);
    squad.rule("horde_timing", "after_everyone");
    squad.roll(&[1, 2, 2, 2, 11], json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    assert_eq!(squad.fight()["next"], VEGA);
    squad.attack(VEGA, "horde", &[1]);
    assert_eq!(squad.fight()["next"], "horde");
}
