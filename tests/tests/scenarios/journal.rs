//! Game nights, the searched log and recaps, on real SQLite and through the real CLI.

use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Table, Value, assert_says, json};

fn recruit(table: &mut Table, name: &str) -> u32 {
    let marine = table.send(json!({"command": "marine.roll"})).created["marines"][0];
    table.send(json!({"command": "marine.edit", "marine": marine, "name": name}));
    marine
}

fn start(table: &mut Table, mut fields: Value) -> u32 {
    fields["command"] = "night.start".into();
    table.send(fields).created["nights"][0]
}

fn injure(table: &mut Table, marine: u32, face: i32) {
    table.roll(&[face], json!({"command": "marine.injure", "marine": marine}));
}

/// Each chapter's name, with the first line of each of its entries.
fn chapters(table: &Table, night: Option<u32>, filter: Value) -> Vec<(String, Vec<String>)> {
    let page =
        table.ask(json!({"query": "journal", "night": night, "filter": filter, "latest": 999}));
    let words = |value: &Value| value.as_str().unwrap().to_owned();
    let chapters = page["chapters"].as_array().unwrap().iter().map(|chapter| {
        let entries = chapter["entries"].as_array().unwrap().iter();
        (words(&chapter["name"]), entries.map(|entry| words(&entry["line"]["text"])).collect())
    });
    chapters.collect()
}

fn found(table: &Table, filter: Value) -> Vec<String> {
    chapters(table, None, filter).into_iter().flat_map(|(_, entries)| entries).collect()
}

fn recap(table: &Table, night: u32) -> String {
    table.ask(json!({"query": "recap", "night": night}))["text"].as_str().unwrap().into()
}

fn say(table: &mut Table, words: &str) {
    table.send(json!({"command": "roll", "expression": format!("1 # {words}")}));
}

#[test]
fn the_log_is_grouped_by_night() {
    let mut table = Table::default();
    say(&mut table, "before");
    let first = start(&mut table, json!({"title": "The Bell", "came": [" Ana ", "", "ANA", "Бо"]}));
    table.says("Night 1 begins, with Ana and Бо.");
    say(&mut table, "during");
    table.send(json!({"command": "night.end"}));
    table.refuses(json!({"command": "night.end"}), "No game night is under way");
    say(&mut table, "between");
    start(&mut table, json!({}));
    start(&mut table, json!({}));
    table.says("Night 2 was still open, and has been ended.");
    table.reopen();

    let sizes = |table: &Table, night| {
        let chapters = chapters(table, night, json!({})).into_iter();
        chapters.map(|(name, entries)| format!("{name} {}", entries.len())).collect::<Vec<_>>()
    };
    let outside = "Outside game nights 1";
    assert_eq!(
        sizes(&table, None),
        [outside, "Night 1: The Bell 3", outside, "Night 2 1", "Night 3 2"]
    );
    assert_eq!(sizes(&table, Some(first)), ["Night 1: The Bell 3"]);

    table.send(json!({"command": "undo"}));
    assert_eq!(table.ask(json!({"query": "nights"}))[0]["open"], true);
    table.send(json!({"command": "night.delete", "night": first}));
    assert_eq!(sizes(&table, None), ["Outside game nights 5", "Night 1 2"]);
}

#[test]
fn a_night_started_late_takes_in_earlier_play_but_never_another_nights() {
    let mut table = Table::default();
    start(&mut table, json!({"came": ["Ana"]}));
    table.send(json!({"command": "night.end"}));
    say(&mut table, "already playing");
    let plan = table.ask(json!({"query": "night_plan"}));
    assert_eq!((&plan["players"], &plan["earlier"]["from"]), (&json!([["Ana", true]]), &json!(3)));
    table.refuses(json!({"command": "night.start", "from": 2}), "entries 3 to 4, not at 2");
    let night = start(&mut table, json!({"from": 3}));
    assert_says(&chapters(&table, Some(night), json!({}))[0].1[0], "already playing");
}

#[test]
fn a_date_is_read_in_any_clear_form() {
    let mut table = Table::default();
    let night = start(&mut table, json!({}));
    for date in ["2026-03-07", "7 March 2026", "7 mar 2026", "March 7, 2026", "7.3.2026"] {
        table.send(json!({"command": "night.edit", "night": night, "date": date}));
        assert_eq!(table.ask(json!({"query": "nights"}))[0]["date"], "2026-03-07", "{date}");
    }
    for date in ["3/7/2026", "3/7/26", "30 February 2026", "7.3.26", ""] {
        table.refuses(json!({"command": "night.edit", "night": night, "date": date}), "clear date");
    }
}

