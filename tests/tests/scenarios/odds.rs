//! Forecasts and chances, against figures worked out from the rules without the app's code.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use divemaster_app::forecast::{self, Forecast, Forecaster};
use divemaster_rules::bugs::powers::PowerCommand;
use divemaster_rules::bugs::scene::{Game, Scope};
use divemaster_rules::core::tape::every_way;
use divemaster_tests::{Cli, Table, Value, assert_says, json};

fn recruit(table: &mut Table, mut marine: Value) -> u32 {
    table.app.unattended = true;
    marine["command"] = "marine.create".into();
    table.send(marine).created["marines"][0]
}

/// One marine with 3 hp and a sidearm, who passes half of all checks.
fn loner() -> (Table, u32) {
    let mut table = Table::default();
    let id = recruit(&mut table, json!({"name": "Vega", "hp": 3, "doctrine": 10, "faith": 10}));
    (table, id)
}

fn launch(table: &mut Table, ammo: i32) {
    table.send(json!({"command": "dive.create", "name": "Hulk"}));
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "squad.supply", "supply": "ammo", "change": ammo}));
}

fn prepare(table: &Table, matchup: Value) -> divemaster_app::Result<Forecaster> {
    table.app.look(|context| forecast::prepare(context, &serde_json::from_value(matchup).unwrap()))
}

fn foresee(table: &Table, foes: Value, fights: i32) -> Forecast {
    let forecaster = prepare(table, json!({"foes": foes})).unwrap();
    forecast::run(&forecaster, fights, 1, || true).unwrap().unwrap()
}

fn give(table: &mut Table, marine: u32, weapon: Value) {
    let gear = json!({"kind": "one_off", "name": "Gun", "weapon": weapon});
    table.send(json!({"command": "item.add", "gear": gear, "to": marine}));
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}

/// The loner against an enemy with 6 hp that does 1d4: the chances of an injury and of death, and
/// the average rounds. Of the injuries only Eye Put Out changes such a fight.
fn worked_duel() -> [f64; 3] {
    // The enemy's hp, the marine's, the eye, and how many of the eight other injuries.
    type State = (i32, i32, bool, i32);
    let [mut injury, mut death, mut rounds] = [0.0; 3];
    for marine_first in [true, false] {
        let mut states = BTreeMap::<State, f64>::from([((6, 3, false, 0), 0.5)]);
        for turn in 0..100 {
            if turn % 2 == 0 {
                rounds += states.values().sum::<f64>();
            }
            let mut next = BTreeMap::new();
            let mut reach = |state: State, chance: f64| *next.entry(state).or_default() += chance;
            for ((foe, hp, eye, others), chance) in states {
                for face in 1..=4 {
                    let chance = chance / 4.0;
                    if (turn % 2 == 0) == marine_first {
                        match if eye && face % 2 == 1 { foe } else { foe - face } {
                            ..=0 => injury += if eye || others > 0 { chance } else { 0.0 },
                            foe => reach((foe, hp, eye, others), chance),
                        }
                    } else if face < hp {
                        reach((foe, hp - face, eye, others), chance);
                    } else {
                        let tenths = |faces: i32| chance * f64::from(faces) / 10.0;
                        death += tenths(others + i32::from(eye));
                        reach((foe, 0, eye, others), tenths(1));
                        reach((foe, 0, true, others), tenths(i32::from(!eye)));
                        reach((foe, 0, eye, 8.min(others + 1)), tenths(8 - others));
                    }
                }
            }
            states = next;
        }
    }
    [injury + death, death, rounds]
}

#[test]
fn a_duel_matches_its_exact_solution() {
    let foe = json!([{"kind": "invented", "name": "Dummy", "hp": "6", "damage": "1d4"}]);
    let forecast = foresee(&loner().0, foe, 10_000);
    let [injury, death, rounds] = worked_duel();
    // Twice the margin is about four standard deviations.
    assert!(forecast.margins.any_injury < 0.01);
    assert_near(forecast.any_injury, injury, 2.0 * forecast.margins.any_injury);
    assert_near(forecast.any_death, death, 2.0 * forecast.margins.any_death);
    assert_near(forecast.rounds, rounds, 0.04);
    assert_eq!([forecast.wipe, forecast.marines[0].death], [forecast.any_death; 2]);
    assert_eq!(forecast.ammo, 1.0);
}

