//! Moving gear between the armory, the squad, the floor and the stash, and the Renown that it costs.

use crate::Result;
use crate::bugs::scene::{Event, Game, Item, ORDINANCE_RENOWN, Place, SLOTS, Token};
use crate::core::id::{ItemId, MarineId};
use crate::core::text;

impl Game<'_> {
    pub(crate) fn move_item(&mut self, id: ItemId, to: Place) -> Result<()> {
        let to = self.tell_move(id, to)?;
        self.put(id, to)
    }

    pub(super) fn swap_items(&mut self, one: ItemId, other: ItemId) -> Result<()> {
        let (one, other) = (self.scene.item(one)?.clone(), self.scene.item(other)?.clone());
        // What is carried goes first, so that its Renown is back before any more is spent.
        let (old, new) = if one.holder().is_some() { (one, other) } else { (other, one) };
        let Some(marine) = old.holder() else { refuse!("A swap needs an item that a marine has.") };
        let name = self.scene.name(marine)?;
        if old.place == new.place {
            refuse!("{name} has both of them.");
        }
        let [given, got] = [&old, &new].map(|item| text::noun(&item.name()));
        say!(self.tape, Note, marine, "{name} swaps the {given} for the {got}.");
        // Borrowing from the stash does not make the armory’s gear the campaign’s.
        let back = if new.place == Place::Stash { Place::Armory } else { new.place };
        let back = if self.scene.open_dive().is_ok() { back } else { new.place };
        self.beneath(|game| {
            game.refund(new.id)?;
            for (item, to) in [(old.id, back), (new.id, old.place)] {
                let to = game.tell_move(item, to)?;
                game.set_place(item, to)?;
            }
            Ok(())
        })
    }

    /// Gives the place that it will really go to.
    fn tell_move(&mut self, id: ItemId, to: Place) -> Result<Place> {
        let item = self.scene.item(id)?;
        // The armory is cleared with each dive, so what the campaign keeps goes to the stash instead.
        let is_kept = item.dive.is_none() || (item.is_relic() && self.scene.is_underway());
        let to = if to == Place::Armory && is_kept { Place::Stash } else { to };
        let (name, holder) = (text::noun(&item.name()), item.holder());
        if item.place == to {
            refuse!("The {name} is already there.");
        }
        let giver = holder.map(|holder| self.scene.name(holder)).transpose()?;
        let taker = to.holder().map(|taker| self.scene.name(taker)).transpose()?;
        let words = match (to, giver, taker) {
            (_, Some(giver), Some(taker)) => format!("{giver} passes the {name} to {taker}."),
            (_, None, Some(taker)) => format!("{taker} takes the {name}."),
            (Place::Armory, ..) => format!("The {name} goes to the armory."),
            (Place::Stash, ..) => format!("The {name} goes into the stash."),
            (_, Some(giver), None) => format!("{giver} drops the {name}."),
            (_, None, None) => format!("The {name} is left lying."),
        };
        let event = Event::ItemMoved { item: id, name: item.name(), from: item.place, to };
        tell!(self.tape, to.holder().or(holder), event, "{words}");
        Ok(to)
    }

    /// Moves an item, and warns if that leaves a marine with too many.
    pub(crate) fn put(&mut self, id: ItemId, to: Place) -> Result<()> {
        self.set_place(id, to)?;
        let Place::Carried(marine) = to else { return Ok(()) };
        let carried = self.scene.carried(marine).count();
        if carried > SLOTS {
            warn!(
                self.tape,
                marine,
                TooManyItems,
                "{} has {carried} items in {SLOTS} slots.",
                self.scene.name(marine)?
            );
        }
        Ok(())
    }

    /// Moves an item, and charges or refunds the Renown for Ordinance.
    fn set_place(&mut self, id: ItemId, to: Place) -> Result<()> {
        let signed_out = !self.scene.is_underway()
            || matches!(self.scene.item(id)?.place, Place::Armory | Place::Stash);
        self.refund(id)?;
        let dive = match to {
            Place::Stash => None,
            Place::Armory => Some(self.scene.open_dive()?.id),
            Place::Dropped => {
                self.scene.open_dive()?;
                self.scene.item(id)?.dive
            }
            Place::Carried(marine) => {
                let (taker, dive) = (self.scene.living(marine)?, self.scene.item(id)?.dive);
                if dive.is_some() && !self.scene.is_aboard(marine) {
                    self.scene.open_dive()?;
                    refuse!("{} is not on this dive.", taker.name);
                }
                dive
            }
        };
        self.note_move(id, to)?;
        let item = self.scene.item_mut(id)?;
        (item.place, item.dive) = (to, dive);
        let Place::Carried(marine) = to else { return Ok(()) };
        if item.gear.is_ordinance() && item.paid_by.is_none() && signed_out {
            item.paid_by = Some(marine);
            self.change_renown(marine, -ORDINANCE_RENOWN)?;
        }
        Ok(())
    }

    /// Keeps what the armory’s list, the map, the debrief and the fight’s Ammo will need to know of a move.
    fn note_move(&mut self, id: ItemId, to: Place) -> Result<()> {
        let item = self.scene.item(id)?;
        let (new_relic, was_carried) =
            (item.dive.is_some() && item.is_relic(), item.holder().is_some());
        let fell = item.holder().and_then(|holder| self.scene.place(Token::Marine(holder)));
        let is_pick = item.place == Place::Armory && to.holder().is_some();
        if let Some(dive) = self.scene.dive.as_mut().filter(|_| is_pick) {
            dive.play.draft.taken.insert(id);
        }
        let Ok(play) = self.scene.play_mut() else { return Ok(()) };
        if let Some(at) = fell.filter(|_| to == Place::Dropped) {
            play.places.set(Token::Item(id), at);
        }
        if to == Place::Dropped && !was_carried {
            play.unfound.insert(id);
        } else {
            play.unfound.remove(&id);
        }
        play.stashed_relics.extend((new_relic && to == Place::Stash).then_some(id));
        if let Some(fight) = &mut play.fight {
            fight.dropped.extend((was_carried && to == Place::Dropped).then_some(id));
        }
        Ok(())
    }

    /// Names gear that the campaign will not see again.
    pub(crate) fn tell_lost(&mut self, heading: &str, lost: impl Fn(&Item) -> bool) {
        let items: Vec<&Item> = self.scene.items.iter().filter(|item| lost(item)).collect();
        if !items.is_empty() {
            tell!(
                self.tape,
                Event::GearLost { items: items.iter().map(|item| item.id).collect() },
                "{heading}: {}.",
                text::list(items.iter().map(|item| item.name()))
            );
        }
    }

    /// Renown comes back until the dive is launched.
    fn refund(&mut self, id: ItemId) -> Result<()> {
        let item = self.scene.item(id)?;
        if item.dive.is_none()
            && item.paid_by.is_some_and(|payer| self.scene.away_on(payer).is_some())
        {
            return Ok(());
        }
        let payer =
            item.paid_by.filter(|&payer| !self.scene.is_underway() && item.holder() == Some(payer));
        if !self.scene.is_underway() {
            self.scene.item_mut(id)?.paid_by = None;
        }
        payer.map_or(Ok(()), |payer| self.change_renown(payer, ORDINANCE_RENOWN))
    }

    fn change_renown(&mut self, id: MarineId, by: i32) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        marine.renown += by;
        let (name, renown) = (&marine.name, marine.renown);
        match by {
            ..0 if renown < 0 => tell!(
                self.tape,
                id,
                Event::RenownBorrowed { change: by, renown },
                "{name} takes Ordinance on credit, and has {renown} Renown."
            ),
            ..0 => tell!(
                self.tape,
                id,
                Event::RenownChanged { change: by, renown },
                "{name} spends {} Renown and has {renown}.",
                -by
            ),
            _ => tell!(
                self.tape,
                id,
                Event::RenownChanged { change: by, renown },
                "{name} gets {by} Renown back and has {renown}."
            ),
        }
        Ok(())
    }

    /// On a dive their gear lies where they fell. Otherwise it goes back where it came from.
    pub(crate) fn leave_gear(&mut self, id: MarineId) -> Result<()> {
        let in_the_hulk = self.scene.standing(id).is_some();
        let away = self.scene.away_on(id).is_some() && !in_the_hulk;
        let gear: Vec<_> = self
            .scene
            .carried(id)
            .filter(|item| item.dive.is_some() || !away)
            .map(|item| (item.id, item.dive, item.name()))
            .collect();
        for (item, dive, _) in &gear {
            let home = if dive.is_some() { Place::Armory } else { Place::Stash };
            self.put(*item, if in_the_hulk { Place::Dropped } else { home })?;
        }
        if !gear.is_empty() {
            if let Ok(standing) = self.scene.standing_mut(id) {
                standing.left = gear.iter().map(|(item, ..)| *item).collect();
            }
            let heading = if in_the_hulk { "Left to be picked up" } else { "Handed back" };
            tell!(
                self.tape,
                id,
                Event::GearLeft { items: gear.iter().map(|(item, ..)| *item).collect() },
                "{heading}: {}.",
                text::list(gear.iter().map(|(.., name)| name))
            );
        }
        Ok(())
    }

    pub(super) fn delete_item(&mut self, id: ItemId) -> Result<()> {
        tell!(
            self.tape,
            Event::ItemDeleted { item: id },
            "The {} is gone.",
            text::noun(&self.scene.item(id)?.name())
        );
        self.refund(id)?;
        self.scene.items.retain(|item| item.id != id);
        Ok(())
    }
}
