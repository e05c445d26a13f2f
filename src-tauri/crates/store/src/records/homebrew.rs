//! The tables and dungeons that a GM has made or changed.

use std::hash::{DefaultHasher, Hash, Hasher};

use divemaster_rules::homebrew::Brew;

use crate::db::Records;
use crate::error::Result;

fn digest(body: &str) -> String {
    let mut hasher = DefaultHasher::new();
    body.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Records<'_> {
    /// Changes whenever the homebrew does, by undo and from another program too. Empty with none.
    pub fn homebrew_digest(&self) -> Result<String> {
        let sql =
            "SELECT coalesce(group_concat(digest), '') FROM homebrew WHERE campaign_id = :campaign";
        self.value(sql, &[])
    }

    /// Each record, or the key of one that cannot be read.
    pub fn homebrew(&self) -> Result<Vec<Result<Brew, String>>> {
        let sql = "SELECT key, body FROM homebrew WHERE campaign_id = :campaign";
        self.all(sql, &[], |row| {
            let (key, body): (String, String) = (row.get("key")?, row.get("body")?);
            Ok(serde_json::from_str(&body).map_err(|_| key))
        })
    }

    /// Writes only what differs.
    pub fn save_homebrew(&self, before: &[Brew], after: &[Brew]) -> Result<()> {
        for (kind, key) in before.iter().map(Brew::kind_and_key) {
            if !after.iter().any(|brew| brew.kind_and_key() == (kind, key)) {
                self.delete("homebrew", values! { kind, key })?;
            }
        }
        for brew in after.iter().filter(|brew| !before.contains(brew)) {
            let (kind, key) = brew.kind_and_key();
            let body = serde_json::to_string(brew)?;
            self.save("homebrew", values! { kind, key }, values! { digest: digest(&body), body })?;
        }
        Ok(())
    }

    /// The digests in an imported file may not be those of its bodies.
    pub(crate) fn digest_homebrew(&self) -> Result<()> {
        let sql = "SELECT body FROM homebrew WHERE campaign_id = :campaign";
        for body in self.all(sql, &[], |row| row.get::<_, String>("body"))? {
            let sql = "UPDATE homebrew SET digest = :digest WHERE campaign_id = :campaign AND body = :body";
            self.execute(sql, values! { digest: digest(&body), body })?;
        }
        Ok(())
    }
}
