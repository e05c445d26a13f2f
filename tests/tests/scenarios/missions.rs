//! Missions from prep to debrief, their files, and the time between dives.

use std::path::PathBuf;

use divemaster_app::missions::file;
use divemaster_app::pictures::parts;
use divemaster_rules::core::id::MissionId;
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Table, Value, assert_says, json};

const VEGA: u32 = 1;

fn crewed() -> Table {
    let mut table = Table::default();
    table.app.unattended = true;
    for name in ["Vega", "Orlo"] {
        table.send(json!({"command": "marine.create", "name": name, "hp": 90}));
    }
    table
}

fn generated(table: &mut Table) -> u32 {
    table.send(json!({"command": "mission.generate", "seed": 4})).created["missions"][0]
}

fn page(table: &Table, mission: u32) -> Value {
    table.ask(json!({"query": "mission", "mission": mission}))
}

fn edit(table: &mut Table, mission: u32, mut fields: Value) {
    (fields["command"], fields["mission"]) = ("mission.edit".into(), mission.into());
    table.send(fields);
}

fn dive(table: &Table) -> Value {
    table.ask(json!({"query": "dive"}))
}

fn brew(table: &mut Table, name: &str, hp: &str, move_: Value) {
    let effects =
        json!([{"form": "stat_block", "values": {"hp": hp}}, {"form": "move", "values": move_}]);
    let form = json!({"name": name, "never_rolled": true, "effects": effects});
    table.send(json!({"command": "homebrew.row", "table": "monsters", "form": form}));
}

#[test]
fn a_blank_mission_says_what_is_left_and_several_wait_beside_a_dive_under_way() {
    let mut table = crewed();
    table.send(json!({"command": "dive.create", "name": "Tonight"}));
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    let under_way = dive(&table);

    let blank =
        table.send(json!({"command": "mission.create", "name": "Mine"})).created["missions"][0];
    let left = |table: &Table, mission| page(table, mission)["to_do"].as_array().unwrap().len();
    assert_eq!(left(&table, blank), 4, "a briefing, an objective, a map and the loadout");
    edit(&mut table, blank, json!({"briefing": "Go.", "objective": "Return."}));
    table.send(json!({"command": "mission.generate", "mission": blank}));
    assert_eq!(page(&table, blank)["to_do"], json!(["Draft the loadout."]));
    assert_eq!(page(&table, blank)["briefing"], "Go.");
    let other = generated(&mut table);
    assert_eq!(left(&table, other), 1);
    assert_eq!(dive(&table), under_way);

    table.refuses(json!({"command": "mission.edit", "mission": other, "name": "mine"}), "already");
    table.refuses(json!({"command": "mission.edit", "mission": other, "notes": [99]}), "no note");
    let nowhere = json!({"name": "", "monster": "thrope", "room": 999});
    table.refuses(json!({"command": "mission.boss", "mission": other, "boss": nowhere}), "room");
}

#[test]
fn what_was_prepared_is_there_on_the_dive() {
    let mut table = crewed();
    let mission = generated(&mut table);
    brew(&mut table, "Queen", "1", json!({"when": "on_your_word"}));
    let boss = json!({"name": "Old Ma", "monster": "Queen", "room": 1});
    table.send(json!({"command": "mission.boss", "mission": mission, "boss": boss}));
    table.send(json!({"command": "mission.monsters", "mission": mission, "monsters": ["Queen"]}));
    let piece = json!({"roll": 1, "text": "[[Vega]] hears a bell.", "monster": "Thrope"});
    edit(
        &mut table,
        mission,
        json!({"squad": [VEGA], "briefing": "Find [[Orlo]].", "encounters": [piece]}),
    );
    table.send(json!({"command": "mission.dive", "mission": mission}));
    assert_eq!(dive(&table)["briefing"], "Find Orlo.");
    assert_eq!(dive(&table)["squad"].as_array().unwrap().len(), 1);
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "map.enter", "room": 1}));
    table.tells("room_held", json!({"what": "Old Ma"}));

    let turn =
        json!({"command": "hulk.turn", "answers": {"encounter/what": [1], "encounter/how": [2]}});
    table.send(turn.clone());
    table.says("Vega hears a bell.");
    assert_eq!(dive(&table)["pending"][0]["name"], "Thrope");
    // It has come, and stays so though another is put before it.
    let mut encounters = page(&table, mission)["encounters"].take();
    encounters.as_array_mut().unwrap().insert(0, json!({"roll": 2, "text": "Smoke."}));
    edit(&mut table, mission, json!({"encounters": encounters}));
    assert_eq!(dive(&table)["set_pieces"], json!([{"roll": 2, "text": "Smoke.", "monster": null}]));
    table.send(turn);
    table.says("Something out of place");

    table.send(json!({"command": "fight.start", "foe": {"kind": "monster", "name": "Old Ma"}}));
    let enemy = dive(&table)["fight"]["enemies"][0].take();
    assert_eq!(enemy["monster"], "queen", "she is the only kind that roams here");
    table.send(json!({"command": "fight.hit", "target": enemy["id"], "amount": 1}));
    assert_eq!([&dive(&table)["boss"], &dive(&table)["renown"]], [&Value::Null, &json!(1)]);
}

