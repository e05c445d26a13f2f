//! The layouts at their limits: the wordiest gear, the longest names and notes, every weapon.

use divemaster_print::{
    Document, Dossier, Foe, Heading, Honor, Paper, Plaque, armory, briefing, cards, handout,
    memorial, monsters, prose, screen, sheets,
};
use divemaster_rules::bugs::dive::DiveCommand;
use divemaster_rules::bugs::gear::ItemCommand;
use divemaster_rules::bugs::marine::MarineCommand;
use divemaster_rules::bugs::marine::recruit::Recruit;
use divemaster_rules::bugs::scene::{Epitaph, Game, Scene};
use divemaster_rules::bugs::view::{GearCard, Loadout, Specialty, StatCard, Viewer};
use divemaster_rules::bugs::weapon::{Grade, Part, Weapon};
use divemaster_rules::content::class::Class;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::{Checks, Rulings};
use divemaster_rules::core::markdown::{Directory, parse};
use divemaster_rules::core::tape::Tape;
use divemaster_rules::core::text::{LONGEST_NAME, LONGEST_NOTE};
use divemaster_tests::pdf::Pdf;

fn pack() -> &'static Pack {
    Pack::built_in().unwrap()
}

/// One marine of each class at level 4, equipped, with three injuries.
fn veterans() -> Scene {
    let (rulings, mut scene, mut tape) = (Rulings::default(), Scene::default(), Tape::seeded(7));
    tape.unattended = true;
    let game = &mut Game { pack: pack(), rulings: &rulings, scene: &mut scene, tape: &mut tape };
    for class in Class::ALL {
        let recruit = Recruit { class: Some(class), ..Recruit::default() };
        MarineCommand::Create(recruit).run(game).unwrap();
        let marine = game.scene.marines.last().unwrap().id;
        MarineCommand::Level { marine, level: Some(4) }.run(game).unwrap();
        for injury in ["Blood Loss", "Broken Jaw", "Lost Hand"] {
            MarineCommand::Injure { marine, injury: Some(injury.into()) }.run(game).unwrap();
        }
    }
    DiveCommand::Create { name: "Cold Harbor".into(), briefing: None, squad: None }
        .run(game)
        .unwrap();
    ItemCommand::RollArmory {}.run(game).unwrap();
    ItemCommand::EquipSquad {}.run(game).unwrap();
    scene
}

/// What paper is given: the dive, its gear, and a dossier for each marine.
fn views(pack: &Pack, scene: &Scene) -> (Loadout, Vec<GearCard>, Vec<Dossier>) {
    let viewer = Viewer { pack, rulings: &Rulings::default(), scene };
    let dossiers = scene.marines.iter().map(|it| viewer.service_record(it).unwrap().into());
    (viewer.loadout(scene.dive.as_ref().unwrap()).unwrap(), viewer.gear_cards(), dossiers.collect())
}

fn sheet_of(dossiers: &[Dossier], paper: Paper) -> Pdf {
    printed(sheets("Squad", "Tarsus", dossiers, paper).unwrap())
}

/// All 432, the wordiest first. Payloads hold the three contents with the longest names.
fn weapons() -> Vec<GearCard> {
    let mut contents = pack().table("pipe-contents").unwrap().rows.clone();
    contents.sort_by_key(|row| usize::MAX - row.name.len());
    let mut all = Vec::new();
    for grade in [Grade::Basic, Grade::Ordinance] {
        let [bases, rounds, modifiers] =
            Part::ALL.map(|part| &pack().table(grade.table(part)).unwrap().rows);
        for base in bases {
            for round in rounds {
                all.extend(modifiers.iter().map(|modifier| {
                    GearCard::of_weapon(
                        &Rulings::default(),
                        &Weapon {
                            ammunition: Some(round.clone()),
                            modifier: Some(modifier.clone()),
                            payload: contents[..if round.key == "payload" { 3 } else { 0 }].into(),
                            ..Weapon::plain(grade, base.clone())
                        },
                    )
                }));
            }
        }
    }
    all.iter_mut().for_each(|card| card.code = "MM".into());
    all.sort_by_key(|weapon| usize::MAX - weapon.rules.concat().len());
    all
}

