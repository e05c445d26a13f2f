//! A new marine for a player whose own has fallen.

use crate::Result;
use crate::bugs::marine::recruit::Recruit;
use crate::bugs::scene::{Game, Marine, Place, Status};
use crate::content::class::Class;
use crate::core::id::MarineId;
use crate::core::text;

impl Game<'_> {
    /// Brings in `with` from the roster, or else a marine rolled on the spot.
    pub(super) fn replace(
        &mut self,
        fallen: MarineId,
        with: Option<MarineId>,
        class: Option<Class>,
    ) -> Result<()> {
        self.scene.standing_mut(fallen)?;
        let Marine { name, player, status, .. } = self.scene.marine(fallen)?.clone();
        if status == Status::Active {
            refuse!("{name} has not fallen, and needs no replacement.");
        } else if with.is_some() && class.is_some() {
            refuse!("Give either a marine from the roster or a class to roll, not both.");
        }
        say!(self.tape, Milestone, fallen, "A replacement comes for {name}.");
        self.beneath(|game| {
            let id = match with {
                Some(id) => id,
                None => game.roll_marine(&Recruit { class, ..Recruit::default() })?,
            };
            game.join_squad(id)?;
            let marine = game.scene.marine_mut(id)?;
            if !player.is_empty() && marine.player != player {
                say!(game.tape, Note, id, "{player} now plays {}.", marine.name);
                marine.player = player;
            }
            game.scene.standing_mut(fallen)?.replaced = true;
            game.offer_gear(fallen, id)
        })
    }

    fn offer_gear(&mut self, fallen: MarineId, heir: MarineId) -> Result<()> {
        let left = self.scene.standing_mut(fallen)?.left.clone();
        let lying = self
            .scene
            .items
            .iter()
            .filter(|item| item.place == Place::Dropped && left.contains(&item.id));
        let (items, names): (Vec<_>, Vec<_>) = lying.map(|item| (item.id, item.name())).unzip();
        let prompt = format!(
            "Does {} take up {}’s gear: {}?",
            self.scene.name(heir)?,
            self.scene.name(fallen)?,
            text::list(names)
        );
        if !items.is_empty()
            && self.tape.confirms("gear", prompt, "Take it all", "Leave it lying")?
        {
            items.into_iter().try_for_each(|item| self.move_item(item, Place::Carried(heir)))?;
        }
        Ok(())
    }
}