#[test]
fn a_copy_has_a_map_of_its_own_and_undo_brings_a_deleted_map_back_to_its_mission() {
    let mut table = crewed();
    let first = generated(&mut table);
    let map = page(&table, first)["map"].take();
    table.send(json!({"command": "map.reveal", "map": map, "revealed": true}));
    table.send(json!({"command": "mission.dive", "mission": first}));
    let copy =
        table.send(json!({"command": "mission.copy", "mission": first})).created["missions"][0];
    let copied = page(&table, copy);
    assert_eq!(
        [&copied["dive"], &copied["briefing"]],
        [&Value::Null, &page(&table, first)["briefing"]]
    );
    assert_ne!(copied["map"], map);
    let rooms = table.ask(json!({"query": "map", "map": copied["map"]}))["rooms"].take();
    assert!(rooms.as_array().unwrap().iter().all(|room| room["revealed"] == false));

    table.send(json!({"command": "map.delete", "map": map}));
    assert_eq!(page(&table, first)["map"], Value::Null);
    table.send(json!({"command": "undo"}));
    assert_eq!(page(&table, first)["map"], map);
}

/// A mission that leans on a note, a table, two monsters, a portrait and a marine.
fn exported() -> (Table, PathBuf) {
    let mut table = crewed();
    let mission = generated(&mut table);
    table.send(
        json!({"command": "homebrew.import", "source": {"text": "d2 Omens\n1. Ash\n2. Salt"}}),
    );
    brew(&mut table, "Drone", "2", json!({}));
    brew(&mut table, "Queen", "30", json!({"summons": "drone", "table": "omens"}));
    brew(&mut table, "Bystander", "2", json!({}));
    let photo = table.folder.path().join("queen.png");
    image::RgbImage::new(8, 6).save(&photo).unwrap();
    let picture =
        json!(table.send(json!({"command": "picture.add", "file": photo})).picture)["key"].take();
    let queen = json!({"kind": "monster", "id": "queen"});
    table.send(json!({"command": "picture.portrait", "of": queen, "picture": picture}));
    for (title, text) in
        [("Diary", "A traitor."), ("Cantor", "Serves the [[Queen]]. See [[Diary]].")]
    {
        table.send(json!({"command": "note.create", "title": title, "text": text}));
    }
    let boss = json!({"name": "", "monster": "Queen", "room": 1});
    table.send(json!({"command": "mission.boss", "mission": mission, "boss": boss}));
    let handouts = json!([{"title": "Her face", "picture": picture}]);
    edit(
        &mut table,
        mission,
        json!({"secrets": "[[Cantor]] hates [[Vega|the sergeant]].", "squad": [VEGA], "handouts": handouts}),
    );
    let map = page(&table, mission)["map"].take();
    table.send(json!({"command": "map.edit_room", "map": map, "room": 2, "monster": "Drone"}));
    let (_, bytes) = table.app.look(|context| file::export(context, MissionId(mission))).unwrap();
    let path = table.folder.path().join("one.mission");
    std::fs::write(&path, bytes).unwrap();
    (table, path)
}

