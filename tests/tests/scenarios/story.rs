//! The GM’s own lines, the story that a recap tells, and links that outlast a change of name.

use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Table, Value, assert_says, json};

const VEGA: u32 = 1;

/// Vega and Orlo with a dive to launch, on a night whose id is given.
fn seated() -> (Table, u32) {
    let mut table = Table::default();
    table.app.unattended = true;
    for name in ["Vega", "Orlo"] {
        table.send(json!({"command": "marine.create", "name": name, "hp": 90}));
    }
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    let night = next_night(&mut table);
    (table, night)
}

fn next_night(table: &mut Table) -> u32 {
    table.send(json!({"command": "night.start"})).created["nights"][0]
}

fn write(table: &mut Table, text: &str, secret: bool) {
    table.send(json!({"command": "log.write", "text": text, "secret": secret}));
}

fn recap(table: &Table, night: u32, secrets: bool) -> String {
    let recap = table.ask(json!({"query": "recap", "night": night, "secrets": secrets}));
    recap["text"].as_str().unwrap().into()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("“{part}” is not next in:\n{text}")).1
    });
}

fn slay(table: &mut Table, name: &str) {
    let foe = json!({"kind": "invented", "name": name, "hp": "1", "traits": {"named": true}});
    table.send(json!({"command": "fight.start", "foe": foe}));
    table.send(json!({"command": "fight.attack", "marine": VEGA, "weapon": "sidearm"}));
    table.send(json!({"command": "fight.end"}));
}

#[test]
fn a_recap_tells_the_night_in_order_and_then_adds_it_up() {
    let (mut table, night) = seated();
    let map = table.send(json!({"command": "map.generate", "seed": 4})).created["maps"][0];
    table.send(json!({"command": "map.use", "map": map}));
    table.send(json!({"command": "map.edit_room", "map": map, "room": 1, "name": "The Nave"}));
    table.send(json!({"command": "dive.launch"}));
    write(&mut table, "[[Vega]] hears singing.", false);
    // Enough between them that the start of the night is found through the log’s index.
    for _ in 0..70 {
        table.send(json!({"command": "roll", "expression": "d6"}));
    }
    table.send(json!({"command": "map.enter", "room": 1}));
    write(&mut table, "It is her mother.", true);
    slay(&mut table, "Subject 13");
    table.send(json!({"command": "marine.injure", "marine": 2, "injury": "Cracked Ribs"}));
    let bell = json!({"kind": "one_off", "name": "A bell"});
    table.send(json!({"command": "item.add", "to": VEGA, "gear": bell}));
    table.send(json!({"command": "marine.status", "marine": 2, "status": "dead"}));

    let story = [
        "## The story",
        "sets out for **Karst**",
        "[[Vega]] hears singing.",
        "**The Nave**",
        "They fight Subject 13",
        "Vega slays **Subject 13**",
        "They win",
        "Orlo suffers Cracked Ribs",
        "Vega finds *A bell*",
        "**Orlo dies.**",
        "## Dives",
        "## Kills\n\n- **Vega**: Subject 13",
    ];
    assert_in_order(&recap(&table, night, false), &story);
    assert!(!table.ask(json!({"query": "recap"})).to_string().contains("mother"));
    let for_the_gm = ["**The Nave**", "**Secret:** It is her mother.", "They fight"];
    assert_in_order(&recap(&table, night, true), &for_the_gm);

    table.send(json!({"command": "night.edit", "night": night, "recap": "Short."}));
    assert_eq!(recap(&table, night, false), "Short.");
    assert_in_order(&recap(&table, night, true), &["Short.", "## Secrets", "her mother"]);
}

#[test]
fn a_line_is_one_undo_step_with_its_links_and_stays_one_paragraph() {
    let (mut table, night) = seated();
    let written = table.send(json!({"command": "log.write", "text": " [[vega|She]]\nsalutes. "}));
    let line = json!(written.lines[0]);
    assert_eq!([&line["text"], &line["kind"]], ["She salutes.", "story"]);
    assert_eq!(line["links"][0]["target"], json!({"kind": "marine", "id": VEGA}));
    table.tells("written", json!({"public": true, "marine": VEGA}));
    write(&mut table, "Hush.", true);
    table.tells("written", json!({"public": false}));
    table.send(json!({"command": "undo"}));
    assert!(!recap(&table, night, true).contains("Hush"));

    for start in ["```", "# One", "1. One", "- One", "> One", "<b>One</b>", "[a]: b"] {
        write(&mut table, start, false);
        assert_eq!(table.said.trim(), start);
    }
    let nodes = table.ask(json!({"query": "recap"}))["nodes"].take();
    let shapes = nodes.as_array().unwrap().iter().skip(1).map(|node| &node["shape"]["is"]);
    assert_eq!(shapes.collect::<Vec<_>>(), ["paragraph"; 8]);
    table.refuses(json!({"command": "log.write", "text": " \n"}), "empty");
    table.refuses(json!({"command": "log.write", "text": "x".repeat(2001)}), "at most 2000");
}