#[test]
fn the_best_weapon_is_used_and_ordinance_costs_ammo() {
    let (mut table, vega) = loner();
    table.send(json!({"command": "marine.edit", "marine": vega, "armor": 12}));
    launch(&mut table, 5);
    give(&mut table, vega, json!({"grade": "basic", "damage": "1", "range": 30}));
    give(&mut table, vega, json!({"grade": "ordinance", "damage": "24", "range": 30}));
    let forecast = foresee(&table, json!([{"kind": "horde"}]), 2_000);
    // Every wave dies in its own round, and there are 1d4+2. Half the Ammo tests fail.
    assert_eq!(forecast.any_injury, 0.0);
    assert_near(forecast.rounds, 4.5, 0.1);
    assert_near(forecast.ammo, 1.5, 0.05);
}

#[test]
fn a_fight_is_taken_up_as_it_stands() {
    let (mut table, vega) = loner();
    launch(&mut table, 1);
    assert_says(&prepare(&table, json!({"foes": []})).err().unwrap().to_string(), "no fight");
    let foe =
        json!({"kind": "invented", "name": "Dummy", "hp": "1", "damage": "9", "hidden": true});
    table.roll(&[1], json!({"command": "fight.start", "foe": foe}));
    let first = foresee(&table, json!([]), 200);
    assert_eq!((first.any_injury, first.rounds), (0.0, 1.0));

    // Going second means one injury roll: 9 faces injure, and now one kills.
    table.send(json!({"command": "fight.order", "marine": vega, "band": "after"}));
    table.send(json!({"command": "marine.injure", "marine": vega, "injury": "Ruined Leg"}));
    let second = foresee(&table, json!([]), 3_000);
    assert_near(second.any_injury, 0.9, 0.025);
    assert_near(second.any_death, 0.1, 0.025);
}

#[test]
fn a_fight_that_nobody_can_win_is_broken_off() {
    let (mut table, _) = loner();
    launch(&mut table, 0);
    let forecast = foresee(
        &table,
        json!([{"kind": "invented", "name": "Wall", "hp": "1", "traits": {"armor": 9}}]),
        3,
    );
    assert_eq!(forecast.rounds, 50.0);
    assert_says(
        &forecast.notes.join(" "),
        "only sidearms and melee weapons are used. 3 of the fights were",
    );
}

#[test]
fn any_squad_can_be_forecast_against_anything() {
    for seed in 0..12 {
        let mut table = Table::seeded(seed);
        table.app.unattended = true;
        let squad = table.send(json!({"command": "marine.roll", "count": 1 + seed % 6}));
        for marine in &squad.created["marines"] {
            table.send(json!({"command": "marine.level", "marine": marine, "level": 2 + seed % 3}));
            table.send(json!({"command": "marine.edit", "marine": marine, "renown": 2}));
        }
        launch(&mut table, 3);
        table.send(json!({"command": "item.roll_armory"}));
        table.send(json!({"command": "item.equip_squad"}));
        let (horde, monster) = (json!({"kind": "horde"}), json!({"kind": "monster"}));
        for foes in [json!([horde]), json!([monster]), json!([monster, horde, monster])] {
            let forecast = foresee(&table, foes, 40);
            assert!(
                forecast.any_injury >= forecast.any_death && forecast.any_death >= forecast.wipe
            );
            assert_near(forecast.deaths.iter().sum(), 1.0, 1e-9);
        }
    }
}

