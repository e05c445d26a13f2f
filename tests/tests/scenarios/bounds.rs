//! However a campaign is written, a fight, a forecast and a text stay within their stated limits.

use std::sync::atomic::{AtomicU32, Ordering};

use divemaster_app::forecast::{self, Forecaster};
use divemaster_tests::{Table, Value, assert_says, json};

fn diving() -> Table {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "marine.create", "name": "Vega"}));
    table.send(json!({"command": "dive.create", "name": "Hulk"}));
    table.send(json!({"command": "dive.launch"}));
    table
}

fn enemies(table: &Table) -> usize {
    table.ask(json!({"query": "dive"}))["fight"]["enemies"].as_array().unwrap().len()
}

/// They do no harm and take long to kill, so a fight with them lasts its full 50 rounds.
fn statues(table: &Table, packs: usize, number: i32) -> Forecaster {
    let pack = json!({"kind": "invented", "name": "Statue", "number": number, "hp": "999"});
    let matchup = serde_json::from_value(json!({"foes": vec![pack; packs]})).unwrap();
    table.app.look(|context| forecast::prepare(context, &matchup)).unwrap()
}

#[test]
fn monsters_that_each_summon_two_packs_of_their_own_stop_at_two_hundred() {
    let mut table = diving();
    let pack = r#"divemaster_pack = 1
        [[tables]]
        key = "calls"
        name = "Calls"
        rows = [{ name = "Scent", effects = [{ summons = { monster = "mite", rounds = "1" } }] }]
        [[tables]]
        key = "monsters"
        name = "Monsters"
        [[tables.rows]]
        key = "mite"
        name = "Mite"
        effects = [{ stat_block = { appearing = "30", hp = "4" } }, { roll_on = "calls" }, { roll_on = "calls" }]"#;
    table.send(
        json!({"command": "homebrew.import", "source": {"text": pack}, "placements": [null]}),
    );
    let start = json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Mite"}});
    table.send(start.clone());
    let sizes = [(); 4].map(|()| {
        table.send(json!({"command": "fight.monsters"}));
        table.send(json!({"command": "fight.round"}));
        enemies(&table)
    });
    // One pack of 30 calls two, and those call four, of which the last has room for only 20.
    assert_eq!(sizes, [90, 200, 200, 200]);
    table.send(start);
    table.warns("fight_is_full");
    assert_eq!(enemies(&table), 200);
}

#[test]
fn a_forecast_of_huge_fights_plays_fewer_and_says_so() {
    let forecaster = statues(&diving(), 2, 50);
    // 100 monsters for 50 rounds is ten times the work that a fight is allowed.
    let forecast = forecast::run(&forecaster, 300, 1, || true).unwrap().unwrap();
    assert_eq!((forecast.fights, forecast.rounds), (30, 50.0));
    assert_says(&forecast.notes.join("\n"), "only 30 were played");
}

#[test]
fn a_forecast_keeps_to_its_cores_and_asks_before_each_fight_whether_it_is_wanted() {
    let (forecaster, asked) = (statues(&diving(), 1, 1), AtomicU32::new(0));
    let here = std::thread::current().id();
    let wanted = || {
        assert_eq!(std::thread::current().id(), here, "it was given one core");
        asked.fetch_add(1, Ordering::Relaxed) < 60
    };
    assert_eq!(forecast::run_on(1, &forecaster, 100, 1, wanted).unwrap(), None);
}

#[test]
fn a_rename_leaves_a_text_that_would_pass_its_limit_as_it_was() {
    let mut table = Table::default();
    let mut create = |title: &str, text: &str| {
        table.send(json!({"command": "note.create", "title": title, "text": text})).created["notes"]
            [0]
    };
    let text = |length: usize| format!("[[Bell]] {}", "é".repeat(length - 9));
    // The new name is 4 characters longer.
    let [bell, fits, full] =
        [create("Bell", ""), create("Fits", &text(99_996)), create("Full", &text(99_997))];
    let mission =
        table.send(json!({"command": "mission.create", "name": "Toll"})).created["missions"][0];
    table.send(json!({"command": "mission.edit", "mission": mission, "secrets": text(100_000)}));

    let renamed = table.send(json!({"command": "note.edit", "note": bell, "title": "The Bell"}));
    assert_says(&renamed.warnings.concat(), "“Full” and “Toll” keep the old name");
    for (note, link) in [(fits, "[[The Bell]]"), (full, "[[Bell]]")] {
        let text: Value = table.ask(json!({"query": "note", "note": note}))["text"].take();
        assert!(text.as_str().unwrap().starts_with(link));
        table.send(json!({"command": "note.edit", "note": note, "text": text}));
    }
    table.send(json!({"command": "mission.edit", "mission": mission, "objective": "Ring it."}));
}
