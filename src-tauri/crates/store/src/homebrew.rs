//! The tables and dungeons that a GM has made or changed.

use std::hash::{DefaultHasher, Hash, Hasher};

use divemaster_rules::homebrew::Brew;
use rusqlite::params;

use crate::{Records, Result};

fn digest(body: &str) -> String {
    let mut hasher = DefaultHasher::new();
    body.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Records<'_> {
    /// Changes whenever the homebrew does, by undo and from another program too. Empty with none.
    pub fn homebrew_digest(&self) -> Result<String> {
        let sql = "SELECT coalesce(group_concat(digest), '') FROM homebrew WHERE campaign_id = ?";
        self.db.value(sql, [self.campaign])
    }

    /// Each record, or the key of one that cannot be read.
    pub fn homebrew(&self) -> Result<Vec<Result<Brew, String>>> {
        let sql = "SELECT key, body FROM homebrew WHERE campaign_id = ?";
        self.db.all(sql, [self.campaign], |row| {
            let (key, body): (String, String) = (row.get(0)?, row.get(1)?);
            Ok(serde_json::from_str(&body).map_err(|_| key))
        })
    }

    /// Writes only what differs.
    pub fn save_homebrew(&self, before: &[Brew], after: &[Brew]) -> Result<()> {
        for (kind, key) in before.iter().map(Brew::kind_and_key) {
            if !after.iter().any(|brew| brew.kind_and_key() == (kind, key)) {
                let sql = "DELETE FROM homebrew WHERE campaign_id = ? AND kind = ? AND key = ?";
                self.db.run(sql, params![self.campaign, kind, key])?;
            }
        }
        for brew in after.iter().filter(|brew| !before.contains(brew)) {
            let ((kind, key), body) = (brew.kind_and_key(), serde_json::to_string(brew)?);
            let sql = "INSERT INTO homebrew VALUES (?1, ?2, ?3, ?4, ?5)
                ON CONFLICT DO UPDATE SET (digest, body) = (?4, ?5)";
            self.db.run(sql, params![self.campaign, kind, key, digest(&body), body])?;
        }
        Ok(())
    }

    /// The digests in an imported file may not be those of its bodies.
    pub(crate) fn digest_homebrew(&self) -> Result<()> {
        let sql = "SELECT body FROM homebrew WHERE campaign_id = ?";
        for body in self.db.all(sql, [self.campaign], |row| row.get::<_, String>(0))? {
            let sql = "UPDATE homebrew SET digest = ? WHERE campaign_id = ? AND body = ?";
            self.db.run(sql, params![digest(&body), self.campaign, body])?;
        }
        Ok(())
    }
}
