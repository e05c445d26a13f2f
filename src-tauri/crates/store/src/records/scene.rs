//! Loading the part of a campaign that a Bugs and Blasters command needs, and saving what it changed.

use divemaster_rules::bugs::scene::{Scene, Scope};
use divemaster_rules::core::id::DiveId;

use crate::db::Records;
use crate::error::Result;

impl Records<'_> {
    /// The scene around the current dive.
    pub fn scene(&self, scope: &Scope) -> Result<Scene> {
        self.scene_of(self.charter()?.dive, scope)
    }

    pub fn scene_of(&self, dive: Option<DiveId>, scope: &Scope) -> Result<Scene> {
        let items = self.items(dive)?;
        let dive = dive.map(|id| self.dive(id)).transpose()?.flatten();
        let marines = if scope.whole_roster {
            self.roster()?
        } else {
            let item = items.iter().find(|item| Some(item.id) == scope.item);
            let holder = item.and_then(|item| item.holder());
            let squad = dive.iter().flat_map(|dive| &dive.squad);
            let mut ids: Vec<_> = squad.chain(&scope.marines).copied().chain(holder).collect();
            ids.sort_unstable();
            ids.dedup();
            ids.into_iter().filter_map(|id| self.marine(id).transpose()).collect::<Result<_>>()?
        };
        let last_id = self.value("SELECT last_id FROM campaigns WHERE id = :campaign", &[])?;
        let elsewhere = self.aboard_others(dive.as_ref().map(|dive| dive.id))?;
        let mut scene = Scene { dive, marines, items, elsewhere, last_id, ..Scene::default() };
        if let Some(dive) = scene.dive.as_ref().filter(|_| scope.last_kits) {
            let kits = dive.squad.iter().map(|&id| Ok((id, self.last_kit(id, dive.id)?)));
            scene.last_kits = kits.collect::<Result<_>>()?;
        }
        // The dive may be older than places, or its map may have been edited while it was set aside.
        scene.place_everyone();
        Ok(scene)
    }

    /// Writes only what differs. A new dive leaves the one before it in place.
    pub fn save_scene(&self, before: &Scene, after: &Scene) -> Result<()> {
        for marine in &after.marines {
            let old = before.marine(marine.id).ok();
            if old != Some(marine) {
                self.save_marine(marine, old)?;
            }
        }
        let [old_dive, new_dive] =
            [before, after].map(|scene| scene.dive.as_ref().map(|dive| dive.id));
        if let Some(dive) = after.dive.as_ref().filter(|_| before.dive != after.dive) {
            self.save_dive(dive, before.dive.as_ref().filter(|_| old_dive == new_dive))?;
        }
        for item in after.items.iter().filter(|&item| before.item(item.id).ok() != Some(item)) {
            self.save_item(item)?;
        }
        for item in before.items.iter().filter(|item| after.item(item.id).is_err()) {
            self.delete_item(item.id)?;
        }
        if old_dive != new_dive {
            let mut charter = self.charter()?;
            charter.dive = new_dive;
            if let (Some(deleted), None) = (old_dive, new_dive) {
                self.delete_dive(deleted)?;
                charter.dive = self.dives()?.first().map(|dive| dive.id);
            }
            self.save_charter(&charter)?;
        }
        for marine in before.marines.iter().filter(|marine| after.marine(marine.id).is_err()) {
            self.delete_marine(marine)?;
        }
        let sql =
            "UPDATE campaigns SET last_id = :last_id WHERE id = :campaign AND last_id < :last_id";
        self.execute(sql, values! { last_id: after.last_id })
    }
}
