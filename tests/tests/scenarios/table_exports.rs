//! Other programs' exports are read, or refused by name.

use divemaster_tests::{assert_says, json};

use crate::table_reading::{LOCKER, attempt, check};

#[test]
fn foundry_tables_of_every_version() {
    let old = json!({"name": "Locker", "formula": "", "results": [
        {"type": 0, "text": "<p>Dust</p>", "weight": 9, "range": [1, 3]},
        {"type": 0, "text": "@Compendium[a.b]{Rats}, many", "weight": 1, "range": [4, 5]},
        {"type": 2, "text": "Caf&eacute;", "range": [6, 6]},
    ]});
    let new = json!({"name": "Nest", "formula": "1d2 + 1d2", "results": [
        {"type": "text", "name": "", "description": "[[/r 1d4]] @UUID[A.b]{eggs}", "range": [2, 3]},
        {"type": "text", "name": "Queen", "description": "<p>She</p><p>wakes</p>", "range": [3, 3]},
        {"type": "document", "name": "Locker", "documentUuid": "RollTable.x", "range": [4, 4]},
    ]});
    let both = format!(
        "{LOCKER} // Nest 1d2 + 1d2: 2-3 1d4 eggs | 3 Queen. She wakes | 4 [[Locker]] !Overlap"
    );
    check("", &[(&old.to_string(), LOCKER), (&format!("{old}\n{new}"), &both)]);
}

#[test]
fn foundrys_enrichers_keep_their_words() {
    let cases = [
        ("A [[/save ability=wis dc=11 format=long]].", "A DC 11 wis save."),
        ("A [[/save con 15]] saving throw.", "A DC 15 con saving throw."),
        ("Take [[/damage 1d8 type=cold average=true]].", "Take 1d8 cold."),
        ("@Check[type:reflex|dc:20] or @Damage[2d6[acid]]", "DC 20 reflex check or 2d6 acid"),
        ("You are &amp;Reference[condition=prone].", "You are prone."),
        ("[[/r 1d4 # rats]]{A few} rats", "A few (1d4) rats"),
        ("@Actor[Cook] hides", "Cook hides"),
        ("@UUID[Item.aB3dE5gH7jK9mN1p]", "(a link) !Result 1 has a link with no words"),
    ];
    for (text, words) in cases {
        let source = json!({"name": "T", "results": [{"text": text, "range": [1, 1]}]});
        check("", &[(&source.to_string(), &format!("T 1d1: 1 {words}"))]);
    }
}

#[test]
fn the_last_line_for_an_id_counts_in_a_compendium() {
    let table = |id: &str, text: &str| {
        json!({"_id": id, "name": id, "results": [{"text": text, "range": [1, 1]}]}).to_string()
    };
    let gone = json!({"$$deleted": true, "_id": "B"}).to_string();
    let index = json!({"$$indexCreated": {"fieldName": "name"}}).to_string();
    let log =
        [table("A", "Old"), table("B", "Lost"), table("C", "Same"), gone, index, table("A", "New")];
    check("", &[(&format!("```json\n{}\n```", log[0]), "A 1d1: 1 Old")]);
    check("tables.db", &[(&log.join("\n"), "A 1d1: 1 New // C 1d1: 1 Same")]);
}

#[test]
fn roll20s_exports_are_read_by_weight() {
    let export = "!import-table --Hold --hide\n\
        !import-table-item --Hold --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> rats --3 --\n\
        !import-table-item --Hold --[[1t[Gems]]] --1 --https://example.com/a.png\n\
        !import-table --Gems --show\n!import-table-item --Gems --Jet --2 --";
    check("", &[(export, "Hold 1d4: 1-3 1d4 rats | 4 [[Gems]] // Gems 1d2: 1-2 Jet")]);
}

#[test]
fn a_format_that_is_not_read_is_refused_by_its_name() {
    let cases = [
        ("a.txt", "name: A\nresults:\n  - range:\n      - 1", "YAML"),
        ("a.rtf", "{\\rtf1 1. Dust}", "Rich Text"),
        ("a.txt", "{| class=x\n|-\n| 1 || Dust\n|}", "MediaWiki"),
        ("a.txt", "[table][tr][td]1[/td][/tr][/table]", "BBCode"),
        ("a.tex", "\\begin{tabular}{ll}", "LaTeX"),
        ("a.ipt", "Table: A\nDust", "Inspiration Pad"),
        ("a.json", r#"{"rects": []}"#, "Maps screen"),
        ("a.xlsx", "PK\x03\x04xl/workbook.xml", "Excel"),
        ("a.db", "SQLite format 3\0", "SQLite"),
    ];
    for (file, text, name) in cases {
        assert_says(&attempt(file, text).unwrap_err(), name);
    }
}
