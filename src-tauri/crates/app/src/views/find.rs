//! One search of everything that the campaign and the packs hold.

use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::content::table::Row;
use divemaster_rules::core::dice::Expression;
use divemaster_rules::core::markdown::{Target, looks_like_dice};
use divemaster_rules::core::search::{Fit, Terms};
use divemaster_rules::escape::book::Leaflet;
use divemaster_store::LogFilter;
use serde::Serialize;
use ts_rs::TS;

use crate::query::Desk;
use crate::{Result, maps};

const MOST_HITS: usize = 30;
const MOST_ENTRIES: usize = 5;

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct Findings {
    /// What was searched for.
    pub typed: String,
    /// How it reads as dice, or why it does not though it looks like them.
    pub dice: Option<String>,
    pub dice_problem: Option<String>,
    /// Best first.
    pub hits: Vec<Hit>,
    /// From the log, newest first.
    pub entries: Vec<divemaster_store::Entry>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "Finding")]
pub struct Hit {
    pub title: String,
    /// What it is, or what it is part of.
    pub source: String,
    pub text: String,
    pub target: Option<Target>,
    /// It is only a part of its target: a table's row, or a map's room.
    pub part: bool,
}

struct Search {
    terms: Terms,
    hits: Vec<(Fit, Hit)>,
}

pub fn find(desk: &Desk, typed: String) -> Result<Findings> {
    let mut search = Search { terms: Terms::new(&typed), hits: Vec::new() };
    if search.terms.is_empty() {
        return Ok(Findings { typed, ..Findings::default() });
    }
    search.campaign(desk)?;
    search.tables(desk);
    search.rules(desk)?;
    search.hits.sort_by_key(|(fit, _)| *fit);

    let filter = LogFilter { words: typed.clone(), ..LogFilter::default() };
    let mut entries = desk.records()?.search_log(&filter, 1..=i64::MAX, MOST_ENTRIES)?;
    entries.reverse();
    let dice = looks_like_dice(&typed).then(|| typed.parse::<Expression>());
    Ok(Findings {
        dice: dice.as_ref().and_then(|dice| dice.as_ref().ok()).map(ToString::to_string),
        dice_problem: dice.and_then(|dice| dice.err()).map(|fault| fault.to_string()),
        hits: search.hits.into_iter().take(MOST_HITS).map(|(_, hit)| hit).collect(),
        entries,
        typed,
    })
}

impl Search {
    fn add(&mut self, title: &str, source: &str, text: &str, target: Option<Target>, part: bool) {
        if let Some(fit) = self.terms.fit(title, &[source, text]) {
            let (title, source, text) = (title.into(), source.into(), text.into());
            self.hits.push((fit, Hit { title, source, text, target, part }));
        }
    }

    fn record(&mut self, title: &str, source: &str, text: &str, target: Target) {
        self.add(title, source, text, Some(target), false);
    }

    fn rule(&mut self, title: &str, source: &str, text: &str) {
        self.add(title, source, text, None, false);
    }

    fn campaign(&mut self, desk: &Desk) -> Result<()> {
        let records = desk.records()?;
        for marine in records.scene_of(None, &Scope::roster())?.marines {
            let class = marine.class.map_or("Marine".into(), |class| class.to_string());
            let facts = [&marine.player, &marine.background, &marine.fate, &marine.notes];
            let text = lines(facts.into_iter().chain(marine.injuries.iter().map(|row| &row.name)));
            let source = format!("{class} {}", marine.level);
            self.record(&marine.name, &source, &text, Target::Marine(marine.id));
        }
        for note in records.notes()? {
            self.record(&note.title, "Note", &note.text, Target::Note(note.id));
        }
        for dive in records.dives()? {
            self.record(&dive.name, "Dive", &dive.squad.join(", "), Target::Dive(dive.id));
        }
        for (id, name) in maps::names(records, desk.pack)? {
            self.record(&name, "Map", "", Target::Map(id));
        }
        // Only the map in play: every hulk has rooms of the same names.
        if let Some(place) = maps::whereabouts(records)? {
            let map = maps::load(records, desk.pack, place.map)?;
            for room in map.rooms.iter().filter(|room| !room.key.is_empty()) {
                let text = lines([&room.description, &room.notes]);
                let source = format!("{}, room {}", map.name, room.key);
                self.add(&room.name, &source, &text, Some(Target::Map(map.id)), true);
            }
        }
        for night in records.nights()?.into_iter().rev() {
            let text = lines([&night.came.join(", ")].into_iter().chain(&night.recap));
            self.record(&night.name(), &night.day(), &text, Target::Night(night.id));
        }
        Ok(())
    }

    fn tables(&mut self, desk: &Desk) {
        for table in &desk.pack.tables {
            let source = format!("Table, {}", table.notation());
            self.record(&table.name, &source, &table.text, Target::Table(table.key.clone()));
        }
        // Ahead of a row of the same name, which is usually a special case of the rule.
        for row in &desk.pack.fixtures {
            self.rule(&row.name, "Rule", &row_text(row));
        }
        for table in &desk.pack.tables {
            for row in &table.rows {
                let target = Some(Target::Table(table.key.clone()));
                self.add(&row.name, &table.name, &row_text(row), target, true);
            }
        }
    }

    fn rules(&mut self, desk: &Desk) -> Result<()> {
        let pack = desk.pack;
        for info in &pack.classes {
            let class = info.class.to_string();
            self.rule(&class, "Class", &info.role);
            self.rule(
                &info.key_item.name,
                &format!("{class}’s key item"),
                &row_text(&info.key_item),
            );
            for feature in &info.features {
                let source = format!("{class} {}", feature.level);
                self.rule(&feature.row.name, &source, &row_text(&feature.row));
            }
        }
        let rulings = desk.records()?.charter()?.rulings;
        for setting in &pack.settings {
            let value = rulings.value(setting);
            let chosen = setting.options.iter().find(|option| option.value == value);
            let chosen = chosen.map_or(&value, |option| &option.label);
            self.rule(
                &setting.name,
                "Ruling",
                &format!("{}\nIn this campaign: {chosen}", setting.text),
            );
        }
        for dungeon in &pack.dungeons {
            for room in &dungeon.rooms {
                self.rule(&room.name, &dungeon.name, &room.text);
                for creature in &room.creatures {
                    self.rule(
                        &creature.name,
                        &room.name,
                        &lines([&creature.stats, &creature.suggestion]),
                    );
                }
                for feature in &room.features {
                    self.rule(
                        &feature.name,
                        &room.name,
                        &lines([&feature.text, &feature.suggestion]),
                    );
                }
            }
            for achievement in &dungeon.achievements {
                self.rule(&achievement.name, "Achievement", &achievement.text);
            }
        }
        for rule in &Leaflet::built_in()?.rules {
            self.rule(&rule.name, "ESCAPE!", &rule.text);
        }
        Ok(())
    }
}

fn lines<'a>(parts: impl IntoIterator<Item = &'a String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.map(String::as_str).collect::<Vec<_>>().join("\n")
}

fn row_text(row: &Row) -> String {
    let omen = row.omen.as_ref().map(|omen| format!("Omen: {omen}"));
    lines([&row.summary()].into_iter().chain(&omen))
}
