//! The layouts at their limits: the wordiest gear, the longest names and notes, every weapon.

use divemaster_print::{Document, Paper, armory, briefing, screen, sheets, weapon_cards};
use divemaster_rules::bugs::dive::DiveCommand;
use divemaster_rules::bugs::gear::ItemCommand;
use divemaster_rules::bugs::marine::MarineCommand;
use divemaster_rules::bugs::marine::recruit::Recruit;
use divemaster_rules::bugs::scene::{Game, Scene};
use divemaster_rules::bugs::view::{ItemCard, Loadout, TalentView, Viewer, WeaponCard};
use divemaster_rules::bugs::weapon::{Grade, Part, Weapon};
use divemaster_rules::content::class::Class;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::{Checks, Rulings};
use divemaster_rules::core::tape::Tape;
use divemaster_rules::core::text::{LONGEST_NAME, LONGEST_NOTE};
use divemaster_tests::pdf::Pdf;

fn pack() -> &'static Pack {
    Pack::built_in().unwrap()
}

/// One marine of each class at level 4, equipped, with three injuries.
fn veterans() -> Loadout {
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
    let viewer = Viewer { pack: pack(), rulings: &rulings, scene: &scene };
    viewer.loadout(scene.dive.as_ref().unwrap()).unwrap()
}

