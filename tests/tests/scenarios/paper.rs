//! `divemaster-cli print`, read back with qpdf and Poppler.

use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, assert_says, json};

const NAMES: [&str; 4] =
    ["Łukasz Þórðarson", "Ξένια Παπαδοπούλου", "Жанна Щербакова", "Nguyễn Thị Ánh"];

fn campaign() -> Cli {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Tarsus", "--seed", "3"]);
    cli
}

/// One of each class, on a dive whose armory is rolled.
fn squad() -> Cli {
    let cli = campaign();
    for (name, class) in NAMES.into_iter().zip(["slayer", "witness", "singer", "keeper"]) {
        cli.text(&["character", "new", name, "--class", class]);
    }
    send(
        &cli,
        json!({"command": "dive.create", "name": "Cold Harbor", "briefing": "Find the bell."}),
    );
    send(&cli, json!({"command": "item.roll_armory"}));
    cli
}

#[track_caller]
fn send(cli: &Cli, command: serde_json::Value) {
    let reply = cli.exec(&[command]).remove(0);
    assert!(reply.get("ok").is_some(), "{reply}");
}

#[track_caller]
fn print(cli: &Cli, arguments: &[&str]) -> Pdf {
    let printed = cli.json(&[&["print", "-o", "out.pdf"], arguments].concat());
    let pdf = Pdf::open(&cli.path("out.pdf"));
    assert_eq!(printed["pages"], pdf.pages.len());
    pdf.assert_tidy();
    pdf
}

fn size(pdf: &Pdf) -> [f32; 2] {
    [pdf.pages[0].width.round(), pdf.pages[0].height.round()]
}

#[test]
fn each_marine_has_a_page_with_their_name_and_numbers() {
    let cli = squad();
    let marines = cli.json(&["character", "list"]);
    send(
        &cli,
        json!({"command": "marine.injure", "marine": marines[1]["id"], "injury": "Ruined Leg"}),
    );
    let pdf = print(&cli, &["sheets"]);
    assert_eq!(pdf.bookmarks(), NAMES.map(String::from).into_iter().zip(1..).collect::<Vec<_>>());
    let texts = pdf.texts();
    assert_eq!(texts.len(), 4);
    for (text, marine) in texts.iter().zip(marines.as_array().unwrap()) {
        assert_says(text, marine["name"].as_str().unwrap());
        assert_says(text, marine["class"].as_str().unwrap());
        for stat in ["brawn", "doctrine", "faith"] {
            assert_says(text, &format!("{} {}", stat.to_uppercase(), marine[stat]));
        }
        assert_says(text, &format!("{} of {}", marine["hp"], marine["max_hp"]));
    }
    assert_says(&texts[0], "☐ 4 Ruined Leg");
    assert_says(&texts[1], "☒ 4 Ruined Leg. Moves at half speed. FATAL");
    assert_says(&texts[1], "A roll of 4 would kill");
}

#[test]
fn the_paper_is_a4_unless_asked_for_or_preferred() {
    let cli = Cli::default();
    let blank = print(&cli, &["blank-sheet"]);
    assert_eq!((blank.pages.len(), size(&blank)), (1, [595.0, 842.0]));
    assert_says(&blank.text(), "Sidearm 1d4, 30 ft");
    let letter = print(&cli, &["blank-sheet", "--paper", "LETTER"]);
    assert_eq!((letter.pages.len(), size(&letter)), (1, [612.0, 792.0]));
    send(&cli, json!({"command": "prefer", "paper": "letter"}));
    assert_eq!(size(&print(&cli, &["screen"])), [792.0, 612.0]);
    assert_eq!(size(&print(&cli, &["blank-sheet", "--paper", "a4"])), [595.0, 842.0]);
    assert_eq!(cli.run(&["print", "screen", "--paper", "a3", "-o", "x.pdf"]).code, Some(2));
}

