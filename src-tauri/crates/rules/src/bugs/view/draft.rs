//! The GM’s view of a squad that is choosing its gear. It tells what is on the map.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::loadout::Loadout;
use super::needs::Need;
use crate::Refusal;
use crate::bugs::scene::{Dive, PickOrder};
use crate::core::id::{ItemId, MarineId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DraftView {
    pub loadout: Loadout,
    /// What has been taken from the armory.
    pub taken: Vec<ItemId>,
    pub order: Option<PickOrder>,
    /// Whose pick it is.
    pub pick: Option<MarineId>,
    pub needs: Vec<Need>,
    /// Those of the squad who have not fallen.
    pub pickers: Vec<Picker>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Picker {
    pub id: MarineId,
    /// The names of what they set out with on their last dive.
    pub last_kit: Vec<String>,
    pub warnings: Vec<String>,
}

impl Viewer<'_> {
    pub fn draft(&self, dive: &Dive) -> Result<DraftView, Refusal> {
        let pickers = self.scene.survivors().map(|marine| Picker {
            id: marine.id,
            last_kit: self.scene.last_kit(marine.id).iter().map(|it| it.gear.name()).collect(),
            warnings: self.scene.troubles(dive, marine),
        });
        Ok(DraftView {
            loadout: self.loadout(dive)?,
            taken: dive.play.draft.taken.iter().copied().collect(),
            order: dive.play.draft.order,
            pick: self.scene.whose_pick().map(|marine| marine.id),
            needs: self.needs(dive)?,
            pickers: pickers.collect(),
        })
    }
}
