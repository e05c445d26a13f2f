//! Undo, the log and the campaigns' shelves, on a real database.

use divemaster_tests::{Table, json};

#[test]
fn undoing_and_rolling_again_gives_new_dice_and_redo_the_old_ones() {
    let mut table = Table::default();
    let roster = |table: &Table| table.ask(json!({"query": "roster"}));
    let stats = |table: &Table| {
        [0, 1, 2, 3]
            .map(|at| ["brawn", "doctrine", "faith"].map(|stat| roster(table)[at][stat].clone()))
    };
    table.send(json!({"command": "marine.roll", "count": 4}));
    let first = stats(&table);
    table.send(json!({"command": "undo"}));
    table.says("Undone: A squad of 4 is rolled.");
    table.send(json!({"command": "roll", "expression": "2d6"}));
    table.send(json!({"command": "redo"}));
    assert_eq!(
        stats(&table),
        first,
        "a roll in the dice box is no step, so redo is still possible"
    );

    table.send(json!({"command": "undo"}));
    table.send(json!({"command": "marine.roll", "count": 4}));
    assert_ne!(stats(&table), first);
    table.refuses(json!({"command": "redo"}), "nothing to redo");
    let log = table.ask(json!({"query": "log", "page": {}}));
    assert_eq!([0, 1, 2].map(|at| log[at]["undone"].clone()), [true, false, false]);
}

#[test]
fn an_answer_to_a_question_is_refused_once_the_campaign_has_moved_on() {
    let mut table = Table::default();
    let needs =
        table.needs(&[], json!({"command": "roll", "expression": "1d6", "real_dice": true}));
    table.send(json!({"command": "marine.roll"}));
    table.refuses(json!({"command": "roll", "expression": "1d6", "answers": {"roll": [3]}, "revision": needs["revision"]}), "changed");
}

#[test]
fn each_campaign_has_its_own_history_and_the_trash_keeps_it_until_emptied() {
    let mut table = Table::default();
    table.send(json!({"command": "marine.roll"}));
    table.send(json!({"command": "campaign.create", "name": "Other"}));
    table.refuses(json!({"command": "undo"}), "nothing to undo");
    table.refuses(json!({"command": "campaign.rename", "name": "TEST"}), "already a campaign");

    table.send(json!({"command": "campaign.shelve", "campaign": 1, "shelf": "trash"}));
    table.refuses(json!({"command": "campaign.open", "campaign": 1}), "in the trash");
    table.send(json!({"command": "campaign.rename", "name": "Test"}));
    table.send(json!({"command": "campaign.shelve", "campaign": 1, "shelf": "active"}));
    table.says("Test 2 is restored");
    table.send(json!({"command": "campaign.open", "campaign": 1}));
    table.send(json!({"command": "undo"}));
    table.says("joins the roster");

    table.send(json!({"command": "campaign.sample"}));
    for campaign in [1, 3] {
        table.send(json!({"command": "campaign.shelve", "campaign": campaign, "shelf": "trash"}));
    }
    table.send(json!({"command": "campaign.empty_trash"}));
    assert_eq!(table.ask(json!({"query": "campaigns"})).as_array().unwrap().len(), 1);
    assert_eq!(table.ask(json!({"query": "frame"}))["campaign"]["id"], 2);
}

#[test]
fn the_sample_campaign_can_be_played_from_any_seed() {
    for seed in 0..6 {
        let mut table = Table::default();
        table.app.generator =
            Some(divemaster_app::rules::core::tape::Generator { seed, position: 0 });
        table.send(json!({"command": "campaign.sample"}));
        let dives = table.ask(json!({"query": "dives"}));
        assert_eq!([&dives[0]["stage"], &dives[1]["stage"]], ["preparing", "over"]);
        assert_eq!(dives[0]["squad"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn undoing_a_rename_never_gives_two_campaigns_one_name() {
    let mut table = Table::default();
    table.send(json!({"command": "campaign.rename", "name": "Renamed"}));
    table.send(json!({"command": "campaign.create", "name": "Test"}));
    table.app.choose("Renamed").unwrap();
    table.send(json!({"command": "undo"}));
    assert_eq!(table.ask(json!({"query": "frame"}))["campaign"]["name"], "Test 2");
}
