//! Weapons and equipment.

use divemaster_rules::bugs::scene::{Item, Place};
use divemaster_rules::core::id::{DiveId, ItemId, MarineId};
use rusqlite::Row;
use rusqlite::types::{Null, ToSql};

use crate::column::{Json, Word};
use crate::db::Records;
use crate::error::Result;

fn read(row: &Row) -> rusqlite::Result<Item> {
    Ok(Item {
        id: ItemId(row.get("id")?),
        dive: row.get::<_, Option<u32>>("dive_id")?.map(DiveId),
        place: match row.get("holder_id")? {
            Some(holder) => Place::Carried(MarineId(holder)),
            None => row.get::<_, Word<_>>("place")?.0,
        },
        gear: row.get::<_, Json<_>>("gear")?.0,
        charges: row.get("charges")?,
        bottled: row.get::<_, Option<Json<_>>>("bottled")?.map(|contents| contents.0),
        paid_by: row.get::<_, Option<u32>>("paid_by")?.map(MarineId),
    })
}

impl Records<'_> {
    /// A dive's gear, and all that the campaign owns.
    pub fn items(&self, dive: Option<DiveId>) -> Result<Vec<Item>> {
        let sql = "SELECT id, dive_id, place, holder_id, gear, charges, bottled, paid_by
            FROM items INDEXED BY items_by_dive WHERE campaign_id = :campaign AND dive_id IS :dive";
        let mut items = self.all(sql, values! { dive: Null }, read)?;
        if let Some(DiveId(dive)) = dive {
            items.extend(self.all(sql, values! { dive }, read)?);
        }
        items.sort_by_key(|item| item.id);
        Ok(items)
    }

    pub(crate) fn every_item(&self) -> Result<Vec<Item>> {
        self.all("SELECT * FROM items WHERE campaign_id = :campaign", &[], read)
    }

    /// What is left of the gear that a marine set out with on their latest dive, other than this one.
    pub(crate) fn last_kit(&self, marine: MarineId, dive: DiveId) -> Result<Vec<Item>> {
        let sql = "SELECT i.id, dive_id, place, holder_id, gear, charges, bottled, paid_by
            FROM json_each((SELECT play -> '$.draft.kits' -> format('$.\"%d\"', :marine)
                FROM squads s CROSS JOIN dives d ON d.campaign_id = s.campaign_id AND d.id = s.dive_id
                WHERE s.campaign_id = :campaign AND marine_id = :marine AND d.id <> :dive
                    AND stage <> 'preparing'
                ORDER BY s.dive_id DESC LIMIT 1)) kit
            CROSS JOIN items i ON i.campaign_id = :campaign AND i.id = kit.value";
        self.all(sql, values! { marine: marine.0, dive: dive.0 }, read)
    }

    pub(crate) fn save_item(&self, item: &Item) -> Result<()> {
        let place: &dyn ToSql =
            if item.holder().is_some() { &"carried" } else { &Word(item.place) };
        let values = values! {
            dive_id: item.dive.map(|id| id.0), place, holder_id: item.holder().map(|id| id.0),
            gear: Json(&item.gear), charges: item.charges, bottled: item.bottled.as_ref().map(Json),
            paid_by: item.paid_by.map(|id| id.0),
        };
        self.save("items", values! { id: item.id.0 }, values)
    }

    pub(crate) fn delete_item(&self, id: ItemId) -> Result<()> {
        self.delete("items", values! { id: id.0 })
    }
}