#[test]
fn filters_agree_on_indexed_entries_and_on_recent_ones() {
    let mut table = Table::default();
    let (odysseus, pyotr) = (recruit(&mut table, "Οδυσσέας"), recruit(&mut table, "Пётр"));
    injure(&mut table, odysseus, 1);
    injure(&mut table, pyotr, 2);
    injure(&mut table, pyotr, 3);
    table.send(json!({"command": "undo"}));
    let check = |table: &Table| {
        let count = |filter| found(table, filter).len();
        assert_eq!(count(json!({"kinds": ["injury"]})), 2);
        assert_eq!(count(json!({"kinds": ["injury"], "with_undone": true})), 3);
        assert_eq!(count(json!({"kinds": ["injury", "death"], "marine": pyotr})), 1);
        assert_eq!(count(json!({"kinds": ["death"]})), 0);
        assert_eq!(count(json!({"words": "INJURY ΟΔΥΣΣΕΑΣ"})), 1);
        assert_eq!(count(json!({"words": "injury петр", "marine": odysseus})), 0);
        assert_eq!(count(json!({"words": "%"})), 0);
    };
    check(&table);
    let night = start(&mut table, json!({}));
    for number in 0..200 {
        say(&mut table, &format!("ШАГ {number};"));
        if number == 99 {
            table.send(json!({"command": "night.end"}));
        }
    }
    check(&table);

    let steps = found(&table, json!({"words": "шаг"}));
    assert_eq!(steps.len(), 200);
    assert!(steps.iter().zip(0..).all(|(said, number)| said.contains(&format!("ШАГ {number};"))));
    assert_eq!(chapters(&table, Some(night), json!({"words": "шаг"}))[0].1, steps[..100]);
    let page = table.ask(json!({"query": "journal", "night": null, "filter": {}, "latest": 3}));
    assert_eq!(page["more"], true);
    assert_eq!(page["chapters"][0]["entries"][0]["line"]["text"], steps[197]);

    // The index is only a shortcut.
    let database = rusqlite::Connection::open(table.folder.path().join("divemaster.db")).unwrap();
    assert_eq!(database.execute("DELETE FROM log_index", []), Ok(3));
    assert_eq!(found(&table, json!({"words": "шаг"})), steps);
}

#[test]
fn a_recap_follows_its_own_night_until_it_is_edited() {
    let mut table = Table::default();
    let (vega, orlo) = (recruit(&mut table, "*Vega*"), recruit(&mut table, "Orlo"));
    injure(&mut table, orlo, 1);
    let night = start(&mut table, json!({}));
    assert_says(&recap(&table, night), "The log tells of no dives");
    injure(&mut table, vega, 2);
    injure(&mut table, vega, 2);
    let drawn = recap(&table, night);
    assert_says(&drawn, "## Injuries\n\n- **\\*Vega\\***: ");
    assert_says(&drawn, "## Deaths\n\n- \\*Vega\\* dies.");
    assert!(!drawn.contains("Orlo"), "{drawn}");
    table.send(json!({"command": "undo"}));
    assert!(!recap(&table, night).contains("Deaths"));

    table.send(json!({"command": "night.edit", "night": night, "recap": "A quiet one."}));
    injure(&mut table, orlo, 3);
    assert_eq!(recap(&table, night), "A quiet one.");
    table.send(json!({"command": "night.redraw", "night": night}));
    assert_says(&recap(&table, night), "**Orlo**: ");
}

#[test]
fn a_recap_tells_of_the_dive_its_kills_and_its_renown() {
    let mut table = Table::default();
    table.app.unattended = true;
    let vega = recruit(&mut table, "Vega");
    table.send(json!({"command": "marine.edit", "marine": vega, "max_hp": 90, "hp": 90}));
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    let night = start(&mut table, json!({}));
    table.send(json!({"command": "dive.launch"}));
    let foe = json!({"kind": "invented", "name": "Rat", "number": 2, "hp": "1"});
    table.send(json!({"command": "fight.start", "foe": foe}));
    for _ in 0..2 {
        let scene =
            table.app.look(|context| Ok(context.records()?.scene(&Default::default())?)).unwrap();
        let rat = scene.fight().unwrap().fighting().next().unwrap().id;
        table.send(json!({"command": "fight.attack", "marine": vega, "weapon": "sidearm", "targets": [rat]}));
    }
    table.send(json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    table.send(json!({"command": "fight.edit_horde", "bugs": 7, "waves": 0}));
    for amount in [1, 6] {
        table.send(json!({"command": "fight.hit", "target": "horde", "amount": amount}));
    }
    assert_says(
        &recap(&table, night),
        "- **Karst**, with Vega. 1 fight. The squad is still aboard.",
    );
    table.send(json!({"command": "fight.end"}));
    table.send(json!({"command": "dive.debrief", "renown": 2}));

    let drawn = recap(&table, night);
    assert_says(&drawn, "1 fight. Over after 0 exploration turns. 1 of 1 came back.");
    assert_says(&drawn, "## Kills\n\n- **Vega**: Rat ×2\n- **Unclaimed**: 7 bugs");
    assert_says(&drawn, "## Renown\n\n- Vega gains 2 Renown");
}

#[test]
fn a_night_that_opens_with_a_debrief_tells_of_that_dive() {
    let mut table = Table::default();
    recruit(&mut table, "Vega");
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    start(&mut table, json!({}));
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "night.end"}));
    let night = start(&mut table, json!({}));
    table.send(json!({"command": "dive.debrief"}));
    assert_says(&recap(&table, night), "- **Karst**, with Vega. Over after 0 exploration turns.");
}

