//! The abilities that are aimed at a spot on the map: Location and the spheres of time.

use crate::Result;
use crate::bugs::fight::footwork::SPHERE_RADIUS;
use crate::bugs::scene::{Game, Token};
use crate::content::effect::PsychicEffect;
use crate::content::keys::ABILITIES;
use crate::content::pack::Pack;
use crate::content::table::Row;
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::core::text;
use crate::map::fire::{Piercing, Spread, Zone};

const SPHERE_RANGE: u32 = 20;

impl Row {
    /// What this ability does at a spot. The pack is asked too, since a marine’s copy of the row
    /// may be older than the effect.
    pub fn spot_effect(&self, pack: &Pack) -> Option<PsychicEffect> {
        let current = pack.table(ABILITIES).and_then(|table| table.row(&self.key)).unwrap_or(self);
        [PsychicEffect::Relocates, PsychicEffect::TimeSphere]
            .into_iter()
            .find(|effect| self.has(effect.clone()) || current.has(effect.clone()))
    }
}

impl Game<'_> {
    pub(super) fn relocate(&mut self, id: MarineId, to: Point) -> Result<()> {
        let (deck, token) = (self.scene.deck_or_refuse()?, Token::Marine(id));
        let from = self.scene.place(token).unwrap_or(to);
        if let Some((barrier, _)) = deck.stop(from, to, Piercing::default()) {
            warn!(self.tape, id, OutOfReach, "That spot is not in sight: {barrier}.");
        }
        self.step_to(&deck, token, self.scene.free_spot(&deck, token, to), None)?;
        self.muster(&[id])
    }

    /// It lasts as long as the condition that the ability has just given its caster.
    pub(super) fn make_sphere(&mut self, id: MarineId, ability: &Row, at: Point) -> Result<()> {
        let Some(field) = self.scene.field() else { return Ok(()) };
        let from = self.scene.place(Token::Marine(id)).unwrap_or(at);
        let over = field.deck.feet(from, at).saturating_sub(SPHERE_RANGE);
        if over > 0 {
            warn!(self.tape, id, OutOfReach, "That spot is {over} ft too far.");
        }
        let conditions = &self.scene.standing_mut(id)?.conditions;
        if let Some(condition) = conditions.iter().find(|it| it.row.key == ability.key) {
            let token = Token::Sphere(condition.id);
            self.scene.set_place(token, at);
        }
        let (spread, piercing) = (Spread::Circle, Piercing::default());
        let inside = field.within(&Zone { from: at, feet: SPHERE_RADIUS, spread, piercing });
        let names =
            inside.into_iter().map(|it| self.scene.name_of(it)).collect::<Result<Vec<_>>>()?;
        let names = if names.is_empty() { "nobody".into() } else { text::list(names) };
        say!(self.tape, Note, id, "In the sphere: {names}.");
        Ok(())
    }
}
