use divemaster_tests::{Table, json};

use super::squad::{ORLO, Squad, VEGA, names};

#[test]
fn a_witness_is_rolled_in_the_books_order() {
    let mut table = Table::default();
    let faces = [[4, 4, 4, 4], [1, 1, 1, 1], [1, 2, 3, 4]].concat();
    // Hp 5; songs 4, 4 again and 1; Heart of Joy 3; a background.
    table.roll(
        &[&faces[..], &[5, 4, 4, 1, 3, 6]].concat(),
        json!({"command": "marine.create", "name": "Orlo", "class": "witness"}),
    );
    let sheet = table.ask(json!({"query": "sheet", "marine": 1}));
    assert_eq!([0, 1, 2].map(|stat| sheet["stats"][stat]["score"].clone()), [16, 4, 10]);
    assert_eq!([&sheet["hp"], &sheet["max_hp"]], [8, 8]);
    assert_eq!(
        names(&sheet["learned"][0]["talents"]),
        ["Bring in the Harvest", "Shared Suffering in Battle"]
    );
    assert_eq!(
        [&sheet["key_item"]["name"], &sheet["background"]],
        ["Exultation Casters", "Hull welder"]
    );
}

#[test]
fn editing_a_level_rerolls_nothing() {
    let mut squad = Squad::of(1);
    squad.roll(
        &[1, 2, 3],
        json!({"command": "marine.class", "marine": VEGA, "class": "Battle Witness"}),
    );
    squad.roll(&[3], json!({"command": "marine.level", "marine": VEGA}));
    let choice = squad.needs(&[], json!({"command": "marine.level", "marine": VEGA}));
    assert_eq!(
        choice["options"].as_array().unwrap().len(),
        5 + 1,
        "five songs are left, and a die may choose"
    );
    squad.roll(&[4], json!({"command": "marine.level", "marine": VEGA, "answers": {"songs": "bring-in-the-harvest"}}));
    assert_eq!(squad.sheet(VEGA)["max_hp"], 6 + 3 + 4);

    squad.roll(&[], json!({"command": "marine.level", "marine": VEGA, "level": 1}));
    assert_eq!(
        (
            squad.sheet(VEGA)["max_hp"].clone(),
            names(&squad.sheet(VEGA)["learned"][0]["talents"]).len()
        ),
        (json!(9), 2)
    );
    squad.roll(&[], json!({"command": "marine.level", "marine": VEGA, "level": 6}));
    assert_eq!(squad.sheet(VEGA)["max_hp"], 13);
    assert_eq!(
        names(&squad.sheet(VEGA)["features"]),
        ["Heart of Joy", "Bear Another’s Burden", "Choir of One"]
    );
}

#[test]
fn a_setting_gives_hp_for_levels_from_then_on() {
    let mut squad = Squad::of(1);
    squad.roll(&[], json!({"command": "marine.level", "marine": VEGA}));
    squad.rule("level_hp", "one");
    squad.roll(&[], json!({"command": "marine.level", "marine": VEGA}));
    squad.rule("level_hp", "roll");
    squad.roll(&[5], json!({"command": "marine.level", "marine": VEGA}));
    assert_eq!(squad.sheet(VEGA)["max_hp"], 6 + 1 + 5);
}

#[test]
fn advanced_autonomy_is_offered_only_after_limited() {
    let mut squad = Squad::of(1);
    let class = json!({"command": "marine.class", "marine": VEGA, "class": "Metal Singer"});
    assert!(!squad.needs(&[], class)["options"].to_string().contains("advanced-autonomy"));
    squad.train(VEGA, "Metal Singer", 1, &["Limited Autonomy"]);
    assert!(
        squad.needs(&[], json!({"command": "marine.level", "marine": VEGA}))["options"]
            .to_string()
            .contains("advanced-autonomy")
    );
}

#[test]
fn a_rolled_squad_has_one_of_each_class_and_different_names() {
    let mut table = Table::default();
    table.send(json!({"command": "campaign.ruling", "setting": "starting_renown", "value": "2"}));
    table.send(json!({"command": "marine.roll", "count": 4}));
    let roster = table.ask(json!({"query": "roster"}));
    assert_eq!(
        [0, 1, 2, 3].map(|at| roster[at]["class"].clone()),
        ["Slayer", "Battle Witness", "Metal Singer", "Tome Keeper"]
    );
    assert_eq!(names(&roster).into_iter().collect::<std::collections::BTreeSet<_>>().len(), 4);
    assert_eq!(roster[3]["renown"], 2);
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let mut squad = Squad::of(2);
    let edit =
        |fields| super::squad::with(json!({"command": "marine.edit", "marine": VEGA}), fields);
    squad.refuses(edit(json!({"name": "  "})), "The name cannot be empty");
    squad.refuses(edit(json!({"name": "ORLO"})), "already a marine called ORLO");
    squad.refuses(edit(json!({"player": "Sam", "brawn": "lots"})), "in “brawn”");
    squad.refuses(
        edit(json!({"player": "Sam", "faith": -1})),
        "Faith must be from 0 to 9999, not -1",
    );
    squad.refuses(edit(json!({"hp": 7})), "maximum hp is 6");
    squad.refuses(
        json!({"command": "marine.create", "name": "Tam", "answers": {"hp": [7]}}),
        "a d6 shows 1 to 6, not 7",
    );
    squad.refuses(
        json!({"command": "marine.class", "marine": VEGA, "class": "Slayr"}),
        "Nearest: Slayer",
    );
    squad.refuses(
        json!({"command": "marine.hurt", "marine": 99, "amount": 1}),
        "no marine number 99",
    );
    assert_eq!(squad.sheet(VEGA)["player"], "");
}

#[test]
fn a_marine_on_record_in_another_dive_is_retired_and_not_deleted() {
    let mut squad = Squad::of(2);
    squad.send(json!({"command": "marine.delete", "marine": ORLO}));
    squad.send(json!({"command": "dive.create", "name": "Second"}));
    squad.refuses(json!({"command": "marine.delete", "marine": VEGA}), "in the squad of Trial");
    assert_eq!(names(&squad.ask(json!({"query": "roster"}))), ["Vega"]);
}
