//! Undo and redo, written once for every record. Triggers capture each row's before and after.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, params};

use crate::column::Json;
use crate::schema::UNDOABLE;
use crate::{Records, Result};

/// A table, a row before and the row after. Rows are JSON objects without their `campaign_id`.
pub(crate) type Change = (String, Option<String>, Option<String>);

/// For each undoable table, the statements that put a captured row back and take it away.
pub struct Tables(HashMap<&'static str, Statements>);

struct Statements {
    put: String,
    remove: String,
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

impl Tables {
    /// The triggers are temporary, so the file holds none and a migration never meets them.
    pub(crate) fn watch(connection: &Connection) -> Result<Self> {
        let mut script =
            "CREATE TEMP TABLE changes (name TEXT, before TEXT, after TEXT);".to_owned();
        let mut tables = HashMap::new();
        for &table in UNDOABLE {
            let mut query = connection.prepare_cached(
                "SELECT name, pk FROM pragma_table_info(?) WHERE name <> 'campaign_id'",
            )?;
            let columns = query.query_map([table], |row| {
                Ok((row.get::<_, String>(0)?, row.get::<_, u32>(1)? > 0))
            })?;
            let columns: Vec<(String, bool)> = columns.collect::<Result<_, _>>()?;
            let each = |form: &str, keys_only: bool| -> String {
                let wanted = columns.iter().filter(|(_, is_key)| *is_key || !keys_only);
                wanted.map(|(name, _)| form.replace('@', name)).collect()
            };
            let object = |row: &str| {
                format!(
                    "json_object({})",
                    each(&format!(r#",'@',{row}."@""#), false).trim_start_matches(',')
                )
            };
            let (old, new) = (object("OLD"), object("NEW"));
            let changed = each(r#" OR OLD."@" IS NOT NEW."@""#, false);
            script += &format!(
                "CREATE TEMP TRIGGER {table}_made AFTER INSERT ON {table}
                    BEGIN INSERT INTO changes VALUES ('{table}', NULL, {new}); END;
                CREATE TEMP TRIGGER {table}_changed AFTER UPDATE ON {table} WHEN 0{changed}
                    BEGIN INSERT INTO changes VALUES ('{table}', {old}, {new}); END;
                CREATE TEMP TRIGGER {table}_deleted AFTER DELETE ON {table}
                    BEGIN INSERT INTO changes VALUES ('{table}', {old}, NULL); END;"
            );
            let (names, values) = (each(r#","@""#, false), each(",?2->>'@'", false));
            let updates = each(r#","@"=excluded."@""#, false);
            let put = format!(
                "INSERT INTO {table} (campaign_id{names}) VALUES (?1{values}) ON CONFLICT DO UPDATE SET {}",
                updates.trim_start_matches(',')
            );
            let remove = format!(
                "DELETE FROM {table} WHERE campaign_id = ?1 AND ?2 NOT NULL{}",
                each(r#" AND "@" = ?2->>'@'"#, true)
            );
            tables.insert(table, Statements { put, remove });
        }
        connection.execute_batch(&script)?;
        Ok(Self(tables))
    }
}

impl Records<'_> {
    /// Forgets the changes captured so far, so that they belong to no step.
    pub fn begin_step(&self) -> Result<()> {
        self.db.run("DELETE FROM changes", []).map(drop)
    }

    /// The ids of the records made since [`Records::begin_step`], by table.
    pub fn created(&self) -> Result<BTreeMap<String, Vec<u32>>> {
        let sql = "SELECT name, after->>'id' AS id FROM changes WHERE before IS NULL AND typeof(id) = 'integer'";
        let mut created = BTreeMap::<String, Vec<u32>>::new();
        for (table, id) in self.db.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))? {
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
        let sql = "DELETE FROM steps WHERE campaign_id = ?1 AND id > (SELECT step FROM campaigns WHERE id = ?1)";
        self.db.run(sql, [self.campaign])?;
        let sql = "INSERT INTO steps (campaign_id, id, label, revises, taken_back, replay, changes)
            SELECT ?, ?, ?, ?, ?, ?, json_group_array(json_array(name, before, after) ORDER BY rowid) FROM changes";
        let (revises, taken_back) =
            revision.map(|revision| (revision.step, revision.taken_back)).unzip();
        self.db.run(
            sql,
            params![self.campaign, id, label, revises, taken_back.unwrap_or(0), replay],
        )?;
        self.mark(revises, true)?;
        self.move_to(id)
    }

    /// For a revision that is no step itself: the log shows its first run as undone all the same.
    pub fn supersede(&self, revision: Revision) -> Result<()> {
        self.mark(Some(revision.step), true)
    }

    /// The step that undo would take back.
    pub fn last_step(&self) -> Result<Option<Step>> {
        self.step("id <= (SELECT step FROM campaigns WHERE id = ?1) ORDER BY id DESC")
    }

    /// The step that redo would bring back.
    pub fn next_step(&self) -> Result<Option<Step>> {
        self.step("id > (SELECT step FROM campaigns WHERE id = ?1) ORDER BY id")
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
        self.db.value(
            "SELECT replay FROM steps WHERE campaign_id = ? AND id = ?",
            params![self.campaign, step.id],
        )
    }

    /// Puts the records as they were before the step's commands ran, as the start of a new step.
    pub fn take_back(&self, step: &Step) -> Result<Revision> {
        let sql = "SELECT taken_back FROM steps WHERE campaign_id = ? AND id = ?";
        let skip: u32 = self.db.value(sql, params![self.campaign, step.id])?;
        self.reverse(self.changes(step)?.get(skip as usize..).unwrap_or_default())?;
        Ok(Revision {
            step: step.id,
            taken_back: self.db.value("SELECT count(*) FROM changes", [])?,
        })
    }

    /// Renames the campaign in its undo history too, or an undo would bring the old name back.
    pub fn rename_throughout(&self, name: &str) -> Result<()> {
        let mut charter = self.charter()?;
        let old = std::mem::replace(&mut charter.name, name.into());
        if old == name {
            return Ok(());
        }
        self.save_charter(&charter)?;
        let sql = r#"SELECT id, changes FROM steps WHERE campaign_id = ? AND instr(changes, '["charters"')"#;
        let steps = self.db.all(sql, [self.campaign], |row| {
            Ok((row.get::<_, i64>(0)?, row.get::<_, Json<Vec<Change>>>(1)?.0))
        })?;
        for (id, mut changes) in steps {
            let charters = changes.iter_mut().filter(|change| change.0 == "charters");
            for row in charters.flat_map(|(_, before, after)| before.iter_mut().chain(after)) {
                let sql = "SELECT iif(?1->>'name' = ?2, json_set(?1, '$.name', ?3), ?1)";
                *row = self.db.value(sql, params![*row, old, name])?;
            }
            let sql = "UPDATE steps SET changes = ? WHERE campaign_id = ? AND id = ?";
            self.db.run(sql, params![Json(changes), self.campaign, id])?;
        }
        Ok(())
    }

    fn step(&self, which: &str) -> Result<Option<Step>> {
        let sql = format!(
            "SELECT id, label, revises FROM steps WHERE campaign_id = ?1 AND {which} LIMIT 1"
        );
        self.db.one(&sql, [self.campaign], |row| {
            Ok(Step { id: row.get(0)?, label: row.get(1)?, revises: row.get(2)? })
        })
    }

    fn changes(&self, step: &Step) -> Result<Vec<Change>> {
        let sql = "SELECT changes FROM steps WHERE campaign_id = ? AND id = ?";
        Ok(self.db.value::<Json<_>>(sql, params![self.campaign, step.id])?.0)
    }

    fn reverse(&self, changes: &[Change]) -> Result<()> {
        self.apply(changes.iter().rev().map(|(table, before, after)| (table, after, before)))
    }

    fn apply<'a>(
        &self,
        changes: impl Iterator<Item = (&'a String, &'a Option<String>, &'a Option<String>)>,
    ) -> Result<()> {
        // A child may come back before its parent does.
        self.db.connection.pragma_update(None, "defer_foreign_keys", true)?;
        for (table, from, to) in changes {
            let Some(statements) = self.db.tables.0.get(table.as_str()) else { continue };
            let (sql, row) =
                if to.is_some() { (&statements.put, to) } else { (&statements.remove, from) };
            self.db.run(sql, params![self.campaign, row])?;
        }
        Ok(())
    }

    fn mark(&self, step: Option<i64>, undone: bool) -> Result<()> {
        let sql = "UPDATE log SET undone = ? WHERE campaign_id = ? AND step_id = ?";
        self.db.run(sql, params![undone, self.campaign, step]).map(drop)
    }

    fn move_to(&self, step: i64) -> Result<()> {
        self.db
            .run("UPDATE campaigns SET step = ? WHERE id = ?", params![step, self.campaign])
            .map(drop)
    }
}
