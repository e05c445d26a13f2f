//! Giving a marine a condition, and ending it.

use super::hindrance::Hindrances;
use crate::Result;
use crate::bugs::scene::{Condition, Event, Game};
use crate::content::effect::{Effect, Hindrance};
use crate::content::hulk::Lasts;
use crate::content::table::Row;
use crate::core::id::MarineId;

impl Game<'_> {
    /// The same condition does not stack: it starts afresh.
    pub(crate) fn afflict(&mut self, id: MarineId, row: Row, lasts: Lasts) -> Result<()> {
        if !self.scene.is_active(id) {
            return Ok(());
        }
        let fresh = self.scene.fighter(id).is_some_and(|fighter| fighter.turns_taken > 0);
        let freezes = match Hindrances::of([&row]).freezes_held {
            Some(_) => Some(self.scene.in_hand(self.scene.marine(id)?)),
            None => None,
        };
        let condition =
            Condition { id: self.scene.play_mut()?.new_id(), row, lasts, fresh, freezes };
        let standing = self.scene.standing_mut(id)?;
        standing.conditions.retain(|old| old.row.key != condition.row.key);
        if Hindrances::of([&condition.row]).cannot_act.is_some() {
            (standing.song, standing.choir) = (None, false);
        }
        standing.conditions.push(condition);
        Ok(())
    }

    /// Gives one of the pack's own conditions, with any further hindrance.
    pub(crate) fn afflict_with(
        &mut self,
        id: MarineId,
        fixture: &str,
        hindrance: Option<Hindrance>,
    ) -> Result<()> {
        let mut row = self.pack.fixture(fixture)?.clone();
        let lasts = row.lasts().unwrap_or(Lasts::Dive);
        row.effects.extend(hindrance.map(Effect::from));
        if self.scene.is_active(id) {
            tell!(
                self.tape,
                id,
                Event::ConditionGained { condition: row.name.clone() },
                "{}: {}",
                self.scene.name(id)?,
                row.in_full()
            );
        }
        self.afflict(id, row, lasts)
    }

    pub(crate) fn count_down(
        &mut self,
        id: MarineId,
        ends: impl FnMut(&mut Condition) -> bool,
    ) -> Result<()> {
        let ended: Vec<Condition> =
            self.scene.standing_mut(id)?.conditions.extract_if(.., ends).collect();
        for Condition { row, .. } in ended {
            let name = self.scene.name(id)?;
            if Hindrances::of([&row]).suffocating.is_none() {
                tell!(
                    self.tape,
                    id,
                    Event::ConditionEnded { condition: row.name.clone() },
                    "{name}: {} ends.",
                    row.name
                );
                continue;
            }
            let prompt = format!("{name}’s time without air has run out.");
            if self.tape.agrees(
                format!("suffocate.{id}"),
                &prompt,
                "They die",
                "They last another turn",
            )? {
                return self.die(id, "Suffocated");
            }
            self.afflict(id, row, Lasts::Turns(1))?;
        }
        Ok(())
    }
}
