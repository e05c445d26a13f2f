//! A marine's sheet, for their player's own phone. It has none of the GM's notes.

use serde::Serialize;
use ts_rs::TS;

use super::{Onlooker, PublicItem, PublicMarine};
use crate::Refusal;
use crate::bugs::scene::Marine;
use crate::bugs::view::{StatView, TalentView};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PublicSheet {
    pub marine: PublicMarine,
    pub stats: Vec<StatView>,
    pub armor: i32,
    /// The name and the effect of each injury and condition.
    pub troubles: Vec<(String, String)>,
    /// The injury rolls that would kill.
    pub fatal_faces: Vec<i32>,
    pub gear: Vec<PublicItem>,
    /// Under each heading, the names and the texts.
    pub talents: Vec<(String, Vec<(String, String)>)>,
}

impl Onlooker<'_> {
    pub fn sheet(&self, marine: &Marine) -> Result<PublicSheet, Refusal> {
        let sheet = self.viewer.sheet(marine)?;
        let injuries = sheet.injuries.into_iter().map(|injury| {
            let aside = if injury.ignored { " It is set aside for now." } else { "" };
            (injury.name, injury.text + aside)
        });
        let always_carried = sheet.bfg.into_iter().chain([sheet.sidearm]).map(PublicItem::from);
        let own: Vec<_> = sheet.key_item.into_iter().chain(sheet.features).collect();
        let groups = sheet.learned.into_iter().map(|group| (group.name, group.talents));
        let groups = groups.chain([("Class".into(), own)]).filter(|(_, all)| !all.is_empty());
        let words = |all: Vec<TalentView>| all.into_iter().map(|it| (it.name, it.text)).collect();
        Ok(PublicSheet {
            marine: self.marine(marine),
            stats: sheet.stats,
            armor: sheet.armor,
            troubles: injuries.chain(self.conditions(marine)).collect(),
            fatal_faces: sheet.fatal_faces,
            gear: sheet.items.into_iter().map(PublicItem::from).chain(always_carried).collect(),
            talents: groups.map(|(name, all)| (name, words(all))).collect(),
        })
    }
}