fn printed(document: Document) -> Pdf {
    let pdf = Pdf::of(&document.pdf().unwrap().bytes);
    pdf.assert_tidy();
    pdf
}

/// Words that differ, so that one lost at a page's edge is missed.
fn numbered(count: usize, between: &str) -> String {
    (0..count).map(|number| format!("w{number:06}w")).collect::<Vec<_>>().join(between)
}

fn assert_whole(pdf: &Pdf, count: usize) {
    let text = pdf.text();
    let found = text.split(' ').filter(|word| word.starts_with("w0"));
    assert!(found.eq(numbered(count, " ").split(' ')), "some words are lost or out of order");
}

#[test]
fn the_fullest_level_4_marine_of_each_class_fits_one_page() {
    let (mut scene, weapons) = (veterans(), weapons());
    for marine in &mut scene.marines {
        marine.name =
            format!("Жанна Щербакова-Müller, {} of the Ninth Penitent Company", marine.id);
        let talents = std::sync::Arc::make_mut(&mut marine.talents);
        for (place, talent) in talents.iter_mut().filter(|it| it.table.is_some()).enumerate() {
            let mut rows = pack().table(talent.table.as_ref().unwrap()).unwrap().rows.clone();
            rows.sort_by_key(|row| usize::MAX - row.in_full().len());
            talent.row = rows.remove(place);
        }
    }
    let (.., mut dossiers) = views(pack(), &scene);
    for dossier in &mut dossiers {
        dossier.record.items = weapons[..3].into();
        if let Some(Specialty::Bfg(bfg)) = &mut dossier.record.specialty {
            *bfg = Some(weapons[3].clone().into());
        }
        dossier.honors.extend((0..30).map(|pattern| Honor {
            dive: format!("Dive {pattern}"),
            pattern,
            kills: 12,
            slain: vec!["Old Mother".into()],
            relics: vec![],
            scars: vec!["Lost Hand".into()],
            fell: false,
        }));
    }
    for paper in Paper::ALL {
        let pdf = sheet_of(&dossiers, paper);
        assert_eq!(pdf.pages.len(), 4, "{paper}");
        for (text, marine) in pdf.texts().iter().zip(&scene.marines) {
            for talent in marine.talents() {
                assert!(
                    text.contains(&talent.row.text),
                    "{} lacks {}",
                    marine.name,
                    talent.row.name
                );
            }
            assert!(text.contains(&weapons[0].rules.join(" ")) && text.contains("30 dives"));
        }
    }
}

#[test]
fn the_longest_names_wrap_on_every_printout() {
    let long = |letter: &str| letter.repeat(LONGEST_NAME);
    let mut scene = veterans();
    scene.dive.as_mut().unwrap().name = long("Ж");
    for marine in &mut scene.marines {
        (marine.name, marine.player, marine.background) = (long("Щ"), long("Ω"), long("Œ"));
    }
    let (mut dive, mut gear, mut dossiers) = views(pack(), &scene);
    let wordy = GearCard { name: long("Ю"), holder: Some(long("Щ")), ..weapons().remove(0) };
    dossiers.iter_mut().for_each(|dossier| dossier.record.items = vec![wordy.clone(); 5]);
    dive.squad[0].items[0].name = long("Ю");
    gear.splice(.., [GearCard { name: long("Æ"), holder: None, ..wordy.clone() }, wordy]);
    let epitaph = Epitaph { fate: long("Ю"), ..(&scene.marines[0]).into() };
    let fallen = [Plaque { epitaph, dead: true, dives: 1, portrait: None }];
    let card = StatCard::of(pack(), pack().monster("thrope").unwrap(), Some(&long("Щ"))).unwrap();
    let foes = [Foe { card, portrait: None, haunts: vec![long("Ω")] }];
    let (campaign, paper) = (long("Ψ"), Paper::Letter);
    for (document, letters) in [
        (sheets("Squad", &campaign, &dossiers, paper).unwrap(), "ΨЩΩŒЮ"),
        (armory(&campaign, &dive, &gear, paper), "ΨЖЩЮÆ"),
        (briefing(&campaign, &dive, paper), "ΨЖЩΩЮ"),
        (cards(&dive.name, &gear, paper).unwrap(), "ЩЮÆ"),
        (memorial(&campaign, &fallen, paper), "ΨЩΩŒЮ"),
        (monsters(&campaign, &dive.name, &foes, paper), "ΨЖЩΩ"),
    ] {
        let text = printed(document).text().replace(' ', "");
        for letter in letters.chars() {
            assert!(text.contains(&long(&letter.to_string())), "the name of {letter}s is cut");
        }
    }
}

