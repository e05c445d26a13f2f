//! A GM's own rows, tables and packs, in real SQLite and through the real CLI.

use divemaster_tests::{Cli, Table, Value, assert_says, json};

const PACK: &str = include_str!("../../fixtures/pack.toml");

fn view(table: &Table, key: &str) -> Value {
    table.ask(json!({"query": "homebrew_table", "table": key, "search": "", "from": 0}))
}

/// "1d3: 1 Dust, 2–3 Rats".
fn outline(table: &Table, key: &str) -> String {
    let view = view(table, key);
    let words = |value: &Value| value.as_str().unwrap().to_owned();
    let rows = view["rows"].as_array().unwrap().iter().map(|row| &row["form"]);
    let rows: Vec<_> =
        rows.map(|form| words(&form["rolls"]) + " " + &words(&form["name"])).collect();
    format!("{}: {}", words(&view["die"]), rows.join(", "))
}

fn row(table: &str, name: &str, effects: Value) -> Value {
    json!({"command": "homebrew.row", "table": table, "form": {"name": name, "effects": effects}})
}

fn paste(text: &str, placement: Value) -> Value {
    json!({"command": "homebrew.import", "source": {"text": text}, "placements": [placement]})
}

fn roll(name: &str) -> Value {
    json!({"command": "roll.table", "table": name})
}

fn cli_with(files: &[(&str, &str)]) -> Cli {
    let cli = Cli::default();
    files.iter().for_each(|(name, text)| std::fs::write(cli.path(name), text).unwrap());
    cli
}

#[test]
fn homebrew_belongs_to_one_campaign_survives_a_restart_and_can_be_undone() {
    let mut table = Table::default();
    table.send(row("equipment", "Harpoon", json!([{"form": "heat"}])));
    table.reopen();
    table.roll(&[21], roll("equipment"));
    table.tells("row_came_up", json!({"table": "equipment", "total": 21, "row": "Harpoon"}));
    table.send(json!({"command": "undo"}));
    assert_eq!(view(&table, "equipment")["die"], "1d20");
    table.send(json!({"command": "redo"}));
    assert_eq!(view(&table, "equipment")["die"], "1d21");
    table.send(json!({"command": "campaign.create", "name": "Other"}));
    assert_eq!(view(&table, "equipment")["die"], "1d20");
}

#[test]
fn the_die_follows_the_rows_and_each_row_returns_to_its_default() {
    let mut table = Table::default();
    let command =
        |verb: &str, row: &str| json!({"command": verb, "table": "appearance", "row": row});
    table.send(command("homebrew.remove", "ready-for-it"));
    assert_eq!(outline(&table, "appearance"), "1d4: 1–2 Omen, 3–4 Surprised!");
    let mut change = command("homebrew.row", "omen");
    change["form"] =
        json!({"name": "Portent", "effects": [{"form": "appears", "values": {"": "omen"}}]});
    table.send(change);
    table.send(command("homebrew.restore", "ready-for-it"));
    assert_says(&outline(&table, "appearance"), "1d6: 1–2 Portent, 3–4 Ready");
    table.send(command("homebrew.restore", "omen"));
    assert_eq!(view(&table, "appearance")["authorship"], "default");
}

#[test]
fn every_built_in_row_comes_back_unchanged_from_its_form() {
    let mut table = Table::default();
    for line in table.ask(json!({"query": "homebrew"}))["tables"].as_array().unwrap() {
        let key = line["key"].as_str().unwrap();
        let rows = view(&table, key)["rows"].take();
        for row in rows.as_array().unwrap().iter().filter(|row| row["labels"] != json!([])) {
            table.send(json!({"command": "homebrew.row", "table": key, "row": row["key"], "form": row["form"]}));
        }
        assert_eq!(view(&table, key)["authorship"], "default", "{key}");
    }
}

#[test]
fn every_form_that_is_offered_can_be_saved_as_it_starts() {
    let mut table = Table::default();
    let keys = ["equipment", "basic-bases", "basic-modifiers", "monsters", "biohazards", "injury"];
    for key in keys.into_iter().chain(["songs", "pipe-contents", "hulk-named-enemies"]) {
        let before = view(&table, key);
        let forms = before["forms"].as_array().unwrap();
        assert!(!forms.is_empty());
        for form in forms {
            let paths: Vec<_> =
                form["fields"].as_array().unwrap().iter().map(|it| &it["path"]).collect();
            assert!((1..paths.len()).all(|at| !paths[..at].contains(&paths[at])), "{paths:?}");
            let mut ids = vec![&before["needs"], &form["id"]];
            ids.retain(|id| !id.is_null());
            ids.dedup();
            table.send(row(key, "New", ids.iter().map(|id| json!({"form": id})).collect()));
        }
    }
}