#[test]
fn another_gm_imports_it_whole_and_loses_nothing_of_the_same_name() {
    let (_home, path) = exported();
    let text = std::fs::read_to_string(&path).unwrap();
    for private in ["Vega", "Orlo", "traitor", "Bystander"] {
        assert!(!text.contains(private), "{private} is in the file");
    }
    let mut away = Table::seeded(2);
    away.send(
        json!({"command": "homebrew.import", "source": {"text": "d2 Omens\n1. Fog\n2. Rain"}}),
    );
    brew(&mut away, "Drone", "77", json!({}));
    away.send(json!({"command": "note.create", "title": "Cantor", "text": "Another."}));
    let state = |table: &Table| {
        ["tables", "maps", "missions", "portraits"].map(|it| table.ask(json!({"query": it})))
    };
    let before = state(&away);

    let mission =
        away.send(json!({"command": "mission.import", "file": path})).created["missions"][0];
    let page = page(&away, mission);
    assert_eq!(page["secrets"], "[[Cantor 2]] hates the sergeant.");
    assert_eq!(page["boss_card"]["moves"][0]["does"], "Calls Drone 2. Rolls on Omens 2.");
    assert_says(&page["hulk"]["lairs"].to_string(), "Drone 2 in ");
    assert_eq!(page["squad"], Value::Null);
    let key = serde_json::from_value(page["handouts"][0]["picture"].clone()).unwrap();
    let picture = away.app.look(|context| parts::whole(context.records()?, &key)).unwrap();
    assert_says(&parts::address(&picture), "data:image/jpeg");
    assert_eq!(away.ask(json!({"query": "portraits"}))[0][0]["id"], "queen");
    let notes = away.ask(json!({"query": "notes", "words": ""}));
    let note = away.ask(json!({"query": "note", "note": notes[1]["id"]}));
    assert_eq!(note["text"], "Serves the [[Queen]]. See Diary.");

    away.send(json!({"command": "undo"}));
    assert_eq!(state(&away), before);
}

