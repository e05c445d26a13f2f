//! What a first-time GM is given: a whole dive in one step, and the meaning of each game word.

use std::collections::BTreeSet;
use std::path::Path;

use divemaster_app::rules::content::hulk::Hazard;
use divemaster_tests::{Table, Value, assert_says, json};

fn count(table: &Table, query: &str) -> usize {
    table.ask(json!({ "query": query })).as_array().unwrap().len()
}

fn dive(table: &Table) -> Value {
    table.ask(json!({"query": "dive"}))
}

#[test]
fn one_step_gives_an_armed_squad_on_a_mission_and_one_undo_takes_it_back() {
    for (seed, marines) in (1..=6).zip(1..) {
        let mut table = Table::seeded(seed);
        let maps = count(&table, "maps");
        table.send(json!({"command": "mission.quick", "marines": marines, "real_dice": true}));
        let ready = dive(&table);
        assert_eq!(ready["stage"], "preparing");
        assert_ne!(ready["briefing"], "");
        assert!(table.ask(json!({"query": "dive_map"})).is_object());
        assert_eq!(table.ask(json!({"query": "missions"}))[0]["current"], true);
        let squad = ready["squad"].as_array().unwrap();
        assert_eq!(squad.len(), marines);
        for diver in squad {
            let items = diver["sheet"]["items"].as_array().unwrap();
            assert!(items.iter().any(|item| item["weapon"].is_object()), "seed {seed}");
        }
        assert!(ready["supplies"].as_array().unwrap().iter().all(|it| it["amount"] != 0));

        table.send(json!({"command": "undo"}));
        let left = ["roster", "missions", "dives", "maps"].map(|query| count(&table, query));
        assert_eq!(left, [0, 0, 0, maps]);
        table.send(json!({"command": "redo"}));
        assert_eq!(dive(&table), ready);
        table.send(json!({"command": "dive.launch"}));
    }
}

#[test]
fn those_on_duty_go_and_nobody_else_is_rolled() {
    let mut table = Table::default();
    table.send(json!({"command": "marine.roll", "count": 2}));
    table.send(json!({"command": "mission.quick", "marines": 5}));
    assert_eq!((count(&table, "roster"), dive(&table)["squad"].as_array().unwrap().len()), (2, 2));
}

#[test]
fn the_campaign_and_its_dive_are_made_together_or_not_at_all() {
    let mut table = Table::default();
    table.refuses(json!({"command": "campaign.quick", "marines": 0}), "number of marines");
    table.refuses(json!({"command": "campaign.quick", "name": "Test"}), "already a campaign");
    assert_eq!(count(&table, "campaigns"), 1);
    for _ in 0..2 {
        table.send(json!({"command": "campaign.quick"}));
    }
    table.reopen();
    assert_eq!(table.ask(json!({"query": "frame"}))["campaign"]["name"], "My first campaign 2");
    assert_eq!(dive(&table)["squad"].as_array().unwrap().len(), 4);
    table.send(json!({"command": "undo"}));
    assert_eq!((count(&table, "campaigns"), count(&table, "roster")), (3, 0));
}

#[test]
fn a_word_is_explained_under_the_campaigns_own_ruling() {
    let mut table = Table::default();
    let brawn = json!({"query": "terms", "keys": ["brawn"]});
    assert_says(&table.ask(brawn.clone())[0]["ruling"].to_string(), "Equal or under");
    table.send(
        json!({"command": "campaign.ruling", "setting": "checks", "value": "strictly_under"}),
    );
    assert_says(&table.ask(brawn)[0]["ruling"].to_string(), "Only under");
}

/// The keys that are written out after one of these, in any file under `folder`.
fn keys_in(folder: &Path, openings: &[&str], keys: &mut BTreeSet<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            keys_in(&path, openings, keys);
            continue;
        }
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let found = openings.iter().flat_map(|opening| text.split(opening).skip(1));
        let found = found.filter_map(|rest| rest.split('"').next());
        keys.extend(found.filter(|key| !key.contains('{')).map(String::from));
    }
}

#[test]
fn every_key_that_a_screen_or_a_view_names_has_a_meaning() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut keys = BTreeSet::new();
    keys_in(&root.join("ui/src"), &["term=\""], &mut keys);
    keys_in(&root.join("src-tauri/crates/rules/src"), &["Word::new(\""], &mut keys);
    assert!(["horde", "split", "hearts", "armored"].iter().all(|key| keys.contains(*key)));
    // These are named by a value in a view.
    let values = "brawn doctrine faith oxygen ammo omen ready surprised acts-first aim charge arm";
    keys.extend(values.split(' ').chain(Hazard::ALL.map(Hazard::key)).map(String::from));
    let table = Table::default();
    let classes = table.ask(json!({"query": "classes"}));
    keys.extend(classes.as_array().unwrap().iter().map(|it| it["class"].as_str().unwrap().into()));
    let terms = table.ask(json!({"query": "terms", "keys": keys}));
    assert!(terms.as_array().unwrap().iter().all(|term| term["text"] != ""));
}
