//! Which hazards reach a marine, and whether they have air.

use crate::bugs::scene::{Marine, Scene};
use crate::content::hulk::Hazard;
use crate::content::stat::Supply;
use crate::core::id::MarineId;

impl Scene {
    /// Whether the squad is in a hazard. With no Oxygen left and no air around it, it is in Low Oxygen.
    pub fn squad_in(&self, hazard: Hazard) -> bool {
        self.play().is_ok_and(|play| {
            let room_has_air = play.in_room && !play.hazards.contains(&Hazard::Vacuum);
            play.hazards.contains(&hazard)
                || (hazard == Hazard::LowOxygen && !room_has_air && !self.has(Supply::Oxygen))
        })
    }

    pub fn is_in(&self, id: MarineId, hazard: Hazard) -> bool {
        self.squad_in(hazard) || self.is_alone_in(id, hazard)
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
            || (self.squad_in(Hazard::LowOxygen) && !(oxygen && self.is_sealed(marine)))
    }
}