#[test]
fn later_play_never_changes_a_recap() {
    let (mut table, first) = seated();
    table.send(json!({"command": "dive.launch"}));
    slay(&mut table, "Rat");
    write(&mut table, "[[Vega]] is proud.", false);
    table.send(json!({"command": "run.start", "runners": [{"name": "Ada"}]}));
    let second = next_night(&mut table);
    let view = |table: &Table| table.ask(json!({"query": "recap", "night": first}));
    let before = view(&table);
    assert_in_order(before["text"].as_str().unwrap(), &["with Vega and Orlo", "Ada. Still going"]);

    table.send(json!({"command": "run.finish"}));
    let runs_alone = recap(&table, second, false);
    assert_says(&runs_alone, "by Ada. Finished in");
    assert!(!runs_alone.contains("Karst"), "{runs_alone}");

    let tam = table.send(json!({"command": "marine.create", "name": "Tam"})).created["marines"][0];
    for command in [
        json!({"command": "dive.join", "marine": tam}),
        json!({"command": "dive.leave", "marine": 2}),
        json!({"command": "marine.edit", "marine": VEGA, "name": "Altair"}),
        json!({"command": "dive.edit", "name": "Elsewhere"}),
        json!({"command": "note.create", "title": "Vega"}),
    ] {
        table.send(command);
    }
    assert_eq!(view(&table), before);

    let third = next_night(&mut table);
    slay(&mut table, "Cat");
    assert_says(&recap(&table, third, false), "with Altair and Tam. 1 fight.");
}

#[test]
fn a_renamed_marine_is_one_person_and_renown_by_hand_and_escape_count() {
    let (mut table, night) = seated();
    table.send(json!({"command": "marine.injure", "marine": VEGA, "injury": "Cracked Ribs"}));
    table.send(json!({"command": "marine.edit", "marine": VEGA, "name": "Altair", "renown": 7}));
    table.send(json!({"command": "marine.injure", "marine": VEGA, "injury": "Broken Jaw"}));
    table.send(json!({"command": "escape.start", "map": "easy", "name": "Kit"}));
    table.send(json!({"command": "escape.play_out"}));
    let text = recap(&table, night, false);
    assert!(!text.contains("Vega"), "{text}");
    let parts = ["- **Altair**: Cracked Ribs and Broken Jaw", "## Renown", "to 7", "## ESCAPE!"];
    assert_in_order(&text, &[&parts[..], &["- Kit the", "- Kit "]].concat());
}

#[test]
fn links_follow_every_change_of_name() {
    let (mut table, _) = seated();
    let map = table.send(json!({"command": "map.generate", "name": "Barge"})).created["maps"][0];
    let mite = |name| json!({"name": name, "effects": [{"form": "stat_block"}]});
    table.send(json!({"command": "homebrew.row", "table": "monsters", "form": mite("Mite")}));
    let text = "[[Vega]] [[Karst]] [[Barge]] [[Mite]]\n\n| Who | Why |\n|-|-|\n| [[Vega|V]] | so |";
    let note = json!({"command": "note.create", "title": "All", "text": text});
    let note = table.send(note).created["notes"][0];
    table.send(json!({"command": "map.edit_room", "map": map, "room": 1, "notes": "[[Vega]]"}));
    for command in [
        json!({"command": "marine.edit", "marine": VEGA, "name": "Altair"}),
        json!({"command": "dive.edit", "name": "Deep"}),
        json!({"command": "map.edit", "map": map, "name": "Tug"}),
        json!({"command": "homebrew.row", "table": "monsters", "row": "mite", "form": mite("Tick")}),
    ] {
        table.send(command);
    }
    let note = table.ask(json!({"query": "note", "note": note}));
    assert_says(note["text"].as_str().unwrap(), "[[Altair]] [[Deep]] [[Tug]] [[Tick]]");
    let kind = |node: &Value| node["target"]["kind"].as_str().map(String::from);
    let kinds: Vec<_> =
        note["nodes"][0]["children"].as_array().unwrap().iter().flat_map(kind).collect();
    assert_eq!(kinds, ["marine", "dive", "map", "monster"]);
    let cells = &note["nodes"][1]["children"][1]["children"];
    assert_eq!([&cells[0]["children"][0]["text"], &cells[1]["children"][0]["text"]], ["V", "so"]);
    assert_eq!(cells[0]["children"][0]["target"]["id"], VEGA);
    assert_says(&table.ask(json!({"query": "map", "map": map})).to_string(), "[[Altair]]");
}

#[test]
fn an_export_has_no_brackets_and_no_secret_unless_it_is_asked_for() {
    let cli = Cli::with_marines(&["Łukasiewicz"]);
    cli.text(&["night", "start"]);
    cli.text(&["night", "write", "[[marine: lukasiewicz]] and [[Nobody|a friend]] kneel."]);
    cli.text(&["night", "write", "The altar is a mouth.", "--secret"]);
    for secrets in [false, true] {
        let flag = Vec::from_iter(secrets.then_some("--secrets"));
        let markdown = cli.text(&[&["night", "recap"], &flag[..]].concat());
        cli.text(&[&["print", "recap", "-o", "recap.pdf"], &flag[..]].concat());
        for text in [markdown, Pdf::open(&cli.path("recap.pdf")).text()] {
            assert_says(&text, "lukasiewicz and a friend kneel.");
            assert_eq!(text.contains("mouth"), secrets, "{text}");
        }
    }
    let found = cli.exec(&[json!({"query": "find", "typed": "lukasiewicz"})]).remove(0);
    assert_eq!(found["ok"]["hits"][0]["title"], "Łukasiewicz");
}
