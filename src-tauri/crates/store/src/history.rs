//! Undo and redo, written once for every record.

use std::collections::BTreeMap;

use divemaster_rules::core::tape::Answers;
use rusqlite::types::FromSql;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::change::Change;
use crate::column::Json;
use crate::db::Records;
use crate::error::{Result, StoreError};
use crate::patch::{Side, checksum};

/// The id of the step that the campaign stands at.
const CURRENT: &str = "(SELECT step FROM campaigns WHERE id = :campaign)";

/// What a step keeps so that it can be run again.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub commands: Vec<Map<String, Value>>,
    pub answers: Answers,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub id: i64,
    pub label: String,
    revises: Option<i64>,
}

/// Marks a new step as the second run of an old one.
#[derive(Debug, Clone, Copy)]
pub struct Revision {
    step: i64,
    taken_back: u32,
}

fn unreadable() -> StoreError {
    StoreError::damaged("an undo step cannot be read")
}

impl Records<'_> {
    /// Forgets the changes captured so far, so that they belong to no step.
    pub fn begin_step(&self) -> Result<()> {
        self.db.execute("DELETE FROM changes", &[]).map(drop)
    }

    /// The ids of the records made since [`Records::begin_step`], by table.
    pub fn created(&self) -> Result<BTreeMap<String, Vec<u32>>> {
        let sql = "SELECT name, after->>'id' AS id FROM changes WHERE before IS NULL AND typeof(id) = 'integer'";
        let mut created = BTreeMap::<String, Vec<u32>>::new();
        for (table, id) in self.db.all(sql, &[], |row| Ok((row.get("name")?, row.get("id")?)))? {
            created.entry(table).or_default().push(id);
        }
        Ok(created)
    }

    /// Stores the captured changes as a step. What had been undone can no longer be redone.
    pub fn end_step(
        &self,
        id: i64,
        label: &str,
        replay: &Replay,
        revision: Option<Revision>,
    ) -> Result<()> {
        let sql = format!("DELETE FROM steps WHERE campaign_id = :campaign AND id > {CURRENT}");
        self.execute(&sql, &[])?;
        let sql = "INSERT INTO steps (campaign_id, id, label, revises, taken_back, replay, changes, checksum)
            VALUES (:campaign, :id, :label, :revises, :taken_back, :replay, :changes, :checksum)";
        let changes = serde_json::to_string(&self.captured()?)?;
        let revises = revision.map(|revision| revision.step);
        let taken_back = revision.map_or(0, |revision| revision.taken_back);
        self.execute(sql, values! { id, label, revises, taken_back, replay: Json(replay), changes, checksum: checksum(&changes) })?;
        self.mark(revises, true)?;
        self.move_to(id)
    }

    /// For a revision that is no step itself: the log shows its first run as undone all the same.
    pub fn supersede(&self, revision: Revision) -> Result<()> {
        self.mark(Some(revision.step), true)
    }

    /// The step that undo would take back.
    pub fn last_step(&self) -> Result<Option<Step>> {
        self.step(&format!("id <= {CURRENT} ORDER BY id DESC"))
    }

    /// The step that redo would bring back.
    pub fn next_step(&self) -> Result<Option<Step>> {
        self.step(&format!("id > {CURRENT} ORDER BY id"))
    }

    pub fn undo(&self, step: &Step) -> Result<()> {
        self.apply(&self.changes(step.id)?, Side::Before)?;
        self.mark(Some(step.id), true)?;
        self.mark(step.revises, false)?;
        self.move_to(step.id - 1)
    }

    pub fn redo(&self, step: &Step) -> Result<()> {
        self.apply(&self.changes(step.id)?, Side::After)?;
        self.mark(Some(step.id), false)?;
        self.mark(step.revises, true)?;
        self.move_to(step.id)
    }

    pub fn replay(&self, step: &Step) -> Result<Replay> {
        Ok(self.of_step::<Json<_>>(step, "replay")?.0)
    }

    /// Puts the records as they were before the step's commands ran, as the start of a new step.
    pub fn take_back(&self, step: &Step) -> Result<Revision> {
        let skip: u32 = self.of_step(step, "taken_back")?;
        let changes = self.changes(step.id)?;
        self.apply(changes.get(skip as usize..).unwrap_or_default(), Side::Before)?;
        let taken_back = self.db.value("SELECT count(*) FROM changes", &[])?;
        Ok(Revision { step: step.id, taken_back })
    }

    /// Reads the records as they were before the step's commands ran, and leaves them as they are.
    pub fn before<T>(&self, step: &Step, read: impl FnOnce() -> Result<T>) -> Result<T> {
        self.db.execute("SAVEPOINT before_step", &[])?;
        let value = self.take_back(step).and_then(|_| read());
        self.db.connection.execute_batch("ROLLBACK TO before_step; RELEASE before_step")?;
        value
    }

    /// Renames the campaign in its undo history too, or an undo would bring the old name back.
    pub fn rename_throughout(&self, name: &str) -> Result<()> {
        let mut charter = self.charter()?;
        let old = std::mem::replace(&mut charter.name, name.into());
        if old == name {
            return Ok(());
        }
        self.save_charter(&charter)?;
        let sql = r#"SELECT id FROM steps WHERE campaign_id = :campaign AND instr(changes, '["charters"')"#;
        for id in self.all(sql, &[], |row| row.get::<_, i64>("id"))? {
            let mut changes = self.changes(id)?;
            for change in &mut changes {
                let Change::Whole(table, before, after) = change else { continue };
                for row in before.iter_mut().chain(after).filter(|_| table == "charters") {
                    let sql =
                        "SELECT iif(:row->>'name' = :old, json_set(:row, '$.name', :name), :row)";
                    *row = self.db.value(sql, values! { row: *row, old, name })?;
                }
            }
            let sql = "UPDATE steps SET changes = :changes, checksum = :checksum
                WHERE campaign_id = :campaign AND id = :id";
            let changes = serde_json::to_string(&changes)?;
            self.execute(sql, values! { changes, checksum: checksum(&changes), id })?;
        }
        Ok(())
    }

    /// Reads every step, one at a time.
    pub(crate) fn check_steps(&self) -> Result<()> {
        let sql = "SELECT id, label, replay FROM steps WHERE campaign_id = :campaign";
        let ids = self.all(sql, &[], |row| {
            row.get::<_, String>("label")?;
            row.get::<_, Json<Replay>>("replay")?;
            row.get("id")
        })?;
        for id in ids {
            if !self.changes(id)?.iter().all(Change::is_sound) {
                return Err(unreadable());
            }
        }
        Ok(())
    }

    fn step(&self, which: &str) -> Result<Option<Step>> {
        let sql = format!(
            "SELECT id, label, revises FROM steps WHERE campaign_id = :campaign AND {which} LIMIT 1"
        );
        self.one(&sql, &[], |row| {
            Ok(Step { id: row.get("id")?, label: row.get("label")?, revises: row.get("revises")? })
        })
    }

    fn changes(&self, id: i64) -> Result<Vec<Change>> {
        let sql = "SELECT changes, checksum FROM steps WHERE campaign_id = :campaign AND id = :id";
        let stored: Option<(String, Option<u32>)> =
            self.one(sql, values! { id }, |row| Ok((row.get("changes")?, row.get("checksum")?)))?;
        let sound = stored.filter(|(text, sum)| sum.is_none_or(|sum| sum == checksum(text)));
        Ok(serde_json::from_str(&sound.ok_or_else(unreadable)?.0)?)
    }

    fn of_step<T: FromSql>(&self, step: &Step, column: &str) -> Result<T> {
        let sql = format!("SELECT {column} FROM steps WHERE campaign_id = :campaign AND id = :id");
        self.value(&sql, values! { id: step.id })
    }

    fn apply(&self, changes: &[Change], side: Side) -> Result<()> {
        // A child may come back before its parent does. The pragma makes SQLite compile every
        // statement again, so it is left alone when no row comes or goes.
        if changes.iter().any(Change::adds_or_removes) {
            self.db.connection.pragma_update(None, "defer_foreign_keys", true)?;
        }
        let put_back = |change| self.put_back(change, side);
        match side {
            Side::Before => changes.iter().rev().try_for_each(put_back),
            Side::After => changes.iter().try_for_each(put_back),
        }
    }

    fn mark(&self, step: Option<i64>, undone: bool) -> Result<()> {
        let sql =
            "UPDATE log SET undone = :undone WHERE campaign_id = :campaign AND step_id = :step";
        self.execute(sql, values! { undone, step })
    }

    fn move_to(&self, step: i64) -> Result<()> {
        self.execute("UPDATE campaigns SET step = :step WHERE id = :campaign", values! { step })
    }
}