#[test]
fn rows_that_the_rules_could_not_use_are_refused() {
    let mut table = Table::default();
    let block =
        |values: Value| row("monsters", "Ooze", json!([{"form": "stat_block", "values": values}]));
    let call = json!({"form": "roll_on", "values": {"": "songs"}});
    let refused = [
        (row("equipment", " ", json!([])), "name cannot be empty"),
        (row("monsters", "Ooze", json!([])), "needs the effect"),
        (block(json!({"appearing": "1000d10000"})), "“How many” must stay from 1 to 50"),
        (block(json!({"hp": "1d4-4"})), "“Hp” must stay from 1"),
        (block(json!({"hp": "lots"})), "“Hp” must be like 8"),
        (row("injury", "Odd", json!([{"form": r#"{"max_hp": -2147483648}"#}])), "from 1 to 99"),
        (row("songs", "Odd", json!([{"form": r#"{"choir": "1000d10000"}"#}])), "built-in tables"),
        (row("pipe-contents", "Fork", json!([call, call, call])), "2 more tables at most"),
        (
            row("pipe-contents", "Lost", json!([{"form": "roll_on", "values": {"": "x"}}])),
            "no such table",
        ),
        (row("escape-item", "Spoon", json!([])), "ESCAPE! has a rule for each row"),
        (json!({"command": "homebrew.remove", "table": "injury"}), "games’ own tables"),
        (json!({"command": "homebrew.table", "name": "INJURY"}), "already a table called Injury"),
        (
            json!({"command": "homebrew.table", "table": "injury", "name": "I", "die": "0"}),
            "needs a die",
        ),
        (
            json!({"command": "homebrew.table", "table": "encounter", "name": "E", "die": "d66"}),
            "one die",
        ),
    ];
    for (command, words) in refused {
        table.refuses(command, words);
    }
    table.send(paste("Bruise", json!({"as": "replace", "target": "injury"})));
    let last = json!({"command": "homebrew.remove", "table": "injury", "row": "bruise"});
    table.refuses(last, "must keep a row to roll");
}

#[test]
fn a_pasted_list_replaces_or_extends_a_built_in_table_and_needed_rows_stay() {
    let mut table = Table::default();
    let list = "1. Harpoon: Pins one bug.\n2. oxygen bottle\n3. Rope (50 ft)";
    table.send(paste(list, json!({"as": "replace", "target": "equipment"})));
    table.says("The rules need Bullet Box");
    assert_eq!(
        outline(&table, "equipment"),
        "1d3: 1 Harpoon, 2 Oxygen Bottle, 3 Rope,  Bullet Box"
    );
    let rows = view(&table, "equipment")["rows"].take();
    assert_eq!(rows[0]["summary"], "Pins one bug.");
    assert_eq!(rows[1]["labels"], json!(["Holds Oxygen or Ammo"]));

    let book = "Name\tNumber\tHp\tDamage\nOoze\t1d2\t3d8\t1d10\nMite\t2d6\t1\t1";
    table.send(paste(book, json!({"as": "extend", "target": "monsters"})));
    assert_says(&outline(&table, "monsters"), "Hollow Cantor, 5 Ooze, 6 Mite");
    let summary = view(&table, "monsters")["rows"][7]["summary"].take();
    assert_says(summary.as_str().unwrap(), "Number 1d2, 3d8 hp, 1d10 damage.");
}

#[test]
fn dice_and_calls_in_a_result_are_rolled() {
    let mut table = Table::default();
    table.send(paste(
        "d66 Foes\n11-36 Nobody\n41-66 2d4+2 berserkers and a [[Backgrounds]]",
        json!(null),
    ));
    table.roll(&[4, 1, 3, 4, 13], roll("foes"));
    table.says("Foes 41: 9 (2d4+2) berserkers and a Smuggler.");

    let long = "The bulkhead groans. ".repeat(12);
    table.send(paste(&format!("d1 Long\n1. {long}It takes 1d10 × 10 hours."), json!(null)));
    table.roll(&[1, 3], roll("long"));
    table.says(&format!("Long 1: {long}It takes 30 (1d10 × 10) hours."));

    // To the dice box, 1d66 is two d6.
    table.send(paste(&format!("Many:\n{}", "Row\n".repeat(66)), json!(null)));
    table.reopen();
    table.roll(&[7], roll("many"));
    table.says("Many 7: Row");
}

#[test]
fn a_table_that_calls_itself_stops_with_a_message() {
    let mut table = Table::default();
    table.send(paste(&format!("d1 Loop\n1. {}", "[[Loop]] ".repeat(20)), json!(null)));
    let outcome = table.send(roll("loop"));
    assert_eq!(outcome.warnings, ["Loop keeps calling itself, so the follow-up rolls stop here."]);
    assert!(outcome.lines[0].flattened().len() <= 102);
}

#[test]
fn a_dive_rolls_the_dice_in_a_gms_row_and_survives_tables_that_loop() {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "marine.roll", "count": 2}));
    table.send(json!({"command": "dive.create", "name": "Loops"}));
    table.send(json!({"command": "dive.launch"}));
    table.send(paste("1. 2d4 eels", json!({"as": "replace", "target": "pipe-contents"})));
    table.roll(&[1, 2, 3], json!({"command": "hulk.pipe"}));
    table.says("5 (2d4) eels");

    let call = json!({"form": "roll_on", "values": {"": "pipe-contents"}});
    let mut fork = row("pipe-contents", "Fork", json!([call, call]));
    fork["row"] = json!("2d4-eels");
    table.send(fork);
    table.send(json!({"command": "hulk.pipe"}));
    table.warns("too_many_rolls");
}

#[test]
fn the_cli_reads_and_rolls_without_creating_anything_and_imports_into_a_campaign() {
    let cli = cli_with(&[("loot.csv", "1-2,Rope\n4,Lamp"), ("new.txt", "d1 Loot\n1. Harpoon")]);
    let rows = json!([{"min": 1, "max": 2, "text": "Rope"}, {"min": 4, "max": 4, "text": "Lamp"}]);
    let warnings = ["Gap: no row has 3. The nearest row is used."];
    let found = json!([{"name": "loot", "die": "1d4", "rows": rows, "warnings": warnings}]);
    assert_eq!(cli.json(&["table", "read", "loot.csv"]), found);
    assert_says(&cli.text(&["table", "list"]), "injury");
    assert_eq!(cli.json(&["table", "roll", "injury", "--dice", "8"])["row"]["name"], "Concussion");
    cli.refuses(&["table", "read", "none.csv"], "none.csv cannot be read");
    assert!(!cli.path("data").exists());
    cli.refuses(&["table", "import", "loot.csv"], "no campaign");

    cli.text(&["campaign", "new", "One"]);
    assert_eq!(cli.json(&["table", "import", "loot.csv"]), found);
    assert_eq!(cli.json(&["table", "import", "loot.csv"]), found);
    assert_eq!(cli.json(&["table", "import", "new.txt"])[0]["name"], "Loot 2");
    assert_says(&cli.text(&["table", "list"]), "loot-2");
    assert_eq!(cli.json(&["table", "roll", "LOOT", "--dice", "4"])["row"]["text"], "Lamp");
    assert_says(&cli.run(&["table", "roll", "loot", "--dice", "3"]).err, "no row for 3");
    cli.text(&["table", "import", "new.txt", "--replace", "equipment"]);
    assert_eq!(cli.json(&["armory", "--pcs", "1"])["equipment"][2]["name"], "Harpoon");

    cli.text(&["campaign", "new", "Two"]);
    cli.text(&["table", "roll", "loot", "--campaign", "one"]);
    cli.refuses(&["table", "roll", "loot"], "no table called");
}

#[test]
fn a_pack_is_previewed_imported_in_one_step_and_passed_on() {
    let cli = cli_with(&[("in.toml", PACK)]);
    cli.text(&["campaign", "new", "One"]);
    cli.refuses(&["pack", "export", "-o", "out.toml"], "no homebrew");
    let plain = cli.json(&["table", "list"]);
    let preview = cli.json(&["pack", "import", "in.toml", "--preview"]);
    assert_eq!(preview[0]["summary"], "Adds the table Lockers: 2 rows on 1d6.");
    assert_eq!(
        (&preview[1]["replaces"], &preview[1]["adds"]),
        (&json!("monsters"), &json!(["Rust Mite"]))
    );
    assert_eq!(preview[2]["summary"], "Adds the dungeon The Vault, of 1 room.");
    assert_eq!(cli.json(&["table", "list"]), plain);

    cli.text(&["pack", "import", "in.toml"]);
    let brewed = cli.json(&["table", "list"]);
    cli.text(&["pack", "export", "-o", "out.toml"]);
    cli.text(&["undo"]);
    assert_eq!(cli.json(&["table", "list"]), plain);
    cli.text(&["campaign", "new", "Two"]);
    assert_says(&cli.text(&["pack", "import", "out.toml"]), "The Vault");
    assert_eq!(cli.json(&["table", "list"]), brewed);
    assert_ne!(brewed, plain);
}

#[test]
fn a_bad_pack_names_the_line_and_the_field_and_nothing_of_it_is_imported() {
    let mut table = Table::default();
    let faults = [
        (
            "divemaster_pack = 1",
            "divemaster_pack = 2",
            "Line 1, “divemaster_pack”: version 2 needs",
        ),
        ("\"1d6\"", "\"d0\"", "Line 6, “die”"),
        ("\"Dust\"", "\"Dust", "Line 9, “name”"),
        ("\"Dust\"", "\"\"", "Line 9, “name”: A row’s name cannot be empty"),
        ("[1, 4]", "[4, 1]", "Line 10, “totals”"),
        ("[1, 4]", "\"1-4\"", "Line 10, “totals”"),
        ("\"songs\"", "\"sogns\"", "Line 15, “effects”: It rolls on “sogns”"),
        ("text =", "txet =", "Line 23, “txet”"),
        ("damage =", "damge =", "Line 24, “effects”: This effect has no field “damge”"),
        ("buffer = 2", "buffer = 2000000000", "Line 24, “effects”"),
        ("= 5", "= -5", "Line 26, “dungeons”: The Vault: The minutes for a turn"),
    ];
    for (good, bad, words) in faults {
        table.refuses(paste(&PACK.replacen(good, bad, 1), json!(null)), words);
    }
    assert!(view(&table, "lockers").is_null());
}

#[test]
fn damaged_homebrew_is_left_out_and_the_campaign_still_opens() {
    let mut table = Table::default();
    table.send(row("injury", "Bruise", json!([])));
    let file = table.folder.path().join(divemaster_app::store::DATABASE);
    let damage =
        "UPDATE homebrew SET digest = 'x', body = json_set(body, '$.table.rows', json('[]'))";
    rusqlite::Connection::open(file).unwrap().execute(damage, []).unwrap();
    assert_eq!(view(&table, "injury")["die"], "1d10");
    assert_says(&table.ask(json!({"query": "homebrew"}))["faults"].to_string(), "must keep a row");
}

#[test]
fn dice_in_a_result_are_multiplied_however_that_is_typed() {
    for typed in ["2d6x10", "2d6 x 10", "2d6×10", "2D6X10", "2d6*10"] {
        let mut table = Table::default();
        let text = format!("1 {typed} gp\n2 Dust");
        table.send(paste(&text, json!({"as": "new", "name": "Hoard"})));
        table.roll(&[1, 3, 4], roll("Hoard"));
        table.says(&format!("70 ({typed}) gp"));
    }
}

#[test]
fn a_packs_rows_follow_a_table_that_is_imported_under_a_new_name() {
    let pack = |result: &str| {
        format!(
            r#"divemaster_pack = 1
            tables = [
                {{ key = "lockers", name = "Lockers", rows = [{{ name = "{result}" }}, {{ name = "Air" }}] }},
                {{ key = "bays", name = "Bays", rows = [{{ name = "A locker", effects = [{{ roll_on = "lockers" }}] }}, {{ name = "Air" }}] }},
            ]"#
        )
    };
    let mut table = Table::default();
    table.send(paste(&pack("Dust"), Value::Null));
    table.send(paste(&pack("Flares"), json!({"as": "new", "name": "Their lockers"})));
    table.roll(&[1, 1], roll("Bays"));
    table.says("Flares");
}

#[test]
fn the_tower_still_has_a_map_when_a_room_is_taken_out_of_it() {
    let mut table = Table::default();
    let mut tower =
        json!(divemaster_rules::content::pack::Pack::built_in().unwrap().dungeon(None).unwrap());
    tower["rooms"].as_array_mut().unwrap().retain(|room| room["label"] != "B");
    tower["achievements"] = json!([]);
    table.send(json!({"command": "homebrew.dungeon", "dungeon": tower}));
    assert_eq!(table.ask(json!({"query": "map", "map": 0}))["rooms"].as_array().unwrap().len(), 4);
}

#[test]
fn a_monster_that_is_never_rolled_has_no_lair_on_a_hulk() {
    let mut pack = divemaster_rules::content::pack::Pack::built_in().unwrap().clone();
    let monsters = pack.tables.iter_mut().find(|table| table.key == "monsters").unwrap();
    monsters.rows[0].totals = None;
    let spared = monsters.rows[0].name.clone();
    for seed in 0..10 {
        let id = divemaster_rules::core::id::MapId(1);
        let map = divemaster_rules::map::generate::hulk(&pack, id, seed, 30).unwrap();
        // A named enemy is of its own kind, whatever the table says.
        let mut lairs = map.rooms.iter().filter(|room| room.objective.is_empty());
        assert!(lairs.all(|room| room.monster != spared), "seed {seed}");
    }
}
