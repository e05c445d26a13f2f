//! Campaigns, their counters and dice, and the preferences that belong to none of them.

use chrono::{DateTime, Utc};
use divemaster_rules::Refusal;
use divemaster_rules::content::rulings::Rulings;
use divemaster_rules::core::id::DiveId;
use divemaster_rules::core::tape::Generator;
use rusqlite::params;
use rusqlite::types::{ToSql, ToSqlOutput};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::{Json, Word};
use crate::{Db, Records, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CampaignId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Active,
    Archived,
    Trash,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Campaign {
    pub id: CampaignId,
    pub name: String,
    pub shelf: Shelf,
    pub marines: u32,
    pub dives: u32,
    /// When it was last played, or else made.
    #[ts(type = "string")]
    pub played: DateTime<Utc>,
}

/// The facts about a campaign itself that undo covers.
#[derive(Debug, Clone, PartialEq)]
pub struct Charter {
    pub name: String,
    pub rulings: Rulings,
    /// The dive that commands apply to.
    pub dive: Option<DiveId>,
}

impl ToSql for CampaignId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl Db<'_> {
    pub fn campaigns(&self) -> Result<Vec<Campaign>> {
        let sql = "SELECT c.id, name, shelf,
                (SELECT count(*) FROM marines WHERE campaign_id = c.id),
                (SELECT count(*) FROM dives WHERE campaign_id = c.id),
                coalesce((SELECT time FROM log WHERE campaign_id = c.id ORDER BY id DESC LIMIT 1), created)
            FROM campaigns c JOIN charters ON campaign_id = c.id ORDER BY c.id";
        self.all(sql, [], |row| {
            Ok(Campaign {
                id: CampaignId(row.get(0)?),
                name: row.get(1)?,
                shelf: row.get::<_, Word<_>>(2)?.0,
                marines: row.get(3)?,
                dives: row.get(4)?,
                played: row.get(5)?,
            })
        })
    }

    pub fn create_campaign(&self, name: &str, seed: u64, now: DateTime<Utc>) -> Result<CampaignId> {
        let sql = "INSERT INTO campaigns (created, seed) VALUES (?, ?) RETURNING id";
        let id = CampaignId(self.value(sql, params![now, seed.cast_signed()])?);
        self.run("INSERT INTO charters (campaign_id, name) VALUES (?, ?)", params![id, name])?;
        Ok(id)
    }

    pub fn shelf(&self, id: CampaignId) -> Result<Option<Shelf>> {
        self.one("SELECT shelf FROM campaigns WHERE id = ?", [id], |row| {
            Ok(row.get::<_, Word<_>>(0)?.0)
        })
    }

    pub fn shelve(&self, id: CampaignId, shelf: Shelf) -> Result<()> {
        self.run("UPDATE campaigns SET shelf = ? WHERE id = ?", params![Word(shelf), id]).map(drop)
    }

    /// Gives the number of campaigns destroyed.
    pub fn empty_trash(&self) -> Result<usize> {
        self.run("DELETE FROM campaigns WHERE shelf = 'trash'", [])
    }

    pub fn last_campaign(&self) -> Result<Option<CampaignId>> {
        Ok(self.value::<Option<u32>>("SELECT campaign_id FROM preferences", [])?.map(CampaignId))
    }

    pub fn set_last_campaign(&self, id: Option<CampaignId>) -> Result<()> {
        self.run("UPDATE preferences SET campaign_id = ?1 WHERE campaign_id IS NOT ?1", [id])
            .map(drop)
    }

    pub fn preferences<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(self.value::<Json<T>>("SELECT choices FROM preferences", [])?.0)
    }

    /// Changes the preferences that `changes` names and leaves the rest.
    pub fn prefer(&self, changes: &impl Serialize) -> Result<()> {
        self.run("UPDATE preferences SET choices = json_patch(choices, ?)", [Json(changes)])
            .map(drop)
    }
}

impl Records<'_> {
    pub fn charter(&self) -> Result<Charter> {
        let sql = "SELECT name, rulings, dive_id FROM charters WHERE campaign_id = ?";
        let charter = self.db.one(sql, [self.campaign], |row| {
            let dive = row.get::<_, Option<u32>>(2)?.map(DiveId);
            Ok(Charter { name: row.get(0)?, rulings: row.get::<_, Json<_>>(1)?.0, dive })
        })?;
        Ok(charter.ok_or_else(|| Refusal("That campaign no longer exists.".into()))?)
    }

    pub fn save_charter(&self, Charter { name, rulings, dive }: &Charter) -> Result<()> {
        let sql = "UPDATE charters SET name = ?, rulings = ?, dive_id = ? WHERE campaign_id = ?";
        self.db.run(sql, params![name, Json(rulings), dive.map(|id| id.0), self.campaign]).map(drop)
    }

    pub fn generator(&self) -> Result<Generator> {
        let number = |sql| self.db.value::<i64>(sql, [self.campaign]).map(i64::cast_unsigned);
        Ok(Generator {
            seed: number("SELECT seed FROM campaigns WHERE id = ?")?,
            position: number("SELECT position FROM campaigns WHERE id = ?")?,
        })
    }

    pub fn save_generator(&self, Generator { seed, position }: Generator) -> Result<()> {
        let sql = "UPDATE campaigns SET seed = ?, position = ? WHERE id = ?";
        self.db
            .run(sql, params![seed.cast_signed(), position.cast_signed(), self.campaign])
            .map(drop)
    }

    /// An id that no record of this campaign has had, even one that was undone.
    pub fn new_id(&self) -> Result<u32> {
        self.db.value(
            "UPDATE campaigns SET last_id = last_id + 1 WHERE id = ? RETURNING last_id",
            [self.campaign],
        )
    }

    pub fn revision(&self) -> Result<i64> {
        self.db.value("SELECT revision FROM campaigns WHERE id = ?", [self.campaign])
    }

    pub fn next_revision(&self) -> Result<i64> {
        self.db.value(
            "UPDATE campaigns SET revision = revision + 1 WHERE id = ? RETURNING revision",
            [self.campaign],
        )
    }
}