#[test]
fn the_armory_and_the_cards_give_a_weapon_its_final_numbers() {
    let cli = squad();
    let parts =
        json!({"base": "G_d Fist", "ammunition": "Explosive", "modifier": "Hardpoint-mounted"});
    let gear = json!({"kind": "weapon", "grade": "ordinance", "parts": parts});
    send(&cli, json!({"command": "item.add", "gear": gear}));
    let name = "Hardpoint-mounted Explosive G_d Fist";
    let dive = cli.exec(&[json!({"query": "loadout"})]).remove(0)["ok"].take();
    let (armory, cards) = (print(&cli, &["armory"]).text(), print(&cli, &["cards"]).text());
    let code = dive["ordinance"][4]["code"].as_str().unwrap();
    assert_says(&armory, &format!("{code} 2d12 Melee, 20 ft blast Pierces Armored walls {name}"));
    assert_says(&cards, &format!("{code} {name} 2d12 Melee, 20 ft blast · area Pierces Armored"));
    // Four marines have 4 Ordinance, 8 weapons and 12 other things to choose from, and a BFG.
    let count = |kinds: &[&str]| kinds.iter().map(|it| cards.matches(it).count()).sum::<usize>();
    assert_eq!(
        [count(&["ORDINANCE · 1 RENOWN"]), count(&["WEAPON "]), count(&["BFG · NO"])],
        [4 + 1, 8, 1]
    );
    assert_eq!(count(&["EQUIPMENT", "OXYGEN", "AMMO"]), 12);

    let slayer = &dive["squad"][0]["id"];
    send(&cli, json!({"command": "item.move", "item": dive["ordinance"][4]["id"], "to": slayer}));
    assert_says(&print(&cli, &["sheets"]).texts()[0], &format!("{code} {name} 2d12"));
}

#[test]
fn a_sheet_has_the_campaigns_rules_and_only_its_own_classs_things() {
    let cli = squad();
    let marine = cli.json(&["character", "list"])[0].take();
    let brawn = marine["brawn"].as_i64().unwrap();
    let texts = print(&cli, &["sheets"]).texts();
    let own = ["BFG · NO SLOT", "SONGS OF PRAISE", "SERVANT SKULLS", "16 Black Portal"];
    for (place, text) in texts.iter().enumerate() {
        assert_eq!(own.map(|it| text.contains(it)), [0, 1, 2, 3].map(|it| it == place));
        for rule in ["d20 equal to or under the stat", "twice kills", "leaves you at 0 hp, roll"] {
            assert_says(text, rule);
        }
    }
    assert_says(&texts[0], &format!("BRAWN {brawn} Pass on 1–{brawn}"));
    assert_says(&texts[3], "USES +0 +1");

    let rulings = [
        ("checks", "strictly_under"),
        ("horde_injuries", "all_damaged"),
        ("psychic_uses", "failed"),
    ];
    for (key, value) in rulings {
        send(&cli, json!({"command": "campaign.ruling", "setting": key, "value": value}));
    }
    let text = print(&cli, &["sheets"]).text();
    assert_says(&text, &format!("BRAWN {brawn} Pass on 1–{}", brawn - 1));
    for rule in ["d20 under the stat", "If you take any, roll an injury", "after a failed use"] {
        assert_says(&text, rule);
    }
}

#[test]
fn each_class_has_a_blank_page_with_all_that_it_can_learn() {
    let cli = Cli::default();
    let learned =
        ["Bringer of Death", "☐ 8 Turn Back the Tide", "Articulating Hand", "☐ 8 Vaporize"];
    for paper in ["a4", "letter"] {
        let texts = print(&cli, &["blank-sheets", "--paper", paper]).texts();
        assert_eq!(texts.len(), 4);
        texts.iter().zip(learned).for_each(|(text, last)| assert_says(text, last));
    }
    assert_says(&print(&cli, &["blank-sheet", "keeper"]).text(), "Blank sheet: Tome Keeper");
    cli.refuses(&["print", "blank-sheet", "wizard", "-o", "out.pdf"], "wizard");
}