fn with_notes(notes: String) -> Vec<Dossier> {
    let mut scene = veterans();
    scene.marines[0].notes = notes;
    views(pack(), &scene).2.into_iter().take(1).collect()
}

#[test]
fn the_longest_note_flows_on_with_nothing_lost() {
    let count = LONGEST_NOTE / (numbered(1, "").len() + 1);
    let pdf = sheet_of(&with_notes(numbered(count, " ")), Paper::A4);
    assert_whole(&pdf, count);
    let pages = pdf.pages.len();
    assert!(pdf.texts()[pages - 1].contains(&format!("{pages} of {pages}")));
}

#[test]
fn notes_of_many_lines_or_one_long_word_flow_on() {
    let notes = format!("{}\n{}", numbered(1500, "\n"), "Ж".repeat(10_000));
    let pdf = sheet_of(&with_notes(notes), Paper::Letter);
    assert_whole(&pdf, 1500);
    assert_eq!(pdf.text().matches('Ж').count(), 10_000);
}

#[test]
fn a_long_description_or_briefing_flows_on() {
    let ((mut dive, _, mut dossiers), words) = (views(pack(), &veterans()), numbered(2000, " "));
    dive.briefing = words.clone();
    let gear = [GearCard { rules: vec![words.clone()], ..weapons().remove(0) }];
    dossiers[0].record.items = gear.to_vec();
    let card = StatCard::of(pack(), pack().monster("thrope").unwrap(), None).unwrap();
    let foes = [Foe { card: StatCard { text: words, ..card }, portrait: None, haunts: vec![] }];
    for document in [
        cards("Cold Harbor", &gear, Paper::A4).unwrap(),
        armory("Tarsus", &dive, &gear, Paper::A4),
        briefing("Tarsus", &dive, Paper::A4),
        sheets("Squad", "Tarsus", &dossiers[..1], Paper::A4).unwrap(),
        monsters("Tarsus", "Cold Harbor", &foes, Paper::A4),
    ] {
        assert_whole(&printed(document), 2000);
    }
}

#[test]
fn markdown_keeps_every_word_in_a_long_heading_a_tall_cell_and_a_wide_table() {
    let all = numbered(900, " ");
    let words: Vec<&str> = all.split(' ').collect();
    let text = format!(
        "## {}\n\n- **Vega**: {}\n\n| Row |\n|-|\n| {} |\n\n{}|\n{}|",
        "Щ".repeat(300),
        words[..100].join(" "),
        words[100..].join(" "),
        "| ЖЖЖЖЖЖЖЖЖЖ ".repeat(30),
        "|-".repeat(30),
    );
    let nodes = parse(&text, &Directory::default());
    let heading =
        Heading { kicker: "Recap", campaign: "Tarsus", title: "One", byline: "", name: "One" };
    for document in
        [prose(&heading, &nodes, Paper::A4), handout(&heading, &nodes, None, Paper::Letter)]
    {
        let pdf = printed(document);
        assert_whole(&pdf, 900);
        let text = pdf.text();
        assert!(text.contains("• Vega: w000000w"), "{text}");
        assert_eq!([text.matches('Щ').count(), text.matches('Ж').count()], [300, 300]);
    }
}