#[test]
fn threads_do_not_change_the_result_and_stale_work_is_dropped() {
    let forecaster = prepare(&loner().0, json!({"foes": [{"kind": "horde"}]})).unwrap();
    let backwards = forecaster.forecast(&forecaster.play(5, &mut (0..310).rev()).unwrap());
    assert_eq!(forecast::run(&forecaster, 310, 5, || true).unwrap(), Some(backwards));

    let asked = AtomicU32::new(0);
    let wanted = || asked.fetch_add(1, Ordering::Relaxed) < 2;
    assert_eq!(forecast::run(&forecaster, 1_000_000, 5, wanted).unwrap(), None);
    assert!(asked.into_inner() < 1_000);
}

#[test]
fn a_weapon_card_averages_the_real_damage() {
    let cli = Cli::default();
    let average = |parts: [&str; 3]| {
        let average = &cli.json(&[&["weapon"], &parts[..]].concat())["average"];
        ["monster", "armored", "horde"].map(|target| average[target].as_f64().unwrap())
    };
    // Halves round up: a d6 gives 1 1 2 2 3 3, and a d8 quartered gives four 1s and four 2s.
    assert_eq!(average(["Rifle", "Blessed", "Lasertag"]), [3.5, 3.5, 2.0]);
    assert_eq!(average(["Shotgun", "Blessed", "Lasertag"]), [2.5, 1.5, 4.5]);
    assert_eq!(average(["Shotgun", "Eavy Metal", "Lasertag"]), [2.5, 2.5, 4.5]);
    let [monster, armored, _] = average(["Rifle", "Glass", "Lasertag"]);
    assert_near(monster, (3.5 + 3.5 + 18.0) / 6.0, 1e-6);
    assert_eq!(armored, 3.5);
}

#[test]
fn a_check_shows_its_chance() {
    let (mut table, vega) = loner();
    launch(&mut table, 1);
    let doctrine =
        |table: &Table| table.ask(json!({"query": "dive"}))["squad"][0]["checks"][1].clone();
    assert_eq!(doctrine(&table), json!({"stat": "doctrine", "purpose": null, "chance": 0.5}));
    table.send(json!({"command": "marine.edit", "marine": vega, "doctrine": 25}));
    assert_eq!(doctrine(&table)["chance"], 1.0);
    table.send(json!({"command": "marine.injure", "marine": vega, "injury": "Concussion"}));
    assert_eq!(doctrine(&table)["chance"], 0.0);
}

#[test]
fn the_chance_of_the_portal_is_what_the_rules_give_over_every_roll() {
    let (mut table, vega) = loner();
    let learn = json!({"command": "marine.learn", "marine": vega, "table": "psychic-abilities", "talent": "Vaporize"});
    table.send(learn);
    launch(&mut table, 1);
    let portal = |table: &Table| {
        table.ask(json!({"query": "dive"}))["squad"][0]["abilities"][0]["portal"].as_f64().unwrap()
    };
    assert_eq!(portal(&table), 0.0);
    for _ in 0..3 {
        table.send(json!({"command": "power.disturb", "marine": vega, "disturbance": "Noticed"}));
    }
    let command: PowerCommand = serde_json::from_value(
        json!({"command": "power.use", "marine": vega, "ability": "Vaporize"}),
    )
    .unwrap();
    let ways = table.app.look(|context| {
        context.view(&Scope::default(), |viewer| {
            every_way(0.0, |tape| {
                let mut scene = viewer.scene.clone();
                let (pack, rulings) = (viewer.pack, viewer.rulings);
                command.run(&mut Game { pack, rulings, scene: &mut scene, tape })?;
                Ok(scene.survivors().next().is_none())
            })
        })
    });
    let ways = ways.unwrap();
    let lost: f64 = ways.iter().filter(|(lost, _)| *lost).map(|(_, chance)| chance).sum();
    assert_near(portal(&table), lost, 1e-9);
    // At +6 only a 10 is the portal. One who survives the first roll fails Faith half the time.
    assert_near(lost, 0.1 + 0.9 * 0.5 * 0.1, 1e-9);

    table.send(json!({"command": "marine.injure", "marine": vega, "injury": "Broken Jaw"}));
    assert_near(portal(&table), lost / 2.0, 1e-9);
}

