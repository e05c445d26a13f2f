//! Which hazards reach a marine, and whether they have air.

use std::collections::BTreeSet;

use crate::bugs::scene::{Marine, Scene};
use crate::content::hulk::Hazard;
use crate::content::stat::Supply;
use crate::core::id::MarineId;

impl Scene {
    /// Whether the squad’s own room has a hazard.
    pub fn squad_in(&self, hazard: Hazard) -> bool {
        self.play().is_ok_and(|play| self.is_among(&play.hazards, hazard))
    }

    /// The hazards of a marine’s room, or with no map the squad’s.
    pub fn surroundings(&self, id: MarineId) -> Option<&BTreeSet<Hazard>> {
        let play = &self.dive.as_ref().filter(|_| self.is_underway())?.play;
        let apart = play.standings.get(&id).and_then(|standing| standing.apart.as_ref());
        Some(apart.map_or(&play.hazards, |apart| &apart.hazards))
    }

    /// With no Oxygen left and no air around, there is Low Oxygen too.
    fn is_among(&self, hazards: &BTreeSet<Hazard>, hazard: Hazard) -> bool {
        let has_air =
            || self.play().is_ok_and(|it| it.in_room) && !hazards.contains(&Hazard::Vacuum);
        hazards.contains(&hazard)
            || (hazard == Hazard::LowOxygen && !has_air() && !self.has(Supply::Oxygen))
    }

    pub(crate) fn is_around(&self, id: MarineId, hazard: Hazard) -> bool {
        self.surroundings(id).is_some_and(|hazards| self.is_among(hazards, hazard))
    }

    pub fn is_in(&self, id: MarineId, hazard: Hazard) -> bool {
        self.is_around(id, hazard) || self.is_alone_in(id, hazard)
    }

    fn is_alone_in(&self, id: MarineId, hazard: Hazard) -> bool {
        self.standing(id).is_some_and(|standing| standing.hazards.contains(&hazard))
    }

    pub fn is_sealed(&self, marine: &Marine) -> bool {
        marine.suited && !self.standing(marine.id).is_some_and(|standing| standing.breached)
    }

    pub(crate) fn is_exposed(&self, marine: &Marine) -> bool {
        !self.is_sealed(marine) && self.is_in(marine.id, Hazard::Vacuum)
    }

    /// A sealed suit with Oxygen keeps thin air out, unless the GM has singled its wearer out.
    pub(crate) fn lacks_air(&self, marine: &Marine) -> bool {
        let (id, oxygen) = (marine.id, self.has(Supply::Oxygen));
        self.is_alone_in(id, Hazard::LowOxygen)
            || (self.is_alone_in(id, Hazard::Vacuum) && !oxygen)
            || (self.is_around(id, Hazard::LowOxygen) && !(oxygen && self.is_sealed(marine)))
    }
}
