//! Taking turns to pick. Whose pick it is follows from what each marine holds, so a pick that is
//! made out of turn, put back or undone needs no putting right.

use crate::Result;
use crate::bugs::scene::{Game, Marine, PickOrder, SLOTS, Scene, Stage};
use crate::core::id::MarineId;

impl Scene {
    /// None unless the squad takes turns, the dive is being prepared, and someone has a pick left.
    pub fn whose_pick(&self) -> Option<&Marine> {
        let dive = self.dive.as_ref().filter(|dive| dive.stage == Stage::Preparing)?;
        let (draft, order) = (&dive.play.draft, dive.play.draft.order?);
        let round_of = |id: MarineId| {
            // A relic came home with its bearer, and was nobody’s pick.
            let picks = self.carried(id).filter(|item| item.dive.is_some() || !item.is_relic());
            picks.count() + usize::from(draft.passes.get(&id).copied().unwrap_or(0))
        };
        let with_room = || self.survivors().filter(|marine| self.free_slots(marine.id) > 0);
        let round = with_room().map(|it| round_of(it.id)).min().filter(|&round| round < SLOTS)?;
        let mut due = with_room().filter(|marine| round_of(marine.id) == round);
        if order == PickOrder::BackAndForth && round % 2 == 1 { due.last() } else { due.next() }
    }
}

impl Game<'_> {
    pub(super) fn take_turns(&mut self, order: Option<PickOrder>) -> Result<()> {
        let dive = self.scene.open_dive()?;
        if dive.stage == Stage::Underway {
            refuse!("{} is under way, so the picking is over.", dive.name);
        }
        let draft = &mut self.scene.dive_mut()?.play.draft;
        draft.order = order;
        draft.passes.clear();
        let how = match order {
            None => "in any order",
            Some(PickOrder::Round) => "in turn, round the table",
            Some(PickOrder::BackAndForth) => "in turn, back and forth",
        };
        say!(self.tape, Note, "The squad picks {how}.");
        Ok(())
    }

    pub(super) fn pass_pick(&mut self) -> Result<()> {
        let Some(&Marine { id, ref name, .. }) = self.scene.whose_pick() else {
            refuse!("It is nobody’s pick.")
        };
        say!(self.tape, Note, id, "{name} lets this pick go by.");
        *self.scene.dive_mut()?.play.draft.passes.entry(id).or_default() += 1;
        Ok(())
    }
}