#[test]
fn links_follow_notes_whose_new_titles_are_each_others_old_ones() {
    let note = |table: &mut Table, title: &str| {
        table.send(json!({"command": "note.create", "title": title, "text": title}));
    };
    let mut table = Table::default();
    ["Bell", "Bell 2"].into_iter().for_each(|title| note(&mut table, title));
    let mission =
        table.send(json!({"command": "mission.create", "name": "Toll"})).created["missions"][0];
    table.send(
        json!({"command": "mission.edit", "mission": mission, "secrets": "[[Bell]], [[Bell 2]]"}),
    );
    let (_, bytes) = table.app.look(|context| file::export(context, MissionId(mission))).unwrap();
    let path = table.folder.path().join("toll.mission");
    std::fs::write(&path, bytes).unwrap();

    let mut away = Table::default();
    away.send(json!({"command": "note.create", "title": "Bell", "text": "Another."}));
    let mission =
        away.send(json!({"command": "mission.import", "file": path})).created["missions"][0];
    let secrets = page(&away, mission)["secrets"].take();
    let links = away.ask(json!({"query": "prose", "text": secrets}));
    let texts = [0, 2].map(|at| {
        let note = &links[0]["children"][at]["target"]["id"];
        away.ask(json!({"query": "note", "note": note}))["text"].take()
    });
    assert_eq!(texts, ["Bell", "Bell 2"]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (mut table, path) = exported();
    let text = std::fs::read_to_string(&path).unwrap();
    let with = |pointer: &str, value: Value| {
        let mut file: Value = serde_json::from_str(&text).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    for (bytes, cause) in [
        (String::new(), "not a mission"),
        ("{\"rects\": []}".into(), "not a mission"),
        (text[..text.len() / 2].into(), "damaged"),
        (with("/divemaster_mission", json!(2)), "newer"),
        (with("/map/rooms/0/area/width", json!(2_000_000_000)), "width"),
        (with("/map/rooms", json!([])), "no rooms"),
        (with("/map/doors/0/edge/x", json!(i32::MAX)), "door"),
        (with("/homebrew/monsters/0/effects", json!([])), "stat_block"),
        (with("/plan/handouts/0/picture", json!("../../divemaster")), "picture’s key"),
        (with("/pictures", json!({"0".repeat(20): "AAAA"})), "not a PNG"),
    ] {
        std::fs::write(&path, bytes).unwrap();
        table.refuses(json!({"command": "mission.import", "file": path}), cause);
    }
}

#[test]
fn the_samples_mission_prints_and_travels_through_the_cli() {
    let (home, away) = (Cli::default(), Cli::with_marines(&["Tam"]));
    home.text(&["demo"]);
    let file = home.path("widow.mission").display().to_string();
    home.text(&["mission", "export", "the widow of karst", "-o", &file]);
    assert_eq!(away.json(&["mission", "import", &file])["name"], "The Widow of Karst");
    away.text(&["print", "mission", "The Widow of Karst", "-o", "mission.pdf"]);
    let pdf = Pdf::open(&away.path("mission.pdf"));
    pdf.assert_tidy();
    for words in ["sings what has yet to happen", "The Ninth Verse", "The hymn, as received"] {
        assert_says(&pdf.text(), words);
    }
    assert!(!pdf.text().contains("[["));
    home.text(&["print", "kit", "--players", "-o", "kit.pdf"]);
    assert!(!Pdf::open(&home.path("kit.pdf")).text().contains("Precentor"));
}

/// Old Ma gets away, Orlo is lost, and Vega leaves a horn and brings a bell home.
fn after_a_bad_dive() -> Table {
    let mut table = crewed();
    let give = |table: &mut Table, name: &str| {
        let gear = json!({"kind": "one_off", "name": name, "text": "It rings.", "relic": true});
        table.send(json!({"command": "item.add", "to": VEGA, "gear": gear})).created["items"][0]
    };
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    table.send(json!({"command": "dive.launch"}));
    let (horn, _) = (give(&mut table, "Horn"), give(&mut table, "Bell"));
    table.send(json!({"command": "item.move", "item": horn, "to": "dropped"}));
    let foe = json!({"kind": "monster", "monster": "thrope", "name": "Old Ma"});
    table.send(json!({"command": "fight.start", "foe": foe}));
    table.send(json!({"command": "marine.injure", "marine": VEGA, "injury": "Cracked Ribs"}));
    table.send(json!({"command": "marine.status", "marine": 2, "status": "lost"}));
    table.send(json!({"command": "fight.end"}));
    table.send(json!({"command": "dive.debrief"}));
    table
}

#[test]
fn between_dives_has_what_is_due_and_a_career_outlasts_treatment() {
    let mut table = after_a_bad_dive();
    let between = |table: &Table| table.ask(json!({"query": "between"}));
    let vega = between(&table)["marines"][0].take();
    assert_eq!([&vega["harm"], &vega["levels_due"]], [&json!(["Cracked Ribs"]), &json!(1)]);
    assert_eq!(between(&table)["relics"][0][1]["name"], "Bell");
    table.roll(&[2], json!({"command": "marine.downtime", "marine": VEGA}));
    assert_eq!(between(&table)["marines"][0]["downtime"][0], "Drill");
    table.send(json!({"command": "marine.treat", "marine": VEGA}));
    let career = table.ask(json!({"query": "career", "marine": VEGA}))[0].take();
    assert_eq!([&career["scars"], &career["relics"]], [&json!(["Cracked Ribs"]), &json!(["Bell"])]);

    for command in [
        json!({"command": "dive.create", "name": "Next"}),
        json!({"command": "dive.launch"}),
        json!({"command": "dive.debrief"}),
    ] {
        table.send(command);
    }
    assert_eq!(between(&table)["marines"][0]["downtime"], Value::Null);
}

#[test]
fn each_loose_end_seeds_a_hulk_once() {
    let mut table = after_a_bad_dive();
    let ends = |table: &Table| table.ask(json!({"query": "between"}))["loose_ends"].take();
    let [lost, enemy, gear] = [0, 1, 2].map(|at| ends(&table)[at]["end"].take());
    let seed = |table: &mut Table, end: &Value| {
        let command = json!({"command": "mission.generate", "loose_end": end});
        let mission = table.send(command.clone()).created["missions"][0];
        table.refuses(command, "not a loose end");
        page(table, mission)
    };
    assert_says(seed(&mut table, &lost)["objective"].as_str().unwrap(), "Find [[Orlo]]");
    let boss = seed(&mut table, &enemy)["boss"].take();
    assert_eq!([&boss["name"], &boss["monster"]], ["Old Ma", "thrope"]);

    table.send(json!({"command": "mission.let_go", "loose_end": gear}));
    assert_eq!(ends(&table), json!([]));
    table.send(json!({"command": "undo"}));
    let salvage = seed(&mut table, &gear);
    table.send(json!({"command": "mission.dive", "mission": salvage["id"]}));
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "map.enter", "room": 1}));
    let tokens = dive(&table)["board"]["tokens"].take();
    let horn = tokens.as_array().unwrap().iter().find(|token| token["name"] == "Horn").unwrap();
    assert_eq!(horn["room"], salvage["salvage"][1]);
    assert_eq!(dive(&table)["dropped"][0]["text"], "It rings.");
}
