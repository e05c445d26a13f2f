//! Weapons and equipment.

use divemaster_rules::bugs::scene::{Item, Place};
use divemaster_rules::core::id::{DiveId, ItemId, MarineId};
use rusqlite::params;

use crate::column::{Json, Word};
use crate::{Records, Result};

impl Records<'_> {
    /// A dive's gear, and all that the campaign owns.
    pub(crate) fn items(&self, dive: Option<DiveId>) -> Result<Vec<Item>> {
        let sql = "SELECT id, dive_id, place, holder_id, gear, charges, bottled, paid_by FROM items INDEXED BY items_by_dive
            WHERE campaign_id = ? AND dive_id IS ?";
        let mut items = Vec::new();
        for owner in [None].into_iter().chain(dive.map(Some)) {
            items.extend(self.db.all(
                sql,
                params![self.campaign, owner.map(|id| id.0)],
                |row| {
                    Ok(Item {
                        id: ItemId(row.get(0)?),
                        dive: owner,
                        place: match row.get(3)? {
                            Some(holder) => Place::Carried(MarineId(holder)),
                            None => row.get::<_, Word<_>>(2)?.0,
                        },
                        gear: row.get::<_, Json<_>>(4)?.0,
                        charges: row.get(5)?,
                        bottled: row.get::<_, Option<Json<_>>>(6)?.map(|contents| contents.0),
                        paid_by: row.get::<_, Option<u32>>(7)?.map(MarineId),
                    })
                },
            )?);
        }
        items.sort_by_key(|item| item.id);
        Ok(items)
    }

    pub(crate) fn save_item(&self, item: &Item) -> Result<()> {
        let sql =
            "INSERT INTO items VALUES (?1, ?2, ?3, coalesce(?4, 'carried'), ?5, ?6, ?7, ?8, ?9)
            ON CONFLICT DO UPDATE SET (dive_id, place, holder_id, gear, charges, bottled, paid_by)
            = (?3, excluded.place, ?5, ?6, ?7, ?8, ?9)";
        let (dive, holder, paid_by) =
            (item.dive.map(|id| id.0), item.holder().map(|id| id.0), item.paid_by.map(|id| id.0));
        let (place, bottled) =
            (holder.is_none().then_some(Word(item.place)), item.bottled.as_ref().map(Json));
        self.db.run(
            sql,
            params![
                self.campaign,
                item.id.0,
                dive,
                place,
                holder,
                Json(&item.gear),
                item.charges,
                bottled,
                paid_by
            ],
        )?;
        Ok(())
    }

    pub(crate) fn delete_item(&self, id: ItemId) -> Result<()> {
        self.db
            .run("DELETE FROM items WHERE campaign_id = ? AND id = ?", params![self.campaign, id.0])
            .map(drop)
    }
}
