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
        if from != Some(to) {
            self.leave_hazards_behind()?;
        }
        self.scene.play_mut()?.in_room = true;
        self.expose(room.exposure())?;
        self.tape.log.close();
        Ok(())
    }

    /// The squad’s room or its map is gone, and so is whatever was in the room.
    pub fn leave_room(&mut self) -> Result<()> {
        let Ok(play) = self.scene.play_mut() else { return Ok(()) };
        play.in_room = false;
        self.leave_hazards_behind()?;
        self.expose(BTreeSet::new())
    }

    /// A hazard that caught one marine belongs to the place where it caught them.
    fn leave_hazards_behind(&mut self) -> Result<()> {
        self.scene.play_mut()?.leaking.clear();
        for id in self.scene.survivor_ids() {
            for hazard in std::mem::take(&mut self.scene.standing_mut(id)?.hazards) {
                let name = &self.pack.fixture(hazard.key())?.name;
                tell!(
                    self.tape,
                    id,
                    Event::HazardChanged { hazard, on: false },
                    "{} leaves the {name} behind.",
                    self.scene.name(id)?
                );
            }
        }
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
    fn expose(&mut self, hazards: BTreeSet<Hazard>) -> Result<()> {
        let old = self.scene.play()?.hazards.clone();

        for &hazard in old.symmetric_difference(&hazards) {
            self.set_hazard(hazard, None, hazards.contains(&hazard))?;
        }
        if hazards.contains(&Hazard::LowOxygen)
            && !self.scene.survivors().any(|marine| self.scene.lacks_air(marine))
        {
            say!(self.tape, Note, "The air is thin here, but every suit is sealed.");
        }
        Ok(())
    }
}
