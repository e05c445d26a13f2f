//! Migration 10: gives earlier log lines what a recap once looked up in the records, which are the
//! marines’ names, the squads, the runs and the games of ESCAPE!
//!
//! Like migration 7, it reads wording that is frozen and writes plain JSON.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Transaction, named_params};
use rusqlite_migration::HookResult;
use serde_json::{Value, json};

use crate::column::Json;

struct Place<'a> {
    db: &'a Transaction<'a>,
    campaign: i64,
    dive: Option<i64>,
    /// The run that was last started in this campaign.
    run: &'a mut Value,
}

pub fn complete_events(db: &Transaction) -> HookResult {
    let mut entries = db.prepare(
        r#"SELECT rowid, campaign_id, dive_id, line FROM log
        WHERE line LIKE '%"event":%' OR line LIKE '%"kind":"milestone"%' OR line LIKE '%"kind":"harm"%'
        ORDER BY rowid"#,
    )?;
    let mut update = db.prepare("UPDATE log SET line = :line WHERE rowid = :row")?;
    let (mut rows, mut runs) = (entries.query([])?, HashMap::new());
    while let Some(row) = rows.next()? {
        let Ok(Json(mut line)) = row.get::<_, Json<Value>>("line") else { continue };
        let campaign = row.get("campaign_id")?;
        let run = runs.entry(campaign).or_default();
        Place { db, campaign, dive: row.get("dive_id")?, run }.complete(&mut line)?;
        update.execute(named_params! {":line": Json(line), ":row": row.get::<_, i64>("rowid")?})?;
    }
    Ok(())
}

impl Place<'_> {
    fn complete(&mut self, line: &mut Value) -> rusqlite::Result<()> {
        let Some((kind, text)) = line["kind"].as_str().zip(line["text"].as_str()) else {
            return Ok(());
        };
        match line["marine"].as_i64() {
            Some(marine) if line.get("event").is_some() => line["name"] = self.name(marine)?.into(),
            Some(_) => {}
            None => {
                if let Some(event) = self.event(kind, text)? {
                    line["event"] = event;
                }
            }
        }
        let children = line.get_mut("children").and_then(Value::as_array_mut);
        children.into_iter().flatten().try_for_each(|child| self.complete(child))
    }

    fn name(&self, marine: i64) -> rusqlite::Result<Option<String>> {
        let sql = "SELECT name FROM marines WHERE campaign_id = :campaign AND id = :marine";
        let wanted = named_params! {":campaign": self.campaign, ":marine": marine};
        self.db.prepare_cached(sql)?.query_row(wanted, |row| row.get("name")).optional()
    }

    fn squad(&self) -> rusqlite::Result<Vec<(i64, String)>> {
        let sql = "SELECT m.id, m.name FROM squads s
            JOIN marines m ON m.campaign_id = s.campaign_id AND m.id = s.marine_id
            WHERE s.campaign_id = :campaign AND s.dive_id = :dive ORDER BY s.position";
        let wanted = named_params! {":campaign": self.campaign, ":dive": self.dive};
        let mut squad = self.db.prepare_cached(sql)?;
        squad.query_map(wanted, |row| Ok((row.get("id")?, row.get("name")?)))?.collect()
    }

    fn event(&mut self, kind: &str, text: &str) -> rusqlite::Result<Option<Value>> {
        let said = text.strip_suffix('.').unwrap_or(text);
        let has = |words: &str| said.contains(words);
        Ok(match (kind, said.split_once(" is launched, with ")) {
            ("milestone", Some((dive, _))) => {
                Some(json!({"type": "dive_launched", "dive": dive, "squad": self.squad()?}))
            }
            ("milestone", _) if has(" goes underground at ") => {
                Some(json!({"type": "escape_began"}))
            }
            ("milestone", _) if has(" escapes with ") => {
                Some(json!({"type": "escape_ended", "escaped": true}))
            }
            ("harm", _) if has(" is killed by the ") || has(" dies at ") || has(" dies in ") => {
                Some(json!({"type": "escape_ended", "escaped": false}))
            }
            ("milestone" | "death", _) => self.run_event(said),
            _ => None,
        })
    }

    fn run_event(&mut self, said: &str) -> Option<Value> {
        if let Some(rest) = said.strip_prefix("The clock starts on ") {
            let (dungeon, party) = rest.split_once(", run by ").unwrap_or((rest, ""));
            *self.run = json!({"dungeon": dungeon, "party": party});
            return Some(json!({"type": "run_started", "dungeon": dungeon, "run": self.run}));
        } else if let Some(rest) = said.strip_prefix("A run of ") {
            let (dungeon, score) = rest.rsplit_once(" is entered from paper: ")?;
            let run = json!({"dungeon": dungeon, "party": ""});
            return Some(json!({"type": "run_recorded", "score": score, "run": run}));
        }
        let endings = [
            ("The run is finished in ", "finished"),
            ("The run is abandoned at ", "abandoned"),
            ("No runner is left. The run ends at ", "wiped"),
        ];
        endings.into_iter().find_map(|(words, outcome)| {
            let score = said.strip_prefix(words)?;
            Some(json!({"type": "run_ended", "outcome": outcome, "score": score, "run": self.run}))
        })
    }
}
