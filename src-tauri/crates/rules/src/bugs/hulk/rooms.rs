//! The squad on a map: what entering a room tells them, and what it exposes them to.

use std::collections::BTreeSet;

use crate::Result;
use crate::bugs::scene::{Event, Game};
use crate::content::hulk::Hazard;
use crate::core::id::RoomId;
use crate::map::{Map, Room};
impl Game<'_> {
    /// Moves the squad's marker, and makes the room's hazards theirs.
    pub fn enter(&mut self, map: &mut Map, from: Option<RoomId>, to: RoomId) -> Result<()> {
        self.scene.play()?;
        let room = map.room(to)?.clone();
        map.explore(from, to)?;
        let known = room.revealed;
        tell!(
            self.tape,
            Event::RoomEntered { room: to, name: room.name.clone(), first: !known },
            "The squad {} {room}.",
            if known { "returns to" } else { "enters" }
        );
        self.tape.log.open();
        if !known {
            self.describe(&room);
        }
        if room.lost {
            warn!(self.tape, RoomIsLost, "{room} has broken away from the hulk.");
        }
        self.expose(room.exposure())?;
        self.tape.log.close();
        Ok(())
    }

    fn describe(&mut self, room: &Room) {
        let facts = [
            ("", &room.description),
            ("Monster: ", &room.monster),
            ("The objective is here: ", &room.objective),
        ];
        for (lead, words) in facts.into_iter().filter(|(_, words)| !words.is_empty()) {
            say!(self.tape, Note, "{lead}{words}{}", if lead.is_empty() { "" } else { "." });
        }
    }

    /// The room that the squad stands in has changed around them. Hazards that the room has no
    /// say in, such as a burst pipe's, stay.
    pub fn feel_change(&mut self, before: &Room, after: &Room) -> Result<()> {
        if after.lost && !before.lost {
            warn!(self.tape, RoomIsLost, "The squad is in {after}, and goes with it.");
        }
        let (old, new) = (before.exposure(), after.exposure());
        let Ok(play) = self.scene.play() else { return Ok(()) };
        let kept =
            play.hazards.iter().filter(|hazard| !old.contains(hazard) || new.contains(hazard));
        self.expose(kept.chain(new.difference(&old)).copied().collect())
    }

    /// Makes these the hazards that the whole squad is in.
    fn expose(&mut self, mut hazards: BTreeSet<Hazard>) -> Result<()> {
        let old = self.scene.play()?.hazards.clone();
        let sealed = self.scene.survivors().all(|marine| self.scene.is_sealed(marine));
        if sealed && !old.contains(&Hazard::LowOxygen) && hazards.remove(&Hazard::LowOxygen) {
            say!(self.tape, Note, "The air is thin here, but every suit is sealed.");
        }
        for &hazard in old.symmetric_difference(&hazards) {
            self.set_hazard(hazard, None, hazards.contains(&hazard))?;
        }
        Ok(())
    }
}