#[test]
fn the_cli_gives_exact_odds() {
    let cli = Cli::default();
    let odds = cli.json(&["odds", "2d6", "+", "1"]);
    assert_eq!((&odds["min"], &odds["max"]), (&json!(3), &json!(13)));
    assert_near(odds["mean"].as_f64().unwrap(), 8.0, 1e-12);
    assert_eq!(odds["distribution"][5]["total"], 8);
    assert_near(odds["distribution"][5]["chance"].as_f64().unwrap(), 1.0 / 6.0, 1e-12);
    assert_says(&cli.text(&["odds", "2d6"]), "8      13.9%    41.7%     72.2%");
    assert_says(&cli.text(&["odds", "d6!"]), "cut off after 11 explosions");
    cli.refuses(&["odds", "1000d10000kh500"], "too large");
    cli.refuses(&["odds", "2d"], "At character 3");
    assert!(!cli.path("data").exists());
}

#[test]
fn the_cli_forecasts_and_changes_nothing() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Test"]);
    cli.refuses(&["forecast", "horde"], "no marines");
    cli.text(&["character", "new", "Vega", "--class", "Slayer"]);
    cli.text(&["character", "new", "Orlo", "--class", "Slayer"]);
    let stored = || std::fs::read(cli.path("data/divemaster.db")).unwrap();
    let before = stored();

    let seeded = |seed| cli.json(&["forecast", "horde", "--fights", "300", "--seed", seed]);
    let forecast = seeded("1");
    assert_eq!(
        (&forecast["fights"], &forecast["marines"][1]["name"]),
        (&json!(300), &json!("Orlo"))
    );
    assert!(forecast["any_death"].as_f64() >= forecast["wipe"].as_f64());
    assert_eq!(forecast, seeded("1"));
    assert_ne!(forecast, seeded("2"));
    let text = cli.text(&["forecast", "monsters", "THROPE:3", "sand stalker", "--fights", "20"]);
    assert_says(&text, "Against 3 × Thrope and Sand Stalker (number rolled).");
    cli.refuses(&["forecast", "monsters", "trope"], "Nearest: Thrope");
    cli.refuses(&["forecast", "monsters", "thrope:0"], "from 1 to 50");
    cli.refuses(&["forecast", "horde", "--fights", "0"], "from 1 to 1000000");
    cli.refuses(&["forecast", "fight"], "no fight");
    assert!(stored() == before);
}

#[test]
fn a_choir_keeps_its_singers_allies_safe() {
    let (mut table, _) = loner();
    let singer = recruit(&mut table, json!({"name": "Orlo", "hp": 999, "class": "Battle Witness"}));
    table.send(json!({"command": "marine.level", "marine": singer, "level": 4}));
    launch(&mut table, 1);
    let horde = json!([{"kind": "horde"}]);
    assert!(foresee(&table, horde.clone(), 10).left_out.contains(&"Choir of One".into()));
    table.send(json!({"command": "power.choir", "marine": singer, "on": true}));
    let forecast = foresee(&table, horde, 200);
    assert_eq!(forecast.any_injury, 0.0);
    assert!(!forecast.left_out.contains(&"Choir of One".into()));
}

#[test]
fn a_brachias_vaporize_counts() {
    let (mut table, vega) = loner();
    // It dies to the first shot, which comes after its one turn: no Doctrine, so no initiative.
    table.send(json!({"command": "marine.edit", "marine": vega, "doctrine": 0}));
    give(&mut table, vega, json!({"grade": "basic", "damage": "8", "range": 30}));
    launch(&mut table, 1);
    let forecast = foresee(
        &table,
        json!([{"kind": "monster", "monster": "Brain Brachia", "number": 1}]),
        20_000,
    );
    // Each turn it vaporizes 1 time in 4 × 8 × 2, and 1 time in 10 Little Death gives it another.
    let each = 1.0 / 64.0;
    assert_near(forecast.any_death, each / (1.0 - 0.1 * (1.0 - each)), 0.003);
}
