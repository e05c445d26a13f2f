//! Getting through a door that is locked or barred, or through a wall.

use std::cmp::Reverse;

use crate::Result;
use crate::bugs::marine::check::Check;
use crate::bugs::scene::{Event, Game, Marine};
use crate::content::stat::Stat;
use crate::core::id::MarineId;
use crate::core::tape::Choice;
use crate::core::text;
use crate::map::DoorKind;
use crate::map::deck::{Barrier, BarrierKind};
use crate::map::edit::between;
use crate::map::fire::Piercing;
use crate::map::grid::Edge;

enum Means {
    Key,
    Brawn(MarineId),
    /// A weapon or a tool, by name.
    Breaks(MarineId, String),
    Word,
    Nothing,
}

impl Game<'_> {
    pub(super) fn open_or_shut(&mut self, edge: Edge) -> Result<()> {
        let deck = self.scene.deck_or_refuse()?;
        let opened = &mut self.scene.play_mut()?.alterations.opened;
        match deck.barrier_on(edge) {
            None if opened.remove(&edge) => say!(self.tape, Note, "A door is shut."),
            None => refuse!("There is no door or wall there."),
            Some(Barrier { kind: BarrierKind::Door, .. }) => {
                opened.insert(edge);
                say!(self.tape, Note, "A door is opened.");
            }
            Some(barrier) => {
                let rooms = edge.sides().into_iter().filter_map(|(cell, _)| deck.room(cell));
                let beside = rooms.flat_map(|room| self.scene.marines_in(room.id));
                let mut marines: Vec<MarineId> = beside.map(|marine| marine.id).collect();
                marines.sort_unstable();
                marines.dedup();
                self.force(edge, barrier, &marines)?;
            }
        }
        Ok(())
    }

    /// Asks the GM how these marines get through. Gives whether they do.
    pub(super) fn force(
        &mut self,
        edge: Edge,
        barrier: Barrier,
        marines: &[MarineId],
    ) -> Result<bool> {
        let (options, mut means): (Vec<_>, Vec<_>) =
            self.means(edge, barrier, marines)?.into_iter().unzip();
        let place =
            between(self.scene.map()?, edge).map(|place| format!(" {place}")).unwrap_or_default();
        let prompt = format_args!("{barrier}{place}. How do they get through?");
        let means = means.swap_remove(self.tape.suggest("force", prompt, options)?);
        say!(self.tape, Note, "In the way: {barrier}.");
        self.beneath(|game| {
            let how = match &means {
                Means::Key => "The key opens it".into(),
                Means::Word => "It opens".into(),
                Means::Breaks(id, tool) => format!(
                    "{} breaks through with the {}",
                    game.scene.name(*id)?,
                    text::noun(tool)
                ),
                Means::Brawn(id) if game.check(*id, Check::of(Stat::Brawn, "to force it"))? => {
                    format!("{} forces it", game.scene.name(*id)?)
                }
                Means::Brawn(_) | Means::Nothing => {
                    say!(game.tape, Note, "It stays shut.");
                    return Ok(false);
                }
            };
            tell!(game.tape, Event::WayForced { edge }, "{how}.");
            match (barrier.kind, means) {
                (BarrierKind::Foam, _) => {
                    game.scene.play_mut()?.alterations.foam.retain(|it| *it != edge)
                }
                (BarrierKind::Wall, _) | (_, Means::Breaks(..)) => game.breach(edge)?,
                (BarrierKind::Portcullis, _) => {
                    game.scene.map_mut()?.set_door(edge, DoorKind::Archway, false)
                }
                _ => game.scene.map_mut()?.set_door(edge, DoorKind::Door, false),
            }
            Ok(true)
        })
    }

    /// The likeliest first.
    fn means(
        &self,
        edge: Edge,
        barrier: Barrier,
        marines: &[MarineId],
    ) -> Result<Vec<(Choice, Means)>> {
        let (scene, mut means) = (&*self.scene, Vec::new());
        let beside = scene.map()?.floor().beside(edge).map(|room| room.map(|room| room.id));
        let key = scene.play()?.keys.iter().find(|(room, _)| beside.contains(&Some(*room)));
        if let Some((_, key)) = key.filter(|_| barrier.kind == BarrierKind::Locked) {
            means.push((Choice::new("key", "Unlock it").explained(key), Means::Key));
        }
        let able = marines.iter().filter_map(|&id| scene.diver(id).ok());
        let mut able: Vec<&Marine> =
            able.filter(|marine| scene.cannot_act(marine).is_none()).collect();
        able.sort_by_key(|marine| Reverse(scene.check_against(marine, Stat::Brawn).ok()));
        if let Some(marine) = able.first() {
            let chance = 100.0 * scene.check_chance(self.rulings, marine, Stat::Brawn, None);
            let choice = Choice::new("brawn", format!("{} forces it", marine.name));
            means.push((
                choice.explained(format!("Brawn: {chance:.0}% to pass")),
                Means::Brawn(marine.id),
            ));
        }
        for marine in able {
            let weapons = scene.weapons_of(marine.id).filter(|weapon| {
                Piercing { walls: weapon.profile().pierces, over: false }.passes(barrier.wall, 0)
            });
            let tools =
                scene.carried(marine.id).filter(|item| item.gear.uses().cuts >= Some(barrier.wall));
            let tool =
                weapons.map(|weapon| weapon.name()).chain(tools.map(|item| item.name())).next();
            means.extend(tool.map(|tool| {
                let choice = Choice::new(
                    format!("break.{}", marine.id),
                    format!("{} breaks through", marine.name),
                );
                (choice.explained(&tool), Means::Breaks(marine.id, tool))
            }));
        }
        let word = (Choice::new("word", "It opens").explained("The GM’s word"), Means::Word);
        // A secret door needs only to be found.
        means.insert(if barrier.kind == BarrierKind::Secret { 0 } else { means.len() }, word);
        means.push((Choice::new("stay", "They leave it"), Means::Nothing));
        Ok(means)
    }
}
