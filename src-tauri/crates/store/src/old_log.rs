//! Migration 7: gives events to the log lines of schema 6 and before, which have only words.
//!
//! Only migrations read the log's wording, and that wording is frozen. It writes plain
//! JSON, so that it does not change when the game's types do.

use rusqlite::{OptionalExtension, Transaction, named_params};
use rusqlite_migration::HookResult;
use serde_json::{Value, json};

use crate::column::Json;

pub fn give_events(db: &Transaction) -> HookResult {
    let mut entries = db.prepare(
        r#"SELECT rowid, campaign_id, line FROM log
        WHERE line LIKE '%"kind":"milestone"%' OR line LIKE '%"kind":"kill"%'
            OR line LIKE '%"kind":"injury"%' OR line LIKE '%"kind":"death"%'
            OR line LIKE '%"kind":"renown"%'"#,
    )?;
    let mut update = db.prepare("UPDATE log SET line = :line WHERE rowid = :row")?;
    let mut rows = entries.query([])?;
    while let Some(row) = rows.next()? {
        // A line that cannot be read is left for whoever reads it to report.
        let Ok(Json(mut line)) = row.get::<_, Json<Value>>("line") else { continue };
        annotate(db, row.get("campaign_id")?, &mut line)?;
        update.execute(named_params! {":line": Json(line), ":row": row.get::<_, i64>("rowid")?})?;
    }
    Ok(())
}

fn annotate(db: &Transaction, campaign: i64, line: &mut Value) -> rusqlite::Result<()> {
    let marine = line["marine"].as_i64();
    let told = line["kind"].as_str().zip(line["text"].as_str());
    if let Some(mut event) = told.and_then(|(kind, text)| event(kind, text, marine.is_some())) {
        if let Some(Value::Object(epitaph)) = event.get_mut("epitaph") {
            epitaph.extend(record_of(db, campaign, marine)?.unwrap_or_default());
        }
        line["event"] = event;
    }
    let children = line.get_mut("children").and_then(Value::as_array_mut);
    children.into_iter().flatten().try_for_each(|child| annotate(db, campaign, child))
}

/// What the roster still knows of a fallen marine.
fn record_of(
    db: &Transaction,
    campaign: i64,
    marine: Option<i64>,
) -> rusqlite::Result<Option<serde_json::Map<String, Value>>> {
    let sql = "SELECT json_object('class', class, 'level', level, 'background', background,
            'player', player, 'kills', kills) AS record
        FROM marines WHERE campaign_id = :campaign AND id = :marine";
    let wanted = named_params! {":campaign": campaign, ":marine": marine};
    db.query_row(sql, wanted, |row| Ok(row.get::<_, Json<_>>("record")?.0)).optional()
}

fn event(kind: &str, text: &str, has_marine: bool) -> Option<Value> {
    match kind {
        "milestone" if has_marine => marine_milestone(text),
        "milestone" => dive_milestone(text),
        "kill" => kill(text),
        "injury" => injury(text),
        "death" if has_marine => marine_death(text),
        "death" => runner_death(text),
        "renown" => renown(text),
        _ => None,
    }
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(' ').filter_map(|word| word.trim_end_matches(['.', ',']).parse().ok()).collect()
}

fn marine_milestone(text: &str) -> Option<Value> {
    let endings = [
        (" retires.", "marine_retired"),
        (" is back on active duty.", "marine_returned"),
        (" lets out the Scream.", "screamed"),
    ];
    match endings.iter().find(|(ending, _)| text.ends_with(ending)) {
        Some((_, event)) => Some(json!({"type": event})),
        None => Some(json!({"type": "level_reached", "level": numbers(text).last()?})),
    }
}

fn dive_milestone(text: &str) -> Option<Value> {
    if text == "A fight begins." {
        return Some(json!({"type": "fight_began"}));
    }
    let (dive, rest) = text.strip_suffix(" came back.")?.rsplit_once(" is over after ")?;
    let [turns, survivors, squad] = numbers(rest)[..] else { return None };
    Some(
        json!({"type": "dive_ended", "dive": dive, "turns": turns, "survivors": survivors, "squad": squad}),
    )
}

fn kill(text: &str) -> Option<Value> {
    let Some(name) = text.strip_suffix(" is slain.") else {
        let numbers = numbers(text);
        return Some(
            json!({"type": "bugs_killed", "killed": numbers.first()?, "left": numbers.last()?}),
        );
    };
    let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u8>().is_ok());
    let kind = numbered.map_or(name, |(kind, _)| kind);
    Some(json!({"type": "enemy_slain", "name": name, "kind": kind, "seen": false}))
}

fn injury(text: &str) -> Option<Value> {
    let (name, rest) = text.strip_prefix("Injury for ")?.split_once(": ")?;
    let injury = rest.split(". ").next()?.trim_end_matches('.');
    let repeated = injury.strip_suffix(" again");
    Some(
        json!({"type": "injury_taken", "name": name, "injury": repeated.unwrap_or(injury), "again": repeated.is_some()}),
    )
}

fn marine_death(text: &str) -> Option<Value> {
    let ways = [(" dies. ", "marine_died"), (" is lost. ", "marine_lost")];
    ways.into_iter().find_map(|(verb, event)| {
        let (name, cause) = text.strip_suffix('.')?.split_once(verb)?;
        Some(json!({"type": event, "cause": cause, "epitaph": {"name": name, "fate": cause}}))
    })
}

fn runner_death(text: &str) -> Option<Value> {
    if let Some(name) = text.strip_suffix(" dies.") {
        return Some(json!({"type": "runner_died", "name": name}));
    }
    let score = text.strip_prefix("No runner is left. The run ends at ")?.strip_suffix('.')?;
    Some(json!({"type": "run_ended", "outcome": "wiped", "score": score}))
}

fn renown(text: &str) -> Option<Value> {
    if let Some(relic) = text.strip_prefix("A relic is recovered: ") {
        return Some(json!({"type": "relic_recovered", "relic": relic.strip_suffix('.')?}));
    }
    let [.., amount, renown] = numbers(text)[..] else { return None };
    let spent = text.ends_with(&format!(" spends {amount} Renown and has {renown}."));
    let change = if spent { amount.saturating_neg() } else { amount };
    Some(json!({"type": "renown_changed", "change": change, "renown": renown}))
}
