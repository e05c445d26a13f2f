//! An undo step is about as large as its change, however large the record that it changes.

use divemaster_tests::{Table, Value, json};
use rusqlite::Connection;

/// About 80,000 characters.
fn long_text() -> String {
    (0..8_000).map(|number| format!("Deck {number}.")).collect::<Vec<_>>().join(" ")
}

fn sql(table: &Table) -> Connection {
    Connection::open(table.folder.path().join("divemaster.db")).unwrap()
}

/// The step must be small, and undo and redo must give back exactly what `stored` selects.
#[track_caller]
fn assert_small_step(table: &mut Table, command: Value, stored: &str) {
    let db = sql(table);
    let read = || db.query_row(stored, [], |row| row.get::<_, String>(0)).unwrap();
    let before = read();
    table.send(command);
    let after = read();
    assert!(before != after);
    let last = "SELECT length(changes) + length(replay) FROM steps ORDER BY id DESC";
    let size: u32 = db.query_row(last, [], |row| row.get(0)).unwrap();
    assert!(size < 1_500, "{size} bytes");
    for (command, wanted) in [("undo", before), ("redo", after)] {
        table.send(json!({"command": command}));
        assert!(read() == wanted, "after {command}");
    }
}

#[test]
fn a_hit_or_a_move_among_a_hundred_enemies_on_a_map() {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "marine.create", "name": "Vega"}));
    table.send(json!({"command": "dive.create", "name": "Hulk", "briefing": long_text()}));
    let map =
        table.send(json!({"command": "map.generate", "rooms": 8, "seed": 1})).created["maps"][0];
    table.send(json!({"command": "map.use", "map": map}));
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "map.enter", "room": 1}));
    for _ in 0..2 {
        let foe = json!({"kind": "monster", "monster": "thrope", "number": 50});
        table.send(json!({"command": "fight.start", "foe": foe}));
    }
    let dive = table.ask(json!({"query": "dive"}));
    let enemy = |place: usize| &dive["fight"]["enemies"][place]["id"];
    let mut tokens = dive["board"]["tokens"].as_array().unwrap().iter();
    let at = &tokens.find(|it| it["token"] == json!({"enemy": enemy(23)})).unwrap()["at"];
    for command in [
        json!({"command": "fight.hit", "target": enemy(50), "amount": 1}),
        json!({"command": "fight.attack", "marine": 1, "targets": [enemy(99)]}),
        // The room is so full that only the slain leave a spot to move to.
        json!({"command": "fight.hit", "target": enemy(23), "amount": 99}),
        json!({"command": "map.place", "token": {"enemy": enemy(11)}, "at": at}),
    ] {
        assert_small_step(&mut table, command, "SELECT play FROM dives");
    }
}

#[test]
fn a_word_at_each_end_of_a_long_note_or_briefing() {
    let mut table = Table::default();
    let (text, edited) = (long_text(), format!("First. {} Last.", long_text()));
    let create = json!({"command": "note.create", "title": "Decks", "text": text});
    let note = table.send(create).created["notes"][0];
    let edit = json!({"command": "note.edit", "note": note, "text": edited});
    assert_small_step(&mut table, edit, "SELECT text FROM notes");

    let mission =
        table.send(json!({"command": "mission.create", "name": "Bell"})).created["missions"][0];
    let edit = |text| json!({"command": "mission.edit", "mission": mission, "briefing": text});
    table.send(edit(&text));
    assert_small_step(&mut table, edit(&edited), "SELECT plan FROM missions");

    sql(&table)
        .execute("UPDATE missions SET plan = replace(plan, 'Deck 7.', 'Dock 7.')", [])
        .unwrap();
    table.refuses(json!({"command": "undo"}), "no longer fits");
}
