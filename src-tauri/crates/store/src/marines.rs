//! Marines and their injuries.

use divemaster_rules::Refusal;
use divemaster_rules::bugs::scene::{Marine, Stats};
use divemaster_rules::core::id::MarineId;
use divemaster_rules::core::text;
use rusqlite::{Row, params};

use crate::column::{Json, Word};
use crate::{Records, Result};

const SELECT: &str = "SELECT id, name, player, background, notes, class, level, brawn, doctrine, faith,
        brawn_damage, doctrine_damage, faith_damage, base_hp, hp, armor, renown, kills, suited, status, fate, talents, bfg,
        (SELECT json_group_array(json(injury) ORDER BY position) FROM injuries
            WHERE campaign_id = m.campaign_id AND marine_id = m.id)
    FROM marines m WHERE campaign_id = ?";

fn read(row: &Row) -> rusqlite::Result<Marine> {
    Ok(Marine {
        id: MarineId(row.get(0)?),
        name: row.get(1)?,
        player: row.get(2)?,
        background: row.get(3)?,
        notes: row.get(4)?,
        class: row.get::<_, Option<Word<_>>>(5)?.map(|class| class.0),
        level: row.get(6)?,
        scores: Stats([row.get(7)?, row.get(8)?, row.get(9)?]),
        stat_damage: Stats([row.get(10)?, row.get(11)?, row.get(12)?]),
        base_hp: row.get(13)?,
        hp: row.get(14)?,
        armor: row.get(15)?,
        renown: row.get(16)?,
        kills: row.get(17)?,
        suited: row.get(18)?,
        status: row.get::<_, Word<_>>(19)?.0,
        fate: row.get(20)?,
        talents: row.get::<_, Json<_>>(21)?.0,
        bfg: row.get::<_, Option<Json<_>>>(22)?.map(|bfg| bfg.0),
        injuries: row.get::<_, Json<_>>(23)?.0,
    })
}

impl Records<'_> {
    /// The living first.
    pub fn marine_names(&self) -> Result<Vec<(MarineId, String)>> {
        let sql = "SELECT id, name FROM marines WHERE campaign_id = ? ORDER BY status = 'dead', id";
        self.db.all(sql, [self.campaign], |row| Ok((MarineId(row.get(0)?), row.get(1)?)))
    }

    pub(crate) fn roster(&self) -> Result<Vec<Marine>> {
        self.db.all(&format!("{SELECT} ORDER BY id"), [self.campaign], read)
    }

    pub(crate) fn marine(&self, id: MarineId) -> Result<Option<Marine>> {
        self.db.one(&format!("{SELECT} AND id = ?"), params![self.campaign, id.0], read)
    }

    pub(crate) fn save_marine(&self, marine: &Marine, before: Option<&Marine>) -> Result<()> {
        let sql = "INSERT INTO marines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (name, player, background, notes, class, level, brawn, doctrine, faith, brawn_damage,
                doctrine_damage, faith_damage, base_hp, hp, armor, renown, kills, suited, status, fate, talents, bfg)
            = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23, ?24)";
        let (Stats(scores), Stats(damage)) = (marine.scores, marine.stat_damage);
        #[rustfmt::skip]
        self.db.run(sql, params![
            self.campaign, marine.id.0, marine.name, marine.player, marine.background, marine.notes,
            marine.class.map(Word), marine.level, scores[0], scores[1], scores[2], damage[0], damage[1], damage[2],
            marine.base_hp, marine.hp, marine.armor, marine.renown, marine.kills, marine.suited,
            Word(marine.status), marine.fate, Json(&marine.talents), marine.bfg.as_ref().map(Json),
        ])?;
        if before.is_none_or(|before| before.injuries != marine.injuries) {
            let sql = "DELETE FROM injuries WHERE campaign_id = ? AND marine_id = ?";
            self.db.run(sql, params![self.campaign, marine.id.0])?;
            for (injury, position) in marine.injuries.iter().zip(0..) {
                self.db.run(
                    "INSERT INTO injuries VALUES (?, ?, ?, ?)",
                    params![self.campaign, marine.id.0, position, Json(injury)],
                )?;
            }
        }
        Ok(())
    }

    /// Refuses while a dive lists them, since that dive's record would lose a member.
    pub(crate) fn delete_marine(&self, marine: &Marine) -> Result<()> {
        let sql = "SELECT name FROM dives JOIN squads USING (campaign_id) WHERE campaign_id = ? AND dive_id = id AND marine_id = ?";
        let dives =
            self.db.all(sql, params![self.campaign, marine.id.0], |row| row.get::<_, String>(0))?;
        if !dives.is_empty() {
            let (name, dives) = (&marine.name, text::list(dives));
            return Err(Refusal(format!(
                "{name} is in the squad of {dives}, so cannot be deleted. Retire them instead."
            ))
            .into());
        }
        self.db
            .run(
                "DELETE FROM marines WHERE campaign_id = ? AND id = ?",
                params![self.campaign, marine.id.0],
            )
            .map(drop)
    }
}