#[test]
fn ready_made_marines_are_armed_repeatable_and_not_on_the_roster() {
    let cli = campaign();
    let texts = print(&cli, &["ready-made"]).texts();
    assert_eq!(texts.len(), 4);
    for (text, class) in
        texts.iter().zip(["Slayer", "Battle Witness", "Metal Singer", "Tome Keeper"])
    {
        assert_says(text, &format!("CLASS {class} LEVEL 1"));
        assert_says(text, "SLOT 1 WEAPON");
    }
    assert_eq!(print(&cli, &["ready-made"]).texts(), texts);
    let others = print(&cli, &["ready-made", "--marines", "6", "--seed", "2", "--paper", "letter"]);
    assert_eq!(others.pages.len(), 6);
    assert_ne!(others.texts()[0], texts[0]);
    assert_eq!(cli.json(&["character", "list"]), json!([]));
    cli.refuses(&["print", "ready-made", "--marines", "0", "-o", "out.pdf"], "number of marines");
}

#[test]
fn the_samples_past_is_honored_and_its_mission_is_kept_from_the_players() {
    let cli = Cli::default();
    cli.text(&["demo"]);
    let memorial = print(&cli, &["memorial"]).text();
    assert_says(&memorial, "Brannoc Stroud Slayer 1");
    assert_says(&memorial, "Ruined Leg, twice, on Saint Orla’s Lantern 1 dive");
    assert!(!memorial.contains("Halla"));

    let monsters = print(&cli, &["monsters"]).texts();
    assert_eq!(monsters.len(), 1);
    let secrets = ["The Precentor", "The Ninth Verse", "Genecutter", "Toxic Claws"];
    secrets.iter().for_each(|words| assert_says(&monsters[0], words));
    assert_says(&monsters[0], "Thrope NUMBER 2d6 HP 4 BITE 1d4");

    let hidden = json!({"kind": "one_off", "name": "Hidden Bell", "relic": true});
    send(&cli, json!({"command": "item.add", "to": "dropped", "gear": hidden}));
    let cards = print(&cli, &["cards"]).text();
    assert_eq!(cards.matches("RELIC").count(), 1);
    assert_says(&cards, "Saint Orla’s Censer It still smokes");

    let (gms, players) = (print(&cli, &["kit"]).text(), print(&cli, &["kit", "--players"]).text());
    for secret in secrets.into_iter().chain(["what has yet to happen", "one verse ahead"]) {
        assert!(gms.contains(secret) && !players.contains(secret), "{secret}");
    }
    assert!(!players.contains("Hidden Bell"));
    assert_says(&players, "Saw the end of Old Mother. Brought home Saint Orla’s Censer.");
}

#[test]
fn markup_in_names_and_notes_is_printed_as_typed() {
    let cli = campaign();
    let name = "<b>Vex</b> & \"Co\" &amp; {{ 7*7 }}";
    let notes = "</style><script>alert(1)</script> <!-- (a\\b) ]]> {% raw %} &#65;";
    let marine = cli.json(&["character", "new", name, "--class", "slayer"]);
    send(&cli, json!({"command": "marine.edit", "marine": marine["id"], "notes": notes}));
    let text = print(&cli, &["sheets"]).text();
    assert_eq!(text.matches(name).count(), 2, "in the title and the footer: {text}");
    assert_says(&text, notes);
}

#[test]
fn a_character_that_no_font_has_is_a_box_and_a_warning() {
    let cli = campaign();
    // Unicode assigns nothing to this code point.
    cli.text(&["character", "new", "Vex \u{3FFF0}\u{200B}\u{FFFF}Tarn", "--class", "slayer"]);
    let ran = cli.run(&["print", "sheets", "-o", "out.pdf"]);
    assert_eq!(ran.code, Some(0));
    assert_says(&ran.err, "(U+3FFF0). A box is printed instead.");
    assert_says(&Pdf::open(&cli.path("out.pdf")).text(), "Vex □Tarn");
}

