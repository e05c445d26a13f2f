//! Marines and their injuries.

use divemaster_rules::bugs::scene::{Marine, Stats};
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::text;
use rusqlite::Row;

use crate::column::{Json, Word};
use crate::db::Records;
use crate::error::{Result, StoreError};

const SELECT: &str = "SELECT id, name, player, background, notes, class, level, levels_due, brawn, doctrine, faith,
        brawn_damage, doctrine_damage, faith_damage, base_hp, hp, armor, renown, kills, suited, status, fate, talents, bfg,
        (SELECT json_group_array(json(injury) ORDER BY position) FROM injuries
            WHERE campaign_id = m.campaign_id AND marine_id = m.id) AS injuries
    FROM marines m WHERE campaign_id = :campaign";

fn read(row: &Row) -> rusqlite::Result<Marine> {
    Ok(Marine {
        id: MarineId(row.get("id")?),
        name: row.get("name")?,
        player: row.get("player")?,
        background: row.get("background")?,
        notes: row.get("notes")?,
        class: row.get::<_, Option<Word<_>>>("class")?.map(|class| class.0),
        level: row.get("level")?,
        levels_due: row.get::<_, Option<_>>("levels_due")?.unwrap_or(0),
        scores: Stats([row.get("brawn")?, row.get("doctrine")?, row.get("faith")?]),
        stat_damage: Stats([
            row.get("brawn_damage")?,
            row.get("doctrine_damage")?,
            row.get("faith_damage")?,
        ]),
        base_hp: row.get("base_hp")?,
        hp: row.get("hp")?,
        armor: row.get("armor")?,
        renown: row.get("renown")?,
        kills: row.get("kills")?,
        suited: row.get("suited")?,
        status: row.get::<_, Word<_>>("status")?.0,
        fate: row.get("fate")?,
        talents: row.get::<_, Json<_>>("talents")?.0,
        bfg: row.get::<_, Option<Json<_>>>("bfg")?.map(|bfg| bfg.0),
        injuries: row.get::<_, Json<_>>("injuries")?.0,
    })
}

impl Records<'_> {
    /// The living first.
    pub fn marine_names(&self) -> Result<Vec<(MarineId, String)>> {
        let sql = "SELECT id, name FROM marines WHERE campaign_id = :campaign ORDER BY status = 'dead', id";
        self.all(sql, &[], |row| Ok((MarineId(row.get("id")?), row.get("name")?)))
    }

    pub(crate) fn roster(&self) -> Result<Vec<Marine>> {
        self.all(&format!("{SELECT} ORDER BY id"), &[], read)
    }

    pub(crate) fn marine(&self, id: MarineId) -> Result<Option<Marine>> {
        self.one(&format!("{SELECT} AND id = :id"), values! { id: id.0 }, read)
    }

    pub(crate) fn save_marine(&self, marine: &Marine, before: Option<&Marine>) -> Result<()> {
        let marine_id = marine.id.0;
        let Stats([brawn, doctrine, faith]) = marine.scores;
        let Stats([brawn_damage, doctrine_damage, faith_damage]) = marine.stat_damage;
        let values = values! {
            name: marine.name, player: marine.player, background: marine.background,
            notes: marine.notes, class: marine.class.map(Word), level: marine.level,
            levels_due: Some(marine.levels_due).filter(|&due| due > 0),
            brawn, doctrine, faith, brawn_damage, doctrine_damage, faith_damage,
            base_hp: marine.base_hp, hp: marine.hp, armor: marine.armor, renown: marine.renown,
            kills: marine.kills, suited: marine.suited, status: Word(marine.status),
            fate: marine.fate, talents: Json(&marine.talents), bfg: marine.bfg.as_ref().map(Json),
        };
        self.save("marines", values! { id: marine_id }, values)?;
        if before.is_none_or(|before| before.injuries != marine.injuries) {
            self.delete("injuries", values! { marine_id })?;
            for (injury, position) in marine.injuries.iter().map(Json).zip(0..) {
                self.save("injuries", values! { marine_id, position }, values! { injury })?;
            }
        }
        Ok(())
    }

    /// Refuses while a dive lists them, since that dive's record would lose a member.
    pub(crate) fn delete_marine(&self, marine: &Marine) -> Result<()> {
        let key = values! { id: marine.id.0 };
        let sql = "SELECT name FROM dives JOIN squads USING (campaign_id)
            WHERE campaign_id = :campaign AND dive_id = id AND marine_id = :id";
        let dives: Vec<String> = self.all(sql, key, |row| row.get("name"))?;
        if !dives.is_empty() {
            let (name, dives) = (&marine.name, text::list(dives));
            return Err(StoreError::refused(format!(
                "{name} is in the squad of {dives}, so cannot be deleted. Retire them instead."
            )));
        }
        self.delete("marines", key)
    }
}
