//! Undo and redo, written once for every record.

use std::collections::BTreeMap;

use rusqlite::types::FromSql;

use crate::column::Json;
use crate::db::Records;
use crate::error::Result;

/// The id of the step that the campaign stands at.
const CURRENT: &str = "(SELECT step FROM campaigns WHERE id = :campaign)";

/// A table, a row before and the row after. Rows are JSON objects without their `campaign_id`.
pub(crate) type Change = (String, Option<String>, Option<String>);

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
        replay: &str,
        revision: Option<Revision>,
    ) -> Result<()> {
        let sql = format!("DELETE FROM steps WHERE campaign_id = :campaign AND id > {CURRENT}");
        self.execute(&sql, &[])?;
        let sql = "INSERT INTO steps (campaign_id, id, label, revises, taken_back, replay, changes)
            SELECT :campaign, :id, :label, :revises, :taken_back, :replay,
                json_group_array(json_array(name, before, after) ORDER BY rowid) FROM changes";
        let revises = revision.map(|revision| revision.step);
        let taken_back = revision.map_or(0, |revision| revision.taken_back);
        self.execute(sql, values! { id, label, revises, taken_back, replay })?;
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
        self.reverse(&self.changes(step)?)?;
        self.mark(Some(step.id), true)?;
        self.mark(step.revises, false)?;
        self.move_to(step.id - 1)
    }

    pub fn redo(&self, step: &Step) -> Result<()> {
        let changes = self.changes(step)?;
        self.apply(changes.iter().map(|(table, before, after)| (table, before, after)))?;
        self.mark(Some(step.id), false)?;
        self.mark(step.revises, true)?;
        self.move_to(step.id)
    }

    pub fn replay(&self, step: &Step) -> Result<String> {
        self.of_step(step, "replay")
    }

    /// Puts the records as they were before the step's commands ran, as the start of a new step.
    pub fn take_back(&self, step: &Step) -> Result<Revision> {
        let skip: u32 = self.of_step(step, "taken_back")?;
        self.reverse(self.changes(step)?.get(skip as usize..).unwrap_or_default())?;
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
        let sql = r#"SELECT id, changes FROM steps WHERE campaign_id = :campaign AND instr(changes, '["charters"')"#;
        let steps = self.all(sql, &[], |row| {
            Ok((row.get::<_, i64>("id")?, row.get::<_, Json<Vec<Change>>>("changes")?.0))
        })?;
        for (id, mut changes) in steps {
            let charters = changes.iter_mut().filter(|change| change.0 == "charters");
            for row in charters.flat_map(|(_, before, after)| before.iter_mut().chain(after)) {
                let sql = "SELECT iif(:row->>'name' = :old, json_set(:row, '$.name', :name), :row)";
                *row = self.db.value(sql, values! { row: *row, old, name })?;
            }
            let sql =
                "UPDATE steps SET changes = :changes WHERE campaign_id = :campaign AND id = :id";
            self.execute(sql, values! { changes: Json(changes), id })?;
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

    fn changes(&self, step: &Step) -> Result<Vec<Change>> {
        Ok(self.of_step::<Json<_>>(step, "changes")?.0)
    }

    fn of_step<T: FromSql>(&self, step: &Step, column: &str) -> Result<T> {
        let sql = format!("SELECT {column} FROM steps WHERE campaign_id = :campaign AND id = :id");
        self.value(&sql, values! { id: step.id })
    }

    fn reverse(&self, changes: &[Change]) -> Result<()> {
        self.apply(changes.iter().rev().map(|(table, before, after)| (table, after, before)))
    }

    fn apply<'a>(
        &self,
        changes: impl Iterator<Item = (&'a String, &'a Option<String>, &'a Option<String>)> + Clone,
    ) -> Result<()> {
        // A child may come back before its parent does. The pragma makes SQLite compile every
        // statement again, so it is left alone when no row comes or goes.
        if changes.clone().any(|(_, from, to)| from.is_none() || to.is_none()) {
            self.db.connection.pragma_update(None, "defer_foreign_keys", true)?;
        }
        for (table, from, to) in changes {
            let Some(statements) = self.db.tables.0.get(table.as_str()) else { continue };
            let (sql, row) =
                if to.is_some() { (&statements.put, to) } else { (&statements.remove, from) };
            self.execute(sql, values! { row })?;
        }
        Ok(())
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
