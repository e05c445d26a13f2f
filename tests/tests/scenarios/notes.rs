//! Notes, their links, and the search of everything.

use divemaster_rules::core::id::NoteId;
use divemaster_rules::core::markdown::{self, Directory, Target};
use divemaster_rules::core::search::Terms;
use divemaster_tests::{Table, Value, assert_says, json};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn write(table: &mut Table, title: &str, text: &str) -> u32 {
    table.send(json!({"command": "note.create", "title": title, "text": text})).created["notes"][0]
}

fn note(table: &Table, note: u32) -> Value {
    table.ask(json!({"query": "note", "note": note}))
}

/// The kind of thing that each link leads to.
fn links(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(nodes) => nodes.iter().flat_map(links).collect(),
        Value::Object(node) if node["node"] == "link" => vec![node["target"]["kind"].clone()],
        Value::Object(_) => links(&value["children"]),
        _ => Vec::new(),
    }
}

fn sample() -> Table {
    let mut table = Table::default();
    table.send(json!({"command": "campaign.sample"}));
    table
}

#[test]
fn links_lead_to_notes_marines_dives_and_maps() {
    let mut table = Table::default();
    let marine = table.send(json!({"command": "marine.roll"})).created["marines"][0];
    table.send(json!({"command": "marine.edit", "marine": marine, "name": "Пётр"}));
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    table.send(json!({"command": "map.generate", "name": "Karst"}));
    let id = write(&mut table, "Plan", "[[ПЕТР]] [[karst]] [[map: Karst]] [[The Bell]]");
    assert_eq!(json!(links(&note(&table, id)["nodes"])), json!(["marine", "dive", "map", null]));

    let bell = write(&mut table, "the bell", "");
    assert_eq!(links(&note(&table, id)["nodes"])[3], "note");
    assert_eq!(note(&table, bell)["linked_from"][0]["title"], "Plan");
    let offered = table.ask(json!({"query": "links", "typed": "KARS"}));
    assert_eq!([&offered[0]["spelling"], &offered[1]["spelling"]], ["Karst", "map: Karst"]);
}

#[test]
fn renaming_a_note_keeps_its_links_and_is_one_step() {
    let mut table = Table::default();
    let bell = write(&mut table, "The Bell", "See [[The Bell]].");
    let plan = write(&mut table, "Plan", "Ring [[the bell|it]].");
    let rename = |title| json!({"command": "note.edit", "note": bell, "title": title});
    table.refuses(rename("PLAN"), "already a note called “Plan”");
    table.refuses(rename(" "), "cannot be empty");
    table.send(rename("The Gong"));
    assert_eq!(note(&table, plan)["text"], "Ring [[The Gong|it]].");
    assert_eq!(note(&table, bell)["text"], "See [[The Gong]].");
    table.send(json!({"command": "undo"}));
    assert_eq!(note(&table, plan)["text"], "Ring [[the bell|it]].");

    table.send(rename("Either|Or"));
    table.says("links keep the old name");
    table.send(json!({"command": "note.delete", "note": plan}));
    assert_eq!(note(&table, plan), Value::Null);
    table.send(json!({"command": "undo"}));
    assert_eq!(note(&table, plan)["text"], "Ring [[the bell|it]].");
}

#[test]
fn a_draft_outlives_a_restart_and_is_no_step() {
    let mut table = Table::default();
    let id = write(&mut table, "Plan", "First");
    table.send(json!({"command": "draft", "record": id, "text": "First, then\n"}));
    table.reopen();
    assert_eq!([&note(&table, id)["text"], &note(&table, id)["draft"]], ["First", "First, then\n"]);
    assert_eq!(table.ask(json!({"query": "frame"}))["campaign"]["undo"], "A new note: “Plan”.");
    let edit = |text: &str| json!({"command": "note.edit", "note": id, "text": text});
    table.refuses(edit(&"я".repeat(100_001)), "the limit is 100000");
    table.send(edit("Second"));
    assert_eq!(note(&table, id)["draft"], Value::Null);
}

#[test]
fn every_link_in_the_sample_leads_somewhere() {
    let table = sample();
    let notes = table.ask(json!({"query": "notes", "words": ""}));
    let each = notes.as_array().unwrap().iter();
    let all: Vec<_> = each
        .flat_map(|line| links(&note(&table, line["id"].as_u64().unwrap() as u32)["nodes"]))
        .collect();
    assert!(all.len() >= 5 && !all.contains(&Value::Null), "{all:?}");
}

#[test]
fn one_search_finds_rules_tables_marines_notes_the_log_and_dice() {
    let mut table = sample();
    let marine = table.send(json!({"command": "marine.roll"})).created["marines"][0];
    table.send(json!({"command": "marine.edit", "marine": marine, "name": "Οδυσσέας"}));
    write(&mut table, "Колокол", "Звонит в полночь.");
    let find = |typed: &str| table.ask(json!({"query": "find", "typed": typed}));
    for (typed, title, kind) in [
        ("ΟΔΥΣ", "Οδυσσέας", json!("marine")),
        ("ПОЛНОЧЬ", "Колокол", json!("note")),
        ("biohaz", "Biohazards", json!("table")),
        ("void stabil", "Void Stabilizer", json!("table")),
        ("microgravity", "Microgravity", Value::Null),
        ("initiative", "Initiative and surprise", Value::Null),
    ] {
        let best = &find(typed)["hits"][0];
        assert_eq!((&best["title"], &best["target"]["kind"]), (&json!(title), &kind), "{typed}");
    }
    assert_eq!(find("КОЛОКОЛ")["entries"][0]["text"], "A new note: “Колокол”.");
    assert!(find("/roll 4D6kh3 + 2")["dice"].is_string());
    assert!(find("2d0")["dice_problem"].is_string());
    for typed in ["dive", "12", "d"] {
        assert_eq!([&find(typed)["dice"], &find(typed)["dice_problem"]], [&Value::Null; 2]);
    }
    assert_says(&find("zzzz").to_string(), r#""hits":[]"#);
}

fn markdown_soup() -> impl Strategy<Value = String> {
    let pieces: &[&str] = &[
        "[[",
        "]]",
        "![[",
        "[",
        "]",
        "(",
        ")",
        "|",
        "\\",
        "\n",
        "\n\n",
        "> ",
        "- ",
        "1. ",
        "#",
        "*",
        "`",
        "```",
        "~~",
        "<",
        ">",
        "&",
        "|-|-|",
        "[x] ",
        " ",
        "\t",
        "é",
        "Ж",
        "é",
        "note:",
        "2d6",
        "d",
        "%",
        "+",
        "×",
        "9999999999",
        "\"",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_can_be_read_relinked_escaped_and_searched(source in markdown_soup()) {
        let target = Target::Note(NoteId(1));
        let directory = Directory::new(&[("é".into(), target.clone())]);
        markdown::parse(&source, &directory);
        let renamed = markdown::relink(&source, &directory, &target, "ω");
        prop_assert_eq!(renamed.contains('ω'), renamed != source);

        let line = source.replace(['\n', '\t'], " ");
        let shown = markdown::words(&markdown::parse(&markdown::escape(&line), &directory));
        prop_assert_eq!(shown, line.trim());
        prop_assert!(Terms::new(&source).fit("", &[&source]).is_some());
    }
}
