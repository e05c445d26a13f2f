//! Monsters and weapons are read as people write them, and nothing made up passes as read.

use divemaster_tests::{Table, Value, assert_says, json};

fn request(text: &str, target: &str) -> Value {
    json!({"source": {"text": text}, "placements": [{"as": "extend", "target": target}]})
}

fn preview(table: &Table, text: &str, target: &str) -> Value {
    let mut query = request(text, target);
    query["query"] = json!("import_preview");
    let mut preview = table.ask(query);
    assert_eq!(preview["problem"], Value::Null, "{text}");
    preview["arrivals"][0].take()
}

/// "2d4, 1d8?, 2d6!" for one that was read, one that was made up, and one that was kept.
fn numbers(row: &Value) -> String {
    let each = row["numbers"].as_array().unwrap().iter().map(|number| {
        let mark = match number["from"].as_str().unwrap() {
            "made_up" => "?",
            "kept" => "!",
            _ => "",
        };
        format!("{}{mark}", number["value"].as_str().unwrap())
    });
    each.collect::<Vec<_>>().join(", ")
}

#[test]
fn how_many_hp_and_damage_are_read_however_they_are_written() {
    let table = Table::default();
    let cases = [
        ("Ooze: 2d4 appear, 30 health, bites for 2d6", "2d4, 30, 2d6"),
        ("Ooze, 30 health, spits acid for 2d6. Comes in packs of 2d4.", "2d4, 30, 2d6"),
        ("Ooze 30 hp 2d6 damage 2d4 appearing", "2d4, 30, 2d6"),
        ("Ooze - HP 30 Damage 2d6 No. Appearing 2-8", "2d4, 30, 2d6"),
        ("2d4 Ooze (30hp), AC 12, claws (2d6)", "2d4, 30, 2d6"),
        ("Ooze\n# appearing: 2d4\nSlow and hungry\nHP: 30\nDamage: 2d6 acid", "2d4, 30, 2d6"),
        ("## Ooze\n- **Hit Points** 30 (4d8+12)\n- **Attack:** slam 2d6 + 1", "1?, 30, 2d6+1"),
        ("Ooze: AC 12 HP 30, ignores 2 damage, deals 3", "1?, 30, 3"),
        ("Ooze: hp 30. It burns for 2d6 rounds, and heals 4 hp.", "1?, 30, none?"),
        ("Ooze: hp 12, attack: acid jet 2d6", "1?, 12, 2d6"),
        ("Ooze: 3-5 appear", "1d3+2, 1d8?, none?"),
        ("Ooze: 1 200 hp", "1?, 1200, none?"),
        ("Beasts\tNumbers\t\nName\tHp\tDamage\nOoze\t30\t2d6\nTotal\t30\t", "1?, 30, 2d6"),
        ("Ooze", "1?, 1d8?, none?"),
    ];
    for (text, wanted) in cases {
        let arrival = preview(&table, text, "monsters");
        assert_eq!(
            (numbers(&arrival["rows"][0]), &arrival["adds"]),
            (wanted.into(), &json!(["Ooze"])),
            "{text}"
        );
        assert_eq!(
            arrival["warnings"].to_string().contains("made up"),
            wanted.contains('?'),
            "{text}"
        );
    }
    let warnings = preview(&table, "Ooze: 30 hp", "monsters")["warnings"].to_string();
    assert_says(&warnings, "made up for Ooze: Number (1) and Damage (none)");

    let weapons = preview(
        &table,
        "Pike: 1d8 damage in melee\nMortar: 2d6 damage, 10' radius, 200' range",
        "basic-bases",
    );
    assert_eq!([0, 1].map(|row| numbers(&weapons["rows"][row])), ["1d8, melee", "2d6, 200"]);
}

#[test]
fn pasting_over_a_monster_changes_only_what_the_text_gives() {
    let mut table = Table::default();
    let form = |table: &Table| {
        let query =
            json!({"query": "homebrew_table", "table": "monsters", "search": "", "from": 0});
        table.ask(query)["rows"][2]["form"].take()
    };
    let paste = |table: &mut Table, text: &str| {
        let mut command = request(text, "monsters");
        command["command"] = json!("homebrew.import");
        table.send(command);
    };
    let mut wanted = form(&table);
    assert_eq!(
        numbers(&preview(&table, "Thrope: Now 9 hp.", "monsters")["rows"][0]),
        "2d6!, 9, 1d4!"
    );
    paste(&mut table, "Thrope: Now 9 hp.");
    wanted["effects"][0]["values"]["hp"] = json!("9");
    assert_eq!(form(&table), wanted);

    paste(&mut table, "thropes: They hunt by smell.");
    wanted["text"] = json!("They hunt by smell.");
    assert_eq!(form(&table), wanted);
}
