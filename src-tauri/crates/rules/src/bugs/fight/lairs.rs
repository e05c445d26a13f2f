//! Where a fight’s enemies come from on the map, and clearing a room of those that lived in it.

use super::arrival::Foe;
use crate::Result;
use crate::bugs::scene::{Enemy, Game, Presence, Token};
use crate::content::keys::MONSTERS;
use crate::core::drawing::Point;
use crate::core::text;

impl Game<'_> {
    /// Places enemies that have just joined: where their omen was or by the door on its side, on the far side of their own
    /// room, or else by a door.
    pub(super) fn place_newcomers(&mut self, omen: Option<Point>, foe: Option<&Foe>) -> Result<()> {
        let Some(deck) = self.scene.deck() else { return Ok(()) };
        let is_near =
            |at: &Point| self.scene.survivors().any(|it| self.scene.is_near(&deck, it.id, &[*at]));
        let kind = match foe {
            Some(Foe::Monster { monster: Some(monster), .. }) => {
                Some(self.pack.table(MONSTERS)?.row(monster)?)
            }
            _ => None,
        };
        let rooms = self.scene.survivors().filter_map(|marine| self.scene.room_of(marine.id));
        let rooms: Vec<_> = rooms.filter_map(|room| deck.map.room(room).ok()).collect();
        let lair = rooms
            .iter()
            .copied()
            .find(|room| kind.is_some() && room.monster_row(self.pack) == kind);
        let door = omen.and_then(|at| self.scene.way_to_the_squad(&deck, at).pop());
        let boss = self.scene.play()?.boss.as_ref().filter(
            |boss| matches!(foe, Some(Foe::Monster { name: Some(name), .. }) if *name == boss.name),
        );
        let home =
            lair.or(boss.and_then(|boss| rooms.into_iter().find(|it| Some(it.id) == boss.room)));
        let near =
            omen.filter(is_near).or(door).or(home.map(|room| self.scene.far_side(&deck, room)));
        let newcomers = self.scene.foes().into_iter().filter(|&it| self.scene.place(it).is_none());
        let newcomers: Vec<u32> = picked!(newcomers, Token::Enemy(id) => id).collect();
        self.scene.bring_in_enemies(&deck, near);
        // In a fight that is full nobody has come out, so the room cannot be cleared.
        let lair = lair.filter(|_| !newcomers.is_empty());
        self.scene.fight_mut()?.lairs.extend(lair.map(|room| (room.id, newcomers)));
        Ok(())
    }

    /// A room whose monsters are all slain has none any more.
    pub(super) fn clear_lairs(&mut self) -> Result<()> {
        let fight = self.scene.fight()?;
        let Some(fight) = (!fight.lairs.is_empty()).then(|| fight.clone()) else { return Ok(()) };
        for (id, enemies) in &fight.lairs {
            let enemies: Vec<&Enemy> =
                enemies.iter().filter_map(|&it| fight.enemy(it).ok()).collect();
            let Ok(room) = self.scene.map_mut().and_then(|map| map.room_mut(*id)) else { continue };
            if enemies.iter().all(|enemy| enemy.presence == Presence::Dead) {
                room.set_monster(None);
                if enemies.iter().any(|enemy| text::same_name(&enemy.name, &room.objective)) {
                    room.objective.clear();
                }
                say!(self.tape, Note, "{room} is clear.");
            }
        }
        Ok(())
    }
}
