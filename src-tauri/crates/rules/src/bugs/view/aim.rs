//! What a weapon reaches from where its bearer stands, and whom it would hit.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::Refusal;
use crate::bugs::fight::aim::AimAt;
use crate::bugs::scene::{Held, Target};
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::map::route::Way;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AimView {
    pub marine: MarineId,
    pub weapon: Held,
    /// The outline of all that it could be aimed at from where they stand.
    pub range: Vec<Point>,
    /// The walk that comes first, if the target is out of reach or a friend is in the way.
    pub way: Option<Way>,
    /// Where the shot comes from, and where it goes.
    pub shot: Option<[Point; 2]>,
    /// The outlines of its line, cone or blast.
    pub areas: Vec<Vec<Point>>,
    /// Friends included.
    pub targets: Vec<Target>,
    /// Each target that is out of reach from where they stand, and why.
    pub misses: Vec<(Target, String)>,
}

impl Viewer<'_> {
    /// None if the fight is on no map, or the marine or the weapon has gone.
    pub fn aim(
        &self,
        marine: MarineId,
        held: Held,
        at: Option<AimAt>,
        stay: bool,
    ) -> Result<Option<AimView>, Refusal> {
        let (scene, Ok(weapon)) = (self.scene, self.scene.weapon(self.pack, marine, held)) else {
            return Ok(None);
        };
        let Some((field, mut shooter)) = scene.field().zip(scene.shooter(marine, held, &weapon))
        else {
            return Ok(None);
        };
        shooter.may_move &= !stay;
        let at = at.filter(|at| at.check(scene, &field).is_ok());
        let (aim, range) = (field.aim(&shooter, at), shooter.reach.range(shooter.from));
        let areas = aim.iter().flat_map(|aim| {
            [shooter.reach.sweep(aim.from, aim.at), shooter.reach.blast(aim.at)]
                .into_iter()
                .flatten()
        });
        let misses = (field.figures.iter())
            .filter_map(|figure| Some((figure.target, field.miss(&range, figure)?.to_string())));
        Ok(Some(AimView {
            marine,
            weapon: held,
            range: field.deck.outline(&range),
            shot: aim.as_ref().map(|aim| [aim.from, aim.at]),
            areas: areas.map(|zone| field.deck.outline(&zone)).collect(),
            targets: scene.targets_of(aim.as_ref(), at, &weapon),
            misses: misses.collect(),
            way: aim.and_then(|aim| aim.way),
        }))
    }
}