#[test]
fn each_of_the_432_weapons_fits_one_card() {
    let weapons = weapons();
    assert_eq!(weapons.len(), 432);
    // Letter's cards are the shorter.
    let pdf = printed(cards("Cold Harbor", &weapons, Paper::Letter).unwrap());
    assert_eq!(pdf.pages.len(), 432 / 9);
    for (text, weapons) in pdf.texts().iter().zip(weapons.chunks(9)) {
        for weapon in weapons {
            assert!(text.contains(&weapon.rules.join(" ")), "{} lacks a rule", weapon.name);
        }
    }
}

#[test]
fn a_swarm_a_giant_and_a_long_roll_of_the_fallen_stay_tidy() {
    let card = StatCard::of(pack(), pack().monster("genecutter").unwrap(), None).unwrap();
    let foes = [("50", "120"), ("3", "9999"), ("12", "45")].map(|(appearing, hp)| {
        let mut card = card.clone();
        (card.block.appearing, card.block.hp) = (appearing.parse().unwrap(), hp.parse().unwrap());
        Foe { card, portrait: None, haunts: vec![] }
    });
    let text = printed(monsters("Tarsus", "Cold Harbor", &foes, Paper::Letter)).text();
    assert_eq!([text.matches("Genecutter").count(), text.matches("Toxic Claws").count()], [3, 1]);

    let fallen = numbered(41, " ");
    let fallen = fallen.split(' ').map(|name| Plaque {
        epitaph: Epitaph { name: name.into(), ..Epitaph::default() },
        dead: true,
        dives: 1,
        portrait: None,
    });
    assert_whole(&printed(memorial("Tarsus", &fallen.collect::<Vec<_>>(), Paper::A4)), 41);
}

#[test]
fn the_screen_has_every_row_of_the_tables_of_play_on_two_pages() {
    for paper in Paper::ALL {
        let pdf = printed(screen(pack(), &Rulings::default(), paper).unwrap());
        assert_eq!(pdf.pages.len(), 2, "{paper}");
        assert!(pdf.pages.iter().all(|page| page.width > page.height));
        let text = pdf.text();
        let tables = pack().tables.iter();
        let of_play = |key: &str| ["injury", "psychic-disturbance"].contains(&key);
        for table in tables.filter(|table| {
            ["The hulk", "Monsters"].contains(&&*table.group) || of_play(&table.key)
        }) {
            let ours = ["Bulkhead Beetle", "Duct Wasp", "Hollow Cantor"];
            for row in table.rows.iter().filter(|row| !ours.contains(&&*row.name)) {
                assert!(text.contains(&row.name) && text.contains(&row.text), "no {}", row.name);
            }
        }
    }
}

#[test]
fn the_screen_follows_the_pack_and_the_settings() {
    let mut pack = pack().clone();
    let injuries = pack.tables.iter_mut().find(|table| table.key == "injury").unwrap();
    injuries.rows[0].text = numbered(300, " ");
    let rulings = Rulings { checks: Checks::StrictlyUnder, ..Rulings::default() };
    let document = screen(&pack, &rulings, Paper::A4).unwrap();
    assert!(document.warnings()[0].contains("too long for two pages"));
    let pdf = printed(document);
    assert_whole(&pdf, 300);
    assert!(pdf.text().contains("Roll a d20 under the stat."));
}

#[test]
fn a_sheet_keeps_injuries_that_the_table_has_since_changed() {
    let mut pack = pack().clone();
    let injuries = pack.tables.iter_mut().find(|table| table.key == "injury").unwrap();
    injuries.rows.retain(|row| row.name != "Blood Loss");
    injuries.rows.iter_mut().for_each(|row| row.text = "Reworded.".into());
    let text = sheet_of(&views(&pack, &veterans()).2[1..2], Paper::A4).text();
    assert!(text.contains("☒ Blood Loss. Maximum hp drops to 1"), "{text}");
    assert!(text.contains("☒ 2 Broken Jaw. Speech is a struggle"));
    assert!(text.contains("☐ 4 Ruined Leg. Reworded."));
}
