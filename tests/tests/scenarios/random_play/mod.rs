//! Whole dives played at random from a fixed seed: the rules hold, and history repeats exactly.

mod campaigns;
mod gm;

use divemaster_tests::{Value, json};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rusqlite::types::Value as Cell;

use self::gm::Gm;

fn for_many_gms(cases: u32, play: impl Fn(Gm)) {
    let config =
        Config { cases, max_shrink_iters: 0, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let gms = (any::<u64>(), proptest::collection::vec(any::<u16>(), 1009));
    let result = runner.run(&gms, |(seed, whims)| {
        play(Gm::new(seed, whims));
        Ok(())
    });
    assert!(result.is_ok(), "{:.600}", result.unwrap_err().to_string());
}

#[track_caller]
fn assert_sound(dive: &Value, after: &Value) {
    let number = |value: &Value| value.as_i64().unwrap();
    let lists = |value: &Value| value.as_array().cloned().unwrap_or_default();
    for diver in lists(&dive["squad"]) {
        let sheet = &diver["sheet"];
        assert!((0..=number(&sheet["max_hp"])).contains(&number(&sheet["hp"])), "hp after {after}");
        let mut injuries: Vec<String> =
            lists(&sheet["injuries"]).iter().map(|injury| injury["key"].to_string()).collect();
        injuries.sort();
        assert!(
            injuries.windows(2).all(|pair| pair[0] != pair[1]),
            "an injury is held twice after {after}"
        );
        if sheet["status"] == "dead" {
            assert_eq!((&sheet["hp"], &diver["song"]), (&json!(0), &Value::Null), "after {after}");
            // Gear that is on another dive stays there, and drops when that dive is opened.
            let is_here = dive["stage"] == "underway";
            assert!(!is_here || sheet["items"] == json!([]), "the dead hold gear after {after}");
        }
        if sheet["status"] != "active" {
            assert_eq!(diver["turns"], 0, "after {after}");
        }
    }
    // Everyone who is in play stands on some room’s floor.
    let tokens = lists(&dive["board"]["tokens"]);
    let marines = lists(&dive["squad"]).into_iter().filter(|it| it["sheet"]["status"] == "active");
    let enemies =
        lists(&dive["fight"]["enemies"]).into_iter().filter(|it| it["presence"] == "fighting");
    let standing = marines.map(|it| json!({"marine": it["sheet"]["id"]}));
    for token in standing.chain(enemies.map(|it| json!({"enemy": it["id"]}))) {
        let is_placed = tokens.iter().any(|it| it["token"] == token && it["room"].is_number());
        assert_eq!(is_placed, dive["board"].is_object(), "{token} after {after}");
    }
    assert!(
        lists(&dive["supplies"]).iter().all(|supply| number(&supply["amount"]) >= 0),
        "after {after}"
    );
    for enemy in lists(&dive["fight"]["enemies"]) {
        assert_eq!(enemy["hp"] == 0, enemy["presence"] == "dead", "after {after}");
    }
    let horde = &dive["fight"]["horde"];
    let shares: Vec<i64> =
        lists(&horde["shares"]).iter().map(|share| number(&share["suggested"]["damage"])).collect();
    assert!(
        shares.is_empty() || shares.iter().sum::<i64>() == number(&horde["bugs"]),
        "after {after}"
    );
}

#[test]
fn random_dives_break_no_rule_and_always_have_a_next_step() {
    let fights = std::cell::Cell::new(0);
    for_many_gms(12, |mut gm| {
        gm.prepare();
        let mut dive = gm.dive();
        for _ in 0..90 {
            gm.real_dice = json!(gm.below(8) == 0);
            let follows = gm.below(2) == 0;
            let command = if follows { Gm::next(&dive) } else { gm.whim(&dive) };
            let result = gm.send(command.clone());
            let before = std::mem::replace(&mut dive, gm.dive());
            if let Err(refusal) = result {
                assert!(
                    !follows,
                    "a dead end: {command} was offered, and refused with “{refusal}”"
                );
                assert_eq!(dive, before, "{command} was refused, and changed something");
            }
            assert_sound(&dive, &command);
        }
        if dive["fight"].is_object() {
            gm.send(json!({"command": "fight.end"})).unwrap();
        }
        gm.send(json!({"command": "dive.debrief"})).unwrap();
        fights.set(fights.get() + dive["fights"].as_i64().unwrap());
    });
    assert!(fights.get() >= 12, "only {} fights were played", fights.get());
}

/// Every row that makes up the campaign, read without the app.
fn stored(gm: &Gm) -> Vec<Vec<Cell>> {
    let db = rusqlite::Connection::open(gm.table.folder.path().join("divemaster.db")).unwrap();
    let mut rows = Vec::new();
    for table in [
        "charters",
        "marines",
        "injuries",
        "dives",
        "squads",
        "items",
        "map_rooms",
        "map_doors",
        "dive_maps",
    ] {
        let more = if table == "map_doors" { ", 4, 5" } else { "" };
        let mut query =
            db.prepare(&format!("SELECT * FROM {table} ORDER BY 1, 2, 3{more}")).unwrap();
        let columns = query.column_count();
        rows.extend(
            query
                .query_map([], |row| (0..columns).map(|at| row.get(at)).collect())
                .unwrap()
                .map(Result::unwrap),
        );
    }
    rows
}

#[test]
fn any_run_of_commands_undone_restores_the_campaign_and_redone_repeats_it() {
    for_many_gms(5, |mut gm| {
        let empty = stored(&gm);
        gm.prepare();
        let mut states = vec![stored(&gm)];
        for count in 0..60 {
            let dive = gm.dive();
            let command = match count {
                50 => json!({"command": "fight.end"}),
                51 => {
                    json!({"command": if gm.below(2) == 0 { "dive.debrief" } else { "dive.delete" }})
                }
                52 => json!({"command": "dive.create", "name": "Second"}),
                _ if gm.below(3) == 0 => Gm::next(&dive),
                _ => gm.whim(&dive),
            };
            if gm.send(command).is_ok() {
                states.push(stored(&gm));
            }
        }
        let log = |gm: &Gm| gm.table.ask(json!({"query": "log", "page": {}}));
        let played = log(&gm);

        gm.table.reopen();
        for state in states.iter().rev() {
            assert_eq!(&stored(&gm), state);
            gm.send(json!({"command": "undo"})).unwrap();
        }
        let preparation = (0..).take_while(|_| gm.send(json!({"command": "undo"})).is_ok()).count();
        assert_eq!(stored(&gm), empty);
        assert!(log(&gm).as_array().unwrap().iter().all(|entry| entry["undone"] == true));

        gm.table.reopen();
        (0..preparation).for_each(|_| gm.send(json!({"command": "redo"})).unwrap());
        for state in &states {
            gm.send(json!({"command": "redo"})).unwrap();
            assert_eq!(&stored(&gm), state);
        }
        assert_eq!(log(&gm), played);
        // Nothing that the rules store may be taken for damage.
        gm.table.app.store().check().unwrap();
    });
}