#[test]
fn a_recap_has_the_runs_of_its_own_night() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Test"]);
    for (date, time) in [("2026-03-07", "12:34"), ("2026-03-14", "20:00")] {
        cli.text(&["night", "start", "--date", date]);
        cli.text(&["run", "record", "--time", time, "--turns", "5"]);
    }
    cli.text(&["run", "start"]);
    let [first, second] = ["1", "2"].map(|night| cli.text(&["night", "recap", night]));
    assert_says(&first, "## Runs");
    let has = |recap: &str| ["12:34", "20:00", "Still going"].map(|words| recap.contains(words));
    assert_eq!([has(&first), has(&second)], [[true, false, false], [false, true, true]]);
}

fn printed(cli: &Cli, more: &[&str]) -> Pdf {
    cli.text(&[&["print", "recap", "-o", "recap.pdf"], more].concat());
    let pdf = Pdf::open(&cli.path("recap.pdf"));
    pdf.assert_tidy();
    pdf
}

#[test]
fn the_cli_recaps_a_campaign_with_or_without_nights() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth <b>Chapter</b>"]);
    assert_says(&printed(&cli, &[]).text(), "The log tells of no dives");
    cli.text(&["character", "new", "Véga", "--class", "Slayer"]);
    cli.text(&["character", "hurt", "Véga", "50", "--dice", "1"]);
    let whole = printed(&cli, &[]).text();
    for words in ["The story so far", "Ninth <b>Chapter</b>", "Véga: Blood Loss"] {
        assert_says(&whole, words);
    }

    let night =
        cli.json(&["night", "start", "The Bell", "--date", "2026-03-07", "--came", "Ana,Bo"]);
    let wanted = json!({"number": 1, "title": "The Bell", "date": "2026-03-07", "came": ["Ana", "Bo"], "open": true});
    assert_eq!(night, wanted);
    cli.text(&["character", "hurt", "Véga", "50", "--dice", "1"]);
    cli.text(&["night", "end"]);
    cli.text(&["night", "start"]);
    let first = printed(&cli, &["--night", "1"]).text();
    for words in ["Night 1: The Bell", "7 March 2026, with Ana and Bo", "Véga dies"] {
        assert_says(&first, words);
    }
    cli.text(&["print", "recap", "--night", "1", "-o", "recap.MD"]);
    let markdown = std::fs::read_to_string(cli.path("recap.MD")).unwrap();
    assert!(markdown.starts_with("# Night 1: The Bell\n\nNinth \\<b\\>Chapter"), "{markdown}");
    assert_eq!(cli.json(&["night", "recap", "1"])["markdown"], markdown);
    cli.refuses(&["print", "recap", "--night", "3", "-o", "x.pdf"], "has had 2 nights");
}

#[test]
fn a_long_recap_in_every_shape_prints_whole() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Test"]);
    let night = &cli.exec(&[json!({"command": "night.start"})])[0]["ok"]["created"]["nights"][0];
    let shapes = "## Head\n\n### Minor\n\nPlain **bold** *slant* ~~wrong~~ <i>tag</i>\nnext\n\n\
        3. third\n   - inner\n4. fourth\n\n- [x] done\n\n> quoted\n\n| left | right |\n|-|-|\n| a | b |\n\n---\n\n";
    let recap = format!("{shapes}{}omega", "They went deeper. ".repeat(500));
    cli.exec(&[json!({"command": "night.edit", "night": night, "recap": recap})]);
    let pdf = printed(&cli, &[]);
    let text = pdf.text();
    for words in [
        "Plain bold slant [struck: wrong] <i>tag</i>",
        "third",
        "4.",
        "☒",
        "quoted",
        "right",
        "omega",
    ] {
        assert_says(&text, words);
    }
    assert_eq!(text.matches("deeper").count(), 500);
}
