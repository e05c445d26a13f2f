//! Campaigns, their counters and dice, and the preferences that belong to none of them.

use chrono::{DateTime, Utc};
use divemaster_rules::Refusal;
use divemaster_rules::content::rulings::Rulings;
use divemaster_rules::core::id::DiveId;
use divemaster_rules::core::tape::Generator;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};
use ts_rs::TS;

use crate::column::{Json, Word};
use crate::db::{CampaignId, Db, Records};
use crate::error::Result;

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

impl Db<'_> {
    pub fn campaigns(&self) -> Result<Vec<Campaign>> {
        let sql = "SELECT c.id, name, shelf,
                (SELECT count(*) FROM marines WHERE campaign_id = c.id) AS marines,
                (SELECT count(*) FROM dives WHERE campaign_id = c.id) AS dives,
                coalesce((SELECT time FROM log WHERE campaign_id = c.id ORDER BY id DESC LIMIT 1), created) AS played
            FROM campaigns c JOIN charters ON campaign_id = c.id ORDER BY c.id";
        self.all(sql, &[], |row| {
            Ok(Campaign {
                id: CampaignId(row.get("id")?),
                name: row.get("name")?,
                shelf: row.get::<_, Word<_>>("shelf")?.0,
                marines: row.get("marines")?,
                dives: row.get("dives")?,
                played: row.get("played")?,
            })
        })
    }

    pub fn create_campaign(&self, name: &str, seed: u64, now: DateTime<Utc>) -> Result<CampaignId> {
        let sql = "INSERT INTO campaigns (created, seed) VALUES (:now, :seed) RETURNING id";
        let id = CampaignId(self.value(sql, values! { now, seed: seed.cast_signed() })?);
        self.records(id).save("charters", &[], values! { name })?;
        Ok(id)
    }

    pub fn shelf(&self, id: CampaignId) -> Result<Option<Shelf>> {
        let sql = "SELECT shelf FROM campaigns WHERE id = :campaign";
        self.records(id).one(sql, &[], |row| Ok(row.get::<_, Word<_>>("shelf")?.0))
    }

    pub fn shelve(&self, id: CampaignId, shelf: Shelf) -> Result<()> {
        let sql = "UPDATE campaigns SET shelf = :shelf WHERE id = :campaign";
        self.records(id).execute(sql, values! { shelf: Word(shelf) })
    }

    /// Gives the number of campaigns destroyed.
    pub fn empty_trash(&self) -> Result<usize> {
        self.execute("DELETE FROM campaigns WHERE shelf = 'trash'", &[])
    }

    pub fn last_campaign(&self) -> Result<Option<CampaignId>> {
        Ok(self.value::<Option<u32>>("SELECT campaign_id FROM preferences", &[])?.map(CampaignId))
    }

    pub fn set_last_campaign(&self, id: Option<CampaignId>) -> Result<()> {
        let sql = "UPDATE preferences SET campaign_id = :id WHERE campaign_id IS NOT :id";
        self.execute(sql, values! { id }).map(drop)
    }

    /// A choice that this version does not know is as if it had not been made.
    pub fn preferences<T: DeserializeOwned>(&self) -> Result<T> {
        let Json::<Map<_, _>>(mut choices) = self.value("SELECT choices FROM preferences", &[])?;
        choices.retain(|name, choice| T::deserialize(json!({ name: choice })).is_ok());
        Ok(T::deserialize(choices)?)
    }

    /// Changes the preferences that `changes` names and leaves the rest.
    pub fn prefer(&self, changes: &impl Serialize) -> Result<()> {
        let sql = "UPDATE preferences SET choices = json_patch(choices, :changes)";
        self.execute(sql, values! { changes: Json(changes) }).map(drop)
    }
}

impl Records<'_> {
    pub fn charter(&self) -> Result<Charter> {
        let sql = "SELECT name, rulings, dive_id FROM charters WHERE campaign_id = :campaign";
        let charter = self.one(sql, &[], |row| {
            Ok(Charter {
                name: row.get("name")?,
                rulings: row.get::<_, Json<_>>("rulings")?.0,
                dive: row.get::<_, Option<u32>>("dive_id")?.map(DiveId),
            })
        })?;
        Ok(charter.ok_or_else(|| Refusal("That campaign no longer exists.".into()))?)
    }

    pub fn save_charter(&self, Charter { name, rulings, dive }: &Charter) -> Result<()> {
        let values = values! { name, rulings: Json(rulings), dive_id: dive.map(|id| id.0) };
        self.save("charters", &[], values)
    }

    pub fn generator(&self) -> Result<Generator> {
        let number = |sql| self.value(sql, &[]).map(i64::cast_unsigned);
        Ok(Generator {
            seed: number("SELECT seed FROM campaigns WHERE id = :campaign")?,
            position: number("SELECT position FROM campaigns WHERE id = :campaign")?,
        })
    }

    pub fn save_generator(&self, Generator { seed, position }: Generator) -> Result<()> {
        let sql = "UPDATE campaigns SET seed = :seed, position = :position WHERE id = :campaign";
        self.execute(sql, values! { seed: seed.cast_signed(), position: position.cast_signed() })
    }

    /// An id that no record of this campaign has had, even one that was undone.
    pub fn new_id(&self) -> Result<u32> {
        let sql =
            "UPDATE campaigns SET last_id = last_id + 1 WHERE id = :campaign RETURNING last_id";
        self.value(sql, &[])
    }

    pub fn revision(&self) -> Result<i64> {
        self.value("SELECT revision FROM campaigns WHERE id = :campaign", &[])
    }

    pub fn next_revision(&self) -> Result<i64> {
        let sql =
            "UPDATE campaigns SET revision = revision + 1 WHERE id = :campaign RETURNING revision";
        self.value(sql, &[])
    }
}