#[test]
fn chinese_comes_from_a_system_font_if_there_is_one() {
    let cli = campaign();
    cli.text(&["character", "new", "李 Wen", "--class", "keeper"]);
    let ran = cli.run(&["print", "sheets", "-o", "out.pdf"]);
    let text = Pdf::open(&cli.path("out.pdf")).text();
    let fonts = std::process::Command::new("fc-list").arg(":charset=674e:outline=true").output();
    if fonts.is_ok_and(|fonts| fonts.stdout.is_empty()) {
        assert_says(&ran.err, "李 (U+674E)");
    } else {
        assert_eq!((text.matches("李 Wen").count(), ran.err.as_str()), (2, ""));
    }
}

#[test]
fn the_kit_binds_the_dive_in_order_with_bookmarks() {
    let cli = squad();
    let generate = json!({"command": "map.generate", "name": "The Bell", "rooms": 12});
    let map = cli.exec(&[generate])[0]["ok"]["created"]["maps"][0].clone();
    send(&cli, json!({"command": "map.edit", "map": map, "notes": "The chaplain lies."}));
    send(&cli, json!({"command": "map.use", "map": map}));
    let pdf = print(&cli, &["kit"]);
    let (names, pages): (Vec<String>, Vec<usize>) = pdf.bookmarks().into_iter().unzip();
    let dive = [
        "Briefing: Cold Harbor",
        "GM’s map: The Bell",
        "Players’ map: The Bell",
        "Armory: Cold Harbor",
    ];
    assert_eq!(names, [&dive[..], &NAMES, &["GM screen"]].concat());
    let texts = pdf.texts();
    for (name, page) in names.iter().zip(&pages) {
        assert_says(&texts[page - 1], name);
    }
    assert_says(&texts[0], "Find the bell.");
    assert_eq!(pages.last(), Some(&(texts.len() - 1)));
    assert_says(&texts[1], "The chaplain lies.");

    let players = print(&cli, &["kit", "--players"]);
    let names: Vec<String> = players.bookmarks().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, [&[dive[0], dive[2], dive[3]][..], &NAMES].concat());
    assert!(!players.text().contains("The chaplain lies."));
}

#[test]
fn what_cannot_be_printed_says_why_and_leaves_the_file_alone() {
    let cli = campaign();
    std::fs::write(cli.path("out.pdf"), "kept").unwrap();
    cli.refuses(&["print", "sheets", "-o", "out.pdf"], "there are no marines");
    for what in ["kit", "briefing", "armory", "cards"] {
        cli.refuses(&["print", what, "-o", "out.pdf"], "There is no dive yet.");
    }
    send(&cli, json!({"command": "dive.create", "name": "Cold Harbor"}));
    cli.refuses(&["print", "cards", "-o", "out.pdf"], "no gear yet");
    cli.refuses(&["print", "blank-sheet", "-o", "nowhere/out.pdf"], "out.pdf cannot be written");
    assert_eq!(std::fs::read_to_string(cli.path("out.pdf")).unwrap(), "kept");

    let ran = cli.run(&["print", "kit", "-o", "out.pdf"]);
    assert_eq!(ran.code, Some(0));
    assert_says(&ran.err, "Nobody is on Cold Harbor, so the kit has no sheets.");
    assert_says(&ran.err, "Cold Harbor has no map, so the kit has none.");
}

#[test]
fn a_hebrew_name_reads_from_right_to_left() {
    let cli = campaign();
    cli.text(&["character", "new", "דנה לוי", "--class", "slayer"]);
    let pdf = print(&cli, &["sheets"]);
    // Poppler lists words, and their letters, from the left.
    let words: Vec<_> = pdf.pages[0].words.iter().map(|word| word.text.as_str()).collect();
    let backwards = ["לוי", "דנה"].map(|word| word.chars().rev().collect::<String>());
    assert!(words.windows(2).any(|pair| pair == backwards), "{words:?}");
}