/// All 432, the wordiest first. Payloads hold the three contents with the longest names.
fn weapons() -> Vec<WeaponCard> {
    let mut contents = pack().table("pipe-contents").unwrap().rows.clone();
    contents.sort_by_key(|row| usize::MAX - row.name.len());
    let mut all = Vec::new();
    for grade in [Grade::Basic, Grade::Ordinance] {
        let [bases, rounds, modifiers] =
            Part::ALL.map(|part| &pack().table(grade.table(part)).unwrap().rows);
        for base in bases {
            for round in rounds {
                all.extend(modifiers.iter().map(|modifier| {
                    WeaponCard::under(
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
    all.sort_by_key(|weapon| usize::MAX - weapon.rules.concat().len());
    all
}

fn holding(weapon: &WeaponCard, like: &ItemCard) -> ItemCard {
    ItemCard {
        name: weapon.name.clone(),
        weapon: Some(weapon.clone()),
        supply: None,
        ..like.clone()
    }
}

fn printed(document: Document) -> Pdf {
    let pdf = Pdf::of(&document.pdf().bytes);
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
    let (mut squad, weapons) = (veterans().squad, weapons());
    for marine in &mut squad {
        marine.items =
            weapons[..3].iter().map(|weapon| holding(weapon, &marine.items[0])).collect();
        marine.bfg = marine.bfg.as_ref().map(|_| weapons[3].clone());
        for group in &mut marine.learned {
            let mut rows = pack().table(&group.table).unwrap().rows.clone();
            rows.sort_by_key(|row| usize::MAX - row.in_full().len());
            for (talent, row) in group.talents.iter_mut().zip(rows) {
                *talent = TalentView { name: row.name, text: row.text, ..talent.clone() };
            }
        }
    }
    for paper in Paper::ALL {
        let pdf = printed(sheets(pack(), "Tarsus", &squad, &[], paper).unwrap());
        assert_eq!(pdf.pages.len(), 4, "{paper}");
        for (text, marine) in pdf.texts().iter().zip(&squad) {
            let learned = marine.learned.iter().flat_map(|group| &group.talents);
            for talent in marine.key_item.iter().chain(&marine.features).chain(learned) {
                assert!(text.contains(&talent.text), "{} lacks {}", marine.name, talent.name);
            }
            assert!(text.contains(&weapons[0].rules.join(" ")));
        }
    }
}

#[test]
fn the_longest_names_wrap_on_every_printout() {
    let mut dive = veterans();
    let long = |letter: &str| letter.repeat(LONGEST_NAME);
    dive.squad.truncate(1);
    dive.name = long("Ж");
    let marine = &mut dive.squad[0];
    (marine.name, marine.player, marine.background) = (long("Щ"), long("Ω"), long("Œ"));
    marine.items[0] = ItemCard { name: long("Ю"), ..holding(&weapons()[0], &marine.items[0]) };
    dive.weapons[0].name = long("Æ");
    let (campaign, paper) = (long("Ψ"), Paper::Letter);
    for (document, letters) in [
        (sheets(pack(), &campaign, &dive.squad, &[], paper), "ΨЩΩŒЮ"),
        (armory(&campaign, &dive, paper), "ΨЖЩЮÆ"),
        (briefing(&campaign, &dive, paper), "ΨЖЩΩЮ"),
        (weapon_cards(&dive, paper), "ЩЮÆ"),
    ] {
        let pdf = printed(document.unwrap());
        let text = pdf.text().replace(' ', "");
        for letter in letters.chars() {
            assert!(text.matches(letter).count() >= LONGEST_NAME, "the name of {letter}s is cut");
        }
    }
}

#[test]
fn the_longest_note_flows_on_with_nothing_lost() {
    let mut marine = veterans().squad.remove(0);
    let count = LONGEST_NOTE / (numbered(1, "").len() + 1);
    marine.notes = numbered(count, " ");
    let pdf = printed(sheets(pack(), "Tarsus", &[marine], &[], Paper::A4).unwrap());
    assert_whole(&pdf, count);
    let pages = pdf.pages.len();
    assert!(pdf.texts()[pages - 1].contains(&format!("{pages} of {pages}")));
}

#[test]
fn notes_of_many_lines_or_one_long_word_flow_on() {
    let mut marine = veterans().squad.remove(0);
    marine.notes = format!("{}\n{}", numbered(1500, "\n"), "Ж".repeat(10_000));
    let pdf = printed(sheets(pack(), "Tarsus", &[marine], &[], Paper::Letter).unwrap());
    assert_whole(&pdf, 1500);
    assert_eq!(pdf.text().matches('Ж').count(), 10_000);
}

#[test]
fn a_long_description_or_briefing_flows_on() {
    let (mut dive, words) = (veterans(), numbered(2000, " "));
    dive.briefing = words.clone();
    dive.equipment[0].text = words.clone();
    dive.squad[0].items[0] = dive.equipment[0].clone();
    dive.weapons[0].weapon.as_mut().unwrap().rules = vec![words];
    let cards = weapon_cards(&dive, Paper::A4);
    dive.weapons.clear();
    for document in [
        cards,
        armory("Tarsus", &dive, Paper::A4),
        briefing("Tarsus", &dive, Paper::A4),
        sheets(pack(), "Tarsus", &dive.squad[..1], &[], Paper::A4),
    ] {
        let pdf = printed(document.unwrap());
        assert_whole(&pdf, 2000);
    }
}

#[test]
fn each_of_the_432_weapons_fits_one_card() {
    let (mut dive, weapons) = (veterans(), weapons());
    assert_eq!(weapons.len(), 432);
    let mut marine = dive.squad.remove(1);
    marine.items = weapons.iter().map(|weapon| holding(weapon, &marine.items[0])).collect();
    let dive = Loadout { squad: vec![marine], ordinance: vec![], weapons: vec![], ..dive };
    // Letter's cards are the shorter.
    let pdf = printed(weapon_cards(&dive, Paper::Letter).unwrap());
    assert_eq!(pdf.pages.len(), 432 / 9);
    for (text, weapons) in pdf.texts().iter().zip(weapons.chunks(9)) {
        for weapon in weapons {
            assert!(text.contains(&weapon.rules.join(" ")), "{} lacks a rule", weapon.name);
        }
    }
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
    let marine = veterans().squad.remove(1);
    let text = printed(sheets(&pack, "Tarsus", &[marine], &[], Paper::A4).unwrap()).text();
    assert!(text.contains("☒ Blood Loss. Maximum hp drops to 1"), "{text}");
    assert!(text.contains("☒ 2 Broken Jaw. Speech is a struggle"));
    assert!(text.contains("☐ 4 Ruined Leg. Reworded."));
}
